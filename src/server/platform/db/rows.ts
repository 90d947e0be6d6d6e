import { sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './engine';
import { insertionOf } from './json-rows';

/** The rows of a statement that Drizzle's builder cannot express. It is sent when this is called. */
export async function rowsOf<Row>(db: Db, statement: SQL): Promise<Row[]> {
  return ((await db.execute(statement).execute()) as { rows: Row[] }).rows;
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
  await db.execute(insertionOf(table, rows));
}
