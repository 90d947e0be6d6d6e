import { afterAll, expect, onTestFinished, test } from 'vitest';
import { runCancellations } from '../../src/server/domains/operations/departure-cancellations/run';
import { CHANNELS } from '../../src/shared/channels';
import { GUEST_TEXTS } from '../../src/shared/guest-texts/catalogues';
import { sumOf } from '../../src/shared/money';
import { addPlatformBank, cardsOf, WITH_CARDS } from '../support/cards';
import { START } from '../support/clock';
import { acceptTerms } from '../support/dealings';
import { addStormyDay } from '../support/desk';
import { DECLINED_XML } from '../support/nestpay-server';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking, party, seatsLeft, trip } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin);
afterAll(bank.close);
const PATH = '/departure-cancellations';
const NEXT = { date: '2027-06-13', time: '06:00' };

async function stormyDay() {
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  const day = await addStormyDay(kervan, admin, supplier, bank);
  const input = {
    departures: day.departures,
    cause: 'WEATHER',
    moves: day.ids.slice(0, 6).map((reservationId) => ({ reservationId, ...NEXT })),
  };
  const news = () =>
    kervan.sql(
      `select locale, body from outbox where organization_id = $1 and kind in ('reservation_changed', 'reservation_cancelled')`,
      [supplier.organizationId],
    );
  return { ...day, supplier, input, news };
}

/** Queues no job, as if the process died as soon as the request was committed. */
function loseJobs() {
  const { jobs } = kervan.services;
  kervan.services.jobs = { ...jobs, send: async () => undefined };
  const restore = () => void (kervan.services.jobs = jobs);
  onTestFinished(restore);
  return restore;
}

test('journey 8: one action moves six, cancels fifteen, tells each once, and is safe to press twice', async () => {
  const { supplier, tour, ids, departures, input, news } = await stormyDay();
  const preview = await supplier.post(`${PATH}/preview`, { departures });
  expect([
    preview.reservations.length,
    sumOf(preview.reservations.map(({ guestCount }) => guestCount)),
  ]).toEqual([21, 52]);
  expect(preview.room[preview.reservations[0].options[0].pool]).toBe(14);

  const tooMany = {
    ...input,
    moves: ids.slice(0, 7).map((reservationId) => ({ reservationId, ...NEXT })),
  };
  expect((await supplier.refused.post(PATH, tooMany)).code).toBe('cannot_move');
  expect((await supplier.refused.post(PATH, { ...input, previewed: ids.slice(1) })).code).toBe(
    'booked_meanwhile',
  );
  expect((await supplier.post('/quotes', trip(tour, { date: '2027-06-12' }))).onSale).toBe(true);

  const [{ card: unlucky }] = await cardsOf(supplier, ids[6]);
  bank.fault = (xml) => xml.includes(unlucky.orderId) && DECLINED_XML;
  const presses = await Promise.all([supplier.post(PATH, input), supplier.post(PATH, input)]);
  await kervan.settled();
  expect(new Set([...presses, await supplier.post(PATH, input)].map(({ id }) => id)).size).toBe(1);

  const { items } = await supplier.get(`${PATH}/${presses[0].id}`);
  expect(items.map(({ outcome }) => outcome)).toEqual([
    ...Array(6).fill('MOVED'),
    ...Array(15).fill('CANCELLED'),
  ]);
  expect(
    CHANNELS.map((channel) =>
      sumOf(items.map((item) => (item.channel === channel ? item.refund : 0))),
    ),
  ).toEqual([0, 200_000, 244_800, 0]);
  expect(await supplier.get(`/reservations/${ids[0]}`)).toMatchObject({
    ...NEXT,
    status: 'CONFIRMED',
    total: 40_000,
    balance: 0,
  });
  expect(await seatsLeft(supplier, tour, NEXT.date)).toBe(0);
  expect(
    (await supplier.refused.post('/reservations', booking(tour, { date: '2027-06-12' }))).code,
  ).toBe('closed');

  const sent = await news();
  expect(sent).toHaveLength(21);
  expect(
    sent.filter(({ locale, body }) => !body.includes(GUEST_TEXTS[locale].causes.WEATHER)),
  ).toEqual([]);
  expect(new Set(sent.map(({ locale }) => locale)).size).toBe(5);

  const voided = () =>
    sumOf([...bank.orders.values()].map(({ state, amount }) => (state === 'V' ? amount : 0)));
  const tasks = (await supplier.get('/transactions', { isTask: true })).items;
  expect([voided(), tasks]).toMatchObject([404_800, [{ status: 'FAILED', amount: 40_000 }]]);
  expect((await supplier.get(`${PATH}/${presses[0].id}`)).items[6]).toMatchObject({
    refundDue: 0,
    refunding: 0,
    refundStuck: 40_000,
  });
  bank.fault = undefined;
  // What is owed to the guest is in no payout meanwhile: the six who moved are all that is left.
  expect((await supplier.get('/statements')).items).toMatchObject([{ total: 280_000 }]);
  await supplier.refused.post(`/transactions/${tasks[0].id}/retry`);
  await admin.post(`/transactions/${tasks[0].id}/retry`);
  expect(voided()).toBe(444_800);
  expect((await supplier.get(`${PATH}/${presses[0].id}`)).items[6]).toMatchObject({
    refund: 40_000,
    refundDue: 0,
    refunding: 0,
    refundStuck: 0,
  });
});

test('a run that is cut off midway is finished by the next sweep, and a move that no longer fits is left to the operator', async () => {
  const { supplier, tour, ids, input, news } = await stormyDay();
  const restore = loseJobs();
  const crash = `create trigger crash before update on cancellation_items for each row when (old.reservation_id = '${ids[10]}') execute function refuse_change()`;
  await kervan.sql(crash);

  const { id } = await supplier.post(PATH, input);
  await supplier.post(
    '/reservations',
    booking(tour, { ...NEXT, guests: party({ ADULT: 1 }), confirm: true }),
  );
  restore();
  const outcomes = async () =>
    (await supplier.get(`${PATH}/${id}`)).items.map(({ outcome }) => outcome);

  await expect(kervan.runJob(runCancellations)).rejects.toThrow();
  expect((await outcomes()).filter(Boolean)).toHaveLength(10);
  expect((await supplier.get(`/reservations/${ids[10]}`)).status).toBe('CONFIRMED');

  await supplier.post(`/reservations/${ids[20]}/cancel`);
  await kervan.sql('drop trigger crash on cancellation_items');
  await Promise.all([kervan.runJob(runCancellations), kervan.runJob(runCancellations)]);
  expect(await outcomes()).toEqual([
    ...Array(5).fill('MOVED'),
    'FAILED',
    ...Array(14).fill('CANCELLED'),
    'SKIPPED',
  ]);
  expect(await news()).toHaveLength(20);

  const again = await supplier.post(PATH, { ...input, moves: [] });
  expect(again.items.map((item) => item.id)).toEqual([ids[5]]);
  await kervan.settled();
});

test('a departure that should already have left can still be called off, with everything refunded', async () => {
  onTestFinished(() => kervan.clock.set(START));
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier);
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  kervan.clock.set('2027-05-14T06:20:00+03:00');
  const on = (time) => ({
    departures: [{ productId: tour.id, date: '2027-05-14', time }],
    cause: 'WEATHER',
  });
  expect((await supplier.refused.post(PATH, on('07:00'))).errors[0].code).toBe('no_such_departure');
  await supplier.post(PATH, on('06:00'));
  await kervan.settled();
  expect(await supplier.get(`/reservations/${id}`)).toMatchObject({
    cancellation: 'DEPARTURE_CANCELLED',
    charged: 0,
  });
});

test('journey 8: reopening a week leaves the cancelled departure closed, and only naming its day opens it', async () => {
  const { supplier, tour, input } = await stormyDay();
  await supplier.post(PATH, input);
  await kervan.settled();
  const sellsAfterReopening = async (from, to) => {
    await supplier.post(`/products/${tour.id}/departure-changes`, { change: 'REOPEN', from, to });
    return (await supplier.post('/quotes', trip(tour, { date: '2027-06-12' }))).onSale;
  };
  expect(await sellsAfterReopening('2027-06-10', '2027-06-16')).toBe(false);
  expect(await sellsAfterReopening('2027-06-12', '2027-06-12')).toBe(true);
});
