import { sql } from 'drizzle-orm';
import type { Db } from './engine';
import { rowsOf } from './rows';

/**
 * Whether the database has a table, an index or a function of this name. It is for code that does
 * not migrate first, such as a backup or a check.
 */
export async function hasObject(db: Db, name: string): Promise<boolean> {
  const found = await rowsOf(
    db,
    sql`select where to_regclass(${name}) is not null or to_regproc(${name}) is not null`,
  );
  return found.length > 0;
}
