import { goodsOf, isStanding } from '../../../../shared/booking/reservations/bill';
import { scale } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import type { ReservationRow } from '../../../schema/reservations';
import { postSale } from './postings';
import { updateReservation } from './record';

/**
 * Lowers the price by `amount`, shared in proportion between the goods and the fee. On a
 * reservation that stands, an earlier cancellation charge is lowered first, because a later
 * cancellation would keep that charge.
 */
function loweredBy(
  row: ReservationRow,
  amount: number,
): Pick<ReservationRow, 'retained' | 'waived' | 'charged'> {
  const goods = scale(amount, goodsOf(row), row.charged);
  const ofCharge = isStanding(row) ? Math.min(goods, row.retained) : 0;
  return {
    retained: row.retained - ofCharge,
    waived: row.waived + goods - ofCharge,
    charged: row.charged - amount,
  };
}

/** Lowers the price by `amount`. The caller holds the reservation's lock. */
export async function letOff(
  tx: Transaction,
  before: ReservationRow,
  amount: number,
): Promise<ReservationRow> {
  if (amount <= 0) return before;
  const row = await updateReservation(tx, before.id, loweredBy(before, amount));
  await postSale(tx, before, row);
  return row;
}
