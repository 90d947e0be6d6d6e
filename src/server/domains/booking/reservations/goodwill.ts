import { withCommission } from '../../../../shared/booking/reservations/agent-commission';
import { afterLettingOff, type LetOff } from '../../../../shared/booking/reservations/let-off';
import type { Transaction } from '../../../platform/context';
import type { ReservationRow } from '../../../schema/reservations';
import { postSale } from './postings';
import { updateReservation } from './record';

/** Lowers the price by `amount`. The caller holds the reservation's lock. */
export async function letOff(
  tx: Transaction,
  before: ReservationRow,
  amount: number,
  why: LetOff,
): Promise<ReservationRow> {
  if (amount <= 0) return before;
  const row = await updateReservation(
    tx,
    before.id,
    withCommission(before, afterLettingOff(before, amount, why)),
  );
  await postSale(tx, before, row);
  return row;
}
