import { scale } from '../../money';
import { type Adjusted, givenOn } from './adjustments';
import { type Billed, chargeFor, goodsOf, goodsPaidBy, isStanding, subsidyOf } from './bill';

export interface LetOff {
  kind: 'GOODWILL' | 'WRITE_OFF';
  reason: string | null;
}

type Charged = Billed & Adjusted & { charged: number };

/**
 * Lowers the charge by `amount`, shared in proportion between the goods, the fee and the platform's
 * code. On a reservation that stands, an earlier cancellation charge is lowered first, because a later
 * cancellation would keep that charge.
 */
export function afterLettingOff(
  row: Charged,
  amount: number,
  why: LetOff,
): Pick<Charged, 'retained' | 'waived' | 'charged' | 'adjustments'> {
  const whole = { goods: goodsOf(row), charge: row.charged };
  const goods =
    subsidyOf(row) > 0
      ? whole.goods - goodsPaidBy(row, row.charged - amount, whole)
      : scale(amount, whole.goods, row.charged);
  const ofCharge = isStanding(row) ? Math.min(goods, row.retained) : 0;
  const ofPrice = goods - ofCharge;
  const price = (isStanding(row) ? row.total : row.retained) - row.waived;
  const fall = chargeFor(row, goodsOf(row)) - chargeFor(row, goodsOf(row) - goods);
  const feeRounding = fall - amount;
  const adjustment = { ...givenOn(price, { ...why, amount: 0 - ofPrice }), feeRounding };
  return {
    retained: row.retained - ofCharge,
    waived: row.waived + ofPrice,
    charged: row.charged - amount,
    adjustments:
      ofPrice > 0 || feeRounding !== 0 ? [...row.adjustments, adjustment] : row.adjustments,
  };
}
