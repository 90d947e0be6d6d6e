import { sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './engine';

/** The rows of a statement that Drizzle's builder cannot express. */
export async function rowsOf<Row>(db: Db, statement: SQL): Promise<Row[]> {
  return ((await db.execute(statement)) as { rows: Row[] }).rows;
}

/**
 * Makes the transaction read-only, and makes all its queries see the database at one moment. Call
 * it before any query in the transaction.
 */
export async function startSnapshot(db: Db): Promise<void> {
  await db.execute(sql`set transaction isolation level repeatable read, read only`);
}

/**
 * Inserts many rows as one JSON value. Drizzle builds an insert value by value, which for hundreds
 * of rows takes longer than storing them.
 */
export async function insertMany<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: Table['$inferInsert'][],
): Promise<void> {
  if (rows.length < 10) return void (await db.insert(table).values(rows));
  const toColumn = (name: string): string =>
    name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const fields = Object.keys(rows[0] ?? {});
  const names = fields.map(toColumn);
  const columns = sql.join(
    names.map((name) => sql.identifier(name)),
    sql`, `,
  );
  const records = rows.map(
    (row) =>
      Object.fromEntries(
        fields.map((field, index) => [names[index], row[field as keyof typeof row]]),
      ) as object,
  );
  await db.execute(sql`insert into ${table} (${columns})
    select ${columns} from jsonb_populate_recordset(null::${table}, ${JSON.stringify(records)}::text::jsonb)`);
}
