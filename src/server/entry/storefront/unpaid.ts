import { and, eq, gt, gte, inArray, isNotNull, isNull, or, sql, type SQL } from 'drizzle-orm';
import { balanceOf } from '../../../shared/booking/reservations/balance';
import { addDays, localDateAt } from '../../../shared/dates';
import { defineMessage, fixedMessage } from '../../../shared/message';
import { readProduct } from '../../domains/offer/products/record';
import { asOfNow } from '../../domains/booking/reservations/record';
import type { Transaction } from '../../platform/context';
import { lockName } from '../../platform/db/lock-name';
import { Refusal } from '../../platform/refusal';
import { paid } from '../../schema/payment-state';
import { type ReservationRow, reservations, reservationStatusAt } from '../../schema/reservations';

/** Caps what a guest books on the storefronts without paying. Each supplier counts its own. */

const MOST_UNPAID = 5;
const MOST_UNCHECKED_FROM_A_NETWORK = 15;

const tooManyUnpaid = defineMessage<{ most: number }>('too_many_unpaid', {
  en: ({ most }) => `A guest may have ${most} coming unpaid bookings with one supplier.`,
  tr: ({ most }) =>
    `Bir misafirin aynı tedarikçide en fazla ${most} ödenmemiş rezervasyonu olabilir.`,
});
const tooManyRequests = fixedMessage('too_many_attempts', {
  en: 'Too many requests from this network are waiting for the supplier.',
  tr: 'Bu ağdan gelen çok fazla talep tedarikçinin yanıtını bekliyor.',
});

/** Its product is paid in advance, and something is left to pay. */
export async function mustPayFirst(tx: Transaction, row: ReservationRow): Promise<boolean> {
  const { orderType } = await readProduct(tx, row.productId);
  return orderType === 'PURCHASE' && balanceOf(asOfNow(row, tx.now)) > 0;
}

/**
 * Refuses a booking that would pass the cap. Anyone can type another's address, so a request whose
 * address is unchecked counts only against the browser or the network that made it.
 */
export async function checkUnpaidCap(tx: Transaction, row: ReservationRow): Promise<void> {
  // Simultaneous bookings are counted in turn.
  await lockName(tx.db, `unpaid ${row.organizationId}`);
  const count = (where: SQL | undefined): Promise<number> =>
    tx.db.$count(
      reservations,
      and(
        eq(reservations.organizationId, row.organizationId),
        // This adds nothing to the next condition, and lets an index skip the past.
        gte(reservations.date, addDays(localDateAt(tx.now, 'UTC'), -2)),
        gt(reservations.lastEntryAt, tx.now),
        isNotNull(reservations.websiteId),
        eq(paid, 0),
        inArray(reservationStatusAt(tx.now), ['PENDING_CONFIRMATION', 'CONFIRMED']),
        where,
      ),
    );
  const isUnchecked = and(
    eq(reservations.status, 'PENDING_CONFIRMATION'),
    isNull(reservations.linkOpenedAt),
  );
  const isSameMailbox = sql`mailbox_of(${reservations.contactEmail}) = mailbox_of(${row.contactEmail})`;
  const isSameNetwork = sql`${reservations.network} = ${row.network}`;
  const isSameBrowser = sql`${reservations.visitor} = ${row.visitor}`;

  const isTheirs = sql`case when ${isUnchecked}
    then ${or(isSameBrowser, and(isSameNetwork, isSameMailbox))} else ${isSameMailbox} end`;
  if ((await count(isTheirs)) >= MOST_UNPAID)
    throw new Refusal(429, tooManyUnpaid({ most: MOST_UNPAID }));
  if (
    !row.linkOpenedAt &&
    (await count(and(isUnchecked, isSameNetwork))) >= MOST_UNCHECKED_FROM_A_NETWORK
  )
    throw new Refusal(429, tooManyRequests);
}
