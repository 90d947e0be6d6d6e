import { sumOf } from '../../money';
import { atListPrice } from '../../offer/pricing/quote-adjustments';
import type { Quote, QuoteLine } from '../../offer/pricing/schemas';
import {
  type Adjusted,
  adjusted,
  type Adjustment,
  amountOf,
  codeIn,
  givenOn,
  isLetOff,
  RULES_OF_KIND,
  withCode,
} from './adjustments';
import { type Billed, chargeFor, goodsOf, subsidyOf, subsidyOn } from './bill';
import { netPriceOf, type Price } from './price-sale';
import { coversDate } from './sold-code';
import { primaryOf, type SoldTerms } from './sold-terms';

/** How a reservation's adjustments follow it to a new list price. Nothing here sees the product. */

/** The same quote for another primary package. */
export function quoteForPackage(quote: Quote, { id, name }: { id: string; name: string }): Quote {
  const relabel = (line: QuoteLine): QuoteLine =>
    line.package.type === 'PRIMARY' ? { ...line, package: { id, name, type: 'PRIMARY' } } : line;
  return { ...quote, lines: quote.lines.map(relabel) };
}

/** Two quotes of one reservation have the same key when they are for the same order. */
function orderKey({ lines }: Quote): string {
  return lines
    .map(({ package: sold, rule, guestType, rate, quantity, amount }) => {
      const what = sold.type === 'PRIMARY' ? rule : `${rule} ${sold.id}`;
      return `${what} ${guestType ?? rate?.groupSize ?? ''} ${quantity} ${amount}`;
    })
    .sort()
    .join();
}

/**
 * What a change does to the order:
 * - `CANCELS`: it only takes guests away.
 * - `GROWS`: more guests take a seat, so the party may reach its tier again.
 * - `SWAPS`: any other change of the guests.
 * - `EXTRAS`: the guests stay as they are.
 */
export type Direction = 'CANCELS' | 'GROWS' | 'SWAPS' | 'EXTRAS';

/**
 * The price of a changed order under the terms that it was sold on. A smaller party can fall into a
 * dearer tier; it then keeps the price that it had, until it grows again. An order that the
 * reservation has had before costs what it cost then.
 */
export function priceChange(
  row: Price,
  terms: SoldTerms,
  listed: Quote,
  direction: Direction,
): { price: Adjusted; terms: SoldTerms } {
  const before = atListPrice(row.quote);
  // An unchanged order keeps every adjustment, and adds no kept price to the terms.
  if (orderKey(listed) === orderKey(before))
    return { price: adjusted(listed, row.adjustments), terms };

  const keptBefore = amountOf(row.adjustments, 'KEPT_PRICE');
  const keptPrices = { ...terms.keptPrices, [orderKey(before)]: keptBefore };

  // A price that was kept for another package keeps the net prices of the package that was sold.
  const sold = primaryOf(terms);
  const net = netPriceOf(sold ? quoteForPackage(listed, sold) : listed, row.partnerTerms);
  const was = before.total + amountOf(row.adjustments, 'NET_PRICE') + keptBefore;
  const is = listed.total + amountOf(net, 'NET_PRICE');
  const toCeiling = Math.min(0, was - is);
  const amounts: Record<Direction, number> = {
    CANCELS: toCeiling,
    GROWS: 0,
    // A swap to dearer guests costs the difference. A swap to cheaper ones first reduces the kept
    // price, so that it never becomes a discount.
    SWAPS: Math.max(keptBefore, toCeiling),
    EXTRAS: Math.max(keptBefore, 0 - is),
  };
  const amount = keptPrices[orderKey(listed)] ?? amounts[direction];
  const kept: Adjustment[] = amount === 0 ? [] : [{ kind: 'KEPT_PRICE', amount, reason: null }];

  return {
    price: adjusted(listed, [...net, ...kept, ...row.adjustments.filter(({ given }) => given)]),
    terms: { ...terms, keptPrices },
  };
}

/**
 * While a hold's party stays, its promo code is given anew, so an answer that changes the price at
 * the checkout leaves the guest with all of the code.
 */
export function withCodeAnew(listed: Quote, price: Adjusted, guests: number): Adjusted {
  const sold = codeIn(price.adjustments);
  if (sold?.code.guests !== guests || sold.suspended) return price;
  return withCode(listed, price.adjustments, sold.code, RULES_OF_KIND[sold.kind].fundedBy);
}

/**
 * A promo code gives no discount on a date that it does not cover. It gives the discount again if
 * the reservation is repriced on a covered date. The platform still pays its part of earlier
 * cancellation charges.
 */
function codeOn(row: Billed & Price, date: string): Adjustment[] {
  const sold = codeIn(row.adjustments);
  if (!sold) return [];
  const { suspended = sold.given, ...own } = sold;
  if (coversDate(sold.code, date)) return [{ ...own, given: suspended }];
  const given = { amount: 0 - subsidyOn(row, row.retained), on: row.retained };
  return [{ ...own, given, suspended }];
}

/** At today's rates, an override and a kept price end. What was let off stays let off. */
export function priceAnew(row: Billed & Price, listed: Quote, date: string): Adjusted {
  const adjustments = [...netPriceOf(listed, row.partnerTerms), ...codeOn(row, date)];
  let price = adjusted(listed, adjustments).total;
  for (const letOff of row.adjustments.filter(isLetOff)) {
    const amount = Math.max(letOff.amount, 0 - price);
    adjustments.push({ ...letOff, ...givenOn(price, { ...letOff, amount }) });
    price += amount;
  }
  return adjusted(listed, adjustments);
}

/** What the guest is charged after a change. The same goods keep the charge that they have. */
export function chargeAfter(before: Billed & Price, after: Billed & Adjusted): number {
  const goods = goodsOf(after);
  const subsidy = subsidyOf(after);
  if (goods === goodsOf(before) && subsidy === subsidyOf(before)) return before.charged;
  const rounding = sumOf(after.adjustments.map(({ feeRounding = 0 }) => feeRounding));
  return goods === 0 ? 0 : Math.max(goods - subsidy, chargeFor(after, goods) + rounding);
}
