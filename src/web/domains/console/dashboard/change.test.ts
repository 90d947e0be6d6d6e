import { expect, test } from 'vitest';
import { salesChange } from './change';

const TODAY = '2027-04-02';

test.each([
  ['the last 30 days', '2027-03-04', TODAY, -2500],
  ['the last 7 days', '2027-03-27', TODAY, -2500],
  ['yesterday', '2027-04-01', '2027-04-01', -2500],
  ['a month that has just begun', '2027-04-01', TODAY, 0],
  ['the next 30 days', TODAY, '2027-05-01', 0],
])('sales are compared only if little of the period is left: %s', (_name, from, to, change) => {
  expect(salesChange({ now: 300, before: 400 }, { from, to }, TODAY)).toBe(change);
});

test('sales after a period with none show no change', () => {
  const march = { from: '2027-03-01', to: '2027-03-31' };
  expect(salesChange({ now: 300, before: 0 }, march, TODAY)).toBe(0);
});
