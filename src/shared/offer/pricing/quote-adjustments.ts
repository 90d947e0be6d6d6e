import { sumOf } from '../../money';
import { ADJUSTMENT_RULES, type AdjustmentRule, type Quote, type QuoteLine } from './schemas';
import { taxIn } from './tax';

/** The lines of a quote that move its total away from what the contracts give. */

export function isAdjustment({ rule }: Pick<QuoteLine, 'rule'>): boolean {
  return ADJUSTMENT_RULES.some((each) => each === rule);
}

/** The quote as the contracts give it, without any adjustment. */
export function atListPrice(quote: Quote): Quote {
  const lines = quote.lines.filter((line) => !isAdjustment(line));
  return {
    ...quote,
    lines,
    total: sumOf(lines.map(({ amount }) => amount)),
    tax: sumOf(lines.map(({ tax }) => tax)),
  };
}

export function listPrice(quote: Quote): number {
  return atListPrice(quote).total;
}

/** Brings a quote to a total. The difference becomes a line of its own, with its share of the tax. */
export function adjustedToTotal(quote: Quote, total: number, rule: AdjustmentRule): Quote {
  const [first] = quote.lines;
  if (!first || total === quote.total) return quote;
  const tax = taxIn(total, quote);
  const line = {
    rule,
    package: first.package,
    contract: null,
    guestType: null,
    rate: null,
    quantity: 1,
    unitAmount: null,
    amount: total - quote.total,
    tax: tax - quote.tax,
    taxRate: null,
  };
  return { ...quote, lines: [...quote.lines, line], total, tax };
}
