import { scale, sumOf } from '../../money';
import { adjustedToTotal } from '../../offer/pricing/quote-adjustments';
import type { AdjustmentRule, Quote } from '../../offer/pricing/schemas';
import {
  coveredIn,
  discountOn,
  type Given,
  givenFor,
  lessDiscount,
  type SoldCode,
} from './sold-code';

/**
 * Everything that makes a reservation cost other than its list price. Adjustments apply in the
 * order of this list, each to the price that those before it leave.
 */
export const ADJUSTMENT_KINDS = [
  'NET_PRICE',
  'KEPT_PRICE',
  'SUPPLIER_CODE',
  'PLATFORM_CODE',
  'OVERRIDE',
  'GOODWILL',
  'WRITE_OFF',
] as const;
export type AdjustmentKind = (typeof ADJUSTMENT_KINDS)[number];

/**
 * What the supplier funds lowers the price of the goods, so the commission and the fee are taken on
 * what is left. What the platform funds leaves that price alone, and lowers only the guest's charge.
 */
export const FUNDERS = ['SUPPLIER', 'PLATFORM'] as const;
export type Funder = (typeof FUNDERS)[number];

/**
 * How an adjustment follows a change of the party:
 * - `PER_LINE`: it is worked out again for each line of the quote.
 * - `CEILING`: it is whatever keeps a cancellation from raising the price.
 * - `PRO_RATA`: it shrinks with the price that it was given on, and never grows beyond what was given.
 */
export const WAYS_TO_FOLLOW = ['PER_LINE', 'CEILING', 'PRO_RATA'] as const;

interface KindRules {
  fundedBy: Funder;
  follows: (typeof WAYS_TO_FOLLOW)[number];
  /** Its line in the quote. Without one, what the supplier funds is let off, and counts in `waived`. */
  line: AdjustmentRule | null;
}

export const RULES_OF_KIND: Record<AdjustmentKind, KindRules> = {
  NET_PRICE: { fundedBy: 'SUPPLIER', follows: 'PER_LINE', line: 'NET_PRICE' },
  KEPT_PRICE: { fundedBy: 'SUPPLIER', follows: 'CEILING', line: 'KEPT_PRICE' },
  SUPPLIER_CODE: { fundedBy: 'SUPPLIER', follows: 'PRO_RATA', line: 'PROMO_CODE' },
  PLATFORM_CODE: { fundedBy: 'PLATFORM', follows: 'PRO_RATA', line: null },
  OVERRIDE: { fundedBy: 'SUPPLIER', follows: 'PRO_RATA', line: 'PRICE_OVERRIDE' },
  GOODWILL: { fundedBy: 'SUPPLIER', follows: 'PRO_RATA', line: null },
  WRITE_OFF: { fundedBy: 'SUPPLIER', follows: 'PRO_RATA', line: null },
};

export interface Adjustment {
  kind: AdjustmentKind;
  /**
   * What it adds to the price of the goods now. It is negative when it lowers the price, and 0 for
   * the platform's code, whose worth `subsidyOf` gives.
   */
  amount: number;
  reason: string | null;
  /**
   * For `PRO_RATA`: the amount as it was given, and the price that it was given on. A change of the
   * party never alters these, which is why undoing the change restores the price.
   */
  given?: Given;
  code?: SoldCode;
  /** While a code gives nothing, on a day that it does not cover: what it had given. */
  suspended?: Given;
  /**
   * A waiver takes an exact amount off the charge, fee included. The guest's fee can then differ by
   * a cent from what its rate gives, and this field holds the difference.
   */
  feeRounding?: number;
}

/** The columns of a reservation that follow from its list price and its adjustments. */
export interface Adjusted {
  quote: Quote;
  total: number;
  waived: number;
  adjustments: Adjustment[];
}

export function isLetOff({ kind }: Pick<Adjustment, 'kind'>): boolean {
  const { line, fundedBy } = RULES_OF_KIND[kind];
  return line === null && fundedBy === 'SUPPLIER';
}

export type CodeAdjustment = Adjustment & { code: SoldCode; given: Given };

/** A reservation has at most one promo code. */
export function codeIn(adjustments: readonly Adjustment[]): CodeAdjustment | undefined {
  return adjustments.find((each): each is CodeAdjustment => each.code !== undefined);
}

export function amountOf(adjustments: readonly Adjustment[], kind: AdjustmentKind): number {
  return sumOf(adjustments.map((each) => (each.kind === kind ? each.amount : 0)));
}

export function overrideReasonOf({ adjustments }: Pick<Adjusted, 'adjustments'>): string | null {
  return adjustments.find(({ kind }) => kind === 'OVERRIDE')?.reason ?? null;
}

/** An adjustment that adds `amount` to the price `on`. */
export function givenOn(
  on: number,
  { kind, amount, reason }: Omit<Adjustment, 'given'>,
): Adjustment {
  return { kind, amount, reason, given: { amount, on } };
}

function amountOn(price: number, { amount, given }: Adjustment): number {
  if (!given) return amount;
  return price >= given.on ? given.amount : scale(price, given.on + given.amount, given.on) - price;
}

/** Applies adjustments to a quote that is at the list price. */
export function adjusted(listed: Quote, adjustments: readonly Adjustment[]): Adjusted {
  const applied: Adjustment[] = [];
  let quote = listed;
  let price = listed.total;
  for (const adjustment of adjustments) {
    const { kind, code, given } = adjustment;
    if (code && given) {
      const off = kind === 'SUPPLIER_CODE' ? discountOn(coveredIn(quote, code), code, given) : 0;
      price -= off;
      quote = lessDiscount(quote, code, off);
      applied.push({ ...adjustment, amount: 0 - off });
      continue;
    }
    const amount = amountOn(price, adjustment);
    const { line } = RULES_OF_KIND[kind];
    price += amount;
    if (line) quote = adjustedToTotal(quote, price, line);
    applied.push({ ...adjustment, amount });
  }
  return { quote, total: quote.total, waived: quote.total - price, adjustments: applied };
}

/** Gives a promo code, in place of any earlier one. */
export function withCode(
  listed: Quote,
  adjustments: readonly Adjustment[],
  code: SoldCode,
  fundedBy: Funder,
): Adjusted {
  const beneath = adjustments.filter(({ given }) => !given);
  const above = adjustments.filter((each) => each.given && !each.code);
  const given = givenFor(code, coveredIn(adjusted(listed, beneath).quote, code));
  const own: Adjustment = { kind: `${fundedBy}_CODE`, amount: 0, reason: null, code, given };
  return adjusted(listed, [...beneath, own, ...above]);
}

export function withoutCode(listed: Quote, adjustments: readonly Adjustment[]): Adjusted {
  const others = adjustments.filter(({ code }) => !code);
  return adjusted(listed, others);
}

/** A price that a manager sets replaces any earlier one, and all that was let off. */
export function withOverride(
  listed: Quote,
  adjustments: readonly Adjustment[],
  { total, reason }: { total: number; reason: string },
): Adjusted {
  const beneath = adjustments.filter((each) => each.kind !== 'OVERRIDE' && !isLetOff(each));
  const price = adjusted(listed, beneath).total;
  const override = givenOn(price, { kind: 'OVERRIDE', amount: total - price, reason });
  return adjusted(listed, [...beneath, override]);
}
