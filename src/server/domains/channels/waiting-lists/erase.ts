import { and, eq, lt, lte, or, type SQL } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import { owned } from '../../../platform/actor';
import type { Job, Transaction } from '../../../platform/context';
import { recordHistories } from '../../../platform/history';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { waitingEntries, type WaitingRow } from '../../../schema/waiting-lists';
import { CONFIRM_WITHIN } from './join';
import { aboutEntry, standingAt } from './record';

const KEPT_AFTER_CLOSING = 30 * DAY;

function isTheirs(tx: Transaction, address: string): SQL | undefined {
  return and(eq(waitingEntries.email, address), owned(tx, waitingEntries.organizationId));
}

export function waitingEntriesOf(
  tx: Transaction,
  address: string,
): Promise<Record<string, unknown>[]> {
  const { name, date, time, party, locale, createdAt } = waitingEntries;
  return tx.db
    .select({
      ...{ product: products.name, date, time, party, name, locale, createdAt },
      status: standingAt(tx.now),
    })
    .from(waitingEntries)
    .innerJoin(products, eq(products.id, waitingEntries.productId))
    .leftJoin(reservations, eq(reservations.id, waitingEntries.reservationId))
    .where(isTheirs(tx, address))
    .orderBy(createdAt);
}

export async function eraseWaitingEntries(tx: Transaction, address: string): Promise<WaitingRow[]> {
  const rows = await tx.db.delete(waitingEntries).where(isTheirs(tx, address)).returning();
  await recordHistories(
    tx,
    rows.filter(({ turn }) => turn !== null).map((row) => [aboutEntry(row), { action: 'erase' }]),
  );
  return rows;
}

export const forgetWaitingEntries: Job<null> = {
  name: 'forget-waiting-entries',
  schedule: '37 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      const wasNeverConfirmed = and(
        eq(waitingEntries.status, 'UNCONFIRMED'),
        lte(waitingEntries.createdAt, after(now, -CONFIRM_WITHIN)),
      );
      const isOld = lt(waitingEntries.closesAt, after(now, -KEPT_AFTER_CLOSING));
      await db.delete(waitingEntries).where(or(wasNeverConfirmed, isOld));
    }),
};
