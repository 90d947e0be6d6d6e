import { chargeFor } from '../shared/booking/reservations/bill';
import { INTL_LOCALES, numberFormat } from '../shared/format';
import type { Locale } from '../shared/language';
import { CURRENCIES, type Currency } from '../shared/money';
import type { SaleTerms, ServiceFee } from '../shared/suppliers/agreements/schemas';

/** The prices that a visitor reads: with their share of the fee, and converted into their currency. */

export interface Price {
  amount: number;
  currency: Currency;
}

/** What the checkout asks for goods of this price. Only the marketplace has a fee. */
export function withFee<Priced extends Price>(price: Priced, fee: ServiceFee | null): Priced {
  // A visitor's scope cannot read the other terms, and what a guest pays does not depend on them.
  const terms = fee && ({ commissionRate: 0, ...fee } as SaleTerms);
  return { ...price, amount: chargeFor({ channel: 'MARKETPLACE', terms }, price.amount) };
}

export interface Exchange {
  /** The currency in which the visitor wants prices. */
  picked: Currency;
  /** Lira for one unit, in millionths. A currency whose rate is missing or too old has none. */
  rates: Partial<Record<Currency, number>>;
}

/** In minor units, and not rounded. Undefined without both rates. */
function convert({ amount, currency }: Price, { picked, rates }: Exchange): number | undefined {
  if (currency === picked) return amount;
  const [from, to] = [rates[currency], rates[picked]];
  return from && to ? (amount * from) / to : undefined;
}

/** Rounded up to whole units, so that nothing looks cheaper than it is. */
export function formatWhole({ amount, currency }: Price, locale: Locale): string {
  return numberFormat(INTL_LOCALES[locale], {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: 0,
  }).format(Math.ceil(amount / 100));
}

/** Undefined for a price that is in the visitor's currency, or cannot be converted. */
export function converted(price: Price, exchange: Exchange | undefined): Price | undefined {
  if (!exchange || price.currency === exchange.picked) return undefined;
  const amount = convert(price, exchange);
  return amount ? { amount, currency: exchange.picked } : undefined;
}

/** Such as "≈ €41". Undefined for a price that is not converted. */
export function approximately(
  price: Price,
  exchange: Exchange | undefined,
  locale: Locale,
): string | undefined {
  const worth = converted(price, exchange);
  return worth && `≈\u00a0${formatWhole(worth, locale)}`;
}

export type PriceBounds = Partial<Record<Currency, [least: number, most: number]>>;

/** A range in minor units of the picked currency, in each currency that can be compared with it. */
export function boundsOf(least: number, most: number, { picked, rates }: Exchange): PriceBounds {
  const bounds: PriceBounds = {};
  for (const currency of CURRENCIES) {
    const [low, high] = [least, most].map((amount) =>
      convert({ amount, currency: picked }, { picked: currency, rates }),
    );
    if (low !== undefined && high !== undefined)
      bounds[currency] = [Math.ceil(low), Math.floor(high)];
  }
  return bounds;
}
