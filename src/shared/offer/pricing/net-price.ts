import { type Currency, shareOf, sumOf } from '../../money';
import { atListPrice, broughtTo } from './quote-adjustments';
import type { Quote } from './schemas';
import type { GuestTypeCode } from '../products/enums';

interface Priced {
  packageId: string;
  guestType: GuestTypeCode | null;
  groupSize: number | null;
  currency: Currency;
}

export interface PartnerTerms {
  commissionRate: number;
  netPrices: (Priced & { amount: number })[];
}

/** What the partner owes for one guest or one group. What is free stays free. */
export function netOf(
  { commissionRate, netPrices }: PartnerTerms,
  priced: Priced,
  retail: number,
): number {
  const agreed = netPrices.find(
    ({ packageId, currency, guestType, groupSize }) =>
      packageId === priced.packageId &&
      currency === priced.currency &&
      (priced.groupSize ? groupSize === priced.groupSize : guestType === priced.guestType),
  );
  return agreed && retail > 0 ? agreed.amount : retail - shareOf(retail, commissionRate);
}

/** The retail lines, and one more that brings the total down to what the partner owes. */
export function atNetPrice(quote: Quote, terms: PartnerTerms): Quote {
  const listed = atListPrice(quote);
  const nets = listed.lines.map(
    ({ package: sold, guestType, rate, quantity, unitAmount, amount }) =>
      unitAmount === null
        ? amount - shareOf(amount, terms.commissionRate)
        : quantity *
          netOf(
            terms,
            {
              packageId: sold.id,
              guestType,
              groupSize: rate?.groupSize ?? null,
              currency: quote.currency,
            },
            unitAmount,
          ),
  );
  return broughtTo(listed, Math.max(0, sumOf(nets)), 'NET_PRICE');
}
