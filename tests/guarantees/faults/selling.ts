import { expect } from 'vitest';
import { accountOf, adjustmentOf, EUR, transferOf } from '../../support/agent-accounts';
import { addAgent, agentBooking, allot, allotmentOf } from '../../support/agents';
import { amounts, column, inCash, setRates } from '../../support/cash';
import { getYourGuideOf, GYG_GUEST, gygOrder } from '../../support/getyourguide';
import { PASSWORD } from '../../support/kervan';
import { connectPartner } from '../../support/octo';
import { addAgentsPerson, addStaff, addSupplier } from '../../support/people';
import { addCode } from '../../support/promo-codes';
import { connectGetYourGuide, connectViator } from '../../support/resellers';
import { counts, importSheet } from '../../support/sheets';
import { booking, party } from '../../support/tours';
import { viatorBooking, viatorOf } from '../../support/viator';
import {
  addCurrentTour,
  addTourLeavingSoon,
  day,
  historyOf,
  importAmongFaults,
  soldOn,
} from './scene';

/** An invitation, an allotment, an agent's own sale, change and cancellation, a refund by the agent, and its account. */
export async function agents({ kervan, supplier }, callers) {
  const tour = await addCurrentTour(supplier, 6);
  const hotels = [await addAgent(supplier), await addAgent(supplier)];
  const people = [];
  for (const hotel of hotels) people.push(await addAgentsPerson(kervan, supplier, hotel));
  for (const person of people) await person.token();
  const staff = callers.as(supplier);

  return async (round) => {
    const [hotel, person, date] = [hotels[round], callers.as(people[round]), day(30 + round)];
    const [invitations, email] = [`/agents/${hotel.id}/people`, `newcomer${round}@example.test`];
    await staff.attempt('POST', invitations, { name: 'Zeynep', email, by: 'EMAIL' });
    const allotments = `/agents/${hotel.id}/allotments`;
    await staff.attempt('POST', allotments, allotmentOf(tour, { startDate: date, endDate: date }));
    const own = await person.post(
      '/agent/reservations',
      booking(tour, { date, collects: 'AGENT' }),
    );
    await person.post(`/agent/reservations/${own.id}/changes`, { guests: party({ ADULT: 3 }) });
    const sold = await staff.post('/reservations', agentBooking(tour, hotel, 3, {}, { date }));
    await person.post(`/agent/reservations/${own.id}/cancel`, {});
    await staff.post(`/reservations/${sold.id}/agent-refunds`, { amount: 10_000, reason: 'Late' });
    const { path, balance } = accountOf(staff, hotel);
    await staff.post(`${path}/transfers`, transferOf(15_000));
    await staff.post(`${path}/adjustments`, adjustmentOf(-700));
    await staff.post(`${path}/spread`, EUR);
    const wrong = await staff.post(`${path}/adjustments`, adjustmentOf(9000));
    await staff.post(`/agent-account-entries/${wrong.id}/reverse`, { reason: 'Wrong' });
    const token = new URL(await callers.linkMailedTo(email, 'join')).searchParams.get('token');
    const signUp = { token, email, password: PASSWORD };
    await callers.as({}).attempt('POST', '/agent-invitations/sign-up', signUp);

    return async () => {
      const invited = (await staff.get(invitations)).items.filter((each) => each.email === email);
      expect(invited).toMatchObject([{ status: 'ACTIVE' }]);
      expect(await historyOf(callers, invited[0].id)).toEqual({ create: 1, join: 1 });
      expect(await callers.query('select kind from outbox where recipient = $1', [email])).toEqual([
        { kind: 'agent_invitation' },
      ]);
      expect(await kervan.as(email).get('/auth/me')).toMatchObject({ agents: [{ id: hotel.id }] });
      expect((await staff.get(allotments)).items).toHaveLength(1);
      expect(await soldOn(callers, tour, date)).toMatchObject([
        { status: 'CANCELLED', charged: 0 },
        { status: 'CONFIRMED', seats: 3, received: 60_000, refunded: 10_000 },
      ]);
      // €500 less 20%, the transfer and the correction.
      expect(await balance()).toMatchObject({ ...EUR, amount: 40_000 - 15_000 - 700 });
    };
  };
}

/** A day's price and capacity, a promo code, booking with payment, tenders, and a drawer from float to count. */
export async function desk({ kervan, supplier }, callers) {
  const tour = await addCurrentTour(supplier, 2);
  const { ratesVersion } = await setRates(supplier);
  const codes = [await addCode(supplier, { maxUses: 1 }), await addCode(supplier, { maxUses: 1 })];
  const person = await addStaff(kervan, supplier, 'SALES');
  await person.token();
  const [manager, clerk] = [callers.as(supplier), callers.as(person)];

  return async (round) => {
    const date = day(30 + round);
    const dayPrice = `/packages/${tour.packageId}/day-price`;
    const { version } = await manager.get(dayPrice, { date });
    await manager.attempt('PUT', dayPrice, { date, version, amounts: [10_000, 8000] });
    const larger = { change: 'SET_CAPACITY', capacity: 3, from: date, to: date };
    await manager.attempt('POST', `/products/${tour.id}/departure-changes`, larger);

    const drawer = `/drawers/${(await clerk.post('/drawers', { float: amounts({ TRY: 100_000 }) })).id}`;
    const { id } = await clerk.post(
      '/reservations/paid',
      booking(tour, {
        ...{ date, guests: party({ ADULT: 3 }), confirm: true, promoCode: codes[round].code },
        payment: { balance: 27_000, tenders: inCash({ EUR: 7000 }), ratesVersion },
      }),
    );
    const rest = { balance: 20_000, tenders: inCash({ USD: 22_000 }), ratesVersion };
    await clerk.post(`/reservations/${id}/tenders`, rest);
    await manager.post(`/reservations/${id}/tender-refunds`, inCash({ USD: 11_000 })[0]);
    await clerk.post(`${drawer}/moves`, {
      kind: 'EXPENSE',
      currency: 'TRY',
      amount: 30_000,
      note: 'Fuel',
    });
    await clerk.post(`${drawer}/close`, {
      version: (await clerk.get(drawer)).version,
      counted: amounts({ EUR: 7000, USD: 22_000, TRY: 65_000 }),
    });

    return async () => {
      expect(await soldOn(callers, tour, date)).toMatchObject([
        { status: 'CONFIRMED', seats: 3, charged: 17_000, received: 27_000, refunded: 10_000 },
      ]);
      const closed = await clerk.get(drawer);
      expect([closed.status, column(closed, 'difference')]).toEqual(['CLOSED', { TRY: -5000 }]);
      const { items } = await manager.get(`/products/${tour.id}/price-contracts`);
      expect(items.filter(({ startDate }) => startDate === date)).toHaveLength(1);
    };
  };
}

/** Two bookings, of which one is cancelled. */
export async function getYourGuide({ admin, supplier }, callers) {
  const tour = await addCurrentTour(supplier, 4);
  const connection = await connectGetYourGuide(admin, supplier, { requestsPerMinute: 6000 });
  const call = (name, data) =>
    callers.twice(
      () => getYourGuideOf(callers.kervan, connection).post(name, data),
      ({ errorCode }) => errorCode === 'INTERNAL_SYSTEM_FAILURE',
    );

  return async (round) => {
    const date = day(30 + round);
    async function book() {
      const order = gygOrder(tour, { dateTime: `${date}T06:00:00+03:00` });
      const [, held] = await call('reserve', order);
      const [booked, again] = await call('book', { ...order, ...held, ...GYG_GUEST });
      expect([booked.errorCode, again]).toEqual([undefined, booked]);
      return { ...order, ...booked };
    }
    await book();
    await call('cancel-booking', await book());

    return async () =>
      expect(await soldOn(callers, tour, date)).toMatchObject([
        { status: 'CONFIRMED', seats: 2, charged: 32_000 },
        { status: 'CANCELLED', charged: 0 },
      ]);
  };
}

/** Two bookings, of which one is amended and one is cancelled. */
export async function viator({ admin, supplier }, callers) {
  const tour = await addCurrentTour(supplier, 5);
  const connection = await connectViator(admin, supplier, { requestsPerMinute: 6000 });
  async function call(name, data) {
    const [first, again] = await callers.twice(
      () => viatorOf(callers.kervan, connection).v1(name, data),
      ({ RequestStatus }) => RequestStatus.Error?.ErrorCode === 'TGDS0005',
    );
    const { BookingReference = data.BookingReference, SupplierConfirmationNumber } = first;
    for (const reply of [first, again])
      expect(reply).toMatchObject({
        SupplierConfirmationNumber,
        TransactionStatus: { Status: 'CONFIRMED' },
      });
    return { BookingReference, SupplierConfirmationNumber };
  }

  return async (round) => {
    const TravelDate = day(30 + round);
    const kept = await call('booking', viatorBooking(tour, { TravelDate }));
    const dropped = await call('booking', viatorBooking(tour, { TravelDate }));
    const bands = ['Adult', 'Adult', 'Adult'];
    await call('booking-amendment', viatorBooking(tour, { ...kept, TravelDate, bands }));
    await call('booking-cancellation', {
      ...dropped,
      CancelDate: day(0),
      Author: 'Customer',
      Reason: 'Ill',
    });

    return async () =>
      expect(await soldOn(callers, tour, TravelDate)).toMatchObject([
        { status: 'CONFIRMED', seats: 3, charged: 48_000 },
        { status: 'CANCELLED', charged: 0 },
      ]);
  };
}

/** A partner's sheet makes two bookings. Its next one amends the first, cancels the second, and gives a third their seats. */
export async function partnersSheet({ kervan, admin }, callers) {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addCurrentTour(supplier, 5);
  const { partner } = await connectPartner(admin, supplier);
  await importSheet(kervan, supplier, 'mappings', [
    'Partner;Kind;Product code;Code;In Kervan',
    `${partner.name};PRODUCT;;P1;${tour.code}`,
    `${partner.name};GUEST_TYPE;P1;AD;Adult`,
  ]);
  const sheets = [
    ['A1;AD:2;', 'A2;AD:2;'],
    ['A1;AD:3;Amended', 'A2;AD:2;Cancelled', 'A3;AD:2;'],
  ];

  return async (round) => {
    const imported = await importAmongFaults(callers, supplier, 'bookings', [
      'Partner;Product;Date;Name;Reference;Guests;Status',
      ...sheets[round].map((cells) => `${partner.name};P1;${day(30)};Noor;${cells}`),
    ]);

    return async () => {
      expect(imported).toMatchObject({
        status: 'DONE',
        counts: counts([{ created: 2 }, { created: 1, updated: 2 }][round]),
      });
      expect(
        await callers.query(
          `select status, charged::int,
              (select sum(amount)::int from ledger_lines where reservation_id = reservations.id and debtor_id = $2) as owed
            from reservations where product_id = $1 order by partner_reference`,
          [tour.id, partner.id],
        ),
      ).toEqual([
        { status: 'CONFIRMED', charged: 48_000, owed: 48_000 },
        { status: 'CANCELLED', charged: 0, owed: 0 },
        { status: 'CONFIRMED', charged: 32_000, owed: 32_000 },
      ]);
    };
  };
}

/** A hold is kept as an option and confirmed. Staff then find that an agent sold it. A walk-up is recorded for yesterday. */
export async function options({ kervan, admin }, callers) {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addCurrentTour(supplier, 2);
  const hotels = [await addAgent(supplier), await addAgent(supplier)];
  const staff = callers.as(supplier);

  return async (round) => {
    const [hotel, date] = [hotels[round], day(30 + round)];
    const { id } = await staff.post('/reservations', booking(tour, { date }));
    const path = `/reservations/${id}`;
    await staff.attempt('PUT', `${path}/option`, { optionUntil: `${day(5)}T12:00:00+03:00` });
    await staff.attempt('POST', `${path}/confirm`);
    const { version } = await staff.get(path);
    const agent = { id: hotel.id, collects: 'AGENT' };
    await staff.attempt('PUT', `${path}/agent`, { agent, version });
    const walkUp = await staff.post(
      '/reservations',
      booking(tour, {
        date: day(-1),
        guests: party({ ADULT: 1 }),
        walkUp: { reason: 'Came late' },
      }),
    );

    return async () => {
      expect(await soldOn(callers, tour, date)).toMatchObject([
        { status: 'CONFIRMED', seats: 2, charged: 40_000, received: 40_000, refunded: 0 },
      ]);
      expect(await historyOf(callers, id)).toMatchObject({ option: 1, confirm: 1 });
      expect(await accountOf(staff, hotel).balance()).toMatchObject({ amount: 32_000 });
      const oneSeat = { status: 'CONFIRMED', seats: 1, charged: 20_000 };
      expect(await soldOn(callers, tour, day(-1))).toMatchObject([oneSeat, oneSeat]);
      expect(await historyOf(callers, walkUp.id)).toEqual({ create: 1, walk_up: 1, confirm: 1 });
    };
  };
}

/** Resellers hear of a check-in, a day that sells out and an allotment's release, though each push fails at first. */
export async function pushes({ kervan, admin, resellers }, callers) {
  const supplier = await addSupplier(kervan, admin);
  const { tour, date: today, time } = await addTourLeavingSoon(supplier, 4);
  const gyg = getYourGuideOf(kervan, await connectGetYourGuide(admin, supplier));
  const dateTime = `${today}T${time}:00+03:00`;
  const arrivals = [];
  for (const round of [0, 1]) {
    const { gygBookingReference: reference } = await gyg.book(gygOrder(tour, { dateTime }));
    const [{ id }] = await kervan.sql('select id from reservations where partner_reference = $1', [
      reference,
    ]);
    const kept = day(5 + round);
    const days = { startDate: kept, endDate: kept, seats: 4 };
    const allotment = await allot(supplier, await addAgent(supplier), tour, days);
    arrivals.push({ id, reference, kept, allotment });
  }
  // A reseller hears only of what it has read.
  await gyg.availabilities(tour, day(5), day(11));
  await viatorOf(kervan, await connectViator(admin, supplier)).v2('availability/calendar', {
    productOptionIds: [tour.packageId],
    startDate: day(5),
    endDate: day(11),
  });
  const staff = callers.as(supplier);

  const isNone = async (rows) =>
    (await callers.query(`select from ${rows} and organization_id = $1`, [supplier.organizationId]))
      .length === 0;
  async function heard() {
    await callers.until(
      () => isNone('webhook_deliveries where due_at is not null'),
      'push-to-resellers',
    );
    return resellers.forget();
  }

  return async (round) => {
    const { id, reference, kept, allotment } = arrivals[round];
    const date = day(10 + round);
    await staff.attempt('POST', `/reservations/${id}/attendance`, { attendance: 'CHECKED_IN' });
    const guests = party({ ADULT: 4 });
    await staff.post('/reservations', booking(tour, { date, time, guests, confirm: true }));
    const ofSale = await heard();
    // As if the moment of the release had passed.
    await callers.query(
      `update allotments set release_hours = 8 * 24, announce_at = now() - interval '5 days' where id = $1`,
      [allotment.id],
    );
    await callers.until(() => isNone('allotments where announce_at < now()'), 'announce-releases');
    const ofRelease = await heard();

    const news = (when, vacancies, ...redeemed) => ({
      vacancies: { [when]: vacancies },
      notified: new Set([`${when} to ${when}`]),
      redeemed: new Set(redeemed),
    });
    return async () => {
      expect([ofSale, ofRelease]).toEqual([news(date, 0, reference), news(kept, 4)]);
      expect(await isNone(`webhook_deliveries where status <> 'DELIVERED'`)).toBe(true);
    };
  };
}
