import { beforeEach, expect, test } from 'vitest';
import { addPlace } from '../../../../../tests/support/catalogue';
import { START } from '../../../../../tests/support/clock';
import { textOfPdf } from '../../../../../tests/support/dealings';
import { editSection, scanVoucherOf } from '../../../../../tests/support/desk';
import { connectPartner, resellerOf } from '../../../../../tests/support/octo';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { addTransfer } from '../../../../../tests/support/transfers';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const guide = await addStaff(kervan, supplier, 'GUIDE');
beforeEach(() => kervan.clock.set(START));

const reserve = (tour, fields?) =>
  supplier.post('/reservations', booking(tour, { confirm: true, ...fields }));
const scan = async (code, more?) => (await guide.post('/check-ins', { code, ...more })).outcome;
const [far, near, elsewhere] = await Promise.all(
  ['Łódź Hotel', 'Cave Hotel', 'Elsewhere'].map((name) =>
    addPlace(supplier, { content: { EN: { name } } }),
  ),
);

async function tourWithPickUps(options?) {
  const tour = await addTour(supplier, options);
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: [
      { placeId: near.id, minutesBefore: 20 },
      { placeId: far.id, minutesBefore: 75 },
    ],
  });
  return tour;
}

test('a voucher keeps every alphabet, has the pick-up and what to bring, and its QR code checks the party in once', async () => {
  const tour = await tourWithPickUps({ prices: { ADULT: 125_050 }, price: { currency: 'TRY' } });
  await editSection(supplier, tour, 'content', {
    contentLanguage: 'EN',
    content: {
      EN: { title: 'Waterfall', whatToBring: ['Boots'] },
      TR: { title: 'İğneada Şelalesi', whatToBring: ['Yağmurluk'] },
    },
  });
  const made = await reserve(tour, {
    locale: 'TR',
    pickUpPlaceId: far.id,
    guests: [{ type: 'ADULT', name: 'Иван, Москва' }],
  });
  const text = await textOfPdf(await supplier.get(`/reservations/${made.id}/voucher`));
  for (const part of ['İğneada Şelalesi', 'Москва', '04:45, Łódź Hotel', '₺1.250,50', 'Yağmurluk'])
    expect(text).toContain(part);

  const code = await scanVoucherOf(supplier, made);
  expect(await scan(code)).toBe('OTHER_DAY');
  kervan.clock.set('2027-05-14T04:40:00+03:00');
  expect(await scan(code, { productId: far.id })).toBe('OTHER_PRODUCT');
  expect((await Promise.all([scan(code), scan(code.toLowerCase())])).sort()).toEqual([
    'ALREADY_CHECKED_IN',
    'CHECKED_IN',
  ]);
  kervan.clock.advance(DAY);
  expect(await scan(code)).toBe('OTHER_DAY');
});

test('a cancelled voucher is told apart, and a forged one reads like another organization’s', async () => {
  const tour = await addTour(supplier);
  const [made, other] = [await reserve(tour), await reserve(tour)];
  const code = await scanVoucherOf(supplier, made);
  kervan.clock.set('2027-05-14T05:00:00+03:00');
  for (const forged of [other.reference + code.slice(6), other.reference, 'https://example.test/ş'])
    expect(await scan(forged)).toBe('UNKNOWN');
  expect(await (await addSupplier(kervan, admin)).post('/check-ins', { code })).toEqual({
    outcome: 'UNKNOWN',
    entry: null,
    admittedIds: [],
  });

  await supplier.post(`/reservations/${made.id}/cancel`);
  expect(await scan(code)).toBe('CANCELLED');
  expect((await supplier.refused.get(`/reservations/${made.id}/voucher`)).code).toBe('no_voucher');
});

test('a pick-up before midnight counts as the day of travel, and its voucher says which day', async () => {
  const made = await reserve(await tourWithPickUps({ quota: { startTimes: ['00:30'] } }), {
    time: '00:30',
    pickUpPlaceId: far.id,
  });
  expect(await textOfPdf(await supplier.get(`/reservations/${made.id}/voucher`))).toContain(
    '13 May 2027, 23:15',
  );
  kervan.clock.set('2027-05-13T23:10:00+03:00');
  expect(await scan(await scanVoucherOf(supplier, made))).toBe('CHECKED_IN');
});

test('the manifest has pick-ups in order, languages, cash and missing answers, and shows a guide no price', async () => {
  const tour = await tourWithPickUps({ prices: { ADULT: 12_345 } });
  await editSection(supplier, tour, 'booking-rules', { questions: ['WEIGHT'] });
  const guests = [{ type: 'ADULT', weight: 70 }];
  expect(
    (
      await supplier.refused.post(
        '/reservations',
        booking(tour, { guests, pickUpPlaceId: elsewhere.id }),
      )
    ).errors[0].code,
  ).toBe('not_a_pick_up');
  await reserve(tour, { contact: { name: 'Adrift' }, answerLater: true });
  const paid = await reserve(tour, {
    contact: { name: 'Near' },
    guests,
    pickUpPlaceId: near.id,
    locale: 'DE',
  });
  await reserve(tour, { contact: { name: 'Zuzanna' }, guests, pickUpPlaceId: far.id });
  await supplier.post(`/reservations/${paid.id}/payments`, { method: 'CASH', amount: 12_345 });
  await supplier.post(
    `/reservations/${(await reserve(tour, { guests, confirm: false })).id}/request`,
  );

  const query = { date: '2027-05-14', productId: tour.id };
  expect((await supplier.get('/manifest', query)).items).toMatchObject([
    {
      guests: 4,
      requests: 1,
      languages: [
        { locale: 'EN', guests: 3 },
        { locale: 'DE', guests: 1 },
      ],
      toCollect: [{ amount: 37_035, currency: 'EUR' }],
      entries: [
        { name: 'Zuzanna', pickUp: { at: '2027-05-14T01:45:00.000Z' } },
        { name: 'Near', balanceOpen: false },
        { name: 'Adrift', missingAnswers: ['PICK_UP', 'WEIGHT'] },
      ],
    },
  ]);
  expect(await textOfPdf(await supplier.get('/manifest/pdf', query))).toMatch(
    /04:45 · Łódź Hotel · 1 guest Zuzanna.*€123\.45.*Missing: pick-up, weight/,
  );

  const seen = await guide.get('/manifest', query);
  expect(seen.items).toMatchObject([
    { toCollect: [], entries: [{ balanceOpen: true, toCollect: null }, {}, {}] },
  ]);
  const printed = await textOfPdf(await guide.get('/manifest/pdf', query));
  expect([
    printed.includes('Balance open'),
    /€|"amount"|"total"/.test(printed + JSON.stringify(seen.items)),
  ]).toEqual([true, false]);
  expect(
    (await supplier.refused.delete(`/places/${far.id}`)).errors
      .map(({ message }) => message)
      .join(),
  ).toContain('Reservation');
});

test('a party longer than a page is printed whole', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 100 } });
  await reserve(tour, {
    guests: Array.from({ length: 90 }, (_, index) => ({ type: 'ADULT', name: `Pupil${index}` })),
  });
  const text = await textOfPdf(
    await supplier.get('/manifest/pdf', { date: '2027-05-14', productId: tour.id }),
  );
  expect(new Set(text.match(/Pupil\d+/g)).size).toBe(90);
});

test('guests are marked one by one from their day on, a scan changes no mark, and a move clears the marks', async () => {
  const tour = await addTour(supplier);
  const made = await reserve(tour);
  const path = `/reservations/${made.id}`;
  const marks = async () => (await supplier.get(path)).guests.map(({ attendance }) => attendance);
  expect((await guide.refused.post(`${path}/attendance`, { attendance: 'NO_SHOW' })).code).toBe(
    'day_not_come',
  );

  kervan.clock.set('2027-05-14T06:05:00+03:00');
  await guide.post(`${path}/attendance`, { attendance: 'NO_SHOW', guestIds: [made.guests[1].id] });
  expect(await marks()).toEqual([null, 'NO_SHOW']);
  const code = await scanVoucherOf(supplier, made);
  expect(await guide.post('/check-ins', { code })).toMatchObject({
    outcome: 'REST_CHECKED_IN',
    admittedIds: [made.guests[0].id],
  });
  expect(await guide.post('/check-ins', { code })).toMatchObject({
    outcome: 'ALREADY_CHECKED_IN',
    admittedIds: [],
  });
  expect(await marks()).toEqual(['CHECKED_IN', 'NO_SHOW']);
  const departures = [{ productId: tour.id, date: '2027-05-14', time: '06:00' }];
  expect(
    (await supplier.post('/departure-cancellations/preview', { departures })).reservations,
  ).toMatchObject([{ guestCount: 2, checkedIn: 1 }]);

  await guide.post(`${path}/attendance`, { attendance: 'NO_SHOW' });
  expect(await scan(code)).toBe('NO_SHOW');
  expect(await marks()).toEqual(['NO_SHOW', 'NO_SHOW']);
  await supplier.post(`${path}/changes`, {
    departure: { packageId: tour.packageId, date: '2027-05-15', time: '06:00' },
  });
  expect(await marks()).toEqual([null, null]);
});

const NIGHTS = { startTimes: [], openingHours: { opens: '20:00', closes: '03:00' } };

test.each([
  [
    'a start time',
    { startTimes: ['18:00'] },
    { time: '18:00' },
    '14T15:59',
    '14T16:00',
    '14T20:00',
    '14T20:01',
    'TOO_LATE',
  ],
  [
    'a pick-up',
    { startTimes: ['18:00'] },
    { time: '18:00', pickUpPlaceId: near.id },
    '14T15:39',
    '14T15:40',
    '14T20:00',
    '14T20:01',
    'TOO_LATE',
  ],
  [
    'any hotel',
    { startTimes: ['18:00'] },
    { time: '18:00', hotel: 'Inn' },
    '14T14:44',
    '14T14:45',
    '14T20:00',
    '14T20:01',
    'TOO_LATE',
  ],
  [
    'a whole night',
    NIGHTS,
    { time: null },
    '14T17:59',
    '14T18:00',
    '15T05:00',
    '15T05:01',
    'OTHER_DAY',
  ],
])(
  'a voucher for %s passes only in its hours',
  async (_name, quota, fields, early, first, last, late, afterwards) => {
    const tour = await tourWithPickUps({ quota });
    const made = await reserve(tour, fields);
    const code = await scanVoucherOf(supplier, made);
    const outcomes = [];
    for (const moment of [early, first, last, late]) {
      kervan.clock.set(`2027-05-${moment}:00+03:00`);
      outcomes.push(await scan(code));
      await guide.post(`/reservations/${made.id}/attendance`, { attendance: null });
    }
    expect(outcomes).toEqual(['TOO_EARLY', 'CHECKED_IN', 'CHECKED_IN', afterwards]);
  },
);

test('a transfer waits past midnight for a late flight, and a guide may check a party in early on its day', async () => {
  const transfer = await addTransfer(supplier, { quota: NIGHTS });
  const [early, late] = [
    await scanVoucherOf(supplier, await reserve(transfer, { time: '23:35' })),
    await scanVoucherOf(supplier, await reserve(transfer, { time: '23:35' })),
  ];
  expect(await scan(early, { anyTime: true })).toBe('OTHER_DAY');
  kervan.clock.set('2027-05-14T20:30:00+03:00');
  expect(await scan(early)).toBe('TOO_EARLY');
  expect(await scan(early, { anyTime: true })).toBe('CHECKED_IN');
  expect(await scan(early)).toBe('ALREADY_CHECKED_IN');
  kervan.clock.set('2027-05-15T03:30:00+03:00');
  expect(await scan(late)).toBe('CHECKED_IN');
});

test('a reference is found as people write it, and only by its own organization', async () => {
  const { id, reference } = await reserve(await addTour(supplier));
  const typed = `# ${reference.slice(0, 3)} ${reference.slice(3)}`.toLowerCase();
  expect(await guide.get('/manifest/date', { reference: typed })).toEqual({ date: '2027-05-14' });
  const other = await addSupplier(kervan, admin);
  expect(await other.get('/manifest/date', { reference })).toEqual({ date: null });
  expect((await supplier.get('/reservations', { q: `#${reference}` })).items).toMatchObject([
    { id },
  ]);
});

test('a reseller’s guests are listed with the reseller’s name, for a guide too', async () => {
  const tour = await addTour(supplier);
  const { key, partner } = await connectPartner(admin, supplier);
  await resellerOf(kervan, key).book(tour, '2027-05-14');
  const { items } = await guide.get('/manifest', { date: '2027-05-14', productId: tour.id });
  expect(items[0].entries).toMatchObject([{ partnerName: partner.name, balanceOpen: false }]);
});
