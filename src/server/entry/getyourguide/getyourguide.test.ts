import { beforeEach, expect, test } from 'vitest';
import { START } from '../../../../tests/support/clock';
import { getYourGuideOf, GYG_GUEST, gygOrder } from '../../../../tests/support/getyourguide';
import { connectPartner } from '../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { connectGetYourGuide } from '../../../../tests/support/resellers';
import {
  addPackage,
  addTour,
  ADULT,
  booking,
  CHILD,
  INFANT,
  party,
  priceInput,
  seatsLeft,
} from '../../../../tests/support/tours';
import { addTransfer } from '../../../../tests/support/transfers';
import { useKervan } from '../../../../tests/support/use-kervan';
import { MINUTE } from '../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const connection = await connectGetYourGuide(admin, supplier);
const gyg = getYourGuideOf(kervan, connection);
beforeEach(() => kervan.clock.set(START));

const ALL_DAY = '2027-05-14T00:00:00+03:00';
const items = (counts) => Object.entries(counts).map(([category, count]) => ({ category, count }));
const groups = (...sizes) => sizes.map((groupSize) => ({ category: 'GROUP', count: 1, groupSize }));
const tiers = (...all) =>
  all.map(([lowerBound, upperBound, price]) => ({ lowerBound, upperBound, price }));
const reserve = (tour, fields?) => gyg.post('reserve', gygOrder(tour, fields));
const bell = async () =>
  (await supplier.get('/notifications')).items.map(({ text }) => text).join('\n');

async function reservationOf({ bookingReference }) {
  const [{ id }] = await kervan.sql('select id from reservations where reference = $1', [
    bookingReference,
  ]);
  return supplier.get(`/reservations/${id}`);
}

function sellAtDesk(tour, adults) {
  return supplier.post(
    '/reservations',
    booking(tour, { guests: party({ ADULT: adults }), confirm: true }),
  );
}

test('a timed product gives its seats, cut-off and prices, with the same tiers in each category', async () => {
  const tour = await addTour(supplier, {
    guestTypes: [ADULT, CHILD, INFANT],
    rates: [
      { guestType: 'ADULT', amount: 20_000 },
      { guestType: 'ADULT', amount: 18_000, minParty: 5 },
      { guestType: 'CHILD', amount: 16_000 },
    ],
    quota: { startTimes: ['06:00', '17:30'], cutoffMinutes: 90, closedDates: ['2027-05-15'] },
  });
  await sellAtDesk(tour, 3);

  const { availabilities } = await gyg.availabilities(tour, '2027-05-14', '2027-05-15');
  expect(availabilities.map(({ dateTime, vacancies }) => [dateTime, vacancies])).toEqual([
    ['2027-05-14T06:00:00+03:00', 17],
    ['2027-05-14T17:30:00+03:00', 20],
    ['2027-05-15T06:00:00+03:00', 0],
    ['2027-05-15T17:30:00+03:00', 0],
  ]);
  expect(availabilities[0]).toEqual({
    productId: tour.packageId,
    dateTime: '2027-05-14T06:00:00+03:00',
    vacancies: 17,
    cutoffSeconds: 5400,
    currency: 'EUR',
    pricesByCategory: {
      retailPrices: [
        { category: 'ADULT', price: 20_000 },
        { category: 'CHILD', price: 16_000 },
        { category: 'INFANT', price: 0 },
      ],
    },
    tieredPricesByCategory: {
      retailPrices: [
        { category: 'ADULT', tiers: tiers([1, 4, 20_000], [5, null, 18_000]) },
        { category: 'CHILD', tiers: tiers([1, 4, 16_000], [5, null, 16_000]) },
        { category: 'INFANT', tiers: tiers([1, 4, 0], [5, null, 0]) },
      ],
    },
  });

  const between = (from, to) =>
    gyg.get(
      `/get-availabilities/?productId=${tour.packageId}&fromDateTime=${from}&toDateTime=${to}`,
    );
  // Both ends count, in any offset, and a plus sign need not be escaped.
  expect(
    (await between('2027-05-14T14:30:00Z', '2027-05-14T17:30:00+03:00')).availabilities,
  ).toEqual([availabilities[1]]);
  expect(await gyg.availabilities(tour, '2027-12-01')).toEqual({ availabilities: [] });
  expect(await between('2027-05-14', '2027-05-15T00:00:00Z')).toEqual({
    errorCode: 'VALIDATION_FAILURE',
    errorMessage: expect.stringMatching(/^fromDateTime: Must be a date and time with its offset/),
  });
  for (const to of ['2027-05-13', '2029-05-13'])
    expect((await gyg.availabilities(tour, '2027-05-14', to)).errorCode).toBe('VALIDATION_FAILURE');
});

test('a booking is made once, reaches the manifest, owes the net price, and scans at check-in', async () => {
  const tour = await addTour(supplier);
  const order = gygOrder(tour, {
    dateTime: '2027-05-14T03:00:00Z',
    bookingItems: [
      { category: 'CHILD', count: 1, retailPrice: 16_000 },
      { category: 'ADULT', count: 2, retailPrice: 21_000 },
    ],
  });
  const held = await gyg.post('reserve', order);
  expect(held).toEqual({
    reservationReference: expect.any(String),
    reservationExpiration: '2027-04-05T08:00:00+00:00',
  });
  expect(await gyg.post('reserve', order)).toEqual(held);

  const sent = {
    ...order,
    ...held,
    currency: 'EUR',
    language: 'de',
    travelerHotel: 'Felsen Hotel, Göreme',
    // It ends in half an emoji.
    comment: 'Weights:\n78 kg, 61 kg, 30 kg \ud83d',
    travelers: [
      {
        firstName: 'Lena',
        lastName: 'Vogt',
        email: 'x-1@reply.example.test',
        phoneNumber: '030 ask Uwe',
      },
    ],
  };
  const [booked, repeat] = await Promise.all([gyg.post('book', sent), gyg.post('book', sent)]);
  expect(booked).toEqual({
    bookingReference: expect.stringMatching(/^\w{6}$/),
    tickets: [
      { category: 'COLLECTIVE', ticketCode: expect.any(String), ticketCodeType: 'QR_CODE' },
    ],
  });
  expect(repeat).toEqual(booked);
  expect(await seatsLeft(supplier, tour)).toBe(17);

  const { id, status, charged } = await reservationOf(booked);
  expect({ status, charged }).toEqual({ status: 'CONFIRMED', charged: 44_800 });
  expect(JSON.stringify(await supplier.get(`/reservations/${id}/notes`))).toMatch(/€580.*€560/);
  const log = JSON.stringify(await supplier.get(`/connections/${connection.id}/requests`));
  expect(log).toContain(order.gygBookingReference);
  expect(log).not.toMatch(/Lena|Vogt|Felsen|78 kg|Uwe|reply\.example/);

  // GetYourGuide may have missed the reply. The booking stands, and the supplier is asked to look.
  expect((await gyg.post('cancel-reservation', sent)).errorCode).toBe('INVALID_RESERVATION');
  expect(await bell()).toContain(`GetYourGuide gave up ${order.gygBookingReference}`);

  kervan.clock.set('2027-05-14T05:30:00+03:00');
  const { outcome, entry } = await supplier.post('/check-ins', {
    code: booked.tickets[0].ticketCode,
  });
  expect(outcome).toBe('CHECKED_IN');
  expect(entry).toMatchObject({
    name: 'Lena Vogt',
    partnerReference: order.gygBookingReference,
    locale: 'DE',
    hotel: 'Felsen Hotel, Göreme',
    note: 'Phone: 030 ask Uwe\nWeights:\n78 kg, 61 kg, 30 kg \ufffd',
    guests: [{ type: 'ADULT', name: 'Lena Vogt' }, { type: 'ADULT' }, { type: 'CHILD' }],
    balanceOpen: false,
  });
  expect((await gyg.post('cancel-booking', { ...sent, ...booked })).errorCode).toBe(
    'BOOKING_REDEEMED',
  );
});

test('a hold that is released, replaced or lapsed frees its seats and cannot be booked', async () => {
  const tour = await addTour(supplier);
  const order = gygOrder(tour);
  const bookWith = async (held, fields?) =>
    (await gyg.post('book', { ...order, ...held, ...GYG_GUEST, ...fields })).errorCode;

  const released = await gyg.post('reserve', order);
  expect(await bookWith(released, { gygBookingReference: 'OTHER' })).toBe('INVALID_RESERVATION');
  for (let time = 0; time < 2; time++)
    expect(await gyg.post('cancel-reservation', { ...order, ...released })).toEqual({});
  expect(await seatsLeft(supplier, tour)).toBe(20);
  expect(await bookWith(released)).toBe('INVALID_RESERVATION');

  const replaced = await gyg.post('reserve', { ...order, bookingItems: items({ ADULT: 5 }) });
  const lapsed = await gyg.post('reserve', order);
  expect(await seatsLeft(supplier, tour)).toBe(18);
  expect(await bookWith(replaced)).toBe('INVALID_RESERVATION');

  kervan.clock.advance(60 * MINUTE);
  expect(await bookWith(lapsed)).toBe('INVALID_RESERVATION');
  expect(await seatsLeft(supplier, tour)).toBe(20);
  expect(await bell()).toContain(`Refused booking ${order.gygBookingReference}`);
  expect(
    (await gyg.post('cancel-reservation', { ...order, reservationReference: 'res789' })).errorCode,
  ).toBe('INVALID_RESERVATION');
});

test('a party that cannot come is refused in GetYourGuide’s words', async () => {
  const student = { type: 'STUDENT', minAge: 18 };
  const tour = await addTour(supplier, {
    guestTypes: [ADULT, CHILD, student],
    prices: { ADULT: 20_000, CHILD: 16_000, STUDENT: 15_000 },
    quota: { capacity: 4, cutoffMinutes: 60, closedDates: ['2027-05-15'] },
  });
  for (const category of ['SENIOR', 'YOUTH', 'MILITARY', 'GROUP'])
    expect(await reserve(tour, { bookingItems: [{ category, count: 1, groupSize: 2 }] })).toEqual({
      errorCode: 'INVALID_TICKET_CATEGORY',
      errorMessage: expect.stringContaining(category),
      ticketCategory: category,
    });
  for (const counts of [{ CHILD: 1 }, { ADULT: 0 }, { ADULT: 501 }])
    expect(await reserve(tour, { bookingItems: items(counts) })).toMatchObject({
      errorCode: 'INVALID_PARTICIPANTS_CONFIGURATION',
      participantsConfiguration: { min: 1 },
    });
  for (const fields of [
    { bookingItems: items({ ADULT: 5 }) },
    { dateTime: '2027-05-15T06:00:00+03:00' },
    { dateTime: '2027-05-14T06:00:00+02:00' },
    { dateTime: ALL_DAY },
    { dateTime: '2027-12-14T06:00:00+03:00' },
    { dateTime: '2027-04-05T06:00:00+03:00' },
  ])
    expect((await reserve(tour, fields)).errorCode).toBe('NO_AVAILABILITY');
  expect((await reserve(tour, { productId: tour.id })).errorCode).toBe('INVALID_PRODUCT');

  expect(await reserve(tour, { gygBookingReference: undefined })).toEqual({
    errorCode: 'VALIDATION_FAILURE',
    errorMessage: expect.stringContaining('data.gygBookingReference'),
  });
  for (const [path, raw] of [
    ['/reserve/', '{"data":'],
    ['/reserve/', '"\\u0000"'],
    ['/amend/', '{}'],
  ])
    expect((await gyg.send('POST', path, { raw })).errorCode).toBe('VALIDATION_FAILURE');
  expect(await seatsLeft(supplier, tour)).toBe(4);
});

test('an all-day product is named by midnight, per person and per group', async () => {
  const museum = await addTour(supplier, {
    quota: {
      startTimes: [],
      openingHours: { opens: '18:00', closes: '02:00' },
      strategy: 'UNLIMITED',
      capacity: null,
    },
  });
  expect((await gyg.availabilities(museum)).availabilities).toMatchObject([
    { dateTime: ALL_DAY, vacancies: 5000, openingTimes: [{ fromTime: '18:00', toTime: '23:59' }] },
  ]);
  // Midnight is the day's name in any offset, and is not a minute of the evening before.
  const visit = await gyg.book(gygOrder(museum, { dateTime: '2027-05-14T00:00:00+04:00' }));
  expect(await reservationOf(visit)).toMatchObject({ date: '2027-05-14', time: null });

  const transfer = await addTransfer(supplier);
  const ride = (...sizes) =>
    gygOrder(transfer, { dateTime: ALL_DAY, bookingItems: groups(...sizes) });
  expect((await gyg.availabilities(transfer)).availabilities).toEqual([
    {
      productId: transfer.packageId,
      dateTime: ALL_DAY,
      vacancies: 5,
      cutoffSeconds: 0,
      openingTimes: [{ fromTime: '06:00', toTime: '21:59' }],
      currency: 'EUR',
      pricesByCategory: { retailPrices: [{ category: 'GROUP', price: 7000 }] },
      tieredPricesByCategory: {
        retailPrices: [
          { category: 'GROUP', tiers: tiers([1, 4, 3000], [5, 8, 6000], [9, 13, 7000]) },
        ],
      },
    },
  ]);
  for (const [sizes, max] of [
    [[14], 2],
    [[2, 2], 1],
  ])
    expect(await gyg.post('reserve', ride(...sizes))).toMatchObject({
      errorCode: 'INVALID_PARTICIPANTS_CONFIGURATION',
      participantsConfiguration: { min: 1, max: 13 },
      groupConfiguration: { max },
    });
  expect((await reserve(transfer, { dateTime: ALL_DAY })).errorCode).toBe(
    'INVALID_TICKET_CATEGORY',
  );
  expect((await gyg.post('reserve', ride(undefined))).errorCode).toBe('VALIDATION_FAILURE');

  expect(await reservationOf(await gyg.book(ride(13, 3)))).toMatchObject({
    guestCount: 16,
    charged: 8000,
  });
  expect((await gyg.availabilities(transfer)).availabilities[0].vacancies).toBe(3);
});

test('a timed product per group counts groups, also where its quota counts guests', async () => {
  const boat = await addTour(supplier, {
    guestTypes: [{ ...ADULT, strategy: 'PER_GROUP' }],
    rates: [{ groupSize: 6, amount: 50_000 }],
  });
  expect((await gyg.availabilities(boat)).availabilities).toMatchObject([
    { vacancies: 3, pricesByCategory: { retailPrices: [{ category: 'GROUP', price: 50_000 }] } },
  ]);
  await gyg.book(gygOrder(boat, { bookingItems: groups(5) }));
  expect((await gyg.availabilities(boat)).availabilities[0].vacancies).toBe(2);
  expect(await gyg.get(`/products/${boat.packageId}/pricing-categories/`)).toEqual({
    pricingCategories: [
      {
        category: 'GROUP',
        groupSizeMin: 1,
        groupSizeMax: 6,
        bookingCategory: 'STANDARD',
        price: [{ priceType: 'RETAIL_PRICE', price: 50_000, currency: 'EUR' }],
      },
    ],
  });
});

test('a change is a second booking under one reference, and the first stands until it is cancelled', async () => {
  const tour = await addTour(supplier);
  const order = gygOrder(tour);
  const first = await gyg.book(order);
  const second = await gyg.book({ ...order, dateTime: '2027-05-15T06:00:00+03:00' });
  const left = async () => [
    await seatsLeft(supplier, tour),
    await seatsLeft(supplier, tour, '2027-05-15'),
  ];
  expect(await left()).toEqual([18, 18]);

  // However late it is, the supplier's own policy charges nothing.
  kervan.clock.set('2027-05-14T05:59:00+03:00');
  expect(await gyg.post('cancel-booking', first)).toEqual({});
  expect(await left()).toEqual([20, 18]);
  expect(await reservationOf(first)).toMatchObject({ status: 'CANCELLED', charged: 0 });
  expect((await gyg.post('book', first)).errorCode).toBe('INVALID_RESERVATION');

  const codeOf = async (fields?) =>
    (await gyg.post('cancel-booking', { ...second, ...fields })).errorCode;
  expect(await codeOf({ gygBookingReference: 'OTHER' })).toBe('INVALID_BOOKING');
  expect(await codeOf({ bookingReference: 'bk456' })).toBe('INVALID_BOOKING');
  kervan.clock.set('2027-05-15T06:00:00+03:00');
  expect(await codeOf()).toBe('BOOKING_IN_PAST');
  kervan.clock.set('2027-05-14T06:00:00+03:00');
  expect([await codeOf(), await codeOf()]).toEqual([undefined, 'BOOKING_ALREADY_CANCELED']);
});

test('on a full departure a change takes the first booking’s seats, or leaves it as it was', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 5 } });
  await sellAtDesk(tour, 2);
  const order = gygOrder(tour);
  const first = await gyg.book(order);
  const three = { ...order, bookingItems: items({ ADULT: 3 }) };
  expect((await reserve(tour)).errorCode).toBe('NO_AVAILABILITY');
  expect((await gyg.book({ ...order, bookingItems: items({ ADULT: 4 }) })).errorCode).toBe(
    'NO_AVAILABILITY',
  );

  const givenUp = await gyg.post('reserve', three);
  expect(await gyg.post('cancel-reservation', { ...three, ...givenUp })).toEqual({});
  const overtaken = await gyg.post('reserve', three);
  const lastSeat = await sellAtDesk(tour, 1);
  expect((await gyg.post('book', { ...three, ...overtaken, ...GYG_GUEST })).errorCode).toBe(
    'NO_AVAILABILITY',
  );
  expect(await bell()).toContain(`Refused booking ${order.gygBookingReference}`);
  expect((await reservationOf(first)).status).toBe('CONFIRMED');

  await supplier.post(`/reservations/${lastSeat.id}/cancel`);
  const second = await gyg.book(three);
  expect((await gyg.post('book', second)).bookingReference).toBe(second.bookingReference);
  expect(await gyg.post('cancel-booking', first)).toEqual({});
  expect(await seatsLeft(supplier, tour)).toBe(0);
  expect([await reservationOf(first), await reservationOf(second)]).toMatchObject([
    { status: 'CANCELLED', charged: 0 },
    { status: 'CONFIRMED', charged: 48_000, guestCount: 3 },
  ]);
});

test('a booking that is made anew after a lost reply takes the place of the first', async () => {
  const tour = await addTour(supplier);
  const order = gygOrder(tour);
  const tries = [await gyg.book(order), await gyg.book(order), await gyg.book(order)];
  const statuses = async () =>
    (await Promise.all(tries.map(reservationOf))).map(({ status }) => status);
  expect(await statuses()).toEqual(['CANCELLED', 'CANCELLED', 'CONFIRMED']);
  expect(await seatsLeft(supplier, tour)).toBe(18);

  // A change of hotel alone looks the same, and ends with a cancellation of the earlier booking.
  expect(await gyg.post('cancel-booking', tries[1])).toEqual({});
  const givenUp = await gyg.post('reserve', order);
  expect(await gyg.post('cancel-reservation', { ...order, ...givenUp })).toEqual({});
  // What could not be booked is refused at the reserve call already.
  expect((await reserve(tour, { ...order, bookingItems: items({ CHILD: 2 }) })).errorCode).toBe(
    'INVALID_PARTICIPANTS_CONFIGURATION',
  );
  expect(await statuses()).toEqual(['CANCELLED', 'CANCELLED', 'CONFIRMED']);
});

test('add-ons are listed and booked by their descriptions', async () => {
  const tour = await addTour(supplier);
  const add = (code, name, type) => addPackage(supplier, tour, { code, name, type });
  const lunch = await add('LUNCH', 'Lunch', 'ADD_ON');
  const photos = await add('FEW', 'Photos', 'EXTRA_SERVICE');
  const album = await add('ALL', 'Photos', 'EXTRA_SERVICE');
  await add('UNPRICED', 'Cake', 'EXTRA_SERVICE');
  const rates = [
    { packageId: lunch.id, guestType: 'ADULT', amount: 1500 },
    { packageId: photos.id, amount: 1000 },
    { packageId: album.id, amount: 4000 },
  ];
  await supplier.post(`/products/${tour.id}/price-contracts`, priceInput(lunch.id, {}, { rates }));

  const { addons } = await gyg.get(`/products/${tour.packageId}/addons/`);
  const addon = { addonType: 'OTHERS', currency: 'EUR' };
  addons.sort((a, b) => a.addonDescription.localeCompare(b.addonDescription));
  expect(addons).toEqual([
    { ...addon, addonDescription: 'Lunch', retailPrice: 1500 },
    { ...addon, addonDescription: 'Photos (ALL)', retailPrice: 4000 },
    { ...addon, addonDescription: 'Photos (FEW)', retailPrice: 1000 },
  ]);

  const order = gygOrder(tour);
  for (const [addonDescription, count] of [
    ['Dinner', 1],
    ['Photos', 1],
    ['Cake', 1],
    ['Lunch', 3],
  ])
    expect(
      (await gyg.book(order, { addonItems: [{ ...addon, addonDescription, count }] })).errorCode,
    ).toBe('INVALID_ADDONS_CONFIGURATION');
  const addonItems = [
    { ...addons[0], count: 2 },
    { ...addons[1], count: 1 },
  ];
  expect(await reservationOf(await gyg.book(order, { addonItems }))).toMatchObject({
    status: 'CONFIRMED',
    charged: 37_600,
  });
});

test('a connection sees its own supplier’s chosen products, and no other’s products or bookings', async () => {
  const other = await addSupplier(kervan, admin, { name: 'Ege Tours' });
  const tour = await addTour(other, { guestTypes: [ADULT, CHILD, INFANT] });
  const hidden = await addTour(other);
  const theirs = await connectGetYourGuide(admin, other, { productIds: [tour.id] });
  const own = getYourGuideOf(kervan, theirs);
  const [supplierId, productId] = [other.organizationId, tour.packageId];
  const productTitle = 'Sunrise balloon flight – Standard';

  expect(await own.get(`/suppliers/${supplierId}/products/`)).toEqual({
    supplierId,
    supplierName: 'Ege Tours',
    products: [{ productId, productTitle }],
  });
  expect(await own.get(`/products/${productId}`)).toEqual({
    supplierId,
    productTitle,
    destinationLocation: { city: 'Nevsehir', country: 'TUR' },
    configuration: { participantsConfiguration: { min: 1, max: 500 } },
  });
  const { pricingCategories } = await own.get(`/products/${productId}/pricing-categories/`);
  expect(pricingCategories).toMatchObject([
    { category: 'ADULT', ageFrom: 12, ageTo: null, price: [{ price: 20_000, currency: 'EUR' }] },
    { category: 'CHILD', ageFrom: 6, ageTo: 11, bookingCategory: 'STANDARD' },
    { category: 'INFANT', bookingCategory: 'FREE_TICKET_REQUIRED', price: [{ price: 0 }] },
  ]);

  const booked = await own.book(gygOrder(tour));
  const codesOf = async (...calls) => (await Promise.all(calls)).map(({ errorCode }) => errorCode);
  for (const [client, product] of [
    [gyg, tour],
    [own, hidden],
    [own, { packageId: 'prod123' }],
  ])
    expect(
      await codesOf(
        client.availabilities(product),
        client.post('reserve', gygOrder(product)),
        ...['', '/addons/', '/pricing-categories/'].map((rest) =>
          client.get(`/products/${product.packageId}${rest}`),
        ),
      ),
    ).toEqual(Array(5).fill('INVALID_PRODUCT'));
  expect(
    await codesOf(
      gyg.get(`/suppliers/${supplierId}/products/`),
      gyg.post('book', booked),
      gyg.post('cancel-reservation', booked),
      gyg.post('cancel-booking', booked),
    ),
  ).toEqual(['INVALID_SUPPLIER', 'NO_AVAILABILITY', 'INVALID_RESERVATION', 'INVALID_BOOKING']);

  const { key: octoKey } = await connectPartner(admin, other);
  const wrong = [{ password: 'wrong' }, { username: connection.username }, { password: octoKey }];
  expect(
    await codesOf(
      ...wrong.map((each) => getYourGuideOf(kervan, { ...theirs, ...each }).availabilities(tour)),
    ),
  ).toEqual(Array(3).fill('AUTHORIZATION_FAILURE'));
});

test('a deactivation rings the bell once', async () => {
  const notice = {
    notificationType: 'PRODUCT_DEACTIVATION',
    description: 'Switched off after an error',
    productDetails: { productId: 'any', gygTourOptionId: '77001', tourOptionTitle: 'Dawn flight' },
    notificationDetails: { errorMessageReceived: 'This departure is sold out.' },
  };
  for (let time = 0; time < 2; time++) expect(await gyg.post('notify', notice)).toEqual({});
  expect((await bell()).match(/.*stopped selling.*/g)).toEqual([
    'GetYourGuide has stopped selling “Dawn flight”. Reactivate it there once this is put right: This departure is sold out.',
  ]);
  const calls = await supplier.get(`/connections/${connection.id}/requests`, { q: '77001' });
  expect(calls.items).toHaveLength(2);
});
