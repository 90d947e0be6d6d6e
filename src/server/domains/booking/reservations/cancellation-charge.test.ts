import { afterAll, beforeEach, expect, test } from 'vitest';
import { addPlatformBank, payOnline, WITH_CARDS } from '../../../../../tests/support/cards';
import { START } from '../../../../../tests/support/clock';
import { acceptTerms } from '../../../../../tests/support/dealings';
import { addListedTour, bookOn, ledgerOf, sameGuests } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addLiveSite, GUEST, visitorOf } from '../../../../../tests/support/storefront';
import { booking, party } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR } from '../../../../shared/dates';
import { sweepLapsed } from './sweep-lapsed';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin);
afterAll(bank.close);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const tour = await addListedTour(supplier, admin, { quota: { capacity: 100 } });
await supplier.put(`/products/${tour.id}/booking-rules`, {
  version: (await supplier.get(`/products/${tour.id}`)).version,
  cancellationPolicy: [
    { hoursBefore: 72, refund: 10_000 },
    { hoursBefore: 24, refund: 2500 },
  ],
});
beforeEach(() => kervan.clock.set(START));

/** Two adults at €200. From then on it is late, and the policy keeps 75%. */
async function lateReservation({ channel = 'DESK', paid = 0 } = {}) {
  const path = `/reservations/${await bookOn(kervan, channel, tour)}`;
  if (paid > 0) await supplier.post(`${path}/payments`, { method: 'CASH', amount: paid });
  kervan.clock.set('2027-05-12T12:00:00+03:00');
  return { path, made: await supplier.get(path) };
}

test.each([
  { paid: 0, billRest: false, charged: 0, unpaidCharge: 30_000 },
  { paid: 0, billRest: true, charged: 30_000, unpaidCharge: 30_000 },
  { paid: 10_000, billRest: false, charged: 10_000, unpaidCharge: 20_000 },
  { paid: 10_000, billRest: true, charged: 30_000, unpaidCharge: 20_000 },
  { paid: 40_000, billRest: false, charged: 30_000, unpaidCharge: 0 },
])(
  'with $paid paid and billRest $billRest, a late cancellation books $charged of sales',
  async ({ paid, billRest, charged, unpaidCharge }) => {
    const { path, made } = await lateReservation({ paid });
    const expected = { charged, balance: charged - paid };
    expect(await supplier.get(`${path}/cancel-preview`, { billRest })).toMatchObject({
      ...expected,
      unpaidCharge,
    });
    expect(
      await supplier.post(`${path}/cancel`, { billRest, expectedCharge: charged }),
    ).toMatchObject({ ...expected, retained: charged });
    expect(0 - ((await ledgerOf(supplier, made.id)).SUPPLIER_EARNINGS ?? 0)).toBe(charged);
  },
);

test.each([
  { paid: 0, billRest: false, retained: 0 },
  { paid: 5000, billRest: false, retained: 5000 },
  { paid: 5000, billRest: true, retained: 15_000 },
  { paid: 40_000, billRest: false, retained: 15_000 },
])(
  'with $paid paid and billRest $billRest, one guest who cancels late leaves $retained, which stays',
  async ({ paid, billRest, retained }) => {
    const { path, made } = await lateReservation({ paid });
    const change = { guests: sameGuests(made).slice(1), billRest };
    const charged = 20_000 + retained;
    expect((await supplier.post(`${path}/changes/preview`, change)).charged).toBe(charged);
    expect(await supplier.post(`${path}/changes`, change)).toMatchObject({ retained, charged });
    expect((await supplier.post(`${path}/cancel`)).charged).toBe(
      paid === 40_000 ? 30_000 : retained,
    );
  },
);

test('a partner owes by the policy, paid or not', async () => {
  const { path } = await lateReservation({ channel: 'PARTNER' });
  expect((await supplier.get(`${path}/cancel-preview`)).unpaidCharge).toBe(0);
  expect(await supplier.post(`${path}/cancel`)).toMatchObject({ charged: 30_000, balance: 30_000 });
});

test('on the marketplace, commission and fee come out of what was paid', async () => {
  const { path, made } = await lateReservation({ channel: 'MARKETPLACE', paid: 10_200 });
  expect(await supplier.post(`${path}/cancel`)).toMatchObject({ retained: 10_000, balance: 0 });
  expect(await ledgerOf(supplier, made.id)).toEqual({
    SUPPLIER_CASH: 10_200,
    SUPPLIER_EARNINGS: -8300,
    COMMISSION: -1500,
    FEE: -400,
  });
});

test('money that is on its way back to a card is not kept', async () => {
  const id = await bookOn(kervan, 'MARKETPLACE', tour, { guests: party({ ADULT: 1 }) });
  const path = `/reservations/${id}`;
  await payOnline(kervan, bank, supplier, id);
  // The bank takes a part refund only from the next day, so this one waits.
  const made = await supplier.post(`${path}/card-refunds`, { amount: 5100, reason: 'Late bus' });
  await supplier.post(`${path}/changes`, { guests: [...sameGuests(made), { type: 'ADULT' }] });
  expect(await supplier.post(`${path}/cancel`, { refund: 'NONE' })).toMatchObject({
    charged: 15_300,
    refunding: 5100,
    balance: 0,
  });
});

test('afterwards a refund lowers what is kept, and only a charge that was billed can be paid', async () => {
  const cash = (amount) => ({ method: 'CASH', amount });
  const { path } = await lateReservation({ paid: 10_000 });
  await supplier.post(`${path}/cancel`);
  expect((await supplier.refused.post(`${path}/payments`, cash(1))).code).toBe('more_than_owed');
  expect(await supplier.post(`${path}/refunds`, cash(4000))).toMatchObject({
    charged: 6000,
    balance: 0,
  });

  const billed = await lateReservation();
  await supplier.post(`${billed.path}/cancel`, { billRest: true });
  expect((await supplier.post(`${billed.path}/payments`, cash(30_000))).paymentState).toBe('PAID');
});

test('a hold that lapses costs nothing, so nothing stays written off', async () => {
  const path = `/reservations/${(await supplier.post('/reservations', booking(tour))).id}`;
  await supplier.post(`${path}/write-offs`, { amount: 3000, reason: 'A friend' });
  kervan.clock.advance(HOUR);
  const nothing = { status: 'CANCELLED', charged: 0, waived: 0, adjustments: [] };
  expect(await supplier.get(path)).toMatchObject(nothing);
  await kervan.runJob(sweepLapsed);
  expect(await supplier.get(path)).toMatchObject(nothing);
});

test('a guest who paid nothing and is billed the charge sees on their page what is left to pay', async () => {
  const site = await addLiveSite(supplier);
  const { path: address, submit } = await visitorOf(kervan).hold(site, tour);
  await submit('book', GUEST);
  const [{ id }] = (await supplier.get('/reservations', { q: GUEST['contact.email'] })).items;
  await supplier.post(`/reservations/${id}/confirm`);
  await supplier.post(`/reservations/${id}/cancel`, { refund: 'NONE', billRest: true });
  expect((await visitorOf(kervan).open(address)).html).toContain(
    '<dt>Left to pay</dt><dd>€400.00</dd>',
  );
});

test('a cancellation is refused once a payment has changed the refund that was shown', async () => {
  const { path } = await lateReservation({ paid: 10_000 });
  const asShown = async () => {
    const { charged, balance } = await supplier.get(`${path}/cancel-preview`, { refund: 'FULL' });
    return { refund: 'FULL', expectedCharge: charged, expectedBalance: balance };
  };
  const early = await asShown();
  await supplier.post(`${path}/payments`, { method: 'CASH', amount: 5000 });
  expect((await supplier.refused.post(`${path}/cancel`, early)).code).toBe('balance_changed');
  expect((await supplier.get(path)).status).toBe('CONFIRMED');
  expect((await supplier.post(`${path}/cancel`, await asShown())).balance).toBe(-15_000);
});

test('a change or a refund is refused once other money has changed the balance that was shown', async () => {
  const { path } = await lateReservation({ paid: 10_000 });
  const [{ id, type }] = (await supplier.get(path)).guests;
  const change = { guests: [{ id, type }], refund: 'FULL' };
  const asShown = async () => {
    const { charged, balance } = await supplier.post(`${path}/changes/preview`, change);
    return { ...change, expectedCharge: charged, expectedBalance: balance };
  };
  const early = await asShown();
  await supplier.post(`${path}/payments`, { method: 'CASH', amount: 30_000 });
  expect((await supplier.refused.post(`${path}/changes`, early)).code).toBe('balance_changed');
  expect((await supplier.get(path)).guests).toHaveLength(2);
  expect((await supplier.post(`${path}/changes`, await asShown())).balance).toBe(-20_000);

  // Two people record the one refund that is due, and the second must not become goodwill.
  const refund = { method: 'CASH', amount: 20_000, expectedBalance: -20_000 };
  await supplier.post(`${path}/refunds`, refund);
  for (const [route, body] of [
    ['refunds', refund],
    ['tender-refunds', { ...refund, currency: 'EUR' }],
  ])
    expect((await supplier.refused.post(`${path}/${route}`, body)).code).toBe('balance_changed');
  expect(await supplier.get(path)).toMatchObject({ charged: 20_000, refunded: 20_000 });
});
