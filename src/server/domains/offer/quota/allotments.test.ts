import { beforeEach, expect, test } from 'vitest';
import {
  addAgent,
  agentAsInput,
  agentBooking,
  allot,
  allotmentOf,
  editAgent,
  leftFor,
} from '../../../../../tests/support/agents';
import { runCheck } from '../../../../../tests/support/check';
import { START } from '../../../../../tests/support/clock';
import { sameGuests } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { counts, importSheet } from '../../../../../tests/support/sheets';
import {
  addPackage,
  addTour,
  booking,
  party,
  quotaInput,
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { MINUTE } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const hotel = await addAgent(supplier, { name: 'Hotel' });
const agency = await addAgent(supplier, { name: 'Agency' });
beforeEach(() => kervan.clock.set(START));

const DAY = '2027-05-14';
const sell = (tour, adults, fields?) =>
  supplier.post(
    '/reservations',
    booking(tour, { guests: party({ ADULT: adults }), confirm: true, ...fields }),
  );
const refusedAllotment = ({ id }, tour, fields?) =>
  supplier.refused.post(`/agents/${id}/allotments`, allotmentOf(tour, fields));
const setCapacity = ({ id }, capacity) =>
  supplier.send('POST', `/products/${id}/departure-changes`, {
    body: { change: 'SET_CAPACITY', capacity, from: DAY, to: DAY },
  });
const left = async (tour, date?) => [
  await leftFor(supplier, tour, hotel, date),
  await leftFor(supplier, tour, agency, date),
  await leftFor(supplier, tour, undefined, date),
];

test('an allotment keeps seats on its own days and times, and its edits are in the agent’s history', async () => {
  const tour = await addTour(supplier, { quota: { startTimes: ['06:00', '09:00'] } });
  const chosen = { weekdays: [5, 6], startTimes: ['09:00'], skippedDates: ['2027-05-15'] };
  const { id } = await allot(supplier, hotel, tour, chosen);
  const days = { from: '2027-05-13', to: '2027-05-15' };
  const all = async () =>
    (await supplier.get(`/packages/${tour.packageId}/departures`, days)).items.map(
      (each) => each.left,
    );
  expect(await all()).toEqual([20, 20, 20, 14, 20, 20]);

  const edit = allotmentOf(tour, { ...chosen, seats: 8, version: 1 });
  await supplier.put(`/allotments/${id}`, edit);
  expect(await all()).toEqual([20, 20, 20, 12, 20, 20]);
  expect((await supplier.send('PUT', `/allotments/${id}`, { body: edit })).status).toBe(409);
  await supplier.delete(`/allotments/${id}`);
  expect(await all()).toEqual([20, 20, 20, 20, 20, 20]);
  const { items } = await supplier.get(`/agents/${hotel.id}/history`);
  expect(items.slice(0, 3)).toMatchObject([
    { subject: 'Allotment', action: 'delete' },
    { subjectName: tour.name, changes: [{ field: 'seats', before: 6, after: 8 }] },
    { action: 'create' },
  ]);
});

test('an allotment that could keep nothing is refused with the cause', async () => {
  const tour = await addTour(supplier);
  const foreign = await addTour(await addSupplier(kervan, admin));
  const off = await addAgent(supplier, { active: false });
  const refusals = [
    await refusedAllotment(hotel, tour, { startTimes: ['07:00'] }),
    await refusedAllotment(hotel, tour, { releaseHours: 8000 }),
    await refusedAllotment(hotel, tour, { endDate: '2031-01-01' }),
    await refusedAllotment(hotel, foreign),
    await refusedAllotment(off, tour),
  ];
  expect(refusals.map(({ code, errors }) => errors?.[0]?.code ?? code)).toEqual([
    'allotment_keeps_nothing',
    'allotment_keeps_nothing',
    'allotment_too_far_ahead',
    'unknown_package',
    'agent_may_not_sell',
  ]);
});

test('allotments never exceed the capacity together, whichever of the two changes', async () => {
  const tour = await addTour(supplier);
  await allot(supplier, hotel, tour, { seats: 12 });
  kervan.clock.advance(MINUTE);
  const over = await refusedAllotment(agency, tour, { seats: 9, startDate: DAY });
  expect(JSON.stringify(over)).toContain(
    'Allotments would keep 21 on 14 May 2027 at 06:00 (Hotel: 12, Agency: 9), and the capacity would be 20.',
  );
  const smaller = quotaInput([tour.packageId], { capacity: 11, version: 1 });
  expect(
    (await supplier.refused.put(`/quota-contracts/${tour.quotaContract.id}`, smaller)).code,
  ).toBe('allotments_over_capacity');

  await sell(tour, 5);
  expect((await setCapacity(tour, 16)).body.code).toBe('capacity_below_kept');
  expect([(await setCapacity(tour, 17)).status, await left(tour)]).toEqual([200, [12, 0, 0]]);
});

test('an agent that is off, or may not sell the product, keeps nothing, and comes back only where there is room', async () => {
  const [tour, other] = [await addTour(supplier), await addTour(supplier)];
  const agent = await addAgent(supplier);
  const { id } = await allot(supplier, agent, tour, { seats: 12 });
  await editAgent(supplier, agent, { productIds: [other.id] });
  expect(await leftFor(supplier, tour)).toBe(20);
  const off = await editAgent(supplier, agent, { productIds: null, active: false });
  expect((await supplier.get(`/allotments/${id}`)).status).toBe('SUSPENDED');
  await sell(tour, 20);

  await allot(supplier, hotel, tour, { seats: 9 });
  const again = await supplier.refused.put(`/agents/${agent.id}`, {
    ...agentAsInput(off),
    active: true,
  });
  expect(again.code).toBe('allotments_over_capacity');
  await supplier.delete(`/agents/${agent.id}`);
  expect((await supplier.send('GET', `/allotments/${id}`)).status).toBe(404);
});

test('an allotment names the departures that were too full, takes nothing from an older one, and gets seats as they come free', async () => {
  const tour = await addTour(supplier);
  await allot(supplier, hotel, tour);
  const { id } = await sell(tour, 3);
  await sell(tour, 9);
  kervan.clock.advance(MINUTE);
  expect((await allot(supplier, agency, tour)).shortfalls).toEqual({
    total: 1,
    first: [{ date: DAY, time: '06:00', missing: 4 }],
  });
  expect(await left(tour)).toEqual([6, 2, 0]);
  await supplier.post(`/reservations/${id}/cancel`);
  expect(await left(tour)).toEqual([6, 5, 0]);
});

test('packages that share their quota share what is kept, but only where the allotment’s package runs', async () => {
  const tour = await addTour(supplier, {
    product: { multiplePackages: true },
    package: { sharedQuota: true },
  });
  const { id: packageId } = await addPackage(supplier, tour, { code: 'B', sharedQuota: true });
  await supplier.post(
    `/products/${tour.id}/quota-contracts`,
    quotaInput([packageId], { weekdays: [5] }),
  );
  await allot(supplier, hotel, { packageId });
  await supplier.post('/reservations', agentBooking(tour, hotel, 4));
  expect([await left(tour), await left(tour, '2027-05-15')]).toEqual([
    [16, 14, 14],
    [20, 20, 20],
  ]);
  await sell(tour, 20, { date: '2027-05-15' });
});

test('a change or a move takes only the seats that its own buyer may take', async () => {
  const tour = await addTour(supplier);
  await allot(supplier, hotel, tour);
  const [plain, theirs] = [
    await sell(tour, 14),
    await supplier.post('/reservations', agentBooking(tour, hotel)),
  ];
  const change = async ({ id }, body) =>
    (await supplier.send('POST', `/reservations/${id}/changes`, { body })).body.code;
  const oneMore = (sold) => ({ guests: [...sameGuests(sold), { type: 'ADULT' }] });
  expect([await change(plain, oneMore(plain)), await change(theirs, oneMore(theirs))]).toEqual([
    'sold_out',
    undefined,
  ]);

  const date = '2027-05-15';
  await sell(tour, 13, { date });
  const pair = await sell(tour, 2, { date: '2027-05-16' });
  const move = { departure: { packageId: tour.packageId, date, time: '06:00' } };
  expect([await change(pair, move), await change(theirs, move)]).toEqual(['sold_out', undefined]);
  expect([await left(tour), await left(tour, date)]).toEqual([
    [6, 0, 0],
    [4, 1, 1],
  ]);
});

test('a cancelled departure’s guests move into kept seats only if their agent has them', async () => {
  const tour = await addTour(supplier);
  const next = { date: '2027-05-15', time: '06:00' };
  await allot(supplier, hotel, tour);
  await sell(tour, 11, { date: next.date });
  const theirs = await supplier.post('/reservations', agentBooking(tour, hotel, 7));
  const [first, second] = [await sell(tour, 2), await sell(tour, 1)];
  const departures = [{ productId: tour.id, date: DAY, time: '06:00' }];
  const preview = await supplier.post('/departure-cancellations/preview', { departures });
  const optionOf = ({ id }) => preview.reservations.find((each) => each.id === id).options[0];
  expect([
    preview.room[optionOf(theirs).pool],
    optionOf(theirs).kept,
    optionOf(first).kept,
  ]).toEqual([3, 6, 0]);

  const moving = (...sold) => ({
    departures,
    cause: 'WEATHER',
    moves: sold.map(({ id }) => ({ reservationId: id, ...next })),
  });
  expect(
    (
      await supplier.send('POST', '/departure-cancellations', {
        body: moving(theirs, first, second),
      })
    ).status,
  ).toBe(409);
  await supplier.post('/departure-cancellations', moving(theirs, first));
  await kervan.settled();
  expect([
    await left(tour, next.date),
    (await supplier.get(`/reservations/${second.id}`)).status,
  ]).toEqual([[0, 0, 0], 'CANCELLED']);
});

test('an import and its preview leave kept seats to their agent, over several batches', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 30 } });
  await allot(supplier, hotel, tour, { seats: 10 });
  const sellers = [...Array(3).fill('Hotel'), ...Array(11).fill(''), ...Array(3).fill('Hotel')];
  const done = await importSheet(kervan, supplier, 'reservations', [
    'Rezervasyon no;Tur;Tarih;Yetişkin;Müşteri;Agent',
    ...sellers.map((agent, index) => `A${index};${tour.code};14.05.2027;2;Noor;${agent}`),
  ]);
  expect([done.counts, Object.keys(done.reasons), await left(tour)]).toEqual([
    counts({ created: 15, refused: 2 }),
    ['15', '18'],
    [0, 0, 0],
  ]);
});

test('the check finds seats that count for the wrong agent', async () => {
  const { id, reference } = await supplier.post(
    '/reservations',
    agentBooking(await addTour(supplier), hotel),
  );
  const seats = async () => (await runCheck(kervan)).find(({ name }) => name === 'seats').examples;
  expect(await seats()).toEqual([]);
  await kervan.sql('update seat_claims set agent_id = null where reservation_id = $1', [id]);
  expect(await seats()).toEqual([
    `Reservation ${reference} was sold by agent ${hotel.id}, and its seats count for no agent`,
  ]);
});
