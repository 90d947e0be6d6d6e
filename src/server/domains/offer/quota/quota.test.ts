import { beforeEach, expect, test } from 'vitest';
import { addDestination } from '../../../../../tests/support/catalogue';
import { START } from '../../../../../tests/support/clock';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import {
  addPackage,
  addTour,
  ADULT,
  booking,
  INFANT,
  party,
  quotaInput,
  seatsLeft,
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { MINUTE } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const { clock } = kervan;

const DAY_OF = { from: '2027-05-14', to: '2027-05-14' };
const HOURS = { startTimes: [], openingHours: { opens: '09:00', closes: '17:00' } };

beforeEach(() => clock.set(START));

const calendarOf = async ({ id }, days = DAY_OF) =>
  (await supplier.get('/calendar', { productId: id, ...days })).items;
const reserve = (tour, fields?) =>
  supplier.post('/reservations', booking(tour, { confirm: true, ...fields }));
const change = ({ id }, body, client = supplier) =>
  client.post(`/products/${id}/departure-changes`, { ...DAY_OF, ...body });
const edit = (tour, fields, client = supplier) =>
  client.put(
    `/quota-contracts/${tour.quotaContract.id}`,
    quotaInput([tour.packageId], { version: 1, ...fields }),
  );

test('a higher priority replaces a lower one on its days, and equal ones may not claim one departure', async () => {
  const tour = await addTour(supplier);
  const add = (fields, client = supplier) =>
    client.post(`/products/${tour.id}/quota-contracts`, quotaInput([tour.packageId], fields));
  await add({
    name: 'Weekends',
    priority: 5,
    weekdays: [6, 7],
    startTimes: ['07:00', '16:00'],
    capacity: 4,
  });
  const shown = await calendarOf(tour, { from: '2027-05-14', to: '2027-05-15' });
  expect(shown.map(({ date, time, capacity }) => `${date} ${time} ${capacity}`)).toEqual([
    '2027-05-14 06:00 20',
    '2027-05-15 07:00 4',
    '2027-05-15 16:00 4',
  ]);

  expect(
    (await add({ priority: 5, weekdays: [7], startTimes: ['16:00'] }, supplier.refused)).detail,
  ).toContain('“Weekends” at the same priority, from 4 Apr 2027 to 31 Oct 2027');
  expect((await add(HOURS, supplier.refused)).code).toBe('contracts_overlap');
});

test.each([
  ['PER_PERSON', 5, 2],
  ['PER_BOOKING', 5, 4],
  ['UNLIMITED', null, null],
])('under %s, a party of three leaves %s at %s', async (strategy, capacity, left) => {
  const tour = await addTour(supplier, { quota: { strategy, capacity } });
  await reserve(tour, { guests: party({ ADULT: 3 }) });
  expect(await seatsLeft(supplier, tour)).toBe(left);
});

test('a whole day sells until its cut-off before closing, and starts at opening', async () => {
  const tour = await addTour(supplier, { quota: { ...HOURS, cutoffMinutes: 60 } });
  clock.set('2027-05-14T15:59+03:00');
  expect(await reserve(tour, { time: null })).toMatchObject({
    time: null,
    startsAt: '2027-05-14T06:00:00.000Z',
  });
  expect((await edit(tour, {}, supplier.refused)).code).toBe('departure_has_reservations');
  clock.advance(MINUTE);
  expect((await calendarOf(tour))[0]).toMatchObject({
    isPast: false,
    sold: 2,
    reasons: [{ code: 'past_cutoff' }],
  });
});

test('departures keep their local time across clock changes', async () => {
  clock.set('2027-03-01T10:00+03:00');
  const destinationId = (await addDestination(admin, { timeZone: 'Europe/Berlin' })).id;
  const tour = await addTour(supplier, {
    product: { destinationId },
    quota: { startDate: '2027-03-01', startTimes: ['02:30', '09:00'] },
  });
  const startsOn = async (date) =>
    (await calendarOf(tour, { from: date, to: date })).map(({ startsAt }) =>
      startsAt.slice(11, 16),
    );

  expect(await startsOn('2027-03-27')).toEqual(['01:30', '08:00']);
  expect(await startsOn('2027-03-28')).toEqual(['01:30', '07:00']);
  expect(await startsOn('2027-10-31')).toEqual(['00:30', '08:00']);
});

test('a change that would harm a reservation is refused with the list, and allowed once it has travelled', async () => {
  const tour = await addTour(supplier);
  const { id, reference } = await reserve(tour, { guests: party({ ADULT: 1, CHILD: 1 }) });
  const [, child] = (await supplier.get(`/products/${tour.id}/guest-types`)).items;
  const refusals = [
    await edit(tour, { startTimes: ['07:00'] }, supplier.refused),
    await edit(tour, { weekdays: [1] }, supplier.refused),
    await edit(tour, { strategy: 'PER_BOOKING' }, supplier.refused),
    await supplier.refused.delete(`/quota-contracts/${tour.quotaContract.id}`),
    await supplier.refused.post(
      `/products/${tour.id}/quota-contracts`,
      quotaInput([tour.packageId], { priority: 1, startTimes: ['07:00'] }),
    ),
    await supplier.refused.delete(`/packages/${tour.packageId}`),
    await supplier.refused.put(`/packages/${tour.packageId}`, {
      name: 'Standard',
      code: 'STANDARD',
      sharedQuota: true,
      version: 1,
    }),
    await supplier.refused.delete(`/guest-types/${child.id}`),
  ];
  for (const { errors } of refusals) {
    expect(errors).toContainEqual(
      expect.objectContaining({
        message: `Reservation ${reference}, 14 May 2027 at 06:00`,
        fix: `/reservations/${id}`,
      }),
    );
  }

  clock.set('2027-05-14T06:00+03:00');
  expect((await edit(tour, { startTimes: ['07:00'] })).startTimes).toEqual(['07:00']);
});

test('a range is closed and reopened, and its reservations stand', async () => {
  const tour = await addTour(supplier, {
    quota: { startTimes: ['06:00', '16:00'], closedDates: ['2027-05-16'] },
  });
  const { id } = await reserve(tour);
  const days = { from: '2027-05-14', to: '2027-05-16' };
  const closed = async () =>
    (await calendarOf(tour, days)).map((each) => Number(each.closed)).join('');

  expect(
    await change(tour, { ...days, change: 'CLOSE', times: ['06:00'], weekdays: [5, 6] }),
  ).toEqual({ departures: 2, reservations: 1 });
  expect(await closed()).toBe('101011');
  expect((await supplier.refused.post('/reservations', booking(tour))).code).toBe('closed');
  expect((await supplier.get(`/reservations/${id}`)).status).toBe('CONFIRMED');

  await change(tour, { ...days, change: 'REOPEN' });
  expect(await closed()).toBe('000000');
  expect(
    (
      await change(
        tour,
        { from: '2027-04-02', to: '2027-04-03', change: 'CLOSE' },
        supplier.refused,
      )
    ).code,
  ).toBe('no_departures');
});

test('a closed date stays closed under a higher priority, until someone reopens it', async () => {
  const tour = await addTour(supplier, { quota: { closedDates: ['2027-05-14'] } });
  const closed = async () => (await calendarOf(tour)).map((each) => `${each.time} ${each.closed}`);
  const peak = quotaInput([tour.packageId], { priority: 5, startTimes: ['06:00', '09:00'] });
  const { id, version } = await supplier.post(`/products/${tour.id}/quota-contracts`, peak);
  expect(await closed()).toEqual(['06:00 true', '09:00 true']);
  expect((await supplier.refused.post('/reservations', booking(tour))).code).toBe('closed');

  await change(tour, { change: 'REOPEN', times: ['06:00'] });
  expect(await closed()).toEqual(['06:00 false', '09:00 true']);
  await supplier.put(`/quota-contracts/${id}`, { ...peak, version, capacity: 30 });
  expect(await closed()).toEqual(['06:00 false', '09:00 true']);

  const closing = { ...peak, version: version + 1, closedDates: ['2027-05-14'] };
  await supplier.put(`/quota-contracts/${id}`, closing);
  expect(await closed()).toEqual(['06:00 true', '09:00 true']);
});

test('closing the morning’s contract leaves the evening’s open, also under a higher priority', async () => {
  const tour = await addTour(supplier, { quota: { closedDates: ['2027-05-14'] } });
  const closed = async () => (await calendarOf(tour)).map((each) => each.closed);
  for (const fields of [
    { startTimes: ['18:00'] },
    { startTimes: ['06:00', '18:00'], priority: 1 },
  ]) {
    await supplier.post(
      `/products/${tour.id}/quota-contracts`,
      quotaInput([tour.packageId], fields),
    );
    expect(await closed()).toEqual([true, false]);
  }
});

test('reservations on a day that an outranked contract closes can be confirmed, changed and kept', async () => {
  const tour = await addTour(supplier);
  await supplier.post(
    `/products/${tour.id}/quota-contracts`,
    quotaInput([tour.packageId], { priority: 5 }),
  );
  const [sold, held] = [await reserve(tour), await reserve(tour, { confirm: false })];
  await edit(tour, { closedDates: ['2027-05-14'] });

  expect((await supplier.post(`/reservations/${held.id}/confirm`)).status).toBe('CONFIRMED');
  await supplier.post(`/reservations/${sold.id}/changes`, {
    guests: party({ ADULT: 1 }),
  });
  expect(await calendarOf(tour)).toMatchObject([{ closed: true, sold: 3 }]);
});

test('the calendar of all products keeps the booked departures of an archived product', async () => {
  const tour = await addTour(supplier);
  await reserve(tour);
  await supplier.post(`/products/${tour.id}/archive`);
  const query = { from: '2027-05-13', to: '2027-05-15', organizationId: supplier.organizationId };
  const own = [];
  for (let page = 1, pages = 1; page <= pages; page++) {
    const { items, products } = await supplier.get('/calendar', { ...query, page });
    pages = Math.ceil(products / 20);
    own.push(...items.filter(({ product }) => product.id === tour.id));
  }
  expect(own).toMatchObject([{ date: '2027-05-14', sold: 2, onSale: false }]);
});

test('one departure keeps its own capacity through a change of contract, until it is given back', async () => {
  const tour = await addTour(supplier);
  await reserve(tour);
  const days = { from: '2027-05-13', to: '2027-05-14' };
  const left = async () => (await calendarOf(tour, days)).map((each) => each.left);

  expect(
    (await change(tour, { ...days, change: 'SET_CAPACITY', capacity: 1 }, supplier.refused)).code,
  ).toBe('capacity_below_sold');
  expect(await left()).toEqual([20, 18]);
  await change(tour, { change: 'SET_CAPACITY', capacity: 30 });
  await edit(tour, { capacity: 1 });
  expect(await left()).toEqual([1, 28]);
  expect((await change(tour, { change: 'RESET_CAPACITY' }, supplier.refused)).code).toBe(
    'capacity_below_sold',
  );
});

test('a copy for next season moves its closed dates with it', async () => {
  const tour = await addTour(supplier, { quota: { closedDates: ['2027-05-19', '2027-10-29'] } });
  const copy = await supplier.post(`/quota-contracts/${tour.quotaContract.id}/copy`, {
    name: 'Next',
    startDate: '2028-04-01',
    endDate: '2028-09-30',
    change: 2500,
  });
  expect(copy).toMatchObject({ capacity: 25, closedDates: ['2028-05-19'], startTimes: ['06:00'] });
});

test('a calendar covers at most 366 days and 20,000 departures', async () => {
  const startTimes = Array.from(
    { length: 96 },
    (_, index) => `${String(index >> 2).padStart(2, '0')}:${(index % 4) * 10 + 10}`,
  );
  const { id: productId } = await addTour(supplier, { quota: { startTimes } });
  const refusalTo = async (to) =>
    (await supplier.refused.get('/calendar', { productId, from: '2027-04-01', to })).errors[0].code;
  expect([await refusalTo('2028-04-01'), await refusalTo('2028-03-31')]).toEqual([
    'too_many_days',
    'too_many_departures',
  ]);
});

test('a moved start time keeps its closure and capacity, and a day closed throughout stays closed', async () => {
  const tour = await addTour(supplier, { quota: { startTimes: ['06:00', '16:00'] } });
  await change(tour, { change: 'CLOSE', times: ['06:00'] });
  await change(tour, { change: 'SET_CAPACITY', capacity: 5, times: ['16:00'] });
  await change(tour, { change: 'CLOSE', from: '2027-05-15', to: '2027-05-15' });
  const seen = async () =>
    (await calendarOf(tour, { from: '2027-05-14', to: '2027-05-15' })).map(
      ({ time, closed, left }) => `${time} ${closed ? 'closed' : left}`,
    );

  await edit(tour, { startTimes: ['06:30', '15:00'] });
  expect(await seen()).toEqual(['06:30 closed', '15:00 5', '06:30 closed', '15:00 closed']);
  await edit(tour, { startTimes: ['06:30', '15:00', '20:00'], version: 2 });
  expect(await seen()).toEqual([
    '06:30 closed',
    '15:00 5',
    '20:00 20',
    '06:30 closed',
    '15:00 closed',
    '20:00 closed',
  ]);
});

test('booked opening hours may grow, but not shrink or move', async () => {
  const tour = await addTour(supplier, { quota: HOURS });
  const { reference } = await reserve(tour, { time: null });
  const open = (opens, closes, client?) =>
    edit(tour, { ...HOURS, openingHours: { opens, closes } }, client);
  for (const [opens, closes] of [
    ['20:00', '22:00'],
    ['10:00', '17:00'],
    ['09:00', '16:00'],
  ]) {
    const { code, errors } = await open(opens, closes, supplier.refused);
    expect([code, errors[1].message]).toEqual([
      'opening_hours_in_use',
      expect.stringContaining(reference),
    ]);
  }
  expect((await open('08:00', '19:00')).version).toBe(2);
});

test('only published packages set the terms of a shared pool', async () => {
  const tour = await addTour(supplier, {
    product: { multiplePackages: true },
    package: { sharedQuota: true },
  });
  const { id } = await addPackage(supplier, tour, { code: 'LUNCH', sharedQuota: true });
  await supplier.post(
    `/products/${tour.id}/quota-contracts`,
    quotaInput([id], { priority: 5, capacity: 70 }),
  );
  const big = await reserve(tour, { guests: party({ ADULT: 30 }) });
  expect((await supplier.refused.post(`/packages/${id}/archive`)).code).toBe('capacity_below_sold');

  await supplier.post(`/reservations/${big.id}/cancel`);
  await reserve(tour);
  await supplier.post(`/packages/${id}/archive`);
  expect(await seatsLeft(supplier, tour)).toBe(18);
  expect(
    (await supplier.refused.post('/reservations', booking(tour, { guests: party({ ADULT: 19 }) })))
      .code,
  ).toBe('sold_out');
});

test.each([true, false])(
  'sharing (%s) cannot change and leave a departure’s own capacity behind',
  async (sharedQuota) => {
    const tour = await addTour(supplier, { package: { sharedQuota } });
    const toggle = (client) =>
      client.put(`/packages/${tour.packageId}`, {
        name: 'Standard',
        code: 'STANDARD',
        sharedQuota: !sharedQuota,
        version: 1,
      });
    await change(tour, { change: 'SET_CAPACITY', capacity: 5 });
    expect((await toggle(supplier.refused)).code).toBe('sharing_under_own_capacity');
    await change(tour, { change: 'RESET_CAPACITY' });
    expect((await toggle(supplier)).sharedQuota).toBe(!sharedQuota);
  },
);

test('whether a guest type takes a seat cannot change under its coming guests', async () => {
  const tour = await addTour(supplier, { guestTypes: [ADULT, INFANT], prices: { ADULT: 100 } });
  const { id } = await reserve(tour, { guests: party({ ADULT: 1, INFANT: 3 }) });
  const [, infant] = (await supplier.get(`/products/${tour.id}/guest-types`)).items;
  const seat = (client) =>
    client.put(`/guest-types/${infant.id}`, { ...INFANT, takesSeat: true, version: 1 });
  expect((await seat(supplier.refused)).code).toBe('seat_rule_in_use');
  await supplier.post(`/reservations/${id}/cancel`);
  expect((await seat(supplier)).takesSeat).toBe(true);
});

test('times that move together keep their own changes, and moving back revives no old one', async () => {
  const tour = await addTour(supplier, { quota: { startTimes: ['09:00', '11:00'] } });
  const seen = async () =>
    (await calendarOf(tour)).map(({ closed, left }) => (closed ? 'closed' : left));
  await change(tour, { change: 'CLOSE', times: ['09:00'] });
  await change(tour, { change: 'SET_CAPACITY', capacity: 30, times: ['11:00'] });
  await edit(tour, { startTimes: ['10:30', '12:30'] });
  expect(await seen()).toEqual(['closed', 30]);

  await change(tour, { change: 'REOPEN' });
  await change(tour, { change: 'SET_CAPACITY', capacity: 5, times: ['12:30'] });
  await edit(tour, { startTimes: ['09:00', '11:00'], version: 2 });
  expect(await seen()).toEqual([20, 5]);
});

test('a departure that moves into another package’s pool does not enlarge it', async () => {
  const tour = await addTour(supplier, {
    product: { multiplePackages: true },
    package: { sharedQuota: true },
  });
  const { id } = await addPackage(supplier, tour, { code: 'LUNCH', sharedQuota: true });
  await supplier.post(
    `/products/${tour.id}/quota-contracts`,
    quotaInput([id], { startTimes: ['10:00'], capacity: 10 }),
  );
  await change(tour, { change: 'SET_CAPACITY', capacity: 50, times: ['06:00'] });
  await edit(tour, { startTimes: ['10:00'] });
  expect(await seatsLeft(supplier, tour)).toBe(10);
});

test('a capacity that someone has changed meanwhile is not overwritten', async () => {
  const tour = await addTour(supplier, { product: { name: 'Ihlara hike' } });
  const path = `/products/${tour.id}/departure-changes`;
  const day = { from: '2027-05-14', to: '2027-05-14' };
  const change = (capacity) => ({
    ...day,
    change: 'SET_CAPACITY',
    capacity,
    expectedCapacities: [20],
  });
  await supplier.post(path, change(12));
  expect((await supplier.refused.post(path, change(30))).code).toBe('capacity_changed');
  expect(await supplier.get('/calendar', { ...day, q: 'ıhlara' })).toMatchObject({
    rows: [{ id: tour.id, name: 'Ihlara hike' }],
    items: [{ capacity: 12 }],
  });
});
