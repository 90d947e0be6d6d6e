import { areOwnEdits, isOwnDeletion } from '../../api/own-edits';

/** What a screen shows of a record, by field. */
export type Facts = Record<string, unknown>;

export interface Shown {
  /** Screens that use the same id share what the user has read. */
  id: string;
  /** It differs whenever someone has changed the facts. */
  version: number | string;
  facts: Facts;
  /** For facts that are edited in another record: that record, and the fields that it does not hold. */
  source?: { id: string; version: number; except: readonly string[] };
  /** For facts that are records of their own, named `kind.id`: their versions, by id. */
  parts?: Record<string, number>;
  /** It appeared on the screen by itself, so if it is new to this tab, none of it has been read. */
  cameUnasked?: boolean;
}

/** What the user has read of a record, and the record as the screen last showed it. */
export interface Baseline {
  read: Facts;
  latest: Shown;
}

export interface FactChange {
  field: string;
  before: unknown;
  after: unknown;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}

export function changesBetween(before: Facts, after: Facts): FactChange[] {
  return Object.keys({ ...before, ...after })
    .map((field) => ({ field, before: before[field], after: after[field] }))
    .filter((change) => !isSame(change.before, change.after));
}

const valuesRead = new Set<string>();

/** For values that the user has set by acting on another record, such as a licence that they approved. */
export function markAsRead(id: string, facts: Facts): void {
  for (const fact of Object.entries(facts)) valuesRead.add(JSON.stringify([id, ...fact]));
}

function isOwnEdit(earlier: Shown, now: Shown, field: string): boolean {
  if (now.parts) {
    const partId = field.split('.')[1] ?? '';
    const to = now.parts[partId];
    return to ? areOwnEdits(partId, earlier.parts?.[partId] ?? 0, to) : isOwnDeletion(partId);
  }
  if (now.source?.except.includes(field)) return false;
  const { id, version } = now.source ?? now;
  const from = (earlier.source ?? earlier).version;
  return typeof from === 'number' && typeof version === 'number' && areOwnEdits(id, from, version);
}

/** Takes in a refetched record. Only someone else's change stays apart from what has been read. */
export function advance(baseline: Baseline | undefined, now: Shown): Baseline {
  if (!baseline) return { read: now.cameUnasked ? {} : now.facts, latest: now };
  const { latest } = baseline;
  const read = { ...baseline.read };
  for (const { field, before, after } of changesBetween(latest.facts, now.facts)) {
    const isMarked = valuesRead.has(JSON.stringify([now.id, field, after]));
    const wasRead = isSame(read[field], before);
    // As a fact, the version stands for details that are not listed, which an own edit does not replace.
    if (field === 'version' && !wasRead && !isMarked) continue;
    // The server words some facts in the user's language, which can change while the record does not.
    const isReworded = now.version === latest.version && wasRead;
    if (isReworded || isMarked || isOwnEdit(latest, now, field)) read[field] = after;
  }
  return { read, latest: now };
}
