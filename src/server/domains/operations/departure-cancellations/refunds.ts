import { balanceOf } from '../../../../shared/booking/reservations/balance';
import type { Transaction } from '../../../platform/context';
import type { ReservationRow } from '../../../schema/reservations';
import { previewBalance } from '../../booking/reservations/card-money';

/** What cancelling the departure would give back, besides any refund that is on its way already. */
export async function refundOnCancelling(
  tx: Transaction,
  row: ReservationRow,
): Promise<{ refund: number; toCard: number }> {
  const { balance, toCard } = await previewBalance(tx, { ...row, charged: 0 });
  return { refund: Math.max(0, -balance), toCard };
}

/** How much of a cancellation's refund the guest is still waiting for: from staff, and from the bank. */
export function stillToPayBack(
  refund: number,
  row: ReservationRow,
): { refundDue: number; refunding: number } {
  const refundDue = Math.min(refund, Math.max(0, -balanceOf(row)));
  return { refundDue, refunding: Math.min(refund - refundDue, row.refunding) };
}
