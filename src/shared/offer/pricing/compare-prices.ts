import type { Currency } from '../../money';

interface Price {
  amount: number;
  currency: Currency;
}

/** Lira for one unit of each foreign currency, in millionths. */
type ComparisonRates = Partial<Record<Currency, number>>;

/**
 * Orders prices by their worth in lira, cheapest first. Amounts in different currencies are never
 * compared as they are: a currency with no exchange rate comes last. A missing price comes after all.
 */
export function comparePrices(
  rates: ComparisonRates,
): (a: Price | undefined, b: Price | undefined) => number {
  const worth = ({ amount, currency }: Price): number => {
    const rate = currency === 'TRY' ? 1_000_000 : rates[currency];
    return rate ? amount * rate : Number.MAX_VALUE;
  };
  return (a, b) =>
    a && b
      ? worth(a) - worth(b) || a.currency.localeCompare(b.currency) || a.amount - b.amount
      : Number(!a) - Number(!b);
}
