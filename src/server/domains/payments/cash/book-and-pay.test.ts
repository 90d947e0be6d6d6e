import { expect, test } from 'vitest';
import { amounts, column, inCash, setRates } from '../../../../../tests/support/cash';
import { differencesIn } from '../../../../../tests/support/check';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking, seatsLeft } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const tour = await addTour(supplier, { quota: { capacity: 500 } });
const { ratesVersion } = await setRates(supplier);
const PATH = '/reservations/paid';

/** A reservation of €400. */
const paid = (cash, { payment = {}, ...fields } = {}) =>
  booking(tour, {
    confirm: true,
    ...fields,
    payment: { balance: 40_000, tenders: inCash(cash), ratesVersion, ...payment },
  });

test('with no drawer, a part payment confirms the reservation and leaves the rest to pay', async () => {
  expect(await supplier.post(PATH, paid({ EUR: 15_000 }))).toMatchObject({
    status: 'CONFIRMED',
    paymentState: 'PARTLY_PAID',
    balance: 25_000,
  });
  expect((await supplier.get('/drawers')).total).toBe(0);
});

test('three tries with one key book once, and put the dollars less the change into the drawer once', async () => {
  const clerk = await addStaff(kervan, supplier, 'SALES');
  const drawer = await clerk.post('/drawers', { float: amounts({ TRY: 100_000 }) });
  const before = await seatsLeft(supplier, tour);
  const body = paid({ USD: 45_100 }, { payment: { changeCurrency: 'TRY' } });
  const send = () => clerk.post(PATH, body, { 'idempotency-key': 'one press' });

  const replies = [...(await Promise.all([send(), send()])), await send()];
  expect(new Set(replies.map(({ id }) => id)).size).toBe(1);
  expect(replies[2]).toMatchObject({ status: 'CONFIRMED', paymentState: 'PAID' });
  expect(await seatsLeft(supplier, tour)).toBe(before - 2);
  expect(column(await clerk.get(`/drawers/${drawer.id}`))).toEqual({ USD: 45_100, TRY: 50_000 });
});

test.each([
  ['price_changed', paid({ EUR: 40_000 }, { expectedPrice: { total: 39_000, currency: 'EUR' } })],
  ['balance_changed', paid({ EUR: 39_000 }, { payment: { balance: 39_000 } })],
  ['rates_changed', paid({ USD: 44_000 }, { payment: { ratesVersion: ratesVersion + 1 } })],
  ['no_desk_rate', paid({ GBP: 40_000 })],
])('a refusal for %s leaves no reservation, seat or money', async (code, body) => {
  const counts = () =>
    kervan.sql(`select (select count(*) from reservations) booked, (select count(*) from payments) paid,
      (select sum(taken) from pools) seats, (select count(*) from ledger_lines) lines`);
  const before = await counts();
  expect((await supplier.refused.post(PATH, body)).code).toBe(code);
  expect(await counts()).toEqual(before);
});

test('a fault of a tender names its field', async () => {
  const tenders = amounts({ EUR: 50_000 }, { method: 'TERMINAL' });
  expect(
    (await supplier.refused.post(PATH, paid({}, { payment: { tenders } }))).errors,
  ).toMatchObject([{ code: 'more_than_owed', path: 'payment.tenders.0.amount' }]);
});

test('an option, a walk-up, an overridden price and an agent’s deposit are paid for the same way', async () => {
  const agent = await supplier.post('/agents', { name: 'Cave Hotel', commissionRate: 2000 });
  const rest = { payment: { balance: 30_000 } };
  const taken = [];
  for (const body of [
    paid({ EUR: 5000 }, { confirm: false, optionUntil: '2027-05-01T12:00:00Z' }),
    paid({ EUR: 40_000 }, { date: '2027-04-05', walkUp: { reason: 'Came to the field' } }),
    paid({ EUR: 30_000 }, { ...rest, priceOverride: { total: 30_000, reason: 'Regular' } }),
    paid(
      { EUR: 30_000 },
      { ...rest, agent: { id: agent.id, collects: 'DEPOSIT', deposit: 10_000 } },
    ),
  ])
    taken.push(await supplier.post(PATH, body));
  expect(taken.map(({ status, balance }) => [status, balance])).toEqual([
    ['CREATED', 35_000],
    ['CONFIRMED', 0],
    ['CONFIRMED', 0],
    ['CONFIRMED', 0],
  ]);
  expect(await differencesIn(kervan)).toEqual([]);
});
