import { paidOf } from '../../../../shared/booking/reservations/balance';
import type { Transaction } from '../../../platform/context';
import { runAction } from '../../../platform/states';
import type { CancellationRow } from '../../../schema/departure-cancellations';
import type { ReservationRow } from '../../../schema/reservations';
import { reasonIn } from '../../booking/reservations/cancelled-departure';
import { reservationMachineWith } from '../../booking/reservations/machine';
import { reasonForHistory } from './reason';

/** Cancels a locked reservation because its departure is cancelled, and gives its item's outcome. */
export async function refundInFull(
  tx: Transaction,
  row: ReservationRow,
  run: CancellationRow,
  { tellSupplier }: { tellSupplier: boolean },
): Promise<{ outcome: 'CANCELLED'; refund: number }> {
  const machine = reservationMachineWith({
    refund: 'FULL',
    cancellation: 'DEPARTURE_CANCELLED',
    tellSupplier,
    reasonIn: (locale) => reasonIn(run, locale),
  });
  await runAction(tx, machine, row.id, 'cancel', { reason: reasonForHistory(run) });
  return { outcome: 'CANCELLED', refund: paidOf(row) };
}
