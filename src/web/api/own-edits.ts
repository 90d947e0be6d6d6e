/** The versions of records that this tab's own calls made, so that they are not shown as news. */
const ownVersions = new Set<string>();
const ownDeletions = new Set<string>();
let writes = 0;

const RECORD_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;

function versionIn(body: unknown): number | undefined {
  const version = (body as { version?: unknown } | null)?.version;
  return typeof version === 'number' ? version : undefined;
}

/**
 * Call it once a write has succeeded. If the write named a version, the server has checked that the
 * record was still at that version, so the next version is this write's work and nobody else's.
 */
export async function noteOwnEdit(request: Request, body: string, reply: Response): Promise<void> {
  writes++;
  const id = request.url.match(RECORD_ID)?.at(-1);
  if (id && request.method === 'DELETE') ownDeletions.add(id);
  const record = (await reply.json().catch(() => null)) as { id?: string } | null;
  const isCreation = request.method === 'POST' && record?.id !== id && versionIn(record) === 1;
  if (isCreation) ownVersions.add(`${record?.id} 1`);

  const sent = body ? versionIn(JSON.parse(body)) : undefined;
  if (!id || sent === undefined) return;
  // A status action names a version too, but leaves it as it is.
  if (request.method === 'PUT' || versionIn(record) === sent + 1)
    ownVersions.add(`${id} ${sent + 1}`);
}

/** How many writes this tab has made. */
export function ownWriteCount(): number {
  return writes;
}

export function isOwnDeletion(id: string): boolean {
  return ownDeletions.has(id);
}

/** Whether every edit from one version of a record to a later one was made in this tab. */
export function areOwnEdits(id: string, from: number, to: number): boolean {
  for (let version = from + 1; version <= to; version++) {
    if (!ownVersions.has(`${id} ${version}`)) return false;
  }
  return to > from;
}
