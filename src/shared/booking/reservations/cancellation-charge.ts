import { shareOf } from '../../money';
import { type Adjusted, isLetOff } from './adjustments';
import { paidOf } from './balance';
import {
  type Billed,
  chargeFor,
  goodsOf,
  goodsPaidBy,
  type RefundChoice,
  refundRate,
} from './bill';
import { guestPays } from './buyer';

/** What is kept when some or all of a reservation is cancelled. */

export type Cancellable = Billed &
  Adjusted &
  Parameters<typeof guestPays>[0] &
  Parameters<typeof paidOf>[0] &
  Parameters<typeof refundRate>[0] & { charged: number };

interface Cancelling {
  refund: RefundChoice;
  /** Staff choose to bill what the guest has not paid. */
  billRest?: boolean;
}

interface Kept {
  /** The price of the goods that is kept from this and all earlier cancellations. */
  retained: number;
  /** The same with the guest's share of the fee. */
  charge: number;
  /** How much of the policy's charge the guest has not paid. */
  unpaidCharge: number;
  /** The share of what is cancelled that goes back, in basis points. */
  refundRate: number;
}

/**
 * A guest who cancels will not come back to pay, so no more is kept than they have paid, unless
 * staff bill the rest. What an earlier cancellation kept stays. A partner owes by the policy.
 */
export function cancellationChargeOn(
  row: Cancellable,
  cancelled: number,
  how: Cancelling,
  now: Date,
): Kept {
  const rate = refundRate(row, how.refund, now);
  const retained = row.retained + cancelled - shareOf(cancelled, rate);
  // If all the goods are kept, so is the stored charge. Working it out again could differ by a cent
  // after a goodwill refund.
  const charge = retained === goodsOf(row) ? row.charged : chargeFor(row, retained);
  const covered = guestPays(row) ? Math.max(paidOf(row), chargeFor(row, row.retained)) : charge;
  const unpaidCharge = Math.max(0, charge - covered);
  const inFull = { retained, charge, unpaidCharge, refundRate: rate };
  if (unpaidCharge === 0 || how.billRest) return inFull;
  let paidFor = goodsPaidBy(row, covered, { goods: retained, charge });
  // The fee and the platform's code are each rounded, so the proportion can fall short.
  while (paidFor < retained && chargeFor(row, paidFor) < covered) paidFor++;
  // Rounded up, the goods and their fee would leave a cent to pay at a later cancellation.
  while (paidFor > 0 && chargeFor(row, paidFor) > covered) paidFor--;
  return { ...inFull, retained: Math.max(row.retained, paidFor), charge: covered };
}

/**
 * The amounts after all of a reservation is cancelled. The policy applies to the price less what
 * was waived, so the waived amount is not taken off again. A full refund also returns earlier
 * cancellation charges.
 */
export function afterCancelling(
  row: Cancellable,
  how: Cancelling,
  now: Date,
): Pick<Kept, 'unpaidCharge' | 'refundRate'> & {
  columns: Pick<Cancellable, 'retained' | 'waived' | 'charged' | 'adjustments'>;
} {
  const { retained, charge, ...outcome } = cancellationChargeOn(
    row,
    row.total - row.waived,
    how,
    now,
  );
  const amounts =
    how.refund === 'FULL' || row.chooseBy
      ? { retained: 0, charged: 0 }
      : { retained, charged: charge };
  const adjustments = row.adjustments.filter((each) => !isLetOff(each));
  return { ...outcome, columns: { ...amounts, waived: 0, adjustments } };
}
