// What Viator and GetYourGuide send, how often, and how soon they want each answer.
import assert from 'node:assert/strict';
import { viatorBooking, viatorTickets } from '../tests/support/viator';
import { day } from './load.js';

/** A day on which every product has a start at 06:00. */
const dayAt = (turn) => day(2 + ((turn * 7) % 300));
const has = (reply, text) =>
  assert(reply.includes(text), `No ${text} in ${reply.subarray(0, 300)}`);
const ADULTS = viatorTickets({ ADULT: 2 });

/** Lists what a call will make as soon as it is sent, so that a slow answer delays a later call but does not fail it. */
const listedIn = (list, call) => (turn) => {
  const making = call(turn);
  list.push(making);
  return making;
};

/** `send` gives the bytes of a reply. Later calls use what earlier ones made. */
export function viatorCalls(send, optionAt) {
  const [holds, bookings] = [[], []];
  const v2 = (path, { viator: { supplierId, key } }, body) =>
    send(`/viator/v2/${path}`, { 'x-api-key': key }, { supplierId, ...body });
  async function v1(path, name, { viator: { supplierId, key } }, fields) {
    const caller = { ApiKey: key, ResellerId: '1000', SupplierId: supplierId };
    const data = { ...caller, Timestamp: new Date().toISOString(), ...fields };
    const reply = await send(`/viator/${path}`, {}, { requestType: `${name}Request`, data });
    has(reply, '"Status":"SUCCESS"');
    return reply;
  }
  async function transact(...request) {
    const reply = await v1(...request);
    has(reply, '"Status":"CONFIRMED"');
    return JSON.parse(reply).data;
  }

  async function check(turn) {
    const option = optionAt(turn);
    const productOptions = [{ productOptionId: option.packageId }];
    const body = { productOptions, travelDate: dayAt(turn), ...ADULTS };
    has(await v2('availability/check', option, body), '"AVAILABLE"');
  }
  async function calendar(turn) {
    const option = optionAt(turn);
    const body = { productOptionIds: [option.packageId], startDate: day(1), endDate: day(365) };
    has(await v2('availability/calendar', option, body), `"travelDate":"${body.endDate}"`);
  }
  async function reserve(turn) {
    const [option, travelDate] = [optionAt(turn), dayAt(turn)];
    const body = { productOptionId: option.packageId, travelDate, startTime: '06:00', ...ADULTS };
    const reply = await v2('reserve', option, body);
    has(reply, '"RESERVED"');
    holds.push({ option, TravelDate: travelDate, hold: JSON.parse(reply).reference });
  }
  const book = listedIn(bookings, async (turn) => {
    const { option, TravelDate, hold } = holds.pop() ?? {
      option: optionAt(turn),
      TravelDate: dayAt(turn),
    };
    const order = viatorBooking(option, {
      TravelDate,
      AvailabilityHoldReference: hold,
      PickupPoint: 'Stone House Hotel',
      ContactEmail: `guest${turn}@example.test`,
    });
    const { SupplierConfirmationNumber } = await transact('booking', 'Booking', option, order);
    return { option, ...order, SupplierConfirmationNumber };
  });
  const ofBooking = (work) => async () => {
    const { option, ...order } = await bookings.shift();
    await work(option, order);
  };
  const amend = ofBooking((option, order) =>
    transact('booking-amendment', 'BookingAmendment', option, { ...order, TravelDate: day(320) }),
  );
  const cancel = ofBooking((option, order) =>
    transact('booking-cancellation', 'BookingCancellation', option, { ...order, Reason: 'Ill' }),
  );
  const redeem = ofBooking((option, order) => v1('redemption', 'Redemption', option, order));
  const list = async (turn) =>
    has(await v1('tourlist', 'TourList', optionAt(turn)), 'productOptionId');

  return {
    prepare: book,
    calls: [
      ['Viator: check', 20, 1000, check],
      ['Viator: calendar of 365 days', 60, 5000, calendar],
      ['Viator: reserve', 10, 1000, reserve],
      ['Viator: booking', 7, 5000, book],
      ['Viator: amendment', 1, 5000, amend],
      ['Viator: cancellation', 1, 5000, cancel],
      ['Viator: redemption', 1, 5000, redeem],
      ['Viator: tour list', 2, 10_000, list],
    ],
  };
}

/** GetYourGuide names no rates, so these are Viator's. */
export function getYourGuideCalls(send, optionAt) {
  const holds = [];
  async function call(path, { getYourGuide: { username, password } }, data) {
    const authorization = `Basic ${btoa(`${username}:${password}`)}`;
    const reply = await send(`/getyourguide/1/${path}`, { authorization }, data && { data });
    assert(!reply.includes('"errorCode"'), String(reply.subarray(0, 300)));
    return reply;
  }

  async function availability(turn) {
    const option = optionAt(turn);
    const query = new URLSearchParams({
      productId: option.packageId,
      fromDateTime: `${day(1)}T00:00:00+03:00`,
      toDateTime: `${day(30)}T23:59:59+03:00`,
    });
    has(await call(`get-availabilities/?${query}`, option), '"vacancies"');
  }
  const reserve = listedIn(holds, async (turn) => {
    const option = optionAt(turn);
    const order = {
      productId: option.packageId,
      dateTime: `${dayAt(turn)}T06:00:00+03:00`,
      gygBookingReference: `GYG${turn}`,
      bookingItems: [{ category: 'ADULT', count: 2, retailPrice: 20_000 }],
    };
    const { reservationReference } = JSON.parse(await call('reserve/', option, order)).data;
    return { option, ...order, reservationReference };
  });
  async function book(turn) {
    const { option, ...order } = await holds.shift();
    const name = { firstName: 'Noor', lastName: 'Haddad' };
    const travelers = [
      { ...name, email: `guest${turn}@example.test`, phoneNumber: '+4915123456789' },
    ];
    const reply = await call('book/', option, {
      ...order,
      currency: 'EUR',
      travelers,
      comment: '\n',
    });
    has(reply, '"bookingReference"');
  }

  return {
    prepare: reserve,
    calls: [
      ['GetYourGuide: availability of 30 days', 20, 1500, availability],
      ['GetYourGuide: reserve', 10, 15_000, reserve],
      ['GetYourGuide: book', 10, 15_000, book],
    ],
  };
}
