import { sql } from 'drizzle-orm';
import type { Db } from './engine';

/** Transactions that lock the same name take turns. It is for what has no row to lock. */
export async function lockName(db: Db, name: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}
