import { and, eq, inArray, sum } from 'drizzle-orm';
import { dueThroughAgent } from '../../../../shared/booking/reservations/agent-commission';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import type { Transaction } from '../../../platform/context';
import { cardTransactions } from '../../../schema/cards';
import type { ReservationRow } from '../../../schema/reservations';
import { previewBalance } from '../../booking/reservations/card-money';

/** What cancelling the departure would give back, besides any refund that is on its way already. */
export async function refundOnCancelling(
  tx: Transaction,
  row: ReservationRow,
): Promise<{ refund: number; toCard: number; throughAgent: number }> {
  const { balance, toCard } = await previewBalance(tx, { ...row, charged: 0 });
  const throughAgent = Math.max(0, -dueThroughAgent(row, balance + toCard));
  return { refund: Math.max(0, -balance), toCard, throughAgent };
}

/** By reservation, the card refunds that the bank declined or did not answer, and that wait for a person. */
export async function stuckRefundsOf(
  tx: Transaction,
  reservationIds: string[],
): Promise<Map<string, number>> {
  const { reservationId, kind, isTask, amount } = cardTransactions;
  const rows = await tx.db
    .select({ reservationId, amount: sum(amount).mapWith(Number) })
    .from(cardTransactions)
    .where(and(inArray(reservationId, reservationIds), eq(kind, 'REFUND'), eq(isTask, true)))
    .groupBy(reservationId);
  return new Map(rows.map((row) => [row.reservationId, row.amount]));
}

/** How much of a cancellation's refund the guest is still waiting for, and on whom. */
export function stillToPayBack(
  refund: number,
  row: ReservationRow,
  stuck = 0,
): { refundDue: number; refunding: number; refundStuck: number } {
  const refundDue = Math.min(refund, Math.max(0, -balanceOf(row)));
  const toCard = Math.min(refund - refundDue, row.refunding);
  const refundStuck = Math.min(toCard, stuck);
  return { refundDue, refunding: toCard - refundStuck, refundStuck };
}
