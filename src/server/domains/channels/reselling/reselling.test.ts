import { afterAll, beforeEach, expect, test } from 'vitest';
import { addPlace, called } from '../../../../../tests/support/catalogue';
import { differencesIn } from '../../../../../tests/support/check';
import { START } from '../../../../../tests/support/clock';
import { addParty, addPublishedRun, linkedPhone } from '../../../../../tests/support/crew';
import { editSection, POLICY } from '../../../../../tests/support/desk';
import { serveOnLoopback } from '../../../../../tests/support/loopback';
import { connectPartner, resellerOf } from '../../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { connectGetYourGuide, connectViator } from '../../../../../tests/support/resellers';
import { addTour, ADULT, booking, priceInput, seatsLeft } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { createContext } from '../../../platform/context';
import {
  amendBooking,
  bookByReference,
  cancelBooking,
  confirmHold,
  holdSeats,
  releaseHold,
} from './bookings';
import { admit } from './calls';
import { offeredOn } from './departures';
import { travellers } from './options';
import { mendedJson } from './wire';

/** The use cases that the protocols share. Each protocol's own tests call them over HTTP. */

const PLATFORM_KEY = 'the-key-of-the-whole-platform';
const farEnd = await serveOnLoopback(() => [202, '']);
afterAll(farEnd.close);
const kervan = await useKervan({
  settings: { VIATOR_API_KEY: PLATFORM_KEY, GETYOURGUIDE_URL: farEnd.url, VIATOR_URL: farEnd.url },
});
const admin = await addAdmin(kervan);
const [supplier, other] = [await addSupplier(kervan, admin), await addSupplier(kervan, admin)];
beforeEach(() => kervan.clock.set(START));

const admitted = (credentials) =>
  admit((actor) => createContext(kervan.services, actor, 'en'), credentials);
const asViator = ({ key, supplierId }) =>
  admitted({ protocol: 'VIATOR', key: key ?? PLATFORM_KEY, supplierId: String(supplierId) });
const asGyg = ({ username, password }) =>
  admitted({ protocol: 'GETYOURGUIDE', username, key: password });
const kindOf = (work) =>
  work.then(
    () => 'DONE',
    (error) => error.kind ?? Promise.reject(error),
  );

const viator = await asViator(await connectViator(admin, supplier));
const gyg = await asGyg(await connectGetYourGuide(admin, supplier));

const DAY = '2027-05-14';
const adults = (count) => travellers([{ category: 'ADULT', count }]);
const tripOn = ({ packageId }, count = 2, more?) => ({
  ...{ packageId, date: DAY, time: '06:00', party: adults(count) },
  ...more,
});
const details = { name: 'Noor Haddad' };
const bells = async (kind) =>
  (await supplier.get('/notifications', { pageSize: 100 })).items.filter(
    (each) => each.kind === kind,
  );

test('a credential opens only its own protocol and its own supplier', async () => {
  const octo = await connectPartner(admin, supplier);
  const made = await connectGetYourGuide(admin, supplier);
  const own = await connectViator(admin, supplier);
  const tried = [
    asGyg(made),
    asGyg({ ...made, username: 'someone\0else' }),
    asGyg({ username: '', password: octo.key }),
    asViator({ key: octo.key, supplierId: own.supplierId }),
    asViator({ key: own.key, supplierId: 7 }),
  ];
  expect(await Promise.all(tried.map(kindOf))).toEqual([
    ...['DONE', 'WRONG_KEY', 'WRONG_KEY', 'WRONG_KEY', 'UNKNOWN_SUPPLIER'],
  ]);
  for (const key of [made.password, own.key])
    expect((await resellerOf(kervan, key).send('GET', '/supplier')).body.error).toBe('FORBIDDEN');

  const stored = JSON.stringify(
    await kervan.sql(`select to_json(c) from connections c union all select to_json(w) from webhooks w
      union all select to_json(h) from history h`),
  );
  for (const secret of [made.password, made.outgoing.password, own.key])
    expect(stored).not.toContain(secret);

  const { key } = await supplier.put(`/connections/${made.id}/protocol`, { protocol: 'OCTO' });
  expect(await kindOf(asGyg(made))).toBe('WRONG_KEY');
  expect(await kindOf(admitted({ protocol: 'OCTO', key }))).toBe('DONE');
});

test('no supplier can take the calls that Viator makes for another', async () => {
  const own = await connectViator(admin, supplier);
  const shared = await connectViator(admin, supplier, { key: null, supplierId: 501 });
  const { id } = await connectPartner(admin, other, { protocol: 'VIATOR' });
  const enter = async (client, supplierId, key) => {
    const body = { protocol: 'VIATOR', supplierId, key };
    const reply = await client.send('PUT', `/connections/${id}/credentials`, { body });
    return reply.body.errors?.[0].code ?? reply.status;
  };
  expect([
    await enter(other, 502, own.key),
    await enter(other, 502, PLATFORM_KEY),
    await enter(other, 502, null),
    await enter(admin, 501, null),
    // Its own key with another's id leads only to itself.
    await enter(other, 501, 'a-key-of-the-other-supplier'),
  ]).toEqual(['key_taken', 'key_taken', 'required', 'supplier_id_taken', 200]);
  expect((await asViator(shared)).connection.id).toBe(shared.id);
  expect(await kindOf(asViator({ key: null, supplierId: 502 }))).toBe('UNKNOWN_SUPPLIER');
  expect(await enter(admin, 502, null)).toBe(200);
  expect((await asViator({ key: null, supplierId: 502 })).connection.id).toBe(id);
});

test('departures have their room and prices, per person and per group, timed and all day', async () => {
  const tiered = await addTour(supplier, {
    guestTypes: [ADULT],
    rates: [
      { guestType: 'ADULT', amount: 20_000 },
      { guestType: 'ADULT', minParty: 4, amount: 15_000 },
    ],
    quota: { capacity: 5, cutoffMinutes: 60 },
  });
  await supplier.post('/reservations', booking(tiered, { confirm: true }));
  const days = { from: DAY, to: '2027-05-28' };
  const ask = async ({ packageId }, party?) =>
    (await offeredOn(viator, { packageId, days, party })).departures;
  const all = await ask(tiered, adults(4));
  expect(all[0]).toMatchObject({
    ...{ time: '06:00', state: 'OPEN', vacancies: 3, capacity: 5 },
    party: { declined: { kind: 'SOLD_OUT' } },
  });
  expect(all.at(-1)).toMatchObject({
    vacancies: 5,
    cutoffAt: new Date('2027-05-28T02:00Z'),
    party: { declined: null, price: { retail: 60_000, net: 48_000 } },
  });
  expect(all[0].prices.perPerson[0].tiers).toEqual([
    { minParty: 1, retail: 20_000, net: 16_000 },
    { minParty: 4, retail: 15_000, net: 12_000 },
  ]);

  const boat = await addTour(supplier, {
    guestTypes: [{ ...ADULT, strategy: 'PER_GROUP' }],
    rates: [{ groupSize: 6, amount: 50_000 }],
    quota: { startTimes: [], openingHours: { opens: '09:00', closes: '17:00' }, capacity: 13 },
  });
  expect((await ask(boat))[0]).toMatchObject({
    ...{ time: null, openingHours: { from: '09:00', to: '17:00' }, vacancies: 2 },
    prices: { perPerson: [], perGroup: [{ size: 6, retail: 50_000, net: 40_000 }] },
  });
  const party = travellers([{ category: 'GROUP', count: 5 }]);
  const held = await holdSeats(gyg, {
    trip: tripOn(boat, 1, { time: '00:00', party }),
    minutes: 60,
  });
  expect(held).toMatchObject({ row: { time: null, seats: 5 }, price: { net: 40_000 } });

  await editSection(supplier, boat, 'booking-rules', { confirmation: 'ON_REQUEST' });
  for (const unsold of [boat, await addTour(other), { packageId: 'x' }])
    expect(await kindOf(ask(unsold))).toBe('UNKNOWN_PRODUCT');
});

test('calls that are repeated at once hold once and book once, at the held price', async () => {
  const tour = await addTour(supplier);
  const thrice = (call) => Promise.all([call(), call(), call()]);
  const [reference, trip] = ['GYG1', tripOn(tour)];
  await holdSeats(gyg, { trip: tripOn(tour, 5), minutes: 60, reference });
  const holds = await thrice(() => holdSeats(gyg, { trip, minutes: 60, reference }));
  expect(await seatsLeft(supplier, tour)).toBe(18);

  const dearer = priceInput(tour.packageId, { ADULT: 30_000 }, { priority: 1 });
  await supplier.post(`/products/${tour.id}/price-contracts`, dearer);
  const { holdId } = holds[2];
  const booked = await thrice(() => confirmHold(gyg, { holdId, reference, trip, details }));
  const direct = await thrice(() => bookByReference(viator, { reference, trip, details }));
  expect(booked.map(({ row }) => [row.id, row.status, row.charged])).toEqual(
    Array(3).fill([holds[0].row.id, 'CONFIRMED', 32_000]),
  );
  expect(direct.map(({ row }) => [row.id, row.charged])).toEqual(
    Array(3).fill([direct[0].row.id, 48_000]),
  );
  expect(await kindOf(releaseHold(gyg, { holdId, reference }))).toBe('UNKNOWN_HOLD');
  expect(await seatsLeft(supplier, tour)).toBe(16);
});

test('a change to a booking on a full departure swaps its seats only once it is booked', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 3 } });
  const reference = 'GYG2';
  const hold = (count) => holdSeats(gyg, { trip: tripOn(tour, count), minutes: 60, reference });
  const confirm = ({ holdId }, count) =>
    confirmHold(gyg, { holdId, reference, trip: tripOn(tour, count), details });
  const first = await confirm(await hold(2), 2);
  expect(await kindOf(hold(4))).toBe('SOLD_OUT');
  const swap = await hold(3);
  expect((await supplier.get(`/reservations/${first.row.id}`)).status).toBe('CONFIRMED');
  const second = await confirm(swap, 3);
  expect((await confirm(swap, 3)).row.id).toBe(second.row.id);
  expect(await cancelBooking(gyg, { reference, confirmation: first.row.reference })).toMatchObject({
    wasCancelled: false,
    row: { id: first.row.id, status: 'CANCELLED', charged: 0 },
  });
  expect(await seatsLeft(supplier, tour)).toBe(0);
});

test('the supplier’s policy charges a reseller nothing, until a guest comes or the departure leaves', async () => {
  const [tour, another] = [await addTour(supplier), await addTour(supplier)];
  await editSection(supplier, tour, 'booking-rules', { cancellationPolicy: POLICY });
  const order = (reference, trip = tripOn(tour, 3)) => ({ reference, trip, details });
  const [, came] = await Promise.all(
    ['A', 'B', 'C'].map((reference) => bookByReference(viator, order(reference))),
  );
  kervan.clock.set('2027-05-14T02:50Z');
  const amend = async (trip) => (await amendBooking(viator, order('A', trip))).row;
  expect(await amend(tripOn(tour, 1))).toMatchObject({ seats: 1, charged: 16_000 });
  const moved = await amend(tripOn(tour, 2, { date: '2027-05-15' }));
  expect(moved).toMatchObject({ date: '2027-05-15', charged: 32_000 });
  const replaced = await amend(tripOn(another, 2));
  expect(replaced).toMatchObject({
    productId: another.id,
    status: 'CONFIRMED',
    contactName: details.name,
  });
  const cancel = (reference, confirmation?) => cancelBooking(viator, { reference, confirmation });
  expect((await cancel('A', moved.reference)).row).toMatchObject({ id: replaced.id, charged: 0 });
  expect((await cancel('A')).wasCancelled).toBe(true);
  expect(await kindOf(bookByReference(viator, order('A')))).toBe('CANCELLED');

  await supplier.post('/check-ins', { code: came.ticketCode });
  expect(await kindOf(cancel('B'))).toBe('REDEEMED');
  expect(await kindOf(cancel('C', came.row.reference))).toBe('UNKNOWN_BOOKING');
  expect(await kindOf(cancelBooking(gyg, { reference: 'C' }))).toBe('UNKNOWN_BOOKING');
  kervan.clock.set('2027-05-14T03:00Z');
  expect(await kindOf(cancel('C'))).toBe('PAST');
});

test('a booking that no longer fits is refused by kind, and rings the bell once', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 2 } });
  const { holdId } = await holdSeats(viator, { trip: tripOn(tour), minutes: 15 });
  kervan.clock.set(new Date(new Date(START).getTime() + 16 * 60_000));
  await supplier.post('/reservations', booking(tour, { confirm: true }));
  const send = (more?) =>
    bookByReference(viator, { reference: 'LATE', holdId, trip: tripOn(tour, 2, more), details });
  const refusals = await Promise.all([send(), send()].map((each) => each.catch((error) => error)));
  expect(refusals[1].kind).toBe('SOLD_OUT');
  expect(refusals[1].alternatives[0]).toEqual({ date: '2027-05-15', time: '06:00' });
  const kinds = [
    { time: '07:00' },
    { date: '2027-12-01' },
    { party: [{ category: 'MILITARY' }] },
    { date: '2027-05-15', party: [{ category: 'CHILD' }] },
    { packageId: '' },
  ].map((more) => kindOf(send(more)));
  expect(await Promise.all(kinds)).toEqual([
    ...['NO_DEPARTURE', 'NO_DEPARTURE', 'UNKNOWN_CATEGORY', 'PARTY', 'UNKNOWN_PRODUCT'],
  ]);
  const rung = (await bells('booking_refused')).filter(({ text }) => text.includes('LATE'));
  expect(rung.map(({ text }) => text)).toEqual([expect.stringContaining('is sold out')]);
});

test('odd details lose no sale and reach the manifest and the plan, and a change keeps what staff wrote', async () => {
  const tour = await addTour(supplier);
  const [cave, town] = [
    await addPlace(supplier, called('Kaya Cave Hotel')),
    await addPlace(supplier, called('Göreme')),
  ];
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: [cave, town].map(({ id }) => ({ placeId: id, minutesBefore: 30 })),
  });
  await editSection(supplier, tour, 'booking-rules', { questions: ['PASSPORT', 'FLIGHT'] });
  const sent = {
    ...{ name: 'Noor\nHaddad', email: 'not an address', phone: '555-CALL', language: 'it' },
    hotel: 'Hotel KAYA cave, Aydınlı Sk. 4',
    answers: [{ question: 'Arrival flight no', answer: 'TK2010' }],
    comment: '\n',
    price: { amount: 31_000, currency: 'EUR', is: 'NET' },
  };
  const order = { reference: '7001', trip: tripOn(tour), details: sent };
  const { row } = await bookByReference(viator, order);
  const note =
    'Language: Italian\nPhone: 555-CALL\nE-mail: not an address\nArrival flight no: TK2010';
  const { items } = await supplier.get('/manifest', { date: DAY, productId: tour.id });
  expect(items[0].entries).toMatchObject([
    { pickUp: { place: { id: cave.id } }, flight: 'TK2010', note, missingAnswers: ['PASSPORT'] },
  ]);
  const planned = async () =>
    (await supplier.get('/plan', { date: DAY })).parties.find(({ id }) => id === row.id);
  expect(await planned()).toMatchObject({ stop: { key: cave.id }, note });

  await kervan.sql(
    `update reservations set note = note || $2, contact_name = 'Nur Haddad' where id = $1`,
    [row.id, '\nRing the bell twice'],
  );
  const changed = {
    ...{ ...sent, email: 'a1@relay.example.test', phone: 'US+1 2025550123', language: 'German' },
    ...{ hotel: 'Stone Inn, Göreme', answers: [], comment: 'x'.repeat(3000) },
  };
  const amend = () => amendBooking(viator, { ...order, details: changed });
  expect((await amend()).row.version).toBe((await amend()).row.version);
  const after = await supplier.get(`/reservations/${row.id}`);
  expect(after).toMatchObject({
    ...{ locale: 'DE', pickUp: null, hotel: 'Stone Inn, Göreme', charged: 32_000 },
    contact: { name: 'Nur Haddad', email: changed.email, phone: '+12025550123' },
    note: `Ring the bell twice\n${'x'.repeat(1979)}…`,
  });
  expect(await planned()).toMatchObject({ locale: 'DE', stop: { name: changed.hotel } });
  const notes = await supplier.get(`/reservations/${row.id}/notes`);
  expect(notes.items.map(({ text }) => text)).toEqual([
    changed.comment,
    'The reseller gave a net price of €310.00. By your prices and terms it is €320.00.',
  ]);

  kervan.clock.set('2027-05-20T10:00Z');
  await supplier.post('/personal-data/erase', { email: changed.email });
  const left = await kervan.sql(
    `select to_json(r) from reservations r where id = $1
    union all select to_json(n) from reservation_notes n where reservation_id = $1
    union all select to_json(h) from history h where to_json(h)::text like '%' || $1 || '%'`,
    [row.id],
  );
  expect(left.length).toBeGreaterThan(2);
  expect(JSON.stringify(left)).not.toMatch(/Haddad|relay|2025550123|555-CALL|Stone Inn|TK2010|xxx/);
});

test('text that cannot be stored is mended', () => {
  const body = Buffer.from('{"data":[{"comment":"a\\u0000b \\ud83d","count":2}]}');
  expect(mendedJson(body)).toEqual({ data: [{ comment: 'ab \ufffd', count: 2 }] });
});

test('a reseller’s own barcode checks its party in, and no other reference does', async () => {
  const tour = await addTour(supplier);
  const sell = (reseller, reference, more?) =>
    bookByReference(reseller, { reference, trip: tripOn(tour, 2, more), details });
  const [numbered, later] = [
    await sell(viator, '880011'),
    await sell(gyg, '880011', { date: '2027-05-20' }),
  ];
  const replaced = await sell(gyg, 'GYGSCAN1');
  const { holdId } = await holdSeats(gyg, {
    trip: tripOn(tour, 3),
    minutes: 60,
    reference: 'GYGSCAN1',
  });
  const current = await confirmHold(gyg, {
    holdId,
    reference: 'GYGSCAN1',
    trip: tripOn(tour, 3),
    details,
  });
  await cancelBooking(gyg, { reference: 'GYGSCAN1', confirmation: replaced.row.reference });
  const own = await addParty(supplier, tour, DAY, 'Imported');
  await kervan.sql(`update reservations set partner_reference = 'OLD-77' where id = $1`, [own.id]);
  const run = await addPublishedRun(supplier, [
    own,
    await supplier.get(`/reservations/${current.row.id}`),
  ]);

  kervan.clock.set('2027-05-14T02:30Z');
  const phone = await linkedPhone(kervan, supplier, run);
  expect([own, current.row].map((each) => phone.party(each).resellerReference)).toEqual([
    null,
    'GYGSCAN1',
  ]);
  const scan = async (code, client = supplier) => {
    const { outcome, entry } = await client.post('/check-ins', { code });
    return [outcome, entry?.id];
  };
  expect(await scan('BR-880011', other)).toEqual(['UNKNOWN', undefined]);
  expect(await scan('BR-880011')).toEqual(['CHECKED_IN', numbered.row.id]);
  expect(await scan('880011')).toEqual(['ALREADY_CHECKED_IN', numbered.row.id]);
  expect(await scan('gygscan1')).toEqual(['CHECKED_IN', current.row.id]);
  for (const code of ['OLD-77', own.reference, '88001'])
    expect(await scan(code)).toEqual(['UNKNOWN', undefined]);
  kervan.clock.set('2027-05-20T02:30Z');
  expect(await scan('BR*880011')).toEqual(['CHECKED_IN', later.row.id]);
});

test('a trial holds and releases as the reseller, keeps nothing, and names what stops a sale', async () => {
  const { id } = await connectViator(admin, other);
  const tour = await addTour(other, { quota: { capacity: 5 } });
  const tried = ({ packageId }, client = other) =>
    client.send('POST', `/connections/${id}/trial`, { body: { packageId } });
  for (const client of [other, admin])
    expect((await tried(tour, client)).body).toMatchObject({
      ...{ time: '06:00', guests: 1, price: { retail: 20_000, net: 16_000 } },
      vacancies: { before: 5, held: 4, released: 5 },
    });
  expect((await other.get('/reservations')).total).toBe(0);
  expect((await tried(await addTour(supplier), admin)).body.code).toBe('unknown_option');

  await editSection(other, tour, 'booking-rules', { minParty: 6 });
  expect((await tried(tour)).body.code).toBe('sold_out');
  await editSection(other, tour, 'booking-rules', { confirmation: 'ON_REQUEST' });
  expect(
    (await other.get(`/connections/${id}/options`, { q: tour.packageId })).items,
  ).toMatchObject([{ supplierProductId: tour.id, optionId: tour.packageId, isOffered: false }]);
  await other.delete(`/connections/${id}`);
});

test('kervan check finds a booking of Viator’s that stands twice', async () => {
  // The holds of the tests above have lapsed, which the clock must not undo.
  kervan.clock.set('2027-05-01T09:00Z');
  const tour = await addTour(supplier);
  const sell = (reference) => bookByReference(viator, { reference, trip: tripOn(tour), details });
  const [, second] = [await sell('ONCE'), await sell('TWICE')];
  expect(await differencesIn(kervan)).toEqual([]);
  await kervan.sql(`update reservations set partner_reference = 'ONCE' where id = $1`, [
    second.row.id,
  ]);
  expect(await differencesIn(kervan)).toEqual([expect.stringContaining(second.row.reference)]);
});
