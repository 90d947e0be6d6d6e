import { eq } from 'drizzle-orm';
import { installation } from '../schema/platform';
import type { Db } from './db/engine';

export async function readFact(db: Db, key: string): Promise<string | undefined> {
  const [row] = await db.select().from(installation).where(eq(installation.key, key));
  return row?.value;
}

export async function writeFact(db: Db, key: string, value: string): Promise<void> {
  await db
    .insert(installation)
    .values({ key, value })
    .onConflictDoUpdate({ target: installation.key, set: { value } });
}
