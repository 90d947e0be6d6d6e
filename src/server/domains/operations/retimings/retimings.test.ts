import { extractText } from 'unpdf';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { addAgent, agentBooking, allot, leftFor } from '../../../../../tests/support/agents';
import { addDestination, addPlace } from '../../../../../tests/support/catalogue';
import { START } from '../../../../../tests/support/clock';
import { editSection } from '../../../../../tests/support/desk';
import { serveOnLoopback } from '../../../../../tests/support/loopback';
import { startMailServer } from '../../../../../tests/support/mail-server';
import { connectPartner, resellerOf } from '../../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { connectViator } from '../../../../../tests/support/resellers';
import { addNeed, addResource } from '../../../../../tests/support/resources';
import { retime, retimingOf } from '../../../../../tests/support/retimings';
import { addRun, boardOf, publishPlan } from '../../../../../tests/support/runs';
import { addLiveSite, GUEST, visitorOf } from '../../../../../tests/support/storefront';
import { addTour, booking, party, quotaInput } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { viatorBooking, viatorOf } from '../../../../../tests/support/viator';
import { localTimeAt } from '../../../../shared/dates';
import { rowsOf } from '../../../platform/db/rows';
import { retimingDifferences } from '../../console/backups/check-retimings';
import { restockShelves } from '../../offer/availability/restock';

const mailServer = await startMailServer();
afterAll(mailServer.close);
const heard = [];
const hook = await serveOnLoopback((_, text) => (heard.push(JSON.parse(text)), [204, '']));
afterAll(hook.close);
const kervan = await useKervan({
  settings: { ...mailServer.settings, ALLOW_PRIVATE_ADDRESSES: 'true' },
});
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const cave = await addPlace(supplier);
beforeEach(() => kervan.clock.set(START));

const date = '2027-05-14';
let guests = 0;
const reserve = (tour, fields?) =>
  supplier.post(
    '/reservations',
    booking(tour, {
      confirm: true,
      contact: { name: 'Li', email: `li${++guests}@example.test` },
      ...fields,
    }),
  );
const read = ({ id }) => supplier.get(`/reservations/${id}`);
const departures = async ({ packageId }, day = date) =>
  (await supplier.get(`/packages/${packageId}/departures`, { from: day, to: day })).items;
const timesOf = async (tour, day?) => (await departures(tour, day)).map(({ time }) => time);
const obstacleTo = async (...scope) =>
  (await supplier.post('/retimings/preview', retimingOf(...scope))).obstacles[0];

async function newsFor({ id }) {
  await kervan.settled();
  const { items } = await supplier.get(`/reservations/${id}/messages`);
  return items.filter(({ kind }) => kind === 'reservation_retimed');
}

function eventIn({ raw }) {
  const [, attached] = /text\/calendar[^]*?\r\n\r\n([^]*?)\r\n--/.exec(raw);
  const calendar = Buffer.from(attached, 'base64').toString();
  return [/UID:(\S+)/, /SEQUENCE:(\d+)/, /DTSTART:(\w+)/].map((each) => each.exec(calendar)[1]);
}

async function addPickUpTour(options?, minutesBefore = 60) {
  const tour = await addTour(supplier, options);
  const pickUpPlaces = [{ placeId: cave.id, minutesBefore }];
  await editSection(supplier, tour, 'points', { transferType: 'PICK_UP', pickUpPlaces });
  return tour;
}

async function editTimes({ quotaContract: { id }, packageId }, startTimes) {
  const { version } = await supplier.get(`/quota-contracts/${id}`);
  const body = quotaInput([packageId], { startTimes, version });
  return supplier.send('PUT', `/quota-contracts/${id}`, { body });
}

test('a departure moves with its seats, its capacity and its rates, and each party is told once', async () => {
  const tour = await addPickUpTour({
    rates: [
      { guestType: 'ADULT', amount: 20_000 },
      { guestType: 'ADULT', amount: 9000, fromTime: '06:30', toTime: '12:00' },
    ],
  });
  const change = { change: 'SET_CAPACITY', capacity: 9, from: date, to: date };
  await supplier.post(`/products/${tour.id}/departure-changes`, change);
  const sold = await reserve(tour, { guests: party({ ADULT: 2 }), pickUpPlaceId: cave.id });
  await kervan.settled();
  const scope = retimingOf(tour, '06:40');
  const { fingerprint, ...seen } = (await supplier.post('/retimings/preview', scope)).result;
  expect(seen).toMatchObject({
    minutes: 40,
    parties: [
      {
        reach: 'EMAIL',
        pickUp: { from: '2027-05-14T02:00:00.000Z', to: '2027-05-14T02:40:00.000Z' },
      },
    ],
  });
  expect(await timesOf(tour)).toEqual(['06:00']);

  const input = { ...scope, fingerprint, reason: 'Wind' };
  expect(await supplier.post('/retimings', input)).toEqual(seen);
  expect((await supplier.refused.post('/retimings', input)).code).toBe('departure_retimed');
  expect(await departures(tour)).toMatchObject([
    { time: '06:40', movedFrom: '06:00', capacity: 9, left: 7, price: { amount: 20_000 } },
  ]);
  expect(await timesOf(tour, '2027-05-15')).toEqual(['06:00']);
  expect((await supplier.refused.post('/reservations', booking(tour))).status).toBe(409);
  const late = await reserve(tour, { time: '06:40', guests: party({ ADULT: 1 }) });
  expect(late.total).toBe(20_000);

  const moved = await read(sold);
  expect(moved).toMatchObject({
    time: '06:40',
    total: 40_000,
    pickUpAt: seen.parties[0].pickUp.to,
  });
  expect(await newsFor(sold)).toMatchObject([
    { body: expect.stringMatching(/from 06:00 to 06:40[^]*05:40[^]*Wind/) },
  ]);
  const mails = mailServer.received.filter(({ to }) => to.includes(sold.contact.email));
  expect(mails.map(eventIn)).toEqual([
    [sold.id, String(sold.version), '20270514T020000Z'],
    [sold.id, String(sold.version + 1), '20270514T024000Z'],
  ]);

  const grown = await supplier.post(`/reservations/${sold.id}/changes`, {
    guests: [...moved.guests.map(({ id, type }) => ({ id, type })), { type: 'ADULT' }],
  });
  expect(grown.total).toBe(60_000);
});

test('it moves again, and back, and the check finds a reservation that was left behind', async () => {
  const tour = await addTour(supplier, { quota: { startTimes: ['06:00', '07:00'] } });
  const sold = await reserve(tour);
  expect((await obstacleTo(tour, '07:00')).code).toBe('departure_clash');
  await retime(supplier, tour, '06:40');
  await retime(supplier, tour, '06:00', { time: '07:00' });
  await retime(supplier, tour, '07:30', { time: '06:40' });
  expect(await departures(tour)).toMatchObject([
    { time: '06:00', movedFrom: '07:00', sold: 0 },
    { time: '07:30', movedFrom: '06:00', sold: sold.seats },
  ]);

  await retime(supplier, tour, '07:00', { time: '06:00' });
  const differences = () =>
    kervan.system.transaction(({ db, now }) => rowsOf(db, retimingDifferences(now)));
  const place = (time) =>
    kervan.sql('update reservations set time = $2 where id = $1', [sold.id, time]);
  expect(await differences()).toEqual([]);
  await place('06:00');
  expect(await differences()).toHaveLength(1);
  await place('07:30');

  await retime(supplier, tour, '06:00', { time: '07:30' });
  expect((await read(sold)).time).toBe('06:00');
  const left = await kervan.sql('select from departure_overrides where product_id = $1', [tour.id]);
  expect(left).toEqual([]);
});

test('a booking after the preview stops the move, and a guest in the checkout is shown the new time', async () => {
  const tour = await addTour(supplier);
  const scope = retimingOf(tour, '06:40');
  const preview = async () => (await supplier.post('/retimings/preview', scope)).result.fingerprint;
  const stale = await preview();
  await reserve(tour);
  const refusal = await supplier.refused.post('/retimings', { ...scope, fingerprint: stale });
  expect([refusal.code, await timesOf(tour)]).toEqual(['departure_changed', ['06:00']]);

  const fingerprint = await preview();
  const checkout = await visitorOf(kervan).hold(await addLiveSite(supplier), tour);
  expect(checkout.html).toContain('name="hours" value="06:00"');
  expect(await supplier.post('/retimings', { ...scope, fingerprint })).toMatchObject({ holds: 1 });
  const again = await checkout.submit('book', { ...GUEST, hours: '06:00' });
  expect(again.alert).toContain('start time has just changed');
  expect(again.html).toContain('name="hours" value="06:40"');
});

test('an earlier time takes nothing from free cancellation, and an option ends with the start', async () => {
  const tour = await addTour(supplier);
  const sold = await reserve(tour);
  const option = await reserve(tour, { confirm: false });
  await kervan.sql(
    `with kept as (update reservations set is_option = true, expires_at = starts_at where id = $1 returning *)
    update seat_claims set expires_at = kept.expires_at from kept where reservation_id = kept.id`,
    [option.id],
  );
  await retime(supplier, tour, '04:00');
  expect((await read(option)).expiresAt).toBe('2027-05-14T01:00:00.000Z');
  await retime(supplier, tour, '05:00', { time: '04:00' });
  expect((await read(option)).expiresAt).toBe('2027-05-14T02:00:00.000Z');

  expect((await read(sold)).promisedStart).toBe('2027-05-14T03:00:00.000Z');
  const voucher = await supplier.get(`/reservations/${sold.id}/voucher`);
  const { text } = await extractText(new Uint8Array(voucher), { mergePages: true });
  expect(text).toMatch(/before it was moved: 14 May 2027, 06:00/);

  const rate = async () =>
    (await supplier.get(`/reservations/${sold.id}/cancel-preview`)).refundRate;
  kervan.clock.set('2027-05-13T06:00:00+03:00');
  expect(await rate()).toBe(10_000);
  kervan.clock.advance(60_000);
  expect(await rate()).toBe(0);
});

test('the cut-off, an allotment and the stored shelf follow the new time', async () => {
  const quota = { startDate: date, endDate: date, cutoffMinutes: 60, capacity: 8 };
  const own = await addSupplier(kervan, admin);
  const tour = await addTour(own, { quota });
  const agent = await addAgent(own);
  await allot(own, agent, tour, { startTimes: ['06:00'], releaseHours: 2 });
  await own.post('/reservations', agentBooking(tour, agent));
  await own.post('/reservations', booking(tour, { confirm: true, guests: party({ ADULT: 2 }) }));
  const site = await addLiveSite(own);
  await kervan.runJob(restockShelves);
  await retime(own, tour, '09:00');
  expect(
    await kervan.sql('select kind from agent_notices where agent_id = $1', [agent.id]),
  ).toEqual([{ kind: 'CHANGED' }]);

  async function stateAt(time) {
    kervan.clock.set(`${date}T${time}:00+03:00`);
    const listed = [];
    for (const query of ['', `?date=${date}`])
      listed.push(
        (await visitorOf(kervan).open(`${site.url}/en/search${query}`)).html.includes(tour.id),
      );
    await kervan.runJob(restockShelves);
    return [await leftFor(own, tour), await leftFor(own, tour, agent), ...listed];
  }
  expect(await stateAt('06:30')).toEqual([0, 4, false, false]);
  expect(await stateAt('07:00')).toEqual([4, 4, true, true]);
  expect(await stateAt('07:59')).toEqual([4, 4, true, true]);
  expect(await stateAt('08:00')).toEqual([4, 4, false, false]);
});

test('a reseller is told, and its old availability id books nothing and moves nothing', async () => {
  const tour = await addTour(supplier);
  const { key } = await connectPartner(admin, supplier, { productIds: [tour.id] });
  const reseller = resellerOf(kervan, key);
  const order = await reseller.order(tour);
  const { uuid } = await reseller.book(tour);
  await reseller.call('POST', '/notifications/subscriptions', {
    url: hook.url,
    notificationTypes: ['BOOKING_UPDATE', 'AVAILABILITY_UPDATE'],
  });
  await retime(supplier, tour, '06:40');
  await kervan.settled();
  expect(
    heard.map((each) => [each.notificationType, each.data.uuid ?? each.data.productId]).sort(),
  ).toEqual([
    ['AVAILABILITY_UPDATE', tour.id],
    ['BOOKING_UPDATE', uuid],
  ]);

  const newId = '2027-05-14T06:40:00+03:00';
  expect((await reseller.send('POST', '/bookings', order)).body).toMatchObject({
    error: 'INVALID_AVAILABILITY_ID',
    errorMessage: expect.stringContaining(newId),
  });
  const update = { availabilityId: order.availabilityId, notes: 'Vegan' };
  expect(await reseller.call('PATCH', `/bookings/${uuid}`, update)).toMatchObject({
    availabilityId: newId,
    notes: 'Vegan',
  });
  const { options } = await reseller.call('GET', `/products/${tour.id}`);
  expect(options[0].availabilityLocalStartTimes).toEqual(['06:00', '06:40']);
});

test('publishing, retiming and cancelling name the reseller that staff must tell themselves', async () => {
  const own = await addSupplier(kervan, admin);
  const tour = await addTour(own);
  const octo = await connectPartner(admin, own);
  await resellerOf(kervan, octo.key).book(tour);
  const connection = await connectViator(admin, own);
  const sold = await viatorOf(kervan, connection).v1('booking', viatorBooking(tour));
  const toTell = (parties) =>
    parties.flatMap((each) => (each.resellerToTell ? [[each.reference, each.resellerToTell]] : []));
  const viator = [[sold.SupplierConfirmationNumber, connection.name]];

  const { parties } = await retime(own, tour, '06:40');
  expect([parties.length, toTell(parties)]).toEqual([2, viator]);

  const reservationIds = parties.map(({ id }) => id);
  await kervan.sql(`update reservations set hotel = 'Moon Pension' where product_id = $1`, [
    tour.id,
  ]);
  await addRun(own, { date, departsAt: `${date}T03:40:00.000Z`, reservationIds });
  const publication = await own.post('/plan/publication/preview', { date });
  expect([publication.parties.length, toTell(publication.parties)]).toEqual([2, viator]);

  const departures = [{ productId: tour.id, date, time: '06:40' }];
  const { reservations } = await own.post('/departure-cancellations/preview', { departures });
  expect([reservations.length, toTell(reservations)]).toEqual([2, viator]);

  const { items } = await own.post('/departure-cancellations', { departures, cause: 'WEATHER' });
  for (const listed of [reservations, items])
    expect(listed).toEqual(
      expect.arrayContaining(
        [
          { partnerName: octo.partner.name },
          { partnerName: connection.partner.name, partnerReference: expect.any(String) },
        ].map((seller) => expect.objectContaining({ ...seller, buyer: 'PARTNER' })),
      ),
    );
});

test('a later edit of the contract leaves the retimed day where it is', async () => {
  const tour = await addTour(supplier);
  await reserve(tour);
  await retime(supplier, tour, '06:40');
  expect((await editTimes(tour, ['06:15'])).status).toBe(200);
  expect(await departures(tour)).toMatchObject([{ time: '06:40', movedFrom: '06:15' }]);
  expect((await editTimes(tour, ['06:15', '06:40'])).body.code).toBe('departure_clash');
  expect((await editTimes(tour, ['05:00', '06:40'])).status).toBe(200);
  expect((await departures(tour)).map(({ time, movedFrom }) => [time, movedFrom])).toEqual([
    ['05:00', undefined],
    ['06:40', undefined],
  ]);
});

test('products that share a basket move together with their published run, unless it is taken then', async () => {
  const day = { date: '2027-06-02' };
  const basket = await addResource(supplier);
  const [flight, twin, other] = [
    await addPickUpTour(),
    await addTour(supplier),
    await addTour(supplier),
  ];
  const later = await addTour(supplier, { quota: { startTimes: ['08:00'] } });
  for (const tour of [flight, twin, later]) await addNeed(supplier, tour, [basket]);
  const rider = await reserve(flight, { ...day, pickUpPlaceId: cave.id });
  await reserve(twin, day);
  await reserve(later, { ...day, time: '08:00' });
  const { items } = await supplier.get('/leaving-products', {
    ...day,
    time: '06:00',
    productId: flight.id,
  });
  const suggested = items.filter(({ isSuggested }) => isSuggested).map(({ id }) => id);
  expect(suggested.sort()).toEqual([flight.id, twin.id].sort());
  expect(items.map(({ id }) => id)).toContain(other.id);
  expect(items.map(({ id }) => id)).not.toContain(later.id);

  await addRun(supplier, {
    ...day,
    departsAt: rider.startsAt,
    carrierId: (await addResource(supplier, { kind: 'VEHICLE' })).id,
    driverId: (await addResource(supplier, { kind: 'DRIVER' })).id,
    reservationIds: [rider.id],
  });
  await publishPlan(supplier, day.date);
  const [before] = (await boardOf(supplier, day.date)).runs;
  expect((await obstacleTo(flight, '06:40', day)).code).toBe('too_few_resources');
  expect((await obstacleTo([flight, twin], '07:30', day)).code).toBe('too_few_resources');

  expect(await retime(supplier, [flight, twin], '06:40', day)).toMatchObject({ runs: 1 });
  const [run] = (await boardOf(supplier, day.date)).runs;
  expect(Date.parse(run.startsAt) - Date.parse(before.startsAt)).toBe(40 * 60_000);
  expect((await supplier.post('/plan/publication/preview', day)).parties).toEqual([]);
  expect(await newsFor(rider)).toHaveLength(1);
});

test('a pick-up crosses midnight, and a departure does not; nothing moves into the past', async () => {
  const tour = await addPickUpTour({ quota: { startTimes: ['00:30'] } });
  const sold = await reserve(tour, { time: '00:30', pickUpPlaceId: cave.id });
  expect((await obstacleTo(tour, '23:50', { time: '00:30' })).code).toBe('across_midnight');
  await retime(supplier, tour, '01:30', { time: '00:30' });
  expect((await read(sold)).pickUpAt).toBe('2027-05-13T21:30:00.000Z');

  const from = { time: '01:30' };
  kervan.clock.set('2027-05-14T00:10:00+03:00');
  expect((await obstacleTo(tour, '00:05', from)).code).toBe('time_has_passed');
  expect((await obstacleTo(tour, '01:00', from)).code).toBe('pick_up_has_passed');
  kervan.clock.set('2027-05-14T01:40:00+03:00');
  expect(await obstacleTo(tour, '02:00', from)).toBeUndefined();
  kervan.clock.set('2027-05-14T04:40:00+03:00');
  expect((await obstacleTo(tour, '09:00', from)).code).toBe('departure_has_left');
});

test('when the clocks go forward, a skipped time is refused, and the move is in real minutes', async () => {
  kervan.clock.set('2027-03-01T10:00:00Z');
  const { id: destinationId } = await addDestination(admin, { timeZone: 'Europe/Berlin' });
  const season = { startDate: '2027-03-01' };
  const tour = await addTour(supplier, {
    product: { destinationId },
    quota: season,
    price: season,
  });
  const day = { date: '2027-03-28' };
  await reserve(tour, day);
  expect((await obstacleTo(tour, '02:30', day)).code).toBe('time_is_skipped');
  expect(await retime(supplier, tour, '01:30', day)).toMatchObject({ minutes: -210 });
});

test('a ride that has set out keeps its times, unless staff say that nobody has been fetched', async () => {
  const tour = await addPickUpTour();
  const clockOf = (moment) => localTimeAt(new Date(moment), 'Europe/Istanbul');
  async function timesAfter(day, fields) {
    kervan.clock.set(START);
    const parties = [];
    for (const hotel of ['First', 'Second', 'Later'])
      parties.push(await reserve(tour, { date: day, hotel }));
    const unplanned = await reserve(tour, { date: day, pickUpPlaceId: cave.id });
    for (const [riders, times] of [
      [parties.slice(0, 2), ['05:00', '05:40']],
      [parties.slice(2), ['05:45']],
    ]) {
      const { id, version, stops } = await addRun(supplier, {
        ...{ date: day, departsAt: unplanned.startsAt },
        reservationIds: riders.map((each) => each.id),
      });
      const keyOf = (rider) => stops.find((stop) => stop.reservationIds[0] === rider.id).key;
      await supplier.put(`/runs/${id}/stops`, {
        version,
        stops: riders.map((rider, index) => ({ key: keyOf(rider), time: times[index] })),
      });
    }
    await publishPlan(supplier, day);
    await kervan.settled();
    kervan.clock.set(`${day}T05:10:00+03:00`);
    expect((await obstacleTo(tour, '05:35', { date: day })).code).toBe('pick_up_too_late');
    expect((await retime(supplier, tour, '07:00', { date: day, ...fields })).pastPickUps).toBe(3);

    const { runs, work } = await boardOf(supplier, day);
    expect(work.filter(({ kind }) => kind === 'UNTOLD' || kind === 'FAULT')).toEqual([]);
    const told = [];
    for (const each of [...parties, unplanned]) told.push(clockOf((await read(each)).pickUpAt));
    const [{ body }] = await newsFor(parties[0]);
    return { told, starts: runs.map((run) => clockOf(run.startsAt)), body };
  }

  expect(await timesAfter('2027-06-10')).toEqual({
    told: ['05:00', '05:40', '06:45', '05:00'],
    starts: ['05:00', '06:45'],
    body: expect.not.stringContaining('First'),
  });
  expect(await timesAfter('2027-06-11', { movesPastPickUps: true })).toEqual({
    told: ['06:00', '06:40', '06:45', '06:00'],
    starts: ['06:00', '06:45'],
    body: expect.stringContaining('First'),
  });
});

test('a copy of the product leaves at its contract’s time, with the capacity that the day was given', async () => {
  const tour = await addTour(supplier);
  const change = { change: 'SET_CAPACITY', capacity: 9, from: date, to: date };
  await supplier.post(`/products/${tour.id}/departure-changes`, change);
  await retime(supplier, tour, '06:40');
  const copy = await supplier.post(`/products/${tour.id}/duplicate`, {
    name: 'Copy',
    code: 'COPY',
  });
  const [{ id: packageId }] = (await supplier.get(`/products/${copy.id}/packages`)).items;
  expect(await departures({ packageId })).toMatchObject([{ time: '06:00', capacity: 9 }]);
});
