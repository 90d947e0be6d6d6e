import { afterAll, beforeEach, expect, test } from 'vitest';
import { addPlace } from '../../../../tests/support/catalogue';
import { START } from '../../../../tests/support/clock';
import { editSection } from '../../../../tests/support/desk';
import { serveOnLoopback } from '../../../../tests/support/loopback';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { connectViator } from '../../../../tests/support/resellers';
import * as tours from '../../../../tests/support/tours';
import { addTransfer } from '../../../../tests/support/transfers';
import { useKervan } from '../../../../tests/support/use-kervan';
import { viatorBooking, viatorOf, viatorTickets } from '../../../../tests/support/viator';
import { MINUTE } from '../../../shared/dates';
import { pushToResellers } from '../../domains/channels/reselling/pushes';
import { viatorSender } from './notifications';

const { addTour, ADULT, CHILD, INFANT, seatsLeft } = tours;
const KEY_FOR_ALL = 'one-key-for-all-suppliers';
const received = [];
let answer;
const farEnd = await serveOnLoopback(({ url, headers }, text) => {
  received.push({ url, key: headers['x-api-key'], ...JSON.parse(text) });
  return answer;
});
afterAll(farEnd.close);
const kervan = await useKervan({
  settings: { VIATOR_URL: farEnd.url, VIATOR_API_KEY: KEY_FOR_ALL },
});
const admin = await addAdmin(kervan);
beforeEach(() => {
  kervan.clock.set(START);
  answer = [204, ''];
});

const DAY = '2027-05-14';

/** A new supplier that gives Viator 20%. */
async function connected(fields?) {
  const supplier = await addSupplier(kervan, admin);
  const connection = await connectViator(admin, supplier, fields);
  const viator = viatorOf(kervan, { ...connection, key: connection.key ?? KEY_FOR_ALL });
  const calendar = async ({ packageId }, startDate = DAY, endDate = startDate) =>
    (
      await viator.v2('availability/calendar', {
        productOptionIds: [packageId],
        startDate,
        endDate,
      })
    ).body.productOptions[0];
  const check = async ({ packageId }, tickets, startTimes?) =>
    (
      await viator.v2('availability/check', {
        productOptions: [{ productOptionId: packageId, startTimes }],
        travelDate: DAY,
        ...tickets,
      })
    ).body.productOptions[0].events;
  const reserve = async ({ packageId }, tickets, more?) =>
    (
      await viator.v2('reserve', {
        productOptionId: packageId,
        travelDate: DAY,
        startTime: '06:00',
        ...tickets,
        ...more,
      })
    ).body;
  async function reservationOf({ SupplierConfirmationNumber: q }) {
    const { items } = await supplier.get('/reservations', { q });
    return supplier.get(`/reservations/${items[0].id}`);
  }
  return { supplier, connection, viator, calendar, check, reserve, reservationOf };
}

const adults = (count) => viatorTickets({ ADULT: count });
const price = (retailPrice, netPrice) => ({ retailPrice, netPrice });
const keysOf = ({ BookingReference, SupplierConfirmationNumber }) => ({
  BookingReference,
  SupplierConfirmationNumber,
});
const cancellation = (booked) => ({
  ...keysOf(booked),
  CancelDate: '2027-04-05',
  Author: 'Customer',
  Reason: 'Ill',
});
const change = (supplier, { id }, fields) =>
  supplier.post(`/products/${id}/departure-changes`, { from: DAY, to: DAY, ...fields });
const reprice = (supplier, { packageId, priceContract: { id, version } }, prices) =>
  supplier.put(`/price-contracts/${id}`, tours.priceInput(packageId, prices, { version }));

test('the calendar and the check give each start its room, its cut-off and its prices to the cent', async () => {
  const { supplier, viator, calendar, check } = await connected({ commissionRate: 2250 });
  const tour = await addTour(supplier, {
    guestTypes: [ADULT, CHILD, INFANT, { type: 'STUDENT', minAge: 18 }],
    rates: [
      { guestType: 'ADULT', amount: 1999 },
      { guestType: 'ADULT', amount: 1615, minParty: 4 },
      { guestType: 'CHILD', amount: 829 },
      { guestType: 'STUDENT', amount: 1110 },
    ],
    quota: { startTimes: ['06:00', '09:30'], capacity: 5, cutoffMinutes: 90 },
  });
  await editSection(supplier, tour, 'booking-rules', { maxParty: 12 });
  await supplier.post('/reservations', tours.booking(tour, { confirm: true }));
  await change(supplier, tour, { change: 'CLOSE', from: '2027-05-15', to: '2027-05-15' });
  await change(supplier, tour, {
    change: 'SET_CAPACITY',
    capacity: 0,
    from: '2027-05-16',
    to: '2027-05-16',
  });

  const { currency, dates } = await calendar(tour, DAY, '2027-05-16');
  const capacity = (remaining) => ({
    type: 'LIMITED',
    original: 5,
    remaining,
    vacancies: [
      {
        types: expect.arrayContaining(['ADULT', 'CHILD', 'YOUTH']),
        quantity: remaining,
        quantityType: 'SHARED',
      },
      { types: ['INFANT'], quantity: remaining, quantityType: 'PER_TYPE' },
    ],
  });
  const flat = (type, ...amounts) => ({
    types: [type],
    tiers: [{ min: 0, max: 12, ...price(...amounts) }],
  });
  expect(currency).toBe('EUR');
  expect(dates.map(({ travelDate }) => travelDate)).toEqual([DAY, '2027-05-16']);
  expect(dates[0].events[0]).toEqual({
    status: 'AVAILABLE',
    startTime: '06:00',
    bookingCutoff: '2027-05-14T01:30:00Z',
    capacity: capacity(3),
    price: {
      type: 'TIERED_PER_PERSON_PRICE',
      prices: expect.arrayContaining([
        {
          types: ['ADULT'],
          tiers: [
            { min: 0, max: 3, ...price(19.99, 15.49) },
            { min: 4, max: 12, ...price(16.15, 12.52) },
          ],
        },
        flat('CHILD', 8.29, 6.42),
        flat('YOUTH', 11.1, 8.6),
        flat('INFANT', 0, 0),
      ]),
    },
  });
  expect(dates[0].events[1]).toMatchObject({ startTime: '09:30', capacity: capacity(5) });
  expect(dates[1].events[0]).toMatchObject({
    status: 'UNAVAILABLE',
    unavailableReason: 'SOLD_OUT',
    capacity: { original: 1, remaining: 0 },
    price: { type: 'TIERED_PER_PERSON_PRICE' },
  });

  // The whole party decides the tier, and an infant does not count.
  const [early, late] = await check(tour, viatorTickets({ ADULT: 2, CHILD: 2, INFANT: 1 }));
  expect(early).toEqual({
    status: 'UNAVAILABLE',
    unavailableReason: 'LIMITED_AVAILABILITY',
    startTime: '06:00',
    bookingCutoff: '2027-05-14T01:30:00Z',
    capacity: capacity(3),
  });
  expect(late.price.prices).toContainEqual({ types: ['ADULT'], ...price(16.15, 12.52) });
  expect(await check(tour, viatorTickets({ ADULT: 3, INFANT: 1 }), ['06:00'])).toMatchObject([
    {
      status: 'AVAILABLE',
      price: { prices: expect.arrayContaining([{ types: ['ADULT'], ...price(19.99, 15.49) }]) },
    },
  ]);
  for (const counts of [{ CHILD: 1 }, { SENIOR: 1 }, { UNIT: 1 }, { STUDENT: 1 }, { ADULT: 0 }])
    expect(await check(tour, viatorTickets(counts), ['09:30'])).toMatchObject([
      { unavailableReason: 'UNSUPPORTED_TICKET_COMBINATION' },
    ]);
  kervan.clock.set('2027-05-14T01:30:00Z');
  expect(await check(tour, adults(1))).toMatchObject([
    { unavailableReason: 'PAST_BOOKING_CUTOFF' },
    { status: 'AVAILABLE' },
  ]);
  expect((await viator.v2('product/special-offers', { specialOfferIds: ['a'] })).body).toEqual({
    specialOffers: [],
  });
});

test('a day with opening hours is one event, and a price in another currency is not passed off as this one', async () => {
  const { supplier, viator, calendar, reserve, reservationOf } = await connected();
  const museum = await addTour(supplier, {
    guestTypes: [ADULT],
    prices: { ADULT: 1250 },
    quota: {
      startTimes: [],
      openingHours: { opens: '08:00', closes: '19:00' },
      strategy: 'UNLIMITED',
      capacity: null,
    },
  });
  const inLira = { name: 'Lira', currency: 'TRY', priority: 1, startDate: '2027-05-15' };
  await supplier.post(
    `/products/${museum.id}/price-contracts`,
    tours.priceInput(museum.packageId, { ADULT: 50_000 }, inLira),
  );
  const { currency, dates } = await calendar(museum, DAY, '2027-05-15');
  expect(currency).toBe('EUR');
  expect(dates[0].events).toEqual([
    {
      status: 'AVAILABLE',
      openingHours: { coordinateStartTimes: false, hours: [{ from: '08:00', to: '19:00' }] },
      bookingCutoff: '2027-05-14T16:00:00Z',
      capacity: { type: 'UNLIMITED' },
      price: { type: 'PER_PERSON_PRICE', prices: [{ types: ['ADULT'], ...price(12.5, 10) }] },
    },
  ]);
  expect(dates[1].events[0].price).toEqual({
    type: 'UNSUPPORTED_PRICE',
    reason: 'This departure is priced in TRY.',
  });

  const { reference } = await reserve(museum, adults(2), { startTime: undefined });
  const booked = await viator.v1(
    'booking',
    viatorBooking(museum, {
      time: null,
      TourOptions: undefined,
      AvailabilityHoldReference: reference,
    }),
  );
  expect(await reservationOf(booked)).toMatchObject({
    status: 'CONFIRMED',
    time: null,
    charged: 2000,
  });
});

test('a unit is a vehicle, and costs what the party’s vehicles do', async () => {
  const { supplier, viator, calendar, check, reserve, reservationOf } = await connected();
  const transfer = await addTransfer(supplier);
  const unit = (maxTravelers, ...amounts) => ({
    type: 'PER_UNIT_PRICE',
    ...price(...amounts),
    maxTravelers,
  });
  expect((await calendar(transfer)).dates[0].events).toMatchObject([
    {
      openingHours: { coordinateStartTimes: true, hours: [{ from: '06:00', to: '21:59' }] },
      capacity: { original: 5, remaining: 5, vacancies: [{ types: ['UNIT'], quantity: 5 }] },
      price: unit(4, 30, 24),
    },
  ]);
  const verdict = async (...tickets) => {
    const [event] = await check(transfer, viatorTickets(...tickets));
    return event.price ?? event.unavailableReason;
  };
  expect(await verdict({ UNIT: 1 }, 3)).toEqual(unit(4, 30, 24));
  expect(await verdict({ UNIT: 1 }, 10)).toEqual(unit(13, 70, 56));
  // Two cars are cheaper than the minibus.
  expect(await verdict({ UNIT: 1 }, 6)).toEqual(unit(6, 60, 48));
  expect(await verdict({ UNIT: 2 }, 6)).toEqual(unit(4, 30, 24));
  expect(await verdict({ UNIT: 1 }, 14)).toBe('LIMITED_AVAILABILITY');
  expect(await verdict({ UNIT: 2 }, 2)).toBe('UNSUPPORTED_TICKET_COMBINATION');
  expect(await verdict({ ADULT: 2 })).toBe('UNSUPPORTED_TICKET_COMBINATION');

  const held = await reserve(transfer, viatorTickets({ UNIT: 1 }, 10));
  expect(held.price).toEqual(unit(13, 70, 56));
  const booked = await viator.v1(
    'booking',
    viatorBooking(transfer, {
      time: null,
      bands: ['Adult'],
      TravellerMix: { Adult: '10', Total: '10' },
      AvailabilityHoldReference: held.reference,
    }),
  );
  expect(await reservationOf(booked)).toMatchObject({ guestCount: 10, charged: 5600 });
  expect(await seatsLeft(supplier, transfer)).toBe(4);
});

test('a hold keeps its seats and its price, and its booking is made once, with all that the guest said', async () => {
  const { supplier, connection, viator, reserve, reservationOf } = await connected();
  const tour = await addTour(supplier, { quota: { capacity: 3 } });
  const cave = await addPlace(supplier);
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: [{ placeId: cave.id, minutesBefore: 45 }],
  });
  const held = await reserve(tour, viatorTickets({ ADULT: 1, CHILD: 1 }));
  expect(held).toEqual({
    status: 'RESERVED',
    reference: expect.any(String),
    expiration: '2027-04-05T07:20:00Z',
    currency: 'EUR',
    price: {
      type: 'PER_PERSON_PRICE',
      prices: [
        { types: ['ADULT'], ...price(200, 160) },
        { types: ['CHILD'], ...price(160, 128) },
      ],
    },
  });
  expect(await reserve(tour, adults(2))).toEqual({
    status: 'NOT_RESERVED',
    reason: 'LIMITED_AVAILABILITY',
  });
  const lost = await reserve(tour, adults(1));
  expect((await reserve(tour, adults(1))).reason).toBe('SOLD_OUT');
  expect((await reserve(tour, adults(1), { startTime: '07:00' })).reason).toBe('NO_EVENT');
  await reprice(supplier, tour, { ADULT: 30_000, CHILD: 20_000 });

  const order = viatorBooking(tour, {
    bands: ['Adult', 'Child'],
    AvailabilityHoldReference: held.reference,
    CurrencyCode: 'EUR',
    Amount: 288,
    PickupPoint: cave.name,
    SpecialRequirement: 'No nuts\0 \ud83e',
    RequiredInfo: { Question: [{ QuestionText: 'Weights', QuestionAnswer: '70 and 30 kg' }] },
    ContactDetail: {
      ContactType: 'ALTERNATE',
      ContactName: 'Noor',
      ContactValue: 'DE+49 15123456789',
    },
    ContactEmail: 'MSG-1+BR-1@relay.example.test',
    ExternalReference: '77',
  });
  order.TourOptions.Language = { LanguageCode: 'de', LanguageOption: ['GUIDE'] };
  const [booked, ...repeats] = await Promise.all(
    [order, order, { ...order, Retry: true }].map((each) => viator.v1('booking', each)),
  );
  expect(repeats).toEqual([booked, booked]);
  expect(booked).toEqual({
    ApiKey: connection.key,
    ResellerId: '1000',
    SupplierId: connection.supplierId,
    ExternalReference: '77',
    Timestamp: '2027-04-05T07:00:00.000Z',
    RequestStatus: { Status: 'SUCCESS' },
    TransactionStatus: { Status: 'CONFIRMED' },
    BookingReference: order.BookingReference,
    SupplierConfirmationNumber: expect.stringMatching(/^\w{6}$/),
    TourBarcode: expect.any(String),
    Traveller: ['1', '2'].map((TravellerIdentifier) => ({
      TravellerIdentifier,
      TravellerBarcode: booked.TourBarcode,
    })),
  });
  expect(await reservationOf(booked)).toMatchObject({
    status: 'CONFIRMED',
    charged: 28_800,
    locale: 'DE',
    contact: {
      name: 'Noor Haddad',
      email: 'msg-1+br-1@relay.example.test',
      phone: '+4915123456789',
    },
    guests: [{ name: 'Noor Haddad' }, { name: 'Sami Haddad', type: 'CHILD' }],
  });
  const [{ entries }] = (await supplier.get('/manifest', { date: DAY })).items;
  expect(entries).toMatchObject([
    { note: 'Weights: 70 and 30 kg\nNo nuts \ufffd', pickUp: { at: '2027-05-14T02:15:00.000Z' } },
  ]);
  const log = JSON.stringify(await supplier.get(`/connections/${connection.id}/requests`));
  expect(log).toContain(order.BookingReference);
  expect(log).not.toMatch(new RegExp(`${connection.key}|Haddad|nuts|15123|relay|${cave.name}`));

  // A hold that nobody books gives its seat back, and a late booking pays the new price.
  kervan.clock.advance(20 * MINUTE);
  expect(await seatsLeft(supplier, tour)).toBe(1);
  const late = viatorBooking(tour, {
    bands: ['Adult'],
    AvailabilityHoldReference: lost.reference,
    ContactDetail: { ContactType: 'ALTERNATE', ContactName: 'Noor', ContactValue: 'ask at desk' },
  });
  expect(await reservationOf(await viator.v1('booking', late))).toMatchObject({ charged: 24_000 });
  expect(await seatsLeft(supplier, tour)).toBe(0);
});

test('a booking that does not fit is refused in Viator’s words, and rings the bell', async () => {
  const { supplier, viator } = await connected();
  const tour = await addTour(supplier, { quota: { capacity: 2, startTimes: ['06:00', '09:30'] } });
  const book = (fields?) => viator.v1('booking', viatorBooking(tour, fields));
  const rejection = async (fields?) => {
    const { RequestStatus, TransactionStatus } = await book(fields);
    return RequestStatus.Error?.ErrorCode ?? Object.values(TransactionStatus);
  };
  await book();
  expect(await rejection({ BookingReference: 'LATE1' })).toEqual([
    'REJECTED',
    'BOOKED_OUT_ALT_TIMES',
    '09:30',
  ]);
  await book({ time: '09:30' });
  expect(await rejection()).toEqual([
    'REJECTED',
    'BOOKED_OUT_ALT_DATES',
    expect.stringMatching(/^2027-05-15 06:00, 2027-05-15 09:30/),
  ]);
  expect((await rejection({ TravelDate: '2027-12-01' }))[1]).toBe('NOT_OPERATING');
  expect((await rejection({ TravelDate: '2027-04-05' }))[1]).toBe('OTHER');
  expect(await rejection({ TravelDate: '2027-05-20', bands: ['Senior'] })).toBe('TGDS0036');
  expect(await rejection({ SupplierProductCode: 'BLUE' })).toBe('TGDS0012');
  expect(await rejection({ TourOptions: { SupplierOptionCode: 'BASIC' } })).toBe('TGDS0013');
  expect(await rejection({ TravelDate: '14.05.2027' })).toBe('TGDS0020');
  expect((await supplier.get('/notifications')).items.map(({ text }) => text)).toContainEqual(
    expect.stringContaining('Refused booking LATE1'),
  );
  expect((await supplier.get('/reservations')).total).toBe(2);
});

test('Viator’s policy decides changes and cancellations, until the guest has come or the tour has left', async () => {
  const { supplier, viator, reservationOf } = await connected();
  const tour = await addTour(supplier, { quota: { capacity: 3 } });
  const cancellationPolicy = [{ hoursBefore: 24, refund: 5000 }];
  await editSection(supplier, tour, 'booking-rules', { cancellationPolicy });
  const order = viatorBooking(tour);
  const booked = await viator.v1('booking', order);
  const amend = (fields) =>
    viator.v1('booking-amendment', viatorBooking(tour, { ...keysOf(booked), ...fields }));
  const bands = ['Adult', 'Adult', 'Child'];

  await amend({ bands });
  expect((await amend({ bands })).Traveller).toHaveLength(3);
  expect(await seatsLeft(supplier, tour)).toBe(0);
  expect((await amend({ bands: [...bands, 'Adult'] })).TransactionStatus.Status).toBe('REJECTED');
  expect(await reservationOf(booked)).toMatchObject({ guestCount: 3, charged: 44_800 });
  expect(
    await amend({ bands: ['Adult'], TravelDate: '2027-05-20', PickupPoint: 'Stone House' }),
  ).toMatchObject({
    ...keysOf(booked),
    TransactionStatus: { Status: 'CONFIRMED' },
  });
  expect(await reservationOf(booked)).toMatchObject({
    date: '2027-05-20',
    hotel: 'Stone House',
    charged: 16_000,
  });
  expect(await seatsLeft(supplier, tour)).toBe(3);

  const cancelled = await viator.v1('booking-cancellation', cancellation(booked));
  expect(cancelled).toMatchObject({
    ...keysOf(booked),
    TransactionStatus: { Status: 'CONFIRMED' },
  });
  expect(await viator.v1('booking-cancellation', cancellation(booked))).toEqual(cancelled);
  expect(await reservationOf(booked)).toMatchObject({ status: 'CANCELLED', charged: 0 });
  expect((await viator.v1('booking', { ...order, Retry: true })).TransactionStatus.Status).toBe(
    'REJECTED',
  );

  const came = await viator.v1('booking', viatorBooking(tour));
  const missed = await viator.v1('booking', viatorBooking(tour, { bands: ['Adult'] }));
  const redemption = () => viator.v1('redemption', { ...keysOf(came), TravelDate: DAY });
  const refusalToCancel = async (each) =>
    (await viator.v1('booking-cancellation', cancellation(each))).TransactionStatus.RejectionReason;
  expect((await redemption()).RedemptionStatus).toBe(false);
  kervan.clock.set('2027-05-14T02:30:00Z');
  const { id, guests } = await reservationOf(came);
  await supplier.post(`/reservations/${id}/attendance`, {
    attendance: 'CHECKED_IN',
    guestIds: [guests[1].id],
  });
  expect(await redemption()).toMatchObject({
    RedemptionStatus: true,
    Traveller: [
      { TravellerIdentifier: '1', RedemptionStatus: false },
      {
        TravellerIdentifier: '2',
        RedemptionStatus: true,
        RedemptionDateTime: '2027-05-14T02:30:00Z',
      },
    ],
  });
  await supplier.post('/check-ins', { code: came.TourBarcode });
  expect((await redemption()).Traveller[0].RedemptionStatus).toBe(true);
  expect(await refusalToCancel(came)).toBe('TOUR_REDEEMED');
  kervan.clock.set('2027-05-14T03:00:00Z');
  expect(await refusalToCancel(missed)).toBe('PAST_TOUR_DATE');
});

test('an amendment to another product is made once, and the first number still cancels it', async () => {
  const { supplier, viator, reservationOf } = await connected({ key: null });
  const [first, second] = [await addTour(supplier), await addTour(supplier)];
  const seats = async () => [await seatsLeft(supplier, first), await seatsLeft(supplier, second)];
  const booked = await viator.v1('booking', viatorBooking(first));
  const amend = () => viator.v1('booking-amendment', viatorBooking(second, keysOf(booked)));
  const moved = await amend();
  expect(moved.SupplierConfirmationNumber).not.toBe(booked.SupplierConfirmationNumber);
  expect(await amend()).toEqual(moved);
  expect(await reservationOf(moved)).toMatchObject({ status: 'CONFIRMED', charged: 32_000 });
  expect(await seats()).toEqual([20, 18]);
  await viator.v1('booking-cancellation', cancellation(booked));
  expect(await seats()).toEqual([20, 20]);
});

test('the tour list has what the connection sells, and no key reaches another supplier', async () => {
  const { supplier, connection, viator, calendar } = await connected();
  const tour = await addTour(supplier, { quota: { startTimes: ['06:00', '09:30'] } });
  const guides = [
    { type: 'LIVE_GUIDE', languages: ['de', 'tsm'] },
    { type: 'AUDIO_GUIDE', languages: ['de'] },
  ];
  await editSection(supplier, tour, 'guides', { guides });
  const transfer = await addTransfer(supplier);
  const onRequest = await addTour(supplier);
  await editSection(supplier, onRequest, 'booking-rules', { confirmation: 'ON_REQUEST' });
  const option = ({ packageId }) => ({
    productOptionId: packageId,
    SupplierOptionCode: packageId,
    SupplierOptionName: 'Standard',
  });
  const { Tour } = await viator.v1('tourlist');
  expect(Tour).toHaveLength(2);
  expect(Tour).toContainEqual({
    SupplierProductCode: tour.id,
    SupplierProductName: 'Sunrise balloon flight',
    CountryCode: 'TR',
    DestinationCode: 'TR-50',
    DestinationName: 'Nevşehir',
    TourDescription: 'Sunrise balloon flight',
    Language: [{ LanguageCode: 'de', LanguageOption: ['AUDIO', 'GUIDE'] }],
    TourOption: ['06:00:00', '09:30:00'].map((TourDepartureTime) => ({
      ...option(tour),
      TourDepartureTime,
    })),
  });
  expect(Tour).toContainEqual(expect.objectContaining({ TourOption: [option(transfer)] }));
  expect(await calendar(onRequest)).toBeUndefined();

  const booked = await viator.v1('booking', viatorBooking(tour));
  const other = await connected();
  const codeOf = async (sending) => (await sending).RequestStatus.Error?.ErrorCode;
  expect((await other.viator.v1('tourlist')).Tour).toEqual([]);
  expect(await other.calendar(tour)).toBeUndefined();
  expect((await other.reserve(tour, adults(1))).error).toBe('INVALID_PRODUCT_OPTION');
  expect(await codeOf(other.viator.v1('booking', viatorBooking(tour)))).toBe('TGDS0012');
  expect(await codeOf(other.viator.v1('booking-cancellation', cancellation(booked)))).toBe(
    'TGDS0026',
  );

  const ask = { specialOfferIds: [] };
  const errorsOf = async (credentials) => {
    const caller = viatorOf(kervan, { ...connection, ...credentials });
    const { status, body } = await caller.v2('product/special-offers', ask);
    return [status, body.error, await codeOf(caller.v1('tourlist'))];
  };
  expect(await errorsOf({ key: other.connection.key })).toEqual([
    422,
    'INVALID_SUPPLIER',
    'TGDS0011',
  ]);
  expect(await errorsOf({ key: 'wrong' })).toEqual([401, 'UNAUTHORIZED', 'TGDS0002']);
  expect(await errorsOf({ key: KEY_FOR_ALL })).toEqual([422, 'INVALID_SUPPLIER', 'TGDS0011']);
  const headers = { 'x-api-key': connection.key };
  const inHeader = async (options) =>
    (await viator.send('tourlist', { headers, ...options })).body.data;
  const data = { SupplierId: connection.supplierId };
  expect((await inHeader({ body: { requestType: 'TourListRequest', data } })).Tour).toHaveLength(2);
  expect(await codeOf(inHeader({ body: { requestType: 'BookingRequest', data } }))).toBe(
    'TGDS0020',
  );
  expect(await codeOf(inHeader({ raw: '<TourListRequest/>' }))).toBe('TGDS0001');
  const backwards = { productOptionIds: [tour.packageId], startDate: DAY, endDate: '2027-05-01' };
  expect((await viator.v2('availability/calendar', backwards)).status).toBe(400);
  expect((await viator.v2('reserve', {})).body.message).toContain('travelDate');

  const hasty = await connected({ requestsPerMinute: 1 });
  await hasty.viator.v1('tourlist');
  const refused = await hasty.viator.v2('product/special-offers', ask);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '60']);
  expect(await codeOf(hasty.viator.v1('tourlist'))).toBe('TGDS0034');
});

test('Viator hears of an option from when it asks for its calendar, until it refuses to', async () => {
  const { supplier, connection, calendar } = await connected();
  const tour = await addTour(supplier, { quota: { capacity: 6 } });
  async function news() {
    await kervan.settled();
    return received.splice(0).filter(({ supplierId }) => supplierId === connection.supplierId);
  }
  const types = async () => (await news()).map(({ updateType }) => updateType.join());
  const sell = (date = DAY) =>
    supplier.post('/reservations', tours.booking(tour, { date, confirm: true }));
  await sell();
  expect(await news()).toEqual([]);

  await calendar(tour);
  const sold = await sell('2027-05-15');
  expect((await news())[0]).toEqual({
    url: '/v2/notification/events',
    key: connection.key,
    supplierId: connection.supplierId,
    updateType: ['AVAILABILITY'],
    productOptionIds: [tour.packageId],
    startDate: '2027-05-15',
    endDate: '2027-05-15',
  });
  await sell('2027-05-15');
  expect(new Set(await types())).toEqual(new Set(['CAPACITY']));
  await sell('2027-05-15');
  expect(await types()).toContain('AVAILABILITY');
  await supplier.post(`/reservations/${sold.id}/cancel`);
  expect(await types()).toEqual(['AVAILABILITY']);

  // Viator hears of this sell-out, though its reply is lost. So the reopening is as urgent.
  answer = 'drop';
  const last = await sell('2027-05-15');
  expect(await types()).toEqual(['AVAILABILITY']);
  answer = [204, ''];
  await supplier.post(`/reservations/${last.id}/cancel`);
  expect(await types()).toEqual(['AVAILABILITY']);

  answer = [503, ''];
  await reprice(supplier, tour, { ADULT: 21_000, CHILD: 16_000 });
  const repriced = {
    updateType: ['AVAILABILITY', 'PRICING'],
    startDate: '2027-04-05',
    endDate: '2029-04-04',
  };
  expect(await news()).toMatchObject([repriced]);
  answer = [204, ''];
  kervan.clock.advance(MINUTE);
  await kervan.runJob(pushToResellers({ VIATOR: viatorSender }));
  expect(await news()).toMatchObject([repriced]);

  const error = 'INVALID_PRODUCT_OPTION';
  for (const [refusal, stops] of [
    [[422, { error: 'INVALID_DATE_RANGE' }], false],
    [[422, { error: 'INVALID_SUPPLIER' }], true],
    [[207, { results: [{ productOptionId: tour.packageId, status: 422, error }] }], true],
  ]) {
    await calendar(tour);
    answer = refusal;
    await change(supplier, tour, { change: 'CLOSE' });
    expect(await news()).toHaveLength(1);
    const failed = await supplier.get(`/connections/${connection.id}/deliveries`, {
      status: 'FAILED',
    });
    expect(failed.items.map((each) => each.error)).toContain(refusal[1].error ?? error);
    answer = [204, ''];
    await change(supplier, tour, { change: 'REOPEN' });
    expect(await news()).toHaveLength(stops ? 0 : 1);
  }
});
