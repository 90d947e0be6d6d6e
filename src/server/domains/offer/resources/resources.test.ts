import { randomUUID } from 'node:crypto';
import { afterEach, expect, test } from 'vitest';
import { addAgent, allot } from '../../../../../tests/support/agents';
import { sameGuests } from '../../../../../tests/support/desk';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import {
  addCharter,
  addNeed,
  addResource,
  addResources,
  editResource,
  needOf,
  outOfService,
  resourceEdit,
} from '../../../../../tests/support/resources';
import { csvRecords, previewSheet, startImport } from '../../../../../tests/support/sheets';
import {
  addTour,
  ADULT,
  booking,
  INFANT,
  party,
  seatsLeft,
  trip,
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { rowsOf } from '../../../platform/db/rows';
import { resourceDifferences } from './check-resources';
import { returnResources } from './claims';
import { setUses } from './run-uses';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

const DAY = '2027-05-14';
const WHOLE = { isShared: false };
const order = (tour, count, fields = {}) =>
  booking(tour, { guests: party({ ADULT: count }), confirm: true, ...fields });
const sell = (...wanted) => supplier.post('/reservations', order(...wanted));
const refusalOf = async (...wanted) =>
  (await supplier.refused.post('/reservations', order(...wanted))).code;
const refusedEdit = async (resource, changes) =>
  supplier.refused.put(
    `/resources/${resource.id}`,
    await resourceEdit(supplier, resource, changes),
  );
const differences = () =>
  kervan.system.transaction(({ db, now }) => rowsOf(db, resourceDifferences(now)));

async function usesOf({ id }, date = DAY) {
  return (await supplier.get('/resource-days', { date })).items.find((each) => each.id === id).uses;
}

function putOnRun(run, resources, from, until, parties = []) {
  const at = (time) => new Date(`${DAY}T${time}:00+03:00`);
  const use = {
    ...run,
    resourceIds: resources.map(({ id }) => id),
    ...{ startsAt: at(from), endsAt: at(until) },
    reservationIds: parties.map(({ id }) => id),
  };
  return kervan.system
    .transaction((tx) => setUses(tx, supplier.organizationId, [use]))
    .then(
      () => 'planned',
      (error) => error.reason?.code ?? Promise.reject(error),
    );
}
const newRun = () => ({ runId: randomUUID(), name: 'Morning run' });

afterEach(async () => expect(await differences()).toEqual([]));

test('a party is moved to another boat to make room, unless a run carries it', async () => {
  const [small, large] = await addResources(supplier, 'BOAT', [6, 12]);
  const [any, onlySmall] = [await addCharter(supplier, 12), await addCharter(supplier, 6)];
  await addNeed(supplier, any, [small, large], WHOLE);
  await addNeed(supplier, onlySmall, [small], WHOLE);
  const first = await sell(any, 4);
  expect(await usesOf(small)).toMatchObject([{ reservation: { id: first.id } }]);

  const run = newRun();
  expect(await putOnRun(run, [small], '05:30', '06:30', [first])).toBe('planned');
  expect(await refusalOf(onlySmall, 2)).toBe('sold_out');
  expect(await putOnRun(newRun(), [small], '06:45', '08:00')).toBe('resource_in_use');
  expect(await putOnRun(newRun(), [small], '05:00', '05:45')).toBe('resource_in_use');
  expect((await refusedEdit(small, outOfService(DAY))).code).toBe('resource_planned');
  expect((await supplier.refused.delete(`/resources/${small.id}`)).code).toBe('in_use');

  await putOnRun(run, [], '05:30', '06:30');
  await sell(onlySmall, 2);
  expect(await usesOf(large)).toMatchObject([{ reservation: { id: first.id } }]);
  expect(await putOnRun(newRun(), [large], '06:30', '08:00')).toBe('too_few_resources');
  expect(await putOnRun(newRun(), [large], '07:00', '08:00')).toBe('planned');
});

test('a basket that is planned for a shared flight stays on sale for it, even once its parties have gone', async () => {
  const baskets = await addResources(supplier, 'BASKET', [10, 10]);
  const [flight, charter] = [await addTour(supplier), await addCharter(supplier, 10)];
  await addNeed(supplier, flight, baskets);
  await addNeed(supplier, charter, baskets, WHOLE);
  const parties = [await sell(flight, 2), await sell(flight, 2)];
  for (const [index, basket] of baskets.entries())
    expect(await putOnRun(newRun(), [basket], '06:00', '07:00', [parties[index]])).toBe('planned');
  const left = async () => [await seatsLeft(supplier, flight), await seatsLeft(supplier, charter)];
  expect(await left()).toEqual([16, 0]);
  for (const { id } of parties) await supplier.post(`/reservations/${id}/cancel`);
  expect(await left()).toEqual([20, 0]);
  await sell(flight, 20);
});

test('a package that needs a boat and a guide is on sale only while it has both', async () => {
  const boat = await addResource(supplier, { kind: 'BOAT', capacity: 4 });
  const guide = await addResource(supplier, {
    kind: 'GUIDE',
    name: 'Elif Kaya',
    weeklyDaysOff: [6],
  });
  const tour = await addTour(supplier, {
    guestTypes: [ADULT, INFANT],
    prices: { ADULT: 100 },
    quota: { strategy: 'UNLIMITED', capacity: null },
  });
  await addNeed(supplier, tour, [guide]);
  expect(await seatsLeft(supplier, tour)).toBeNull();
  await addNeed(supplier, tour, [boat]);
  await supplier.post('/reservations', booking(tour, { guests: party({ ADULT: 3, INFANT: 2 }) }));
  expect([await seatsLeft(supplier, tour), await seatsLeft(supplier, tour, '2027-05-15')]).toEqual([
    1, 0,
  ]);
  const { reasons } = await supplier.post('/quotes', trip(tour, { date: '2027-05-15' }));
  expect(reasons[1].message).toMatch(/: Elif Kaya\.$/);
  expect((await refusedEdit(guide, { weeklyDaysOff: [5] })).detail).toContain('3 guests too many');
});

test('needs and resources change under what is sold only where everyone still fits', async () => {
  const [first, second, spare] = await addResources(supplier, 'VEHICLE', [8, 8, 8]);
  const tour = await addTour(supplier, { quota: { startTimes: ['06:00', '08:00'] } });
  await sell(tour, 7);
  await sell(tour, 4);
  await sell(tour, 2, { time: '08:00' });
  const tooMany = (count) => ({
    code: 'too_few_resources',
    detail: expect.stringContaining(`${count} guests too many`),
  });

  const input = (...need) => ({ packageId: tour.packageId, ...needOf(...need) });
  expect(await supplier.refused.post('/resource-needs', input([first]))).toMatchObject(tooMany(3));
  const need = await addNeed(supplier, tour, [first, second]);
  expect(await seatsLeft(supplier, tour)).toBe(5);
  const path = `/resource-needs/${need.id}`;
  const longer = { minutes: 90, turnaroundMinutes: 45, version: 1 };
  expect(await supplier.refused.put(path, needOf([first, second], longer))).toMatchObject(
    tooMany(2),
  );
  expect(await refusedEdit(first, { capacity: 1 })).toMatchObject(tooMany(2));
  expect(await refusedEdit(first, { active: false })).toMatchObject(tooMany(3));
  expect(await supplier.refused.delete(`/resources/${first.id}`)).toMatchObject(tooMany(3));
  await editResource(supplier, first, outOfService(DAY, { startTime: '07:00', endTime: '12:00' }));

  await supplier.put(path, needOf([first, second, spare], { version: 1 }));
  await supplier.delete(`/resources/${second.id}`);
  expect([(await supplier.get(path)).resources.length, await seatsLeft(supplier, tour)]).toEqual([
    2, 5,
  ]);
  const copy = await supplier.post(`/products/${tour.id}/duplicate`, {
    name: 'Copy',
    code: 'COPY',
  });
  expect((await supplier.get('/resource-needs', { productId: copy.id })).total).toBe(1);
  await supplier.delete(path);
  expect([await seatsLeft(supplier, tour), await usesOf(spare)]).toEqual([9, []]);
});

test('a change counts the reservation’s own resources as free, and gives back what it leaves', async () => {
  const boat = await addResource(supplier, { kind: 'BOAT', capacity: 6 });
  const tour = await addCharter(supplier, 12, { startTimes: ['06:00', '06:30'] });
  await addNeed(supplier, tour, [boat], WHOLE);
  const sold = await sell(tour, 5);
  const path = `/reservations/${sold.id}/changes`;
  const grown = (count) => ({ guests: [...sameGuests(sold), ...party({ ADULT: count })] });
  expect((await supplier.refused.post(path, grown(2))).detail).toContain(
    'too small for this party',
  );
  await supplier.post(path, grown(1));
  await supplier.post(path, { departure: { packageId: tour.packageId, date: DAY, time: '06:30' } });
  expect(await usesOf(boat)).toMatchObject([{ startsAt: `${DAY}T03:30:00.000Z`, guests: 6 }]);

  await supplier.post(path, {
    departure: { packageId: tour.packageId, date: '2027-06-20', time: '06:00' },
  });
  expect([await usesOf(boat), await seatsLeft(supplier, tour, '2027-06-20')]).toEqual([[], 0]);
});

test('a transfer is sold by the minute, in the vehicles that are free', async () => {
  const vehicles = await addResources(supplier, 'VEHICLE', [6, 6, 13]);
  const quota = {
    strategy: 'UNLIMITED',
    capacity: null,
    startTimes: [],
    openingHours: { opens: '08:00', closes: '20:00' },
  };
  const rates = [
    { groupSize: 6, amount: 4500 },
    { groupSize: 13, amount: 7000 },
  ];
  const tour = await addCharter(supplier, 0, quota, { rates });
  await addNeed(supplier, tour, vehicles, { ...WHOLE, minutes: 45, turnaroundMinutes: 15 });
  const at = (time) => ({ time });
  expect([
    (await sell(tour, 10, at('10:00'))).total,
    (await sell(tour, 10, at('10:30'))).total,
  ]).toEqual([7000, 9000]);
  expect(await refusalOf(tour, 1, at('10:59'))).toBe('sold_out');
  await sell(tour, 1, at('11:00'));
  const { items } = await supplier.get(`/packages/${tour.packageId}/departures`, {
    from: DAY,
    to: DAY,
  });
  expect(items).toMatchObject([{ onSale: true, timeChoice: 'REQUIRED', isPricedByTime: false }]);
});

test('a cancelled departure’s parties move to an overlapping time, but only as many as fit together', async () => {
  const basket = await addResource(supplier, { capacity: 6 });
  const tour = await addTour(supplier, { quota: { startTimes: ['06:00', '06:30'] } });
  await addNeed(supplier, tour, [basket]);
  const parties = [await sell(tour, 3), await sell(tour, 3)];
  await sell(tour, 1, { date: '2027-05-15' });
  const moving = (date, time) => ({
    departures: [{ productId: tour.id, date: DAY, time: '06:00' }],
    cause: 'WEATHER',
    moves: parties.map(({ id }) => ({ reservationId: id, date, time })),
  });
  const path = '/departure-cancellations';
  expect((await supplier.refused.post(path, moving('2027-05-15', '06:00'))).code).toBe(
    'cannot_move',
  );
  await supplier.post(path, moving(DAY, '06:30'));
  await kervan.settled();
  expect(await usesOf(basket)).toMatchObject([{ startsAt: `${DAY}T03:30:00.000Z`, guests: 6 }]);
});

test('a party that was left on a cancelled departure gets its resources back when that reopens', async () => {
  const basket = await addResource(supplier, { capacity: 6 });
  const tour = await addTour(supplier);
  await addNeed(supplier, tour, [basket]);
  const { id } = await sell(tour, 4);
  const path = `/products/${tour.id}/departure-changes`;
  const reopening = { from: DAY, to: DAY, change: 'REOPEN' };
  // This is what a cancellation leaves of a party whose move has failed.
  await supplier.post(path, { ...reopening, change: 'CLOSE' });
  await kervan.system.transaction((tx) => returnResources(tx, supplier.organizationId, [id]));

  await editResource(supplier, basket, outOfService(DAY));
  expect((await supplier.refused.post(path, reopening)).code).toBe('too_few_resources');
  await editResource(supplier, basket, { absences: [] });
  await supplier.post(path, reopening);
  expect(await seatsLeft(supplier, tour)).toBe(2);
});

test('a party that is left on a cancelled departure takes no resource when its need is edited', async () => {
  const basket = await addResource(supplier, { capacity: 6 });
  const tour = await addTour(supplier, { quota: { startTimes: ['06:00', '06:30'] } });
  const need = await addNeed(supplier, tour, [basket]);
  const { id } = await sell(tour, 4);
  const path = `/products/${tour.id}/departure-changes`;
  const closing = { from: DAY, to: DAY, times: ['06:00'], change: 'CLOSE' };
  await supplier.post(path, closing);
  await kervan.system.transaction((tx) => returnResources(tx, supplier.organizationId, [id]));
  await kervan.sql(
    `with cancelled as (
      insert into departure_cancellations (organization_id, departures, cause, author_name, language, created_at)
      values ($1, '[]', 'WEATHER', 'Ali', 'en', now()) returning id)
    insert into cancellation_items (organization_id, cancellation_id, reservation_id, departure, outcome)
    select $1, id, $2, jsonb_build_object('date', $3::text, 'time', '06:00'), 'FAILED' from cancelled`,
    [supplier.organizationId, id, DAY],
  );
  await sell(tour, 5, { time: '06:30' });

  const longer = { ...needOf([basket], { minutes: 90 }), version: need.version };
  await supplier.put(`/resource-needs/${need.id}`, longer);
  expect(await usesOf(basket)).toMatchObject([{ startsAt: `${DAY}T03:30:00.000Z`, guests: 5 }]);
  const reopening = { ...closing, change: 'REOPEN' };
  expect((await supplier.refused.post(path, reopening)).code).toBe('too_few_resources');
});

test('an allotment lists the departures on which its seats can no longer be carried', async () => {
  const baskets = await addResources(supplier, 'BASKET', [10, 10]);
  const [shared, charter] = [await addTour(supplier), await addCharter(supplier, 10)];
  await addNeed(supplier, shared, baskets);
  await addNeed(supplier, charter, baskets, WHOLE);
  const agent = await addAgent(supplier);
  expect((await allot(supplier, agent, shared, { seats: 6 })).shortfalls.total).toBe(0);
  await sell(shared, 8);
  await sell(charter, 2);
  const { items } = await supplier.get(`/agents/${agent.id}/allotments`);
  expect(items[0].shortfalls.first).toEqual([{ date: DAY, time: '06:00', missing: 4 }]);
});

test('an import’s preview counts what its earlier rows took of another product’s resources', async () => {
  const basket = await addResource(supplier, { capacity: 11 });
  const [one, other] = [await addTour(supplier), await addTour(supplier)];
  for (const tour of [one, other]) await addNeed(supplier, tour, [basket]);
  const file = [
    'Reference,Product,Date,Guests,Name',
    ...Array.from(
      { length: 12 },
      (_, index) => `R-${index},${(index < 10 ? one : other).code},${DAY},1,Ali Öz`,
    ),
    `PAST,${one.code},2027-04-02,15,Ali Öz`,
  ];
  const preview = await previewSheet(kervan, supplier, 'reservations', file);
  expect(preview.reasons).toEqual({ 13: 'This departure is sold out.' });
  expect((await startImport(kervan, supplier, preview)).reasons).toEqual(preview.reasons);
});

test('bad resources and needs are refused at their field', async () => {
  const pathsOf = async (path, body) =>
    (await supplier.refused.post(path, body)).errors.map((each) => each.path);
  const [boat, guide] = [
    await addResource(supplier, { kind: 'BOAT' }),
    await addResource(supplier, { kind: 'GUIDE' }),
  ];
  const stranger = await addSupplier(kervan, admin);
  const [{ id: userId }] = (await stranger.get('/staff')).items;
  for (const [fields, path] of [
    [{ kind: 'BOAT' }, 'capacity'],
    [{ kind: 'DRIVER', plate: '50 A 1' }, 'plate'],
    [{ kind: 'GUIDE', name: guide.name.toUpperCase() }, 'name'],
    [{ kind: 'GUIDE', userId }, 'userId'],
    [{ kind: 'GUIDE', ...outOfService('2027-01-01') }, 'absences.0.endDate'],
    [
      { kind: 'GUIDE', ...outOfService(DAY, { startTime: '10:00', endTime: '09:00' }) },
      'absences.0.endTime',
    ],
  ])
    expect(await pathsOf('/resources', { name: 'New', ...fields })).toEqual([path]);

  const tour = await addTour(supplier);
  await addNeed(supplier, tour, [boat]);
  for (const resources of [
    [boat],
    [guide, await addResource(supplier)],
    [await addResource(stranger)],
  ])
    expect(
      await pathsOf('/resource-needs', { packageId: tour.packageId, ...needOf(resources) }),
    ).toEqual(['resourceIds']);
  expect((await supplier.refused.delete(`/resources/${boat.id}`)).detail).toContain(tour.name);
});

test('a driver’s details stay out of the history and the export, and can be erased', async () => {
  const driver = await addResource(supplier, {
    ...{ kind: 'DRIVER', name: 'Kemal Yurt', lastName: 'Yurt', identityNumber: '10000000146' },
    ...{ email: 'kemal@example.test', ...outOfService(DAY, { note: 'Yurt is ill' }) },
  });
  const path = `/resources/${driver.id}`;
  expect(driver).toMatchObject({
    identityNumber: '10000000146',
    absences: [{ endDate: DAY, endTime: null }],
  });
  const seller = await addStaff(kervan, supplier, 'SALES');
  expect((await seller.get(path)).identityNumber).toBeNull();
  const sheet = csvRecords(await supplier.get('/resources', { q: 'kemal', format: 'csv' }));
  expect(sheet).toMatchObject([{ Name: 'Kemal Yurt' }]);
  expect(JSON.stringify(sheet)).not.toContain('10000000146');

  expect(await supplier.post('/personal-data/erase', { email: driver.email })).toMatchObject({
    crew: 1,
  });
  const erased = await supplier.get(path);
  expect(erased.active).toBe(false);
  expect(JSON.stringify([erased, await supplier.get(`${path}/history`)])).not.toMatch(
    /kemal|yurt|10000000146/i,
  );
});

test('the check finds guests with no resource, and a reservation with no claim', async () => {
  const basket = await addResource(supplier);
  const tour = await addTour(supplier);
  await addNeed(supplier, tour, [basket]);
  const [one, other] = [await sell(tour, 2), await sell(tour, 3)];
  await kervan.sql('delete from resource_claims where reservation_id = $1', [one.id]);
  await kervan.sql('delete from resource_uses where resource_id = $1', [basket.id]);
  expect((await differences()).flatMap(Object.values)).toEqual([
    expect.stringMatching(/^3 guests at .* have resources for 0$/),
    `Reservation ${one.reference} has no claim on a resource that its package needs`,
  ]);
  for (const { id } of [one, other]) await supplier.post(`/reservations/${id}/cancel`);
});

test('a trip that is over can lose a guest after its boat has been switched off', async () => {
  const boat = await addResource(supplier, { kind: 'BOAT' });
  const tour = await addTour(supplier);
  await addNeed(supplier, tour, [boat]);
  const sold = await sell(tour, 3, { date: '2027-04-06' });
  kervan.clock.set('2027-04-06T09:00:00+03:00');
  await editResource(supplier, boat, { active: false });
  const guests = sameGuests(sold).slice(1);
  expect((await supplier.post(`/reservations/${sold.id}/changes`, { guests })).guestCount).toBe(2);
});
