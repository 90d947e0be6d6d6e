import { beforeEach, expect, test } from 'vitest';
import { START } from '../../../../../tests/support/clock';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import {
  addTour,
  booking,
  party,
  priceInput,
  seatsLeft,
  trip,
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { MINUTE } from '../../../../shared/dates';
import { sweepLapsed } from './sweep-lapsed';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const { clock } = kervan;

beforeEach(() => clock.set(START));

const reserve = (tour, fields?, headers?) =>
  supplier.post('/reservations', booking(tour, fields), headers);
const refusalOf = (tour, fields?, headers?) =>
  supplier.refused.post('/reservations', booking(tour, fields), headers);

test('a quote has a line for each guest type, naming its contract, and takes no seat', async () => {
  const tour = await addTour(supplier);
  const reply = await supplier.post(
    '/quotes',
    trip(tour, { guests: party({ ADULT: 2, CHILD: 1 }) }),
  );
  expect(reply).toMatchObject({
    onSale: true,
    seats: 3,
    left: 20,
    quote: { total: 56_000, tax: 9333, currency: 'EUR' },
  });
  expect(reply.quote.lines).toMatchObject([
    { guestType: 'ADULT', quantity: 2, amount: 40_000, contract: { name: 'Summer' } },
    { guestType: 'CHILD', quantity: 1, amount: 16_000, contract: { name: 'Summer' } },
  ]);
  expect(await seatsLeft(supplier, tour)).toBe(20);
});

test('what is not on sale gives every reason, each with the page that mends it', async () => {
  const tour = await addTour(supplier);
  await supplier.post(`/products/${tour.id}/unpublish`);
  const { reasons } = await supplier.post(
    '/quotes',
    trip(tour, { date: '2027-11-01', channel: 'MARKETPLACE' }),
  );
  expect(reasons.map(({ code, fix }) => `${code} ${fix.replace(tour.id, 'ID')}`)).toEqual([
    'product_not_published /products/ID/editor?section=basic',
    'listing_not_shown /sales-channels/marketplace/products',
    `no_agreement /organizations/${supplier.organizationId}/contract`,
    'no_price /products/ID/editor?section=prices',
    'no_quota /products/ID/editor?section=quotas',
  ]);
});

test('a guest type with no price is not on sale, never free', async () => {
  const tour = await addTour(supplier, { prices: { ADULT: 20_000 } });
  expect((await refusalOf(tour, { guests: party({ ADULT: 1, CHILD: 1 }) })).code).toBe('no_rate');
});

test('a party that does not fit is refused whole', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 3 } });
  await reserve(tour);
  expect((await refusalOf(tour)).detail).toBe('This party needs 2 seats, and only 1 is left.');
  expect(await seatsLeft(supplier, tour)).toBe(1);
});

test('sales stop at the cut-off', async () => {
  const tour = await addTour(supplier, { quota: { cutoffMinutes: 60 } });
  clock.set('2027-05-14T04:59+03:00');
  await reserve(tour);
  clock.advance(MINUTE);
  expect((await refusalOf(tour)).code).toBe('past_cutoff');
});

test('a hold lapses after 15 minutes, and its seats are free before any job has run', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 2 } });
  const held = await reserve(tour);
  clock.advance(15 * MINUTE - 1);
  expect(await seatsLeft(supplier, tour)).toBe(0);

  clock.advance(1);
  expect(await supplier.get(`/reservations/${held.id}`)).toMatchObject({
    status: 'CANCELLED',
    cancellation: 'HOLD_LAPSED',
    actions: [],
  });
  await reserve(tour, { confirm: true });
  expect((await supplier.refused.post(`/reservations/${held.id}/confirm`)).status).toBe(409);

  await kervan.runJob(sweepLapsed);
  expect(await seatsLeft(supplier, tour)).toBe(0);
  expect((await supplier.get(`/reservations/${held.id}/history`)).items[0]).toMatchObject({
    action: 'cancel',
    actorName: null,
  });
});

test('a request keeps its seats for 24 hours, or until the start if that is sooner', async () => {
  const tour = await addTour(supplier);
  const expiryOf = async (date) =>
    (await supplier.post(`/reservations/${(await reserve(tour, { date })).id}/request`)).expiresAt;
  expect(await expiryOf('2027-05-14')).toBe('2027-04-06T07:00:00.000Z');
  expect(await expiryOf('2027-04-06')).toBe('2027-04-06T03:00:00.000Z');
});

test('a rejected request returns its seats, and a cancelled reservation stays cancelled', async () => {
  const tour = await addTour(supplier);
  const [first, second] = [await reserve(tour), await reserve(tour, { confirm: true })];
  await supplier.post(`/reservations/${first.id}/request`);
  await supplier.post(`/reservations/${first.id}/reject`, { reason: 'No pilot' });
  await supplier.post(`/reservations/${second.id}/cancel`);

  for (const action of ['cancel', 'confirm']) {
    expect((await supplier.refused.post(`/reservations/${second.id}/${action}`)).code).toBe(
      'action_not_available',
    );
  }
  expect(await seatsLeft(supplier, tour)).toBe(20);
});

test('the same Idempotency-Key books once, refuses another body, and is each user’s own', async () => {
  const tour = await addTour(supplier);
  const key = { 'idempotency-key': 'desk-1' };
  const first = await reserve(tour, {}, key);
  expect((await reserve(tour, {}, key)).id).toBe(first.id);
  expect((await refusalOf(tour, { date: '2027-05-15' }, key)).code).toBe('idempotency_key_reused');

  const colleague = await addStaff(kervan, supplier, 'SALES');
  expect((await colleague.post('/reservations', booking(tour), key)).id).not.toBe(first.id);
  expect(await seatsLeft(supplier, tour)).toBe(16);
});

test('a refused booking leaves its key unused', async () => {
  const tour = await addTour(supplier);
  const key = { 'idempotency-key': 'desk-2' };
  await refusalOf(tour, { date: '2027-11-01' }, key);
  expect((await reserve(tour, {}, key)).status).toBe('CREATED');
});

test('a reservation keeps its price, and one quoted at the old price is not made', async () => {
  const tour = await addTour(supplier);
  const made = await reserve(tour, { confirm: true });
  await supplier.put(
    `/price-contracts/${tour.priceContract.id}`,
    priceInput(tour.packageId, { ADULT: 25_000 }, { version: 1 }),
  );

  expect((await supplier.get(`/reservations/${made.id}`)).quote).toEqual(made.quote);
  const stale = await refusalOf(tour, { expectedPrice: { total: 40_000, currency: 'EUR' } });
  expect(stale.detail).toBe('The price has changed to €500.00. Nothing was booked.');
});

test('history keeps nothing personal of a guest', async () => {
  const contact = {
    name: 'Li',
    email: 'li@example.test',
    phone: { dialCode: '+49', number: '030 123456' },
  };
  const made = await reserve(await addTour(supplier), { contact, note: 'Allergic to nuts' });
  expect(made.contact.phone).toBe('+4930123456');

  const { items } = await supplier.get(`/reservations/${made.id}/history`);
  expect(items[0].changes).toContainEqual({ field: 'contactEmail', hidden: true });
  expect(JSON.stringify(items)).not.toMatch(/li@example|123456|nuts|"Li"/);
});

test('a reservation has at most 500 guests', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 1000 } });
  expect((await reserve(tour, { guests: party({ ADULT: 500 }) })).seats).toBe(500);
  expect((await refusalOf(tour, { guests: party({ ADULT: 501 }) })).detail).toContain(
    'At most 500',
  );
});
