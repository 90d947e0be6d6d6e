import { eq } from 'drizzle-orm';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import { scale } from '../../../../shared/money';
import type { NamedJob, Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { found } from '../../../platform/refusal';
import { type CardRow, cardTransactions } from '../../../schema/cards';
import { reservations } from '../../../schema/reservations';
import { setAside } from '../../booking/reservations/postings';
import { cardRowsOf, leftOf, refundingIn } from '../../booking/reservations/card-money';
import type { BillChange } from '../../booking/reservations/domain-events';

/** Decides what goes back to cards. The caller holds the reservation's lock. */

/** The job is in `due-cards.ts`, which imports this file. */
export const SEND_REFUNDS: NamedJob<null> = { name: 'send-refunds' };

/** Refunds at the payment's own rate, with a share of its surcharge, so that all refunds add up to what the card was charged. */
export async function queueRefund(
  tx: Transaction,
  charge: CardRow,
  rows: CardRow[],
  amount: number,
  tellsGuest: boolean,
): Promise<void> {
  const earlier = charge.amount - leftOf(charge, rows);
  const partOf = (whole: number): number =>
    scale(whole, earlier + amount, charge.amount) - scale(whole, earlier, charge.amount);
  const {
    organizationId,
    reservationId,
    terminalId,
    terminalName,
    isTest,
    collector,
    currency,
    cardCurrency,
    rate,
    instalments,
    lastDigits,
  } = charge;
  await tx.db.insert(cardTransactions).values({
    ...{ organizationId, reservationId, terminalId, terminalName, isTest, collector },
    ...{ currency, cardCurrency, rate, instalments, lastDigits },
    ...created(tx),
    kind: 'REFUND',
    chargeId: charge.id,
    status: 'PENDING',
    amount,
    cardTotal: partOf(charge.cardTotal),
    surcharge: partOf(charge.surcharge),
    tellsGuest,
    dueAt: tx.now,
  });
  await setAside(
    tx,
    found(await tx.db.select().from(reservations).where(eq(reservations.id, reservationId))),
    collector,
    amount,
  );
  await tx.enqueue(SEND_REFUNDS, null);
}

/** Spreads an amount over the cards that paid, the latest first, as far as they go. */
export async function refundToCards(
  tx: Transaction,
  rows: CardRow[],
  wanted: number,
  tellsGuest: boolean,
): Promise<void> {
  let due = wanted;
  for (const charge of rows.toReversed()) {
    const amount = Math.min(due, leftOf(charge, rows));
    if (amount <= 0) continue;
    await queueRefund(tx, charge, rows, amount, tellsGuest);
    due -= amount;
  }
}

/** Sends back to the cards whatever the guest has paid beyond the bill. */
export async function refundWhatIsDue(
  tx: Transaction,
  { reservation, tellsGuest }: BillChange,
): Promise<void> {
  const overpaid = -balanceOf(reservation);
  if (overpaid <= 0) return;
  const rows = await cardRowsOf(tx, reservation.id);
  await refundToCards(tx, rows, overpaid - refundingIn(rows), tellsGuest);
}
