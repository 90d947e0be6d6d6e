import { lte } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Context, Transaction } from '../../../platform/context';
import { reservations } from '../../../schema/reservations';

const BATCH = 200;

/** Gives each reservation whose `moment` has come a transaction of its own, in which `work` must clear that moment. */
export async function forEachDue(
  context: Context,
  moment: PgColumn,
  work: (tx: Transaction, id: string) => Promise<void>,
): Promise<void> {
  let due: { id: string }[];
  do {
    due = await context.transaction(({ db, now }) =>
      db.select({ id: reservations.id }).from(reservations).where(lte(moment, now)).limit(BATCH),
    );
    for (const { id } of due) await context.transaction((tx) => work(tx, id));
  } while (due.length === BATCH);
}
