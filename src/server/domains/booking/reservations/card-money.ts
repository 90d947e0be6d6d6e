import { eq } from 'drizzle-orm';
import { sumOf } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { type CardRow, cardTransactions } from '../../../schema/cards';

/** Reads what cards have paid for a reservation, and what is on its way back to them. */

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

/** What can still be refunded of one card payment. */
export function leftOf(charge: CardRow, rows: CardRow[]): number {
  if (charge.kind !== 'PAYMENT' || charge.status !== 'SUCCEEDED') return 0;
  return (
    charge.amount - sumOf(rows.map(({ chargeId, amount }) => (chargeId === charge.id ? amount : 0)))
  );
}

export function refundableIn(rows: CardRow[]): number {
  return sumOf(rows.map((charge) => leftOf(charge, rows)));
}
