import {
  afterCancelling,
  refundRate,
  type RefundChoice,
} from '../../../../shared/booking/reservations/bill';
import { balanceOf } from '../../../../shared/booking/reservations/balance';
import type {
  BillPreview,
  CancelInput,
} from '../../../../shared/booking/reservations/change-schemas';
import type { Transaction } from '../../../platform/context';
import { runAction } from '../../../platform/states';
import { reservationMachineWith } from './machine';
import { checkStanding, findReservation } from './record';

export async function previewCancellation(
  tx: Transaction,
  id: string,
  refund: RefundChoice,
): Promise<BillPreview> {
  const row = await findReservation(tx, id);
  checkStanding(row, tx.now);
  const rate = refundRate(row, refund, tx.now);
  const { charged } = afterCancelling(row, refund, rate);
  return {
    reasons: [],
    warnings: [],
    quote: null,
    cancelled: row.total,
    refundRate: rate,
    charged,
    balance: balanceOf({ ...row, charged }),
  };
}

export function cancelReservation(
  tx: Transaction,
  id: string,
  { refund, expectedCharge, notify: tellGuest, ...input }: CancelInput,
): Promise<void> {
  return runAction(
    tx,
    reservationMachineWith({ refund, expectedCharge, tellGuest }),
    id,
    'cancel',
    input,
  );
}
