import { eq } from 'drizzle-orm';
import { balanceOf } from '../../../../shared/booking/reservations/bill';
import { scale, sumOf } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { found } from '../../../platform/refusal';
import { type CardRow, cardTransactions } from '../../../schema/cards';
import { type ReservationRow, reservations } from '../../../schema/reservations';
import { setAside } from '../../accounting/ledger/post';

/** Decides what goes back to cards. The caller holds the reservation's lock. */

/** Its work is in `transactions`, which builds on reservations as they build on this. */
export const SEND_REFUNDS = { name: 'send-refunds' };

export function cardRowsOf(tx: Transaction, reservationId: string): Promise<CardRow[]> {
  return tx.db
    .select()
    .from(cardTransactions)
    .where(eq(cardTransactions.reservationId, reservationId))
    .orderBy(cardTransactions.ordinal);
}

/** A refund that has failed counts too: it stays owed until a person settles it. */
export function refundingIn(rows: CardRow[]): number {
  return sumOf(
    rows.map(({ kind, status, amount }) =>
      kind === 'REFUND' && status !== 'SUCCEEDED' ? amount : 0,
    ),
  );
}

export function leftOf(charge: CardRow, rows: CardRow[]): number {
  if (charge.kind !== 'PAYMENT' || charge.status !== 'SUCCEEDED') return 0;
  return (
    charge.amount - sumOf(rows.map(({ chargeId, amount }) => (chargeId === charge.id ? amount : 0)))
  );
}

export function refundableIn(rows: CardRow[]): number {
  return sumOf(rows.map((charge) => leftOf(charge, rows)));
}

/** At the payment's own rate, with its share of the surcharge. The parts add up to what the card was charged. */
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

export async function refundWhatIsDue(
  tx: Transaction,
  row: ReservationRow,
  tellsGuest = false,
): Promise<void> {
  if (balanceOf(row) >= 0) return;
  const rows = await cardRowsOf(tx, row.id);
  await refundToCards(tx, rows, -balanceOf(row) - refundingIn(rows), tellsGuest);
}
