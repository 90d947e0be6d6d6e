import { and, eq, lt, notExists, sql, type SQL } from 'drizzle-orm';
import type { FileFacts } from '../../../../shared/api';
import { after, HOUR } from '../../../../shared/dates';
import { fixedMessage } from '../../../../shared/message';
import type { Context, Job, Transaction } from '../../../platform/context';
import type { Db } from '../../../platform/db/engine';
import { shownName } from '../../../platform/file-name';
import { SIGNATURE_OF } from '../../../platform/file-signatures';
import type { ServedFile } from '../../../platform/http/files';
import { found, invalidAt, notFound } from '../../../platform/refusal';
import { documents, privateFiles } from '../../../schema/documents';
import { messages } from '../../../schema/messages';
import { checkRoomForFile } from '../../messaging/allowances/storage';

const KINDS = [
  { signature: SIGNATURE_OF.pdf, type: 'application/pdf', extensions: ['.pdf'] },
  { signature: SIGNATURE_OF.png, type: 'image/png', extensions: ['.png'] },
  { signature: SIGNATURE_OF.jpeg, type: 'image/jpeg', extensions: ['.jpg', '.jpeg'] },
  { signature: SIGNATURE_OF.gif, type: 'image/gif', extensions: ['.gif'] },
  { signature: SIGNATURE_OF.webp, type: 'image/webp', extensions: ['.webp'] },
];
export const PRIVATE_FILE_TYPES = KINDS.map(({ type }) => type);

/** No upload is still under way after this long. */
const ABANDONED_AFTER = HOUR;

const wrongKind = fixedMessage('file_type', {
  en: 'The file must be a PDF, PNG, JPEG, GIF or WebP.',
  tr: 'Dosya PDF, PNG, JPEG, GIF veya WebP olmalıdır.',
});

function keyOf(fileId: string): string {
  return `private/${fileId}`;
}

async function removeUnused(context: Context, which: SQL): Promise<void> {
  const unused = await context.unrestricted(({ db }) =>
    db
      .select()
      .from(privateFiles)
      .where(
        and(
          which,
          notExists(db.select().from(documents).where(eq(documents.fileId, privateFiles.id))),
          // A message has the id of its attachment.
          notExists(db.select().from(messages).where(eq(messages.id, privateFiles.id))),
        ),
      ),
  );
  for (const { id } of unused) {
    await context.providers.storage.remove(keyOf(id));
    await context.unrestricted(({ db }) => db.delete(privateFiles).where(eq(privateFiles.id, id)));
  }
}

export const removePrivateFile: Job<{ id: string }> = {
  name: 'remove-private-file',
  run: (context, { id }) => removeUnused(context, eq(privateFiles.id, id)),
};

export const sweepPrivateFiles: Job<null> = {
  name: 'sweep-private-files',
  schedule: '47 * * * *',
  run: (context) =>
    removeUnused(context, lt(privateFiles.createdAt, after(context.clock.now(), -ABANDONED_AFTER))),
};

/** Stores an upload and lets `attach` make a record of it. If either fails, the file is removed. */
export async function storePrivateFile<Result>(
  context: Context,
  file: File,
  attach: (tx: Transaction, fileId: string, facts: FileFacts) => Promise<Result>,
): Promise<Result> {
  const bytes = Buffer.from(await file.arrayBuffer());
  const kind = KINDS.find(({ signature }) => signature.test(bytes.toString('latin1', 0, 16)));
  if (!kind) throw invalidAt('file', wrongKind);

  // The name ends as the content says, so that a download never opens as something else.
  const given = shownName(file.name) || 'file';
  const name = kind.extensions.some((each) => given.toLowerCase().endsWith(each))
    ? given
    : given + kind.extensions[0];

  await context.transaction((tx) => checkRoomForFile(tx, bytes.length));
  const { id } = found(
    await context.unrestricted(({ db, now }) =>
      db.insert(privateFiles).values({ createdAt: now }).returning(),
    ),
  );
  try {
    await context.providers.storage.put(keyOf(id), bytes);
    return await context.transaction((tx) =>
      attach(tx, id, { name, type: kind.type, size: bytes.length }),
    );
  } catch (error) {
    // If this fails too, the row stays and the sweep finishes the work.
    await removeUnused(context, eq(privateFiles.id, id)).catch(() => undefined);
    throw error;
  }
}

/** The caller has found the record that the file belongs to, in the user's scope. */
export async function readPrivateFile(
  context: Context,
  fileId: string,
  facts: FileFacts | undefined,
): Promise<ServedFile> {
  const bytes = facts && (await context.providers.storage.get(keyOf(fileId)));
  if (!bytes) throw notFound();
  return { bytes, type: facts.type, isPublic: false };
}

export async function attachedFiles(db: Db): Promise<{ key: string; size: number }[]> {
  const rows = await db
    .select({ id: documents.fileId, facts: documents.file })
    .from(documents)
    .unionAll(
      db
        .select({ id: messages.id, facts: sql<FileFacts>`${messages.data} -> 'attachment'` })
        .from(messages)
        .where(sql`jsonb_typeof(${messages.data} -> 'attachment') = 'object'`),
    );
  return rows.map(({ id, facts }) => ({ key: keyOf(id), size: facts.size }));
}
