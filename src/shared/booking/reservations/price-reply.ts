import type { z } from 'zod';
import { type Adjusted, codeIn, overrideReasonOf, RULES_OF_KIND } from './adjustments';
import { type Billed, guestsFeeOf, ownDiscountOf, sharesOf, subsidyOf } from './bill';
import type { AppliedCode, priceFields } from './price-schemas';

type PriceFields = z.output<z.ZodObject<typeof priceFields>>;

export function appliedCodeOf(row: Billed): AppliedCode | null {
  const sold = codeIn(row.adjustments);
  if (!sold) return null;
  const { fundedBy } = RULES_OF_KIND[sold.kind];
  return { code: sold.code.word, fundedBy, discount: ownDiscountOf(row) + subsidyOf(row) };
}

/** The fields of a reservation's reply that are worked out from its price. */
export function priceReplyOf(
  row: Billed & Adjusted & { charged: number },
): Pick<PriceFields, 'adjustments' | 'overrideReason' | 'promoCode' | 'serviceFee' | 'shares'> {
  const { commission, fee } = sharesOf(row);
  const subsidy = subsidyOf(row);
  return {
    adjustments: row.adjustments.map(({ kind, amount, reason }) => {
      const { fundedBy, follows } = RULES_OF_KIND[kind];
      return {
        kind,
        fundedBy,
        follows,
        amount: fundedBy === 'PLATFORM' ? 0 - subsidy : amount,
        reason,
      };
    }),
    overrideReason: overrideReasonOf(row),
    promoCode: appliedCodeOf(row),
    serviceFee: guestsFeeOf(row),
    shares: { supplier: row.charged + subsidy - commission - fee, commission, fee },
  };
}
