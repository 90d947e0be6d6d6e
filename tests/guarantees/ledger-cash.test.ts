import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../../src/shared/dates';
import { CURRENCIES, sumOf } from '../../src/shared/money';
import { amounts, column, openDrawerOf, sell, setRates } from '../support/cash';
import { differencesIn } from '../support/check';
import { START } from '../support/clock';
import { sameGuests } from '../support/desk';
import { unreconciled } from '../support/payouts';
import { addAdmin, addStaff, addSupplier } from '../support/people';
import { addTour } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);

const ACTIONS = [
  'sell',
  'pay',
  'pay',
  'pay',
  'refund',
  'refund',
  'drop',
  'cancel',
  'move',
  'rates',
  'night',
  'EXPENSE',
  'HAND_OVER',
  'FLOAT',
  'count',
];
const step = fc.record({
  action: fc.constantFrom(...ACTIONS),
  pick: fc.nat(59),
  currency: fc.constantFrom(...CURRENCIES),
  amount: fc.integer({ min: 100, max: 30_000 }),
});

const ratesOf = (pick) => ({
  USD: 1.07 + pick / 333,
  TRY: 49.37 + pick / 7,
  GBP: 0.863,
  RUB: 93.7,
});

/** Plays the steps, and gives the names of those that Kervan carried out. */
async function play(supplier, people, tour, steps) {
  const ids = [];
  const done = [];
  let { ratesVersion } = await setRates(supplier, ratesOf(0));
  for (const { action, pick, currency, amount } of steps) {
    const [person, other] = pick % 2 ? people : people.toReversed();
    async function post(path, body?) {
      const { status } = await person.send('POST', path, { body });
      expect([path, status < 300 || status === 409 || status === 422]).toEqual([path, true]);
      if (status < 300) done.push(action);
    }
    if (action === 'sell' || ids.length === 0) ids.push((await sell(person, tour)).id);
    const path = `/reservations/${ids[pick % ids.length]}`;
    const now = await person.get(path);
    const cash = { method: 'CASH', currency, amount };
    if (action === 'pay') {
      const card = { method: 'TERMINAL', currency: 'TRY', amount: 3333 };
      const changeCurrency = CURRENCIES[pick % 5];
      await post(`${path}/tenders`, {
        balance: now.balance,
        tenders: [cash, card],
        changeCurrency,
        ratesVersion,
      });
    }
    if (action === 'refund') {
      const part = { ...cash, amount: Math.ceil(amount / 9) };
      await post(`${path}/tender-refunds`, { ...part, lowersPrice: pick % 3 > 0, ratesVersion });
    }
    if (action === 'drop') await post(`${path}/changes`, { guests: sameGuests(now).slice(1) });
    if (action === 'cancel') await post(`${path}/cancel`);
    if (action === 'move')
      await post(`${path}/changes`, {
        departure: { packageId: tour.packageId, date: '2027-08-02', time: '06:00' },
      });
    if (action === 'rates') ({ ratesVersion } = await setRates(supplier, ratesOf(pick)));
    if (action === 'night') kervan.clock.advance(DAY);

    const drawer = await openDrawerOf(person);
    if (drawer && action === action.toUpperCase()) {
      const toDrawerId = action === 'HAND_OVER' ? (await openDrawerOf(other))?.id : null;
      const move = {
        kind: action,
        currency: drawer.sums[0]?.currency ?? currency,
        amount: pick + 1,
      };
      await post(`/drawers/${drawer.id}/moves`, { ...move, note: 'Water', toDrawerId });
    }
    if (drawer && action === 'count') {
      const counted = drawer.sums.map((sum) => ({
        currency: sum.currency,
        amount: Math.max(0, sum.expected - pick),
      }));
      await post(`/drawers/${drawer.id}/close`, { version: drawer.version, counted });
    }
  }
  return done;
}

test('over tenders, refunds, expenses, hand-overs and counts, the drawers and the reports equal the ledger', async () => {
  const seen = new Set();
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 30, maxLength: 30 }),
    async (steps) => {
      kervan.clock.set(START);
      const supplier = await addSupplier(kervan, admin);
      const people = [
        await addStaff(kervan, supplier, 'MANAGER'),
        await addStaff(kervan, supplier, 'MANAGER'),
      ];
      const tour = await addTour(supplier, {
        prices: { ADULT: 9999, CHILD: 3333 },
        quota: { capacity: 500 },
      });
      for (const person of people)
        await person.post('/drawers', { float: amounts({ TRY: 50_000 }) });
      for (const action of await play(supplier, people, tour, steps)) seen.add(action);

      const lines = await kervan.sql(
        'select account, event, currency, drawer_id, amount::int from ledger_lines where organization_id = $1',
        [supplier.organizationId],
      );
      const posted = (which) => sumOf(lines.filter(which).map(({ amount }) => amount));
      const { items: drawers } = await supplier.get('/drawers', { pageSize: 100 });
      const { items: reservations } = await supplier.get('/reservations', { pageSize: 100 });
      const payments = [];
      for (const { id } of reservations)
        payments.push(...(await supplier.get(`/reservations/${id}/payments`)).items);

      for (const currency of CURRENCIES) {
        const inAccounts = (...accounts) =>
          posted((line) => line.currency === currency && accounts.includes(line.account));
        const ofDrawers = (name) =>
          sumOf(drawers.map((drawer) => column(drawer, name)[currency] ?? 0));
        const came = payments.map(({ kind, tender, ...plain }) => {
          const flows = tender
            ? [
                [tender.currency, tender.handed],
                [tender.change?.currency, -tender.change?.amount],
              ]
            : [[plain.currency, plain.amount]];
          return (
            sumOf(flows.map(([code, amount]) => (code === currency ? amount : 0))) *
            (kind === 'PAYMENT' ? 1 : -1)
          );
        });
        expect([
          inAccounts('EXPENSES'),
          0 - inAccounts('CASH_DIFFERENCES'),
          inAccounts('DRAWER', 'SUPPLIER_CASH'),
        ]).toEqual([
          ofDrawers('expenses'),
          ofDrawers('difference'),
          sumOf(came) - ofDrawers('expenses') + ofDrawers('difference'),
        ]);
        for (const drawer of drawers)
          expect(posted((line) => line.drawer_id === drawer.id && line.currency === currency)).toBe(
            drawer.closedAt ? 0 : (column(drawer)[currency] ?? 0),
          );
      }
      const year = { from: '2027-01-01', to: '2027-12-31' };
      const { items } = await supplier.get(
        `/organizations/${supplier.organizationId}/sales-tax`,
        year,
      );
      expect(sumOf(items.map(({ total }) => total))).toBe(
        posted(({ event, account }) => event === 'SALE' && account === 'GUEST_BALANCE'),
      );
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: 12, endOnFailure: true });
  expect(await unreconciled(kervan, admin)).toEqual([]);
  expect(await differencesIn(kervan)).toEqual([]);
  expect([...seen]).toEqual(
    expect.arrayContaining(['pay', 'refund', 'move', 'EXPENSE', 'HAND_OVER', 'count']),
  );
});
