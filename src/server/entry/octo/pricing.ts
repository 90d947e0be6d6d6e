import { netOf, termsOn } from '../../../shared/offer/pricing/net-price';
import type { PartnerTerms } from '../../../shared/offer/pricing/net-price';
import { atListPrice } from '../../../shared/offer/pricing/quote-adjustments';
import type { Rate } from '../../../shared/offer/pricing/rate';
import type { Quote } from '../../../shared/offer/pricing/schemas';
import type { SellingTerms } from '../../../shared/offer/pricing/selling-terms';
import { type Currency, includedTax, scale } from '../../../shared/money';
import { isPricedPerGroup } from '../../domains/channels/reselling/options';
import type { GuestTypeRow } from '../../schema/products';
import type { Listed } from './catalogue';

export interface Pricing {
  original: number;
  retail: number;
  net: number;
  currency: Currency;
  currencyPrecision: 2;
  includedTaxes: { name: string; original: number; retail: number; net: number }[];
}

function pricing(retail: number, net: number, currency: Currency, tax: number): Pricing {
  const taxes =
    tax > 0 ? [{ name: 'VAT', original: tax, retail: tax, net: scale(tax, net, retail) }] : [];
  return { original: retail, retail, net, currency, currencyPrecision: 2, includedTaxes: taxes };
}

/** Of a quote that is at the net price. `net` is what is owed, if that is no longer its total. */
export function quotePricing(quote: Quote, net = quote.total): Pricing {
  const { total, tax } = atListPrice(quote);
  return pricing(total, net, quote.currency, tax);
}

export function ratePricing(
  terms: PartnerTerms,
  { currency, taxRate }: { currency: Currency; taxRate: number },
  rate: Pick<Rate, 'packageId' | 'guestType' | 'groupSize' | 'amount'>,
): Pricing {
  return pricing(
    rate.amount,
    netOf(terms, { currency, ...rate }, rate.amount),
    currency,
    includedTax(rate.amount, taxRate),
  );
}

export function isPerBooking({ offer }: Listed): boolean {
  return isPricedPerGroup(offer);
}

/** The contracts that can still price a partner's booking. */
export function comingContracts(
  { offer }: Listed,
  today: string,
): Listed['offer']['priceContracts'] {
  return offer.priceContracts.filter(
    ({ endDate, channel }) => endDate >= today && (channel ?? 'PARTNER') === 'PARTNER',
  );
}

/** The lowest coming price in each currency, of a guest type or else of a group. */
export function lowestPrices(
  agreed: SellingTerms,
  listed: Listed,
  today: string,
  packageId: string,
  unit?: GuestTypeRow,
): Pricing[] {
  const all = comingContracts(listed, today).flatMap((contract) => {
    const firstDay = contract.startDate > today ? contract.startDate : today;
    const terms = termsOn(agreed, listed.offer, firstDay);
    const own = contract.rates.filter((rate) => rate.packageId === packageId);
    const rates =
      unit?.strategy === 'FREE'
        ? own.map((rate) => ({ ...rate, amount: 0 }))
        : own.filter(({ guestType }) => guestType === (unit?.type ?? null));
    return rates.map((rate) => ratePricing(terms, contract, rate));
  });
  all.sort((a, b) => a.retail - b.retail);
  return all.filter((each) => each === all.find(({ currency }) => currency === each.currency));
}
