import { sql } from 'drizzle-orm';
import type { Context, Transaction } from '../../../platform/context';
import type { ConnectionRow } from '../../../schema/partners';

/** Makes a connection's calls about one thing run one after another, whatever its case. */
export async function takeTurns(
  { db }: Transaction,
  connection: ConnectionRow,
  about: string,
): Promise<void> {
  await db.execute(
    sql`select pg_advisory_xact_lock(hashtext(${connection.id}), hashtext(upper(${about})))`,
  );
}

class Rehearsed extends Error {}

/** Runs the work in a transaction that is rolled back, and gives its result. */
export async function rehearse<Result>(
  context: Context,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  let result: Result;
  return context
    .transaction(async (tx) => {
      result = await work(tx);
      throw new Rehearsed();
    })
    .catch((error: unknown) => {
      if (error instanceof Rehearsed) return result;
      throw error;
    });
}
