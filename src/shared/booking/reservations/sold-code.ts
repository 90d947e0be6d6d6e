import { scale, shareOf, sumOf } from '../../money';
import { adjustedToTotal } from '../../offer/pricing/quote-adjustments';
import type { Quote, QuoteLine } from '../../offer/pricing/schemas';
import { taxIn } from '../../offer/pricing/tax';

/** A promo code as it was when a reservation got it. Nothing here reads today's code. */
export interface SoldCode {
  word: string;
  /** The amount is in the reservation's currency. With a rate, it is the most that is taken off. */
  rate: number | null;
  amount: number | null;
  coversExtras: boolean;
  travelFrom: string | null;
  travelTo: string | null;
  /** The size of the party that it was given to. */
  guests: number;
}

/** The discount as it was given, which is negative, and the covered price that it was given on. */
export interface Given {
  amount: number;
  on: number;
}

export function coversDate(
  { travelFrom, travelTo }: Pick<SoldCode, 'travelFrom' | 'travelTo'>,
  date: string,
): boolean {
  return (travelFrom ?? date) <= date && date <= (travelTo ?? date);
}

const isExtra = (line: QuoteLine): boolean => line.package.type !== 'PRIMARY';

/** The part of a quote's total that a code discounts. */
export function coveredIn({ lines, total }: Quote, { coversExtras }: SoldCode): number {
  if (coversExtras) return total;
  return Math.max(0, total - sumOf(lines.filter(isExtra).map(({ amount }) => amount)));
}

export function givenFor({ rate, amount }: SoldCode, covered: number): Given {
  const discount = Math.min(amount ?? covered, rate === null ? covered : shareOf(covered, rate));
  return { amount: 0 - discount, on: covered };
}

/** A discount shrinks with the price that it covers, and never grows beyond what was given. */
export function discountOn(covered: number, { rate, amount }: SoldCode, given: Given): number {
  const most = 0 - given.amount;
  if (covered >= given.on) return most;
  const isByRate = rate !== null && amount === null;
  return Math.min(most, isByRate ? shareOf(covered, rate) : scale(most, covered, given.on));
}

/** Adds the code's line. A discount that leaves the extras alone leaves their tax alone too. */
export function lessDiscount(quote: Quote, code: SoldCode, discount: number): Quote {
  const lowered = adjustedToTotal(quote, quote.total - discount, 'PROMO_CODE');
  const own = quote.lines.filter((line) => !isExtra(line) && line.taxRate !== null);
  const [taxRate, ...others] = new Set(own.map((line) => line.taxRate));
  const line = lowered.lines[quote.lines.length];
  const isEven = code.coversExtras || !quote.lines.some(isExtra);
  if (!line || isEven || taxRate === undefined || others.length > 0) return lowered;
  const tax = taxIn(lowered.total, { lines: [...quote.lines, { ...line, taxRate }] });
  return { ...lowered, tax, lines: [...quote.lines, { ...line, taxRate, tax: tax - quote.tax }] };
}
