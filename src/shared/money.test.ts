import fc from 'fast-check';
import { expect, test } from 'vitest';
import { includedTax, MAX_AMOUNT, scale, spread, sumOf } from './money';

const SEEDED = { seed: 2027, numRuns: 500 };

test('5 × 99.00 with 22% tax included holds 89.26 of tax', () => {
  expect(includedTax(5 * 9900, 2200)).toBe(8926);
});

test.each([
  [5, 1, 2, 3],
  [-5, 1, 2, -3],
  [4, 1, 3, 1],
  [MAX_AMOUNT * 500, 9999, 10_000, 4_999_500_000_000],
])('%i × %i ÷ %i rounds half away from zero, to %i', (value, numerator, denominator, expected) => {
  expect(scale(value, numerator, denominator)).toBe(expected);
});

test('splitting money loses no cent, and no part is a cent or more from its share', () => {
  const weights = fc
    .array(fc.integer({ min: 0, max: 1_000_000 }), { minLength: 1 })
    .filter((each) => sumOf(each) > 0);
  const property = fc.property(fc.integer({ min: -1e9, max: 1e9 }), weights, (total, each) => {
    const parts = spread(total, each);
    expect(sumOf(parts)).toBe(total);
    parts.forEach((part, index) =>
      expect(Math.abs(part - (total * each[index]) / sumOf(each))).toBeLessThan(1),
    );
  });
  fc.assert(property, SEEDED);
});
