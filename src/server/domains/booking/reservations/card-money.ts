import { eq, sql } from 'drizzle-orm';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import type { PreviewedBalance } from '../../../../shared/booking/reservations/balance-schemas';
import { sumOf } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { type CardRow, cardTransactions } from '../../../schema/cards';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { setAside } from './postings';

/** What cards have paid for a reservation, and what is on its way back to them. */

export function cardRowsOf(tx: Transaction, reservationId: string): Promise<CardRow[]> {
  return tx.db
    .select()
    .from(cardTransactions)
    .where(eq(cardTransactions.reservationId, reservationId))
    .orderBy(cardTransactions.ordinal);
}

/** The refunds of one card payment that are made or on their way. */
export function refundsOf(charge: CardRow, rows: CardRow[]): CardRow[] {
  return rows.filter(({ chargeId, status }) => chargeId === charge.id && status !== 'WITHDRAWN');
}

/** Whether a conversion or a surcharge makes the sum on the card another than in the reservation. */
export function differsOnCard({ amount, currency, cardTotal, cardCurrency }: CardRow): boolean {
  return cardCurrency !== currency || cardTotal !== amount;
}

/** What can still be refunded of one card payment. */
export function leftOf(charge: CardRow, rows: CardRow[]): number {
  if (charge.kind !== 'PAYMENT' || charge.status !== 'SUCCEEDED') return 0;
  return charge.amount - sumOf(refundsOf(charge, rows).map(({ amount }) => amount));
}

export function refundableIn(rows: CardRow[]): number {
  return sumOf(rows.map((charge) => leftOf(charge, rows)));
}

/** The refunds that follow the bill, and that the bank has certainly not made. */
export function withdrawableIn(rows: CardRow[]): CardRow[] {
  return rows.filter(
    ({ isWithdrawable, status }) => isWithdrawable && (status === 'PENDING' || status === 'FAILED'),
  );
}

/** What a bill calls for: refunds to the cards where the guest has overpaid, and else withdrawals. */
export function planCardRefunds(row: ReservationRow, cards: CardRow[]): PreviewedBalance {
  const balance = balanceOf(row);
  const withdrawable = sumOf(withdrawableIn(cards).map(({ amount }) => amount));
  const withdrawn = Math.min(Math.max(0, balance), withdrawable);
  const toCard = Math.min(Math.max(0, -balance), refundableIn(cards));
  return { balance: balance - withdrawn, toCard, withdrawn };
}

/** `row` is the reservation as a change or a cancellation would leave it. */
export async function previewBalance(
  tx: Transaction,
  row: ReservationRow,
): Promise<PreviewedBalance> {
  return planCardRefunds(row, row.received > 0 ? await cardRowsOf(tx, row.id) : []);
}

/**
 * Adds `amount` to what is on its way back to a card, in the reservation and in the ledger. It is
 * negative when a refund is made or withdrawn. The caller holds the reservation's lock.
 */
export async function countRefunding(
  tx: Transaction,
  { reservationId, collector }: Pick<CardRow, 'reservationId' | 'collector'>,
  amount: number,
): Promise<ReservationRow> {
  const row = found(
    await tx.db
      .update(reservations)
      .set({ refunding: sql`${reservations.refunding} + ${amount}` })
      .where(eq(reservations.id, reservationId))
      .returning(),
  );
  await setAside(tx, row, collector, amount);
  return row;
}
