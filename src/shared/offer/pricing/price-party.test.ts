import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOf } from '../../money';
import { GUEST_TYPES } from '../products/enums';
import { cheapestSet } from './cheapest-set';
import { priceOrder } from './price-party';

const SEEDED = { seed: 2027, numRuns: 300 };
const amount = fc.integer({ min: 0, max: 5_000_000 });
const ALWAYS = {
  minParty: 1,
  groupSize: null,
  label: null,
  weekdays: null,
  fromTime: null,
  toTime: null,
};
const [MAIN, EXTRA] = [
  { id: 'main', name: 'Main', type: 'PRIMARY' },
  { id: 'extra', name: 'Extra', type: 'EXTRA_SERVICE' },
];

const contract = (taxRate, rates) => ({
  id: 'c',
  name: 'C',
  startDate: '2027-01-01',
  endDate: '2027-12-31',
  currency: 'EUR',
  priority: 0,
  channel: null,
  taxRate,
  rates,
});

test('a quote’s lines add up to its total and its tax, whatever the party, discount and extras', () => {
  const guests = fc.record({
    amount,
    quantity: fc.integer({ min: 1, max: 80 }),
    citizens: fc.nat(80),
    strategy: fc.constantFrom('PER_PERSON', 'PER_GROUP', 'FREE'),
  });
  const rate = fc.integer({ min: 0, max: 10_000 });

  const property = fc.property(
    fc.array(guests, { minLength: 1, maxLength: 6 }),
    amount,
    amount,
    fc.tuple(rate, rate, rate),
    (types, van, extra, [tax, extraTax, discount]) => {
      const lines = types.map(({ strategy, quantity, citizens }, index) => ({
        guestType: { type: GUEST_TYPES[index], strategy },
        quantity,
        citizens: Math.min(citizens, quantity),
      }));
      const rates = types.map((each, index) => ({
        ...ALWAYS,
        packageId: 'main',
        guestType: GUEST_TYPES[index],
        amount: each.amount,
      }));
      const contracts = [
        contract(tax, [
          ...rates,
          { ...ALWAYS, packageId: 'main', guestType: null, groupSize: 6, amount: van },
        ]),
        contract(extraTax, [{ ...ALWAYS, packageId: 'extra', guestType: null, amount: extra }]),
      ];
      const { quote } = priceOrder(contracts, {
        ...{ channel: 'DESK', date: '2027-05-14', time: '09:00', package: MAIN },
        party: { lines, size: sumOf(lines.map(({ quantity }) => quantity)) },
        extras: [{ package: EXTRA, guestType: null, quantity: 3 }],
        citizenDiscount: { country: 'TR', rate: discount },
      });

      expect(sumOf(quote.lines.map((line) => line.amount))).toBe(quote.total);
      expect(sumOf(quote.lines.map((line) => line.tax))).toBe(quote.tax);
      expect(
        quote.lines.every((line) => Number.isInteger(line.amount) && Number.isInteger(line.tax)),
      ).toBe(true);
      const exactTax =
        ((quote.total - 3 * extra) * tax) / (10_000 + tax) +
        (3 * extra * extraTax) / (10_000 + extraTax);
      expect(Math.abs(quote.tax - exactTax)).toBeLessThanOrEqual(1);
    },
  );
  fc.assert(property, SEEDED);
});

test('the set of vehicles is the cheapest that holds the party, and on a tie the fewest', () => {
  const size = fc.record({
    groupSize: fc.integer({ min: 1, max: 15 }),
    amount: fc.integer({ min: 0, max: 9 }),
  });
  const property = fc.property(size, size, fc.integer({ min: 1, max: 40 }), (a, b, people) => {
    const everyWay = Array.from({ length: people + 1 }, (_, first) => {
      const second = Math.max(0, Math.ceil((people - first * a.groupSize) / b.groupSize));
      return [first * a.amount + second * b.amount, first + second];
    }).sort((x, y) => x[0] - y[0] || x[1] - y[1]);

    const set = [...cheapestSet([a, b], people)];
    const total = (valueOf) => sumOf(set.map(([each, count]) => count * valueOf(each)));
    expect(total(({ groupSize }) => groupSize)).toBeGreaterThanOrEqual(people);
    expect([total((each) => each.amount), total(() => 1)]).toEqual(everyWay[0]);
  });
  fc.assert(property, SEEDED);
});

test('with few vehicles left, the set is the cheapest that is free, or else the smallest', () => {
  const sizes = fc.array(
    fc.record({ groupSize: fc.integer({ min: 1, max: 15 }), amount: fc.nat(9) }),
    { minLength: 1, maxLength: 3 },
  );
  const upTo = (max) => fc.integer({ min: 1, max });
  const property = fc.property(sizes, upTo(20), upTo(6), (offered, people, left) => {
    let everySet = [{ room: 0, cost: 0, count: 0 }];
    for (const { groupSize, amount } of offered)
      everySet = everySet.flatMap(({ room, cost, count }) =>
        Array.from({ length: Math.ceil(people / groupSize) + 1 }, (_, more) => ({
          room: room + more * groupSize,
          cost: cost + more * amount,
          count: count + more,
        })),
      );
    const holding = everySet.filter(({ room }) => room >= people);
    const most = Math.max(left, Math.min(...holding.map(({ count }) => count)));
    const [best] = holding
      .filter(({ count }) => count <= most)
      .sort((a, b) => a.cost - b.cost || a.count - b.count);

    const set = [...cheapestSet(offered, people, left)];
    const total = (valueOf) => sumOf(set.map(([each, count]) => count * valueOf(each)));
    expect(total(({ groupSize }) => groupSize)).toBeGreaterThanOrEqual(people);
    expect([total((each) => each.amount), total(() => 1)]).toEqual([best.cost, best.count]);
  });
  fc.assert(property, SEEDED);
});
