import { beforeEach, expect, onTestFinished, test } from 'vitest';
import {
  addPlatformBank,
  addTerminal,
  payOnline,
  WITH_CARDS,
} from '../../../../../tests/support/cards';
import { START } from '../../../../../tests/support/clock';
import { bookOn, editSection } from '../../../../../tests/support/desk';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking, party, priceInput, seatsLeft } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR, MINUTE } from '../../../../shared/dates';
import { extendHold } from './hold-time';
import { lockReservation } from './record';
import { sendReminders } from './reminders';
import { sweepLapsed } from './sweep-lapsed';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const manager = await addSupplier(kervan, admin);
const seller = await addStaff(kervan, manager, 'SALES');
beforeEach(() => kervan.clock.set(START));

const FRIDAY = '2027-04-09T14:00:00.000Z';
const MONDAY = '2027-04-12T14:00:00.000Z';
const group = (tour, fields?) =>
  booking(tour, {
    guests: party({ ADULT: 12 }),
    contact: { name: 'Hiking Club', email: 'club@example.test' },
    optionUntil: FRIDAY,
    ...fields,
  });
const mailOf = async ({ id }) =>
  (
    await kervan.sql(
      `select kind from outbox where reservation_id = $1 and channel = 'EMAIL' order by kind`,
      [id],
    )
  ).map(({ kind }) => kind);

async function runJobsAt(moment, shift = 0) {
  kervan.clock.set(new Date(moment).getTime() + shift);
  await kervan.runJob(sendReminders);
  await kervan.runJob(sweepLapsed);
}

test('an option keeps its seats and its price for days, and anyone at the desk confirms it', async () => {
  const tour = await addTour(manager);
  const made = await manager.post('/reservations', group(tour));
  await manager.post('/reservations', booking(tour));
  expect(made).toMatchObject({ status: 'CREATED', isOption: true, expiresAt: FRIDAY });
  const options = await manager.get('/reservations', { productId: tour.id, option: true });
  expect(options.items).toMatchObject([{ id: made.id }]);

  const { id, version } = tour.priceContract;
  await manager.put(
    `/price-contracts/${id}`,
    priceInput(tour.packageId, { ADULT: 30_000, CHILD: 16_000 }, { version }),
  );
  await runJobsAt(FRIDAY, -25 * HOUR);
  expect(await seatsLeft(manager, tour)).toBe(8);
  expect(await seller.post(`/reservations/${made.id}/confirm`)).toMatchObject({
    status: 'CONFIRMED',
    charged: 240_000,
  });
  await runJobsAt(MONDAY);
  expect(await mailOf(made)).not.toContain('supplier_option_lapsing');
  expect(await seatsLeft(manager, tour)).toBe(8);
});

test('staff are reminded a day before each end, and told when the option lapses', async () => {
  const tour = await addTour(manager);
  const made = await manager.post('/reservations', group(tour));
  await runJobsAt(FRIDAY, -24 * HOUR - MINUTE);
  expect(await mailOf(made)).toEqual([]);
  await runJobsAt(FRIDAY, -24 * HOUR);
  await runJobsAt(FRIDAY, -HOUR);
  expect(await mailOf(made)).toEqual(['supplier_option_lapsing']);

  const extension = { optionUntil: MONDAY, version: made.version };
  await manager.put(`/reservations/${made.id}/option`, extension);
  // The same request again changes nothing.
  await manager.put(`/reservations/${made.id}/option`, extension);
  const { items } = await manager.get(`/reservations/${made.id}/history`);
  expect(items.filter(({ action }) => action === 'option')).toMatchObject([
    { changes: [{ field: 'optionUntil', before: FRIDAY, after: MONDAY }] },
  ]);
  await runJobsAt(MONDAY, -MINUTE);
  expect(await seatsLeft(manager, tour)).toBe(8);

  kervan.clock.set(MONDAY);
  expect(await seatsLeft(manager, tour)).toBe(20);
  const late = { optionUntil: '2027-04-20T14:00:00Z' };
  expect((await manager.refused.put(`/reservations/${made.id}/option`, late)).code).toBe('lapsed');
  await runJobsAt(MONDAY);
  expect(await mailOf(made)).toEqual([
    'supplier_cancellation',
    'supplier_option_lapsing',
    'supplier_option_lapsing',
  ]);
});

test('an option ends in the future and by the departure, and only a manager keeps one', async () => {
  const tour = await addTour(manager);
  for (const [fields, code] of [
    [{ optionUntil: START }, 'option_in_the_past'],
    [{ optionUntil: '2027-05-14T06:01:00+03:00' }, 'option_past_departure'],
    [{ confirm: true }, 'option_or_confirm'],
  ])
    expect((await manager.refused.post('/reservations', group(tour, fields))).errors).toMatchObject(
      [{ path: 'optionUntil', code }],
    );
  expect((await seller.refused.post('/reservations', group(tour))).status).toBe(403);
  expect(await seatsLeft(manager, tour)).toBe(20);

  const last = group(tour, { optionUntil: '2027-05-14T06:00:00+03:00' });
  const { id } = await manager.post('/reservations', last);
  const moved = await manager.post(`/reservations/${id}/changes`, {
    departure: { packageId: tour.packageId, date: '2027-05-01', time: '06:00' },
  });
  expect(moved.expiresAt).toBe(moved.startsAt);
});

test('a hold of the desk can become an option, and no other reservation can', async () => {
  const tour = await addTour(manager);
  const keep = (id) =>
    manager.send('PUT', `/reservations/${id}/option`, { body: { optionUntil: FRIDAY } });
  const held = await seller.post('/reservations', booking(tour));
  expect((await keep(held.id)).body).toMatchObject({ isOption: true, expiresAt: FRIDAY });
  for (const id of [
    await bookOn(kervan, 'DESK', tour),
    await bookOn(kervan, 'PARTNER', tour, { confirm: false }),
  ])
    expect((await keep(id)).body.code).toBe('not_a_desk_hold');
});

test('starting a card payment does not cut an option short', async () => {
  const { id } = await manager.post('/reservations', group(await addTour(manager)));
  const startPaying = async () => {
    await kervan.system.transaction(async (tx) =>
      extendHold(tx, await lockReservation(tx, id), 30),
    );
    return (await manager.get(`/reservations/${id}`)).expiresAt;
  };
  expect(await startPaying()).toBe(FRIDAY);
  kervan.clock.set('2027-04-09T13:50:00Z');
  expect(await startPaying()).toBe('2027-04-09T14:20:00.000Z');
});

test('a group hears that the departure of its option is cancelled', async () => {
  const tour = await addTour(manager);
  const made = await manager.post('/reservations', group(tour));
  await manager.post('/departure-cancellations', {
    departures: [{ productId: tour.id, date: made.date, time: made.time }],
    cause: 'WEATHER',
  });
  await expect.poll(() => mailOf(made)).toEqual(['reservation_cancelled']);
});

test('a group whose option is moved off a cancelled departure hears its new day', async () => {
  const tour = await addTour(manager);
  const { id, date, time } = await manager.post('/reservations', group(tour));
  await manager.post('/departure-cancellations', {
    departures: [{ productId: tour.id, date, time }],
    cause: 'WEATHER',
    moves: [{ reservationId: id, date: '2027-05-15', time }],
  });
  await kervan.settled();
  expect(await manager.get(`/reservations/${id}`)).toMatchObject({
    status: 'CREATED',
    expiresAt: FRIDAY,
  });
  expect(await kervan.sql('select kind, body from outbox where reservation_id = $1', [id])).toEqual(
    [{ kind: 'reservation_option_moved', body: expect.stringContaining('15 May 2027') }],
  );
});

test('an option that is paid by card is confirmed, also for a product that is on request', async () => {
  const [bank, tour] = [await addPlatformBank(kervan, admin), await addTour(manager)];
  onTestFinished(bank.close);
  await addTerminal(manager, bank);
  await editSection(manager, tour, 'booking-rules', { confirmation: 'ON_REQUEST' });
  const { id } = await manager.post('/reservations', group(tour));
  await payOnline(kervan, bank, manager, id);
  expect((await manager.get(`/reservations/${id}`)).status).toBe('CONFIRMED');
});
