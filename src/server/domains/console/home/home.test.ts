import { afterAll, expect, test } from 'vitest';
import { addAgent } from '../../../../../tests/support/agents';
import { addResource } from '../../../../../tests/support/resources';
import { addDestination } from '../../../../../tests/support/catalogue';
import { DEADLINE, letGuestsChoose, STORM } from '../../../../../tests/support/choices';
import { START } from '../../../../../tests/support/clock';
import { addCrewedRun } from '../../../../../tests/support/crew';
import { editSection } from '../../../../../tests/support/desk';
import { startMailServer } from '../../../../../tests/support/mail-server';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addFlight, boardOf, publishPlan } from '../../../../../tests/support/runs';
import { visitorOf } from '../../../../../tests/support/storefront';
import { addTour, booking, party } from '../../../../../tests/support/tours';
import { addTransfer } from '../../../../../tests/support/transfers';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { sumOf } from '../../../../shared/money';

const mailServer = await startMailServer();
afterAll(mailServer.close);
const kervan = await useKervan({ settings: mailServer.settings });
const admin = await addAdmin(kervan);
const [TODAY, TOMORROW] = ['2027-04-08', '2027-04-09'];

const sell = (supplier, tour, fields) =>
  supplier.post('/reservations', booking(tour, { confirm: true, ...fields }));

test('each figure of the home page equals its list, and follows the role', async () => {
  kervan.clock.set(START);
  const supplier = await addSupplier(kervan, admin);
  const flight = await addFlight(supplier);
  const walk = await addTour(supplier, { product: { name: 'Walk' }, price: { currency: 'TRY' } });
  const dry = await addTour(supplier, { price: { endDate: '2027-04-07' } });
  const fly = (fields) =>
    sell(supplier, flight, {
      date: TOMORROW,
      time: '05:30',
      pickUpPlaceId: flight.hotels[0].id,
      ...fields,
    });
  const pay = ({ id }, amount) =>
    supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount });

  await sell(supplier, walk, { date: TOMORROW });
  await editSection(supplier, walk, 'booking-rules', { questions: ['WEIGHT'] });
  await sell(supplier, walk, { date: TOMORROW, guests: [{ type: 'ADULT', weight: 70 }] });
  const [paid, partly] = [await fly({}), await fly({ guests: party({ ADULT: 3 }) })];
  await pay(paid, 40_000);
  await pay(partly, 10_000);
  await fly({ date: TODAY });
  await fly({ date: '2027-04-10' });
  await supplier.post(`/reservations/${(await fly({})).id}/cancel`, { refund: 'FULL' });
  kervan.clock.set(`${TODAY}T04:00:00+03:00`);
  const asked = await fly({ confirm: false });
  await supplier.post(`/reservations/${asked.id}/request`);

  expect((await supplier.get('/home')).days.map(({ withoutRun }) => withoutRun)).toEqual([[], []]);
  await addCrewedRun(supplier, [paid]);
  const home = await supplier.get('/home');
  expect(home).toMatchObject({
    departures: [{ date: TODAY, time: '05:30', guests: 2 }],
    tomorrow: [
      { time: '05:30', reservations: 2, guests: 5, load: { taken: 7, capacity: 600 } },
      { time: '06:00', productName: 'Walk', guests: 3, load: { taken: 3, capacity: 20 } },
    ],
    requests: { count: 1, first: [{ id: asked.id }] },
    days: [
      { date: TODAY, when: 'TODAY', missingDetails: 0, withoutRun: [{ kind: 'RIDE', guests: 2 }] },
      {
        date: TOMORROW,
        when: 'TOMORROW',
        toCollect: {
          reservations: 3,
          amounts: [
            { currency: 'TRY', amount: 60_000 },
            { currency: 'EUR', amount: 50_000 },
          ],
        },
        missingDetails: 1,
        withoutRun: [{ kind: 'RIDE', guests: 3 }],
      },
    ],
    offSale: [{ id: dry.id }],
  });

  expect((await supplier.get('/reservations', { status: 'PENDING_CONFIRMATION' })).total).toBe(1);
  for (const { date, toCollect, missingDetails, withoutRun } of home.days) {
    const { items } = await supplier.get('/manifest', { date });
    const entries = items.flatMap((departure) => departure.entries);
    expect(items.map(({ guests }) => guests)).toEqual(
      (date === TODAY ? home.departures : home.tomorrow).map(({ guests }) => guests),
    );
    expect(entries.filter(({ balanceOpen }) => balanceOpen)).toHaveLength(toCollect.reservations);
    expect(items.flatMap((departure) => departure.toCollect)).toEqual(
      expect.arrayContaining(toCollect.amounts),
    );
    expect(entries.filter(({ missingAnswers }) => missingAnswers.length)).toHaveLength(
      missingDetails,
    );
    const waiting = (await boardOf(supplier, date)).parties.filter(
      ({ runs }) => runs.RIDE.isNeeded && !runs.RIDE.runId,
    );
    expect(sumOf(waiting.map(({ guests }) => guests.length))).toBe(withoutRun[0].guests);
  }

  const homeOf = async (role) => (await addStaff(kervan, supplier, role)).get('/home');
  const { departures, tomorrow, requests, days } = home;
  expect(await homeOf('SALES')).toMatchObject({
    ...{ departures, requests, offSale: [] },
    days: days.map((day) => ({ ...day, unpublishedRuns: 0 })),
  });
  expect(await homeOf('FINANCE')).toMatchObject({ tomorrow, requests: null, days: [] });
  expect(await homeOf('GUIDE')).toMatchObject({
    requests: null,
    days: days.map((day) => ({ ...day, toCollect: null, withoutRun: [], unpublishedRuns: 0 })),
  });
  const nothing = { departures: [], tomorrow: [], days: [], offSale: [] };
  expect(await homeOf('DRIVER')).toMatchObject(nothing);
  expect(await (await addSupplier(kervan, admin)).get('/home')).toMatchObject({
    ...nothing,
    requests: { count: 0 },
  });

  // Guests who have left need no run any more.
  kervan.clock.set(`${TODAY}T05:31:00+03:00`);
  expect((await supplier.get('/home')).days[0].withoutRun).toEqual([]);
});

test('a run needs you until it is published, or has left', async () => {
  kervan.clock.set(`${TODAY}T01:00:00+03:00`);
  const supplier = await addSupplier(kervan, admin);
  const flight = await addFlight(supplier);
  for (const date of [TODAY, TOMORROW]) {
    const fields = { date, time: '05:30', pickUpPlaceId: flight.hotels[0].id };
    await addCrewedRun(supplier, [await sell(supplier, flight, fields)]);
  }
  const unpublished = async () =>
    (await supplier.get('/home')).days.map(({ unpublishedRuns }) => unpublishedRuns);

  expect(await unpublished()).toEqual([1, 1]);
  await publishPlan(supplier, TOMORROW);
  expect(await unpublished()).toEqual([1, 0]);
  kervan.clock.set(`${TODAY}T05:31:00+03:00`);
  expect(await unpublished()).toEqual([0, 0]);
});

test('a load says what it counts', async () => {
  kervan.clock.set(`${TODAY}T01:00:00+03:00`);
  const supplier = await addSupplier(kervan, admin);
  const guests = party({ ADULT: 4 });
  await sell(supplier, await addTour(supplier), { date: TOMORROW, guests });
  await sell(supplier, await addTransfer(supplier), { date: TOMORROW, time: '14:00', guests });
  expect((await supplier.get('/home')).tomorrow).toMatchObject([
    { guests: 4, load: { taken: 4, capacity: 20, strategy: 'PER_PERSON' } },
    { guests: 4, load: { taken: 1, capacity: 5, strategy: 'PER_UNIT' } },
  ]);
});

test('today is each departure’s own, also while its zone and the platform’s differ in date', async () => {
  kervan.clock.set(START);
  const supplier = await addSupplier(kervan, admin);
  const { id: destinationId } = await addDestination(admin, { timeZone: 'Europe/Berlin' });
  const berlin = await addTour(supplier, { product: { name: 'Berlin', destinationId } });
  const local = await addTour(supplier, { product: { name: 'Local' } });
  for (const date of [TODAY, TOMORROW, '2027-04-10'])
    for (const tour of [berlin, local]) await sell(supplier, tour, { date });
  const seenAt = async (moment) => {
    kervan.clock.set(moment);
    const { departures, tomorrow } = await supplier.get('/home');
    return [departures, tomorrow].map((day) =>
      day.map((each) => `${each.productName} ${each.date}`),
    );
  };

  expect(await seenAt(`${TODAY}T23:59:00+03:00`)).toEqual([
    [`Local ${TODAY}`, `Berlin ${TODAY}`],
    [`Local ${TOMORROW}`, `Berlin ${TOMORROW}`],
  ]);
  expect(await seenAt(`${TOMORROW}T00:30:00+03:00`)).toEqual([
    [`Berlin ${TODAY}`, `Local ${TOMORROW}`],
    [`Berlin ${TOMORROW}`, 'Local 2027-04-10'],
  ]);
  // A date's figures are those of its whole manifest.
  const { days } = await supplier.get('/home');
  expect(days.map(({ toCollect }) => toCollect.reservations)).toEqual([2, 2, 2]);
});

test('a transfer’s day shows its first and last time', async () => {
  kervan.clock.set(START);
  const supplier = await addSupplier(kervan, admin);
  const transfer = await addTransfer(supplier);
  for (const time of ['17:20', '09:05']) await sell(supplier, transfer, { date: TOMORROW, time });
  kervan.clock.set(`${TODAY}T12:00:00+03:00`);
  expect((await supplier.get('/home')).tomorrow).toMatchObject([
    { time: null, minutes: { first: '09:05', last: '17:20' }, reservations: 2 },
  ]);
});

test('agents and resources are in use from the first that a supplier adds', async () => {
  const supplier = await addSupplier(kervan, admin);
  const inUse = async () => (await supplier.get('/auth/me')).inUse;
  expect(await inUse()).toEqual({ agents: false, resources: false });
  await addResource(supplier, { kind: 'VEHICLE' });
  expect(await inUse()).toEqual({ agents: false, resources: true });
  await addAgent(supplier);
  expect(await inUse()).toEqual({ agents: true, resources: true });
});

test('parties that are choosing wait on the home page until they have answered', async () => {
  kervan.clock.set(START);
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier, { product: { name: 'Balloon' } });
  const mailed = await sell(supplier, tour, {
    date: STORM,
    contact: { name: 'Li', email: 'li@example.test' },
  });
  const untold = await sell(supplier, tour, { date: STORM, contact: { name: 'Mo' } });
  const { id, items } = await letGuestsChoose(kervan, supplier, tour, [mailed.id, untold.id]);
  const choosing = async (who = supplier) => (await who.get('/home')).choosing;

  expect(await choosing()).toEqual([
    {
      cancellationId: id,
      productNames: ['Balloon'],
      chooseBy: new Date(DEADLINE).toISOString(),
      parties: 2,
      unreachable: 1,
    },
  ]);
  const sales = await addStaff(kervan, supplier, 'SALES');
  const listed = async () => (await sales.get('/reservations', { choosing: true })).total;
  expect([await choosing(sales), await listed()]).toEqual([await choosing(), 2]);
  expect(await choosing(await addStaff(kervan, supplier, 'FINANCE'))).toEqual([]);
  expect(await choosing(await addSupplier(kervan, admin))).toEqual([]);
  await sales.post(`/reservations/${untold.id}/cancel`, {});
  expect(await listed()).toBe(1);
  expect(await choosing()).toMatchObject([{ parties: 1, unreachable: 0 }]);
  const { link } = (await items()).find(({ outcome }) => outcome === 'ASKED');
  await (await visitorOf(kervan).open(link)).submit('refund');
  expect(await choosing()).toEqual([]);
});
