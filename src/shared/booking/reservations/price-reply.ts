import type { z } from 'zod';
import { type Adjusted, overrideReasonOf, RULES_OF_KIND } from './adjustments';
import { type Billed, goodsOf, sharesOf } from './bill';
import type { priceFields } from './price-schemas';

type PriceFields = z.output<z.ZodObject<typeof priceFields>>;

/** The fields of a reservation's reply that are worked out from its price. */
export function priceReplyOf(
  row: Billed & Adjusted & { charged: number },
): Pick<PriceFields, 'adjustments' | 'overrideReason' | 'serviceFee' | 'shares'> {
  const { commission, fee } = sharesOf(row);
  return {
    adjustments: row.adjustments.map(({ kind, amount, reason }) => {
      const { fundedBy, follows } = RULES_OF_KIND[kind];
      return { kind, fundedBy, follows, amount, reason };
    }),
    overrideReason: overrideReasonOf(row),
    serviceFee: row.charged - goodsOf(row),
    shares: { supplier: row.charged - commission - fee, commission, fee },
  };
}
