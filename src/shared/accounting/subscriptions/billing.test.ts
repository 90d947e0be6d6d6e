import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../dates';
import { sumOf } from '../../money';
import { settle } from './billing';

const monthly = {
  amount: 3100,
  period: 'MONTHLY',
  firstDay: '2027-01-31',
  endDay: null,
  isBilled: true,
  periodsCharged: 0,
  credited: null,
};

test('periods that begin on the 31st leave no gap and no overlap around February', () => {
  expect(settle(monthly, '2027-04-01').dues.map(({ from, to }) => [from, to])).toEqual([
    ['2027-01-31', '2027-02-27'],
    ['2027-02-28', '2027-03-30'],
    ['2027-03-31', '2027-04-29'],
  ]);
});

test('a yearly package is credited by the days of its own year', () => {
  const yearly = { ...monthly, amount: 36_600, period: 'YEARLY', firstDay: '2028-01-01' };
  expect(settle({ ...yearly, endDay: '2028-01-11' }, '2028-01-12')).toMatchObject({
    dues: [{ amount: 36_600 }, { from: '2028-01-11', to: '2028-12-31', amount: -35_600 }],
    credited: 35_600,
  });
});

test('the total does not depend on the days on which settling ran', () => {
  const day = fc.integer({ min: 0, max: 800 }).map((days) => addDays(monthly.firstDay, days));
  const period = fc.constantFrom('MONTHLY', 'YEARLY', 'ONCE');
  fc.assert(
    fc.property(period, day, fc.array(day, { maxLength: 6 }), (period, endDay, runs) => {
      let state = { ...monthly, period };
      let total = 0;
      for (const today of [...runs.sort(), '2030-01-01', '2030-01-02']) {
        const { dues, ...stored } = settle(
          { ...state, endDay: endDay <= today ? endDay : null },
          today,
        );
        state = { ...state, ...stored };
        total += sumOf(dues.map(({ amount }) => amount));
      }
      const { dues } = settle({ ...monthly, period, endDay }, '2030-01-01');
      expect(total).toBe(sumOf(dues.map(({ amount }) => amount)));
    }),
  );
});
