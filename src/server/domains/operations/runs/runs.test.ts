import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import {
  addNeed,
  addResource,
  editResource,
  outOfService,
} from '../../../../../tests/support/resources';
import {
  addFlight,
  addRun,
  boardOf,
  proposeAndApply,
  publishPlan,
  runOf,
} from '../../../../../tests/support/runs';
import { ADULT, booking, INFANT, party } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { addDays } from '../../../../shared/dates';
import { rowsOf } from '../../../platform/db/rows';
import { runDifferences } from '../../console/backups/check-runs';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const flight = await addFlight(supplier, {
  guestTypes: [ADULT, INFANT],
  prices: { ADULT: 20_000 },
});
const [stone, vineyard] = flight.hotels;
const cave = flight.hotels[6];
const van = await addResource(supplier, { kind: 'VEHICLE', name: 'Van', capacity: 4 });
const bus = await addResource(supplier, { kind: 'VEHICLE', name: 'Bus', capacity: 8 });
const driver = await addResource(supplier, { kind: 'DRIVER', name: 'Kemal' });

let days = 0;

/** Each test plans a day of its own. */
function newDay(tour = flight) {
  const date = addDays('2027-05-01', (days += 3));
  const at = (time) => new Date(`${date}T${time}+03:00`).toISOString();
  const reserve = (place, guests = 2, fields = {}) =>
    supplier.post(
      '/reservations',
      booking(tour, {
        ...{ date, time: '05:30', confirm: true, guests: party({ ADULT: guests }) },
        ...(typeof place === 'string' ? { hotel: place } : { pickUpPlaceId: place?.id }),
        ...fields,
      }),
    );
  const ids = (parties) => parties.map(({ id }) => id);
  const run = (carrier, parties = [], fields = {}) =>
    addRun(supplier, {
      date,
      departsAt: at('05:30'),
      carrierId: carrier?.id,
      reservationIds: ids(parties),
      ...fields,
    });
  const move = (parties, to, fields = {}) => ({
    ...{ date, kind: to?.kind ?? 'RIDE', reservationIds: ids(parties), runId: to?.id ?? null },
    ...fields,
  });
  const work = async () =>
    (await boardOf(supplier, date)).work
      .filter(({ kind }) => kind !== 'UNTOLD')
      .map(({ code }) => code);
  return { date, at, reserve, run, move, work };
}

const change = async ({ id }, fields) =>
  supplier.post(`/reservations/${id}/changes`, {
    version: (await supplier.get(`/reservations/${id}`)).version,
    ...fields,
  });

test('the board has the confirmed parties by stop, and hotels that are typed alike are one stop', async () => {
  const { date, at, reserve, run, work } = newDay();
  const parties = [
    await reserve(cave, 1),
    await reserve('CAVE hotel', 1),
    await reserve('Işık Pansiyon', 1),
    await reserve('isik  pansiyon', 1),
  ];
  await reserve(null, 1);
  await reserve(cave, 1, { confirm: false });
  expect(await work()).toEqual(['party_without_place', ...Array(5).fill('party_unassigned')]);

  expect(await run(van, parties)).toMatchObject({
    name: 'Van',
    places: 4,
    startsAt: at('04:30'),
    stops: [
      { name: 'Işık Pansiyon', at: at('04:30'), reservationIds: [parties[2].id, parties[3].id] },
      { name: 'Cave Hotel', at: at('04:50'), reservationIds: [parties[0].id, parties[1].id] },
    ],
  });
  expect((await boardOf(supplier, date)).parties).toHaveLength(5);
});

test('an infant who takes no seat of the product takes a place on the ride', async () => {
  const { reserve, run, move } = newDay();
  const family = await reserve(cave, 0, { guests: party({ ADULT: 4, INFANT: 1 }) });
  expect((await supplier.refused.post('/plan/moves', move([family], await run(van)))).detail).toBe(
    '“Van” has room for 4 guests, not 5.',
  );
  const large = await run(bus, [family]);
  const smaller = { version: large.version, carrierId: van.id };
  expect((await supplier.refused.put(`/runs/${large.id}`, smaller)).code).toBe('run_overloaded');
});

test('a day off, an overlap and the wrong kind of resource are refused, and a removed run frees its own', async () => {
  const { date, at, reserve, run } = newDay();
  await reserve(cave);
  const fields = { date, kind: 'RIDE', departsAt: at('05:30') };
  await editResource(supplier, bus, outOfService(date));
  const first = await run(van, [], { driverId: driver.id });
  const codeFor = async (more) =>
    (await supplier.refused.post('/runs', { ...fields, ...more })).code;
  expect([
    await codeFor({ carrierId: bus.id }),
    await codeFor({ driverId: driver.id }),
    await codeFor({ carrierId: driver.id }),
    await codeFor({ departsAt: at('07:00') }),
    await codeFor({ end: { date, time: '05:00' } }),
  ]).toEqual([
    'resource_away',
    'resource_in_use',
    'invalid_input',
    'invalid_input',
    'run_ends_too_early',
  ]);

  expect((await supplier.refused.delete(`/runs/${first.id}?version=9`)).code).toBe('stale_version');
  await supplier.delete(`/runs/${first.id}`);
  expect(await run(null, [], { driverId: driver.id })).toMatchObject({ name: 'Run 1' });
});

test('of two people who plan at once, one gets the last places and one the driver', async () => {
  const { date, at, reserve, run, move } = newDay();
  const parties = [await reserve(cave, 3), await reserve(stone, 3)];
  const small = await run(van);
  const statusesOf = async (path, bodies) =>
    (await Promise.all(bodies.map((body) => supplier.send('POST', path, { body }))))
      .map(({ status }) => status)
      .sort((a, b) => a - b);
  expect(
    await statusesOf(
      '/plan/moves',
      parties.map((each) => move([each], small)),
    ),
  ).toEqual([200, 409]);
  const driven = { date, kind: 'RIDE', departsAt: at('05:30'), driverId: driver.id };
  expect(await statusesOf('/runs', [driven, driven])).toEqual([201, 409]);

  const board = await boardOf(supplier, date);
  const seated = parties.find((each) => runOf(board, each));
  const other = board.runs.find(({ id }) => id !== small.id);
  expect(
    (await supplier.refused.post('/plan/moves', move([seated], other, { seenOn: null }))).code,
  ).toBe('party_moved_meanwhile');
});

test('stops follow their times, and a party may have a time of its own', async () => {
  const { date, at, reserve, run } = newDay();
  const parties = [await reserve(stone), await reserve(vineyard), await reserve(cave)];
  const { id, version, stops } = await run(bus, parties);
  expect(stops.map((stop) => [stop.name, stop.at])).toEqual([
    ['Vineyard Inn', at('04:25')],
    ['Stone House', at('04:30')],
    ['Cave Hotel', at('04:50')],
  ]);
  const timed = (...times) => ({
    version,
    stops: times.map((time, index) => ({ key: stops[index].key, time })),
  });
  const path = `/runs/${id}`;
  expect(
    (await supplier.refused.put(`${path}/stops`, timed('04:25', '04:30', '05:45'))).errors,
  ).toMatchObject([
    { path: 'stops.2.time', message: 'A pick-up must be within the 12 hours up to 05:30.' },
  ]);
  const [reordered] = (await supplier.put(`${path}/stops`, timed('04:50', '04:30', '04:10'))).runs;
  expect(reordered.stops.map(({ name }) => name)).toEqual([
    'Cave Hotel',
    'Stone House',
    'Vineyard Inn',
  ]);
  expect((await supplier.refused.put(`${path}/stops`, timed('04:25', '04:30', '04:50'))).code).toBe(
    'stale_version',
  );

  const own = { version: reordered.version, reservationId: parties[0].id, time: '23:50' };
  const board = await supplier.post(`${path}/pick-up-time`, own);
  const eveningBefore = `${addDays(date, -1)}T20:50:00.000Z`;
  expect(board.runs[0].startsAt).toBe(eveningBefore);
  expect(board.parties.filter(({ hasOwnTime }) => hasOwnTime)).toMatchObject([
    { plannedAt: eveningBefore },
  ]);
});

test('a later booking, change, move or cancellation is work to do, until it is seen to', async () => {
  const { date, reserve, run, move, work } = newDay();
  const parties = [];
  for (let count = 0; count < 4; count++) parties.push(await reserve(cave, 1));
  const [cancelled, moved, elsewhere, grown] = parties;
  const small = await run(van, parties, { driverId: driver.id });
  expect(await work()).toEqual([]);

  await supplier.post(`/reservations/${cancelled.id}/cancel`, { refund: 'FULL' });
  await change(moved, {
    departure: { packageId: flight.packageId, date: addDays(date, 1), time: '05:30' },
  });
  await supplier.put(`/reservations/${elsewhere.id}`, {
    ...{ version: elsewhere.version, contact: { name: 'Ayşe Öz' }, pickUpPlaceId: stone.id },
  });
  await change(grown, { guests: party({ ADULT: 5 }) });
  await reserve(cave);
  const waiting = ['party_unassigned', 'party_unassigned'];
  expect(await work()).toEqual([
    ...['run_overloaded', 'party_cancelled', 'party_moved', 'party_elsewhere', 'party_resized'],
    ...waiting,
  ]);
  const { obstacles, fingerprint } = await supplier.post('/plan/publication/preview', { date });
  expect(obstacles).toMatchObject([{ code: 'run_overloaded' }]);
  expect((await supplier.refused.post('/plan/publication', { date, fingerprint })).code).toBe(
    'run_overloaded',
  );
  expect((await supplier.refused.post('/plan/moves', move([elsewhere], small))).code).toBe(
    'run_overloaded',
  );
  expect((await supplier.refused.post('/plan/moves', move([cancelled], small))).code).toBe(
    'not_on_the_board',
  );

  const { runs } = await supplier.post('/plan/tidy', { date });
  await supplier.put(`/runs/${small.id}`, {
    version: runs[0].version,
    carrierId: bus.id,
    driverId: driver.id,
  });
  expect(await work()).toEqual(waiting);
});

test('a proposal is applied only as it was shown, and leaves what staff arranged unless it is asked', async () => {
  const { date, reserve, run } = newDay();
  const [first, second] = [await reserve(stone, 2), await reserve(stone, 2)];
  const arranged = await run(van, [first], { name: 'Mine' });
  const tooLarge = await reserve(cave, 13);
  const early = await supplier.post('/plan/proposal/preview', { date });
  expect(early.leftOut).toEqual([{ reservationId: tooLarge.id, kind: 'RIDE', cause: 'TOO_LARGE' }]);
  expect((await boardOf(supplier, date)).runs).toEqual([arranged]);

  const third = await reserve(cave, 3);
  const stale = { date, fingerprint: early.fingerprint };
  expect((await supplier.refused.post('/plan/proposal', stale)).code).toBe('plan_changed');
  const shown = await supplier.post('/plan/proposal/preview', { date });
  const applied = await supplier.post('/plan/proposal', { date, fingerprint: shown.fingerprint });
  const shape = ({ runs }) => runs.map(({ id, version, ...rest }) => rest);
  expect(shape(applied)).toEqual(shape(shown.board));
  expect([first, second, third].map((each) => runOf(applied, each).name)).toEqual([
    'Mine',
    'Mine',
    'Bus',
  ]);

  const afresh = await proposeAndApply(supplier, date, { replace: true });
  expect(afresh.runs).toMatchObject([{ id: runOf(applied, third).id, places: 7 }]);
});

test('baskets are loaded from those that were sold, and a private one takes nobody else', async () => {
  const [shared, charter] = [await addFlight(supplier), await addFlight(supplier)];
  const baskets = [];
  for (const name of ['Red', 'Blue', 'Green'])
    baskets.push(await addResource(supplier, { name, capacity: 4, maxWeight: 340 }));
  await addNeed(supplier, shared, baskets);
  await addNeed(supplier, charter, baskets, { isShared: false });
  const { date, reserve, move } = newDay(shared);
  const weighing = (weight) => ({
    guests: [
      { type: 'ADULT', weight },
      { type: 'ADULT', weight },
    ],
  });
  const couples = [];
  for (const weight of [95, 90, 60, 55]) couples.push(await reserve('Inn', 0, weighing(weight)));
  const alone = await reserve('Inn', 2, { packageId: charter.packageId });

  const soldGuests = async () =>
    (await supplier.get('/resource-days', { date, kind: 'BASKET' })).items
      .flatMap(({ uses }) =>
        uses.flatMap(({ cause, guests }) => (cause === 'SALE' ? [guests] : [])),
      )
      .sort();
  expect(await soldGuests()).toEqual([2, 4, 4]);
  const board = await proposeAndApply(supplier, date);
  expect(await soldGuests()).toEqual([2, null, null]);
  expect(board.work.filter(({ kind }) => kind === 'UNASSIGNED')).toEqual([]);
  expect(couples.map((each) => runOf(board, each, 'LOAD').weight)).toEqual([300, 300, 300, 300]);
  await supplier.post('/plan/moves', move([couples[0]], null));
  await publishPlan(supplier, date);
  const [{ groups }] = (await supplier.get('/manifest', { date, productId: shared.id })).items;
  expect(groups.at(-1)).toMatchObject({
    run: null,
    stops: [{ parties: [{ id: couples[0].id, load: runOf(board, couples[0], 'LOAD').name }] }],
  });

  const refusalOf = async (...args) =>
    (await supplier.refused.post('/plan/moves', move(...args))).code;
  expect(await refusalOf([couples[0]], runOf(board, alone, 'LOAD'))).toBe('run_is_private');
  const heavy = runOf(board, couples[0], 'LOAD');
  await supplier.post('/plan/moves', move([couples[3]], null, { kind: 'LOAD' }));
  expect(await refusalOf([couples[1]], heavy)).toBe('run_overweight');
});

test('the check finds a run that does not hold its resources', async () => {
  const { reserve, run } = newDay();
  const { id } = await run(van, [await reserve(cave)]);
  const differences = () => kervan.system.transaction(({ db }) => rowsOf(db, runDifferences));
  expect(await differences()).toEqual([]);
  await kervan.sql('delete from resource_uses where run_id = $1', [id]);
  expect(await differences()).toHaveLength(1);
});
