import type { RefundChoice } from '../../../../shared/booking/reservations/bill';
import { afterCancelling } from '../../../../shared/booking/reservations/cancellation-charge';
import type {
  BillPreview,
  CancelInput,
} from '../../../../shared/booking/reservations/change-schemas';
import type { Transaction } from '../../../platform/context';
import { runAction } from '../../../platform/states';
import { previewBalance } from './card-money';
import { reservationMachineWith } from './machine';
import { checkStanding, findReservation } from './record';

export async function previewCancellation(
  tx: Transaction,
  id: string,
  how: { refund: RefundChoice; billRest?: boolean },
): Promise<BillPreview> {
  const row = await findReservation(tx, id);
  checkStanding(row, tx.now);
  const { columns, ...outcome } = afterCancelling(row, how, tx.now);
  return {
    ...outcome,
    reasons: [],
    warnings: [],
    quote: null,
    cancelled: row.total - row.waived,
    charged: columns.charged,
    ...(await previewBalance(tx, { ...row, ...columns })),
  };
}

export function cancelReservation(
  tx: Transaction,
  id: string,
  { refund, billRest, expectedCharge, expectedBalance, notify: tellGuest, ...input }: CancelInput,
): Promise<void> {
  const isAdmin = tx.actor.kind === 'user' && tx.actor.member.role === 'admin';
  const cancellation = isAdmin ? 'BY_PLATFORM' : 'BY_STAFF';
  return runAction(
    tx,
    reservationMachineWith({
      refund,
      billRest,
      expectedCharge,
      expectedBalance,
      tellGuest,
      cancellation,
    }),
    id,
    'cancel',
    input,
  );
}
