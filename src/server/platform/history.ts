import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { HistoryEntry, Page } from '../../shared/api';
import { historyGuard, type Subject, SUBJECTS } from '../../shared/permissions';
import { history } from '../schema/platform';
import { owned, userIdOf } from './actor';
import type { Transaction } from './context';
import { insertionOf } from './db/json-rows';
import { insertMany } from './db/rows';
import { listPage } from './lists';

/** The history is a record for people. No rule reads it, and writing it sets nothing off. */

export interface HistorySubject {
  subject: Subject;
  id: string;
  name: string;
  organizationId: string | null;
  /** The record whose timeline shows the entry, if not the subject's own. */
  rootId?: string;
}

/** A record as a person would read it: the names of what it refers to, not their ids. */
export type Snapshot = Record<string, unknown>;

export interface Happening {
  action: string;
  before?: Snapshot;
  after?: Snapshot;
  reason?: string | null;
  /** Fields of which only the fact of a change is kept, so that a person can be erased. */
  personal?: readonly string[];
}

function changesIn({ before = {}, after = {}, personal = [] }: Happening): HistoryEntry['changes'] {
  return Object.keys({ ...before, ...after })
    .map((field) => ({ field, before: before[field] ?? null, after: after[field] ?? null }))
    .filter((change) => !isDeepStrictEqual(change.before, change.after))
    .map((change) =>
      personal.includes(change.field) ? { field: change.field, hidden: true } : change,
    );
}

/** False only for an update that left every field as it was. */
export function isChange(happening: Happening): boolean {
  return happening.action !== 'update' || changesIn(happening).length > 0;
}

function rowOf(
  tx: Transaction,
  [about, happening]: [HistorySubject, Happening],
): typeof history.$inferInsert {
  return {
    organizationId: about.organizationId,
    subject: about.subject,
    subjectId: about.id,
    subjectName: about.name,
    rootId: about.rootId ?? about.id,
    action: happening.action,
    actorId: userIdOf(tx),
    actorName: tx.actor.name ?? null,
    reason: happening.reason ?? null,
    changes: changesIn(happening),
    at: tx.now,
  };
}

/** For a statement that writes a record together with its history. A `where` may follow. */
export function historyInsertion(tx: Transaction, entries: [HistorySubject, Happening][]): SQL {
  return insertionOf(
    history,
    entries.map((entry) => rowOf(tx, entry)),
  );
}

export async function recordHistories(
  tx: Transaction,
  entries: [HistorySubject, Happening][],
): Promise<void> {
  const kept = entries.filter(([, happening]) => isChange(happening));
  if (kept.length === 0) return;
  await insertMany(
    tx.db,
    history,
    kept.map((entry) => rowOf(tx, entry)),
  );
}

export function recordHistory(
  tx: Transaction,
  about: HistorySubject,
  happening: Happening,
): Promise<void> {
  return recordHistories(tx, [[about, happening]]);
}

/** The kinds of record that this user may read, which may leave out prices, say. Nothing means all. */
export function readableSubjects({ actor }: Transaction): Subject[] | undefined {
  const readable = SUBJECTS.filter((subject) => actor.ability.can('read', historyGuard(subject)));
  return readable.length < SUBJECTS.length ? readable : undefined;
}

/** Leaves out other organizations' entries, and the kinds that this user may not read. */
export function isReadableHistory(tx: Transaction): SQL | undefined {
  const readable = readableSubjects(tx);
  // As literals, which PostgreSQL hashes. It would compare each entry with every bound value.
  const isReadable = readable && inArray(history.subject, readable).inlineParams();
  return and(owned(tx, history.organizationId), isReadable);
}

/** A record's timeline, newest first. */
export function listHistory(
  tx: Transaction,
  rootId: string,
  query: { page: number; pageSize: number },
): Promise<Page<HistoryEntry>> {
  const rows = tx.db
    .select()
    .from(history)
    .where(and(eq(history.rootId, rootId), isReadableHistory(tx)));
  return listPage(tx, rows, {
    query: { ...query, sort: '-id' },
    sorts: { id: history.id },
    id: history.id,
  });
}
