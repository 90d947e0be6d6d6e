/** Money is an integer of minor units with a currency. All five have 100 minor units. */
export const CURRENCIES = ['TRY', 'USD', 'EUR', 'GBP', 'RUB'] as const;
export type Currency = (typeof CURRENCIES)[number];

/** The highest single price: 100 million. A party of 500 at this price is still an exact number. */
export const MAX_AMOUNT = 10_000_000_000;

const WHOLE = 10_000;

/** `amount × numerator ÷ denominator`, exact until one rounding, half away from zero. */
export function scale(amount: number, numerator: number, denominator: number): number {
  const product = BigInt(amount) * BigInt(numerator);
  const size = product < 0n ? -product : product;
  const rounded = (2n * size + BigInt(denominator)) / (2n * BigInt(denominator));
  return Number(product < 0n ? -rounded : rounded);
}

/** The tax inside a price that already includes it, at a rate in basis points. */
export function includedTax(gross: number, rate: number): number {
  return scale(gross, rate, WHOLE + rate);
}

/**
 * Splits `total` in proportion to `weights` so that the parts add up to it exactly. Cents left over
 * go to the largest remainders, earliest first.
 */
export function spread(total: number, weights: readonly number[]): number[] {
  if (total === 0) return weights.map(() => 0);
  if (total < 0) return spread(-total, weights).map((part) => 0 - part);
  const sum = weights.reduce((running, weight) => running + BigInt(weight), 0n);
  if (sum === 0n) throw new RangeError('Cannot spread an amount over weights that are all zero');

  const shares = weights.map((weight) => {
    const exact = BigInt(total) * BigInt(weight);
    return { part: Number(exact / sum), remainder: exact % sum };
  });
  const left = total - shares.reduce((running, { part }) => running + part, 0);
  const byRemainder = shares.toSorted((a, b) => Number(b.remainder - a.remainder));
  for (const share of byRemainder.slice(0, left)) share.part += 1;
  return shares.map(({ part }) => part);
}

/** A share of an amount, at a rate in basis points. */
export function shareOf(amount: number, rate: number): number {
  return scale(amount, rate, WHOLE);
}

/** An amount raised, or lowered, by a rate in basis points. */
export function changedBy(amount: number, rate: number): number {
  return scale(amount, WHOLE + rate, WHOLE);
}

export function sumOf(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
