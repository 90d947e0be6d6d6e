import { type Currency, shareOf, sumOf } from '../../money';
import { atListPrice, adjustedToTotal } from './quote-adjustments';
import type { Quote, QuoteLine } from './schemas';
import type { Commission, Season, SellingTerms } from './selling-terms';
import type { GuestTypeCode } from '../products/enums';

interface Priced {
  packageId: string;
  guestType: GuestTypeCode | null;
  groupSize: number | null;
  currency: Currency;
}

type AgreedRates = Omit<SellingTerms, 'productIds'>;

/** A reseller's or an agent's terms for one product on one day of travel. */
export interface PartnerTerms {
  commissionRate: number;
  netPrices: (Priced & { amount: number })[];
  /** The product's terms in every season, where they differ by season. Repricing a move reads them. */
  seasons?: AgreedRates;
  /**
   * Never set. It makes the type check refuse a seller's whole terms where one day's are wanted.
   */
  commissions?: never;
}

export function maySell(
  { productIds }: Pick<SellingTerms, 'productIds'>,
  productId: string,
): boolean {
  return productIds?.includes(productId) ?? true;
}

/** The rows that hold on a day, with those for a season before those for all year. */
function holdingOn<Row extends Season>(rows: readonly Row[], date: string): Row[] {
  return [
    ...rows.filter(({ from, to }) => from && to && from <= date && date <= to),
    ...rows.filter(({ from }) => !from),
  ];
}

/** `rates` are those of one product. */
function ratesOn(rates: AgreedRates, date: string): PartnerTerms {
  const commissions = holdingOn(rates.commissions, date);
  const commission = commissions.find(({ productId }) => productId) ?? commissions[0];
  const hasSeasons = [...rates.commissions, ...rates.netPrices].some(({ from }) => from);
  return {
    commissionRate: commission?.rate ?? rates.commissionRate,
    netPrices: holdingOn(rates.netPrices, date).map(({ from, to, ...price }) => price),
    ...(hasSeasons && { seasons: rates }),
  };
}

/** What holds of a seller's terms for one product on one day of travel. A sale freezes this. */
export function termsOn(
  { commissionRate, commissions, netPrices }: AgreedRates,
  { product, packages }: { product: { id: string }; packages: readonly { id: string }[] },
  date: string,
): PartnerTerms {
  const isForProduct = ({ productId }: Commission): boolean =>
    !productId || productId === product.id;
  const rates = {
    commissionRate,
    commissions: commissions.filter(isForProduct),
    netPrices: netPrices.filter(({ packageId }) => packages.some(({ id }) => id === packageId)),
  };
  return ratesOn(rates, date);
}

/** Frozen terms, for the season of another day. */
export function termsMovedTo(terms: PartnerTerms | null, date: string): PartnerTerms | null {
  return terms?.seasons ? ratesOn(terms.seasons, date) : terms;
}

function agreedFor({ netPrices }: PartnerTerms, priced: Priced): { amount: number } | undefined {
  return netPrices.find(
    ({ packageId, currency, guestType, groupSize }) =>
      packageId === priced.packageId &&
      currency === priced.currency &&
      (priced.groupSize ? groupSize === priced.groupSize : guestType === priced.guestType),
  );
}

/** What the partner owes for one guest or one group. What is free stays free. */
export function netOf(terms: PartnerTerms, priced: Priced, retail: number): number {
  const agreed = agreedFor(terms, priced);
  return agreed && retail > 0 ? agreed.amount : retail - shareOf(retail, terms.commissionRate);
}

function pricedIn({ currency }: Quote, { package: sold, guestType, rate }: QuoteLine): Priced {
  return { packageId: sold.id, guestType, groupSize: rate?.groupSize ?? null, currency };
}

/** Whether a net price, and not the commission alone, prices some of a quote. */
export function hasNetPrice(quote: Quote, terms: PartnerTerms): boolean {
  return quote.lines.some((line) => line.unitAmount && agreedFor(terms, pricedIn(quote, line)));
}

/** The retail lines, and one more that brings the total down to what the partner owes. */
export function atNetPrice(quote: Quote, terms: PartnerTerms): Quote {
  const listed = atListPrice(quote);
  const nets = listed.lines.map((line) =>
    line.unitAmount === null
      ? line.amount - shareOf(line.amount, terms.commissionRate)
      : line.quantity * netOf(terms, pricedIn(quote, line), line.unitAmount),
  );
  return adjustedToTotal(listed, Math.max(0, sumOf(nets)), 'NET_PRICE');
}
