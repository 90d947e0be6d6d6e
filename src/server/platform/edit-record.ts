import { eq } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Transaction } from './context';
import { type Happening, type HistorySubject, recordHistory, type Snapshot } from './history';
import { created, edited } from './records';
import { checkVersion, found } from './refusal';

type RecordTable = PgTable & { id: PgColumn; $inferSelect: { id: string; version: number } };
type RowOf<Table extends RecordTable> = Table['$inferSelect'];
type Columns<Table extends RecordTable> = Omit<Table['$inferInsert'], 'createdAt' | 'updatedAt'>;

/** Refuses the edit by throwing, or gives the columns that change. It gets the row as stored. */
type Change<Table extends RecordTable, Row> = (
  row: Row,
) => Partial<Columns<Table>> | Promise<Partial<Columns<Table>>>;

/** Writes the record's rows in other tables, before the history reads the record again. */
type StoreParts<Row> = (row: Row) => Promise<unknown>;

/** Where a kind of record is stored, and how its history names it. */
export interface NamedKind<Table extends RecordTable, Row = RowOf<Table>> {
  table: Table;
  /** For an edit, `before` is the row as it was. */
  about: (row: Row, before?: Row) => HistorySubject;
  /** Each turns the breach of a constraint into a refusal: see `onConstraint`. */
  constraints?: ((error: unknown) => never)[];
  /** Takes the place of `recordHistory`, for a kind whose changes also emit an event. */
  record?: typeof recordHistory;
}

/** Adds the fields that the history shows. */
export interface StoredKind<Table extends RecordTable, Row = RowOf<Table>> extends NamedKind<
  Table,
  Row
> {
  snapshot: (tx: Transaction, row: Row) => Snapshot | Promise<Snapshot>;
  /** Fields whose values stay out of the history, which says only that they changed. */
  personal?: readonly string[];
}

export interface RecordKind<Table extends RecordTable, Row = RowOf<Table>> extends StoredKind<
  Table,
  Row
> {
  /** Finds the row in the actor's scope and locks it, after any locks that must come first. */
  lock: (tx: Transaction, id: string) => Promise<Row>;
}

/** Locks a row of a table that no organization owns. An organization's table needs `owned` too. */
export async function lockRow<Table extends RecordTable>(
  tx: Transaction,
  table: Table & { organizationId?: never },
  id: string,
): Promise<RowOf<Table>> {
  const from: PgTable = table;
  return found(
    await tx.db.select().from(from).where(eq(table.id, id)).for('update'),
  ) as RowOf<Table>;
}

/** A snapshot of the fields that an input schema names, so that a new field enters the history. */
export function fieldsIn<Name extends string>(
  schema: { shape: Record<Name, unknown> },
  row: Record<NoInfer<Name>, unknown>,
): Snapshot {
  const names = Object.keys(schema.shape) as Name[];
  return Object.fromEntries(names.map((name) => [name, row[name]]));
}

/** Drizzle cannot type the rows of a generic table, so the row's type is asserted here. */
async function writtenRow<Table extends RecordTable>(
  write: Promise<unknown[]>,
  { constraints = [] }: Pick<NamedKind<Table>, 'constraints'>,
): Promise<RowOf<Table>> {
  const rows = await constraints.reduce((result, refuse) => result.catch(refuse), write);
  return found(rows) as RowOf<Table>;
}

export async function createRecord<Table extends RecordTable>(
  tx: Transaction,
  kind: StoredKind<Table>,
  columns: Columns<NoInfer<Table>>,
  storeParts?: StoreParts<RowOf<Table>>,
): Promise<RowOf<Table>> {
  const { about, snapshot, personal, record = recordHistory } = kind;
  const table: PgTable = kind.table;
  const insert = tx.db.insert(table).values({ ...columns, ...created(tx) });
  const row = await writtenRow<Table>(insert.returning(), kind);
  await storeParts?.(row);
  await record(tx, about(row), { action: 'create', after: await snapshot(tx, row), personal });
  return row;
}

/** Writes the columns of a locked row and raises its version. */
async function writeEdit<Table extends RecordTable, Row extends RowOf<Table>>(
  tx: Transaction,
  kind: NamedKind<Table, Row>,
  row: Row,
  columns: Partial<Columns<NoInfer<Table>>>,
): Promise<Row> {
  const table: PgTable = kind.table;
  const update = tx.db
    .update(table)
    .set({ ...columns, ...edited(tx, row) })
    .where(eq(kind.table.id, row.id));
  return { ...row, ...(await writtenRow<Table>(update.returning(), kind)) };
}

async function applyChange<Table extends RecordTable, Row extends RowOf<Table>>(
  tx: Transaction,
  kind: StoredKind<Table, Row>,
  row: Row,
  change: Change<NoInfer<Table>, Row>,
  storeParts?: StoreParts<Row>,
): Promise<Row> {
  const { about, snapshot, personal, record = recordHistory } = kind;
  // Taken first, because `change` may write rows that the snapshot reads.
  const before = await snapshot(tx, row);
  const changed = await writeEdit(tx, kind, row, await change(row));
  await storeParts?.(changed);
  const after = await snapshot(tx, changed);
  await record(tx, about(changed, row), { action: 'update', before, after, personal });
  return changed;
}

/** Locks the record, refuses a stale version, writes the change and records it in the history. */
export async function updateRecord<Table extends RecordTable, Row extends RowOf<Table>>(
  tx: Transaction,
  kind: RecordKind<Table, Row>,
  id: string,
  sent: { version?: number },
  change: Change<NoInfer<Table>, Row>,
  storeParts?: StoreParts<Row>,
): Promise<{ before: Row; after: Row }> {
  const before = await kind.lock(tx, id);
  checkVersion(before, sent);
  return { before, after: await applyChange(tx, kind, before, change, storeParts) };
}

/** Writes and records a change to a row that the caller has locked. It checks no version. */
export function updateLocked<Table extends RecordTable, Row extends RowOf<Table>>(
  tx: Transaction,
  kind: StoredKind<Table, Row>,
  row: Row,
  columns: Partial<Columns<NoInfer<Table>>>,
): Promise<Row> {
  return applyChange(tx, kind, row, () => columns);
}

/** As `updateLocked`, for a step that gives its own history entry, such as an approval. */
export async function updateWithEntry<Table extends RecordTable, Row extends RowOf<Table>>(
  tx: Transaction,
  kind: NamedKind<Table, Row>,
  row: Row,
  columns: Partial<Columns<NoInfer<Table>>>,
  entry: Happening,
): Promise<Row> {
  const { about, record = recordHistory } = kind;
  const changed = await writeEdit(tx, kind, row, columns);
  await record(tx, about(changed, row), entry);
  return changed;
}

/** `prepare` gets the locked row. It refuses the deletion, or clears what must go with the record. */
export async function deleteRecord<Table extends RecordTable, Row extends RowOf<Table>>(
  tx: Transaction,
  kind: RecordKind<Table, Row>,
  id: string,
  prepare?: (row: Row) => void | Promise<void>,
): Promise<void> {
  const { table, about, snapshot, personal, record = recordHistory } = kind;
  const row = await kind.lock(tx, id);
  await prepare?.(row);
  // Recorded first, because the snapshot and the handlers of events read the record.
  await record(tx, about(row), { action: 'delete', before: await snapshot(tx, row), personal });
  await tx.db.delete(table).where(eq(table.id, id));
}
