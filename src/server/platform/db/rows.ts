import { sql, type SQL } from 'drizzle-orm';
import type { Db } from './engine';

/** The rows of a statement that Drizzle's builder cannot express. */
export async function rowsOf<Row>(db: Db, statement: SQL): Promise<Row[]> {
  return ((await db.execute(statement)) as { rows: Row[] }).rows;
}

/** From here on the transaction sees one moment, and changes nothing. It must be its first statement. */
export async function holdStill(db: Db): Promise<void> {
  await db.execute(sql`set transaction isolation level repeatable read, read only`);
}
