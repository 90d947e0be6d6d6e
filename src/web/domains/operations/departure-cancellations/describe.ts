import type { When } from '../../../../shared/offer/quota/when';
import { CURRENCIES, sumOf, type Currency } from '../../../../shared/money';
import type { Format } from '../../../kit/use-format';

export function whenText({ date, time }: When, format: Format): string {
  return `${format.date(date)}, ${format.time(time)}`;
}

/** Currencies are never added together. */
export function totalsText(
  amounts: { amount: number; currency: Currency }[],
  format: Format,
): string {
  return CURRENCIES.flatMap((currency) => {
    const total = sumOf(amounts.map((each) => (each.currency === currency ? each.amount : 0)));
    return total > 0 ? format.money(total, currency) : [];
  }).join(' + ');
}
