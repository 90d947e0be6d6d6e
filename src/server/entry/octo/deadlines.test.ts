import { beforeEach, expect, test } from 'vitest';
import { addDestination } from '../../../../tests/support/catalogue';
import { START } from '../../../../tests/support/clock';
import { connectPartner, resellerOf } from '../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { addTour, booking, seatsLeft } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { MINUTE } from '../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const { call, send, order, book } = resellerOf(kervan, (await connectPartner(admin, supplier)).key);
const CONTACT = { contact: { fullName: 'Noor Haddad' } };
beforeEach(() => kervan.clock.set(START));

const atNoon = () => addTour(supplier, { quota: { startTimes: ['12:00'], cutoffMinutes: 0 } });
const open = (opens, closes, product?) =>
  addTour(supplier, { product, quota: { startTimes: [], openingHours: { opens, closes } } });
const optionOf = async ({ id }) => (await call('GET', `/products/${id}`)).options[0];

test('a hold ends two hours after it was made, however it is extended', async () => {
  const tour = await addTour(supplier);
  const path = `/bookings/${(await call('POST', '/bookings', await order(tour))).uuid}`;
  const ends = [];
  for (const [method, address] of [
    ['POST', `${path}/extend`],
    ['PATCH', path],
    ['POST', `${path}/extend`],
    ['PATCH', path],
  ]) {
    kervan.clock.advance(25 * MINUTE);
    ends.push((await call(method, address, { expirationMinutes: 60 })).utcExpiresAt.slice(11, 16));
  }
  expect(ends).toEqual(['08:25', '08:50', '09:00', '09:00']);
  kervan.clock.advance(20 * MINUTE);
  expect((await send('POST', `${path}/extend`, {})).body.error).toBe('INVALID_BOOKING_UUID');
  expect(await seatsLeft(supplier, tour)).toBe(20);
});

test('a hold lapses when its departure leaves, also if it was extended or moved there', async () => {
  const tour = await atNoon();
  kervan.clock.set('2027-04-05T11:50:00+03:00');
  const today = await order(tour, '2027-04-05');
  const [made, extended, moved] = [
    await call('POST', '/bookings', today),
    await call('POST', '/bookings', today),
    await call('POST', '/bookings', await order(tour)),
  ];
  const holds = [
    made,
    await call('POST', `/bookings/${extended.uuid}/extend`, { expirationMinutes: 60 }),
    await call('PATCH', `/bookings/${moved.uuid}`, { availabilityId: today.availabilityId }),
  ];
  const desk = await supplier.post(
    '/reservations',
    booking(tour, { date: '2027-04-05', time: '12:00' }),
  );
  expect(holds.map(({ utcExpiresAt }) => utcExpiresAt)).toEqual(
    Array(3).fill('2027-04-05T09:00:00Z'),
  );

  kervan.clock.set('2027-04-05T12:00:00+03:00');
  for (const { uuid } of holds)
    expect((await send('POST', `/bookings/${uuid}/confirm`, CONTACT)).body.error).toBe(
      'INVALID_BOOKING_UUID',
    );
  await supplier.refused.post(`/reservations/${desk.id}/confirm`);
  expect(await supplier.get(`/reservations/${desk.id}`)).toMatchObject({
    status: 'CANCELLED',
    charged: 0,
  });
});

test('the cutoff of a day with opening hours, counted from closing, is the one enforced', async () => {
  const museum = await open('08:00', '19:00');
  expect(await optionOf(museum)).toMatchObject({
    cancellationCutoff: '35 hours',
    cancellationCutoffAmount: 35,
    cancellationCutoffUnit: 'hour',
  });
  const [inTime, late] = [await book(museum, '2027-04-10'), await book(museum, '2027-04-10')];
  kervan.clock.set(new Date('2027-04-10T19:00:00+03:00').getTime() - 35 * 60 * MINUTE);
  expect((await call('POST', `/bookings/${inTime.uuid}/cancel`, {})).cancellation.refund).toBe(
    'FULL',
  );
  kervan.clock.advance(MINUTE);
  expect((await call('GET', `/bookings/${late.uuid}`)).cancellable).toBe(false);
});

test('a cutoff covers half hours, a night past midnight, and the night when clocks go back', async () => {
  const berlin = { destinationId: (await addDestination(admin, { timeZone: 'Europe/Berlin' })).id };
  const tours = [
    await atNoon(),
    await open('08:30', '19:00'),
    await open('20:00', '04:00'),
    await open('20:00', '04:00', berlin),
    await open('08:00', '19:00', berlin),
  ];
  const cutoffs = [];
  for (const tour of tours) cutoffs.push((await optionOf(tour)).cancellationCutoff);
  expect(cutoffs).toEqual(['24 hours', '2070 minutes', '32 hours', '33 hours', '35 hours']);
});

test('changing a hold’s product does not start its two hours again', async () => {
  const [first, second] = [
    await order(await addTour(supplier)),
    await order(await addTour(supplier)),
  ];
  const { uuid } = await call('POST', '/bookings', { ...first, expirationMinutes: 60 });
  const ends = [];
  for (const wanted of [second, first]) {
    kervan.clock.advance(55 * MINUTE);
    const held = await call('PATCH', `/bookings/${uuid}`, { ...wanted, expirationMinutes: 60 });
    ends.push(held.utcExpiresAt.slice(11, 16));
  }
  expect(ends).toEqual(['08:55', '09:00']);
});
