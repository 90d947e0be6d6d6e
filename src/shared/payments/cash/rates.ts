import { formatRate, RATE_UNIT } from '../../accounting/exchange-rates/schemas';
import type { DeskRate } from '../../accounting/ledger/tender';
import type { Language } from '../../language';
import { CURRENCIES, type Currency, scale } from '../../money';

/** An amount times the first number, divided by the second, is its worth in another currency. */
export type Ratio = [times: number, over: number];

/** From one of the rate's two currencies into the other. With no rate, they are one currency. */
export function ratioFrom(from: Currency, rate: DeskRate | null): Ratio {
  if (!rate) return [1, 1];
  return rate.unit === from ? [rate.rate, RATE_UNIT] : [RATE_UNIT, rate.rate];
}

/** The rate at which two amounts are equal, said for one unit of the dearer currency. */
export function rateOfEqual(a: [Currency, number], b: [Currency, number]): DeskRate {
  const [[unit, few], [currency, many]] = a[1] <= b[1] ? [a, b] : [b, a];
  return { unit, currency, rate: scale(RATE_UNIT, many, few) };
}

function typedRate(rates: readonly DeskRate[], a: Currency, b: Currency): DeskRate | undefined {
  return rates.find(
    ({ unit, currency }) => (unit === a && currency === b) || (unit === b && currency === a),
  );
}

/** Large enough that a cross rate is exact to its millionths, and small enough to stay an integer. */
const SAMPLE = 100_000_000_000;

/**
 * The rate that the desk has typed for two currencies, or else the one that follows from their rates
 * to a third. It is null for one and the same currency, and undefined where the desk has none.
 */
export function rateBetween(
  rates: readonly DeskRate[],
  a: Currency,
  b: Currency,
): DeskRate | null | undefined {
  if (a === b) return null;
  const typed = typedRate(rates, a, b);
  if (typed) return typed;
  for (const third of CURRENCIES) {
    const [toA, toB] = [typedRate(rates, third, a), typedRate(rates, third, b)];
    if (toA && toB)
      return rateOfEqual(
        [a, scale(SAMPLE, ...ratioFrom(third, toA))],
        [b, scale(SAMPLE, ...ratioFrom(third, toB))],
      );
  }
  return undefined;
}

export function formatDeskRate({ unit, currency, rate }: DeskRate, language: Language): string {
  return `1 ${unit} = ${formatRate(rate, language)} ${currency}`;
}
