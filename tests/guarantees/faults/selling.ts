import { expect } from 'vitest';
import { accountOf, adjustmentOf, EUR, transferOf } from '../../support/agent-accounts';
import { addAgent, agentBooking, allotmentOf } from '../../support/agents';
import { amounts, column, inCash, setRates } from '../../support/cash';
import { getYourGuideOf, GYG_GUEST, gygOrder } from '../../support/getyourguide';
import { giveIban, PAYING_ACCOUNT } from '../../support/payouts';
import { addAgentsPerson, addStaff, addSupplier } from '../../support/people';
import { addCode } from '../../support/promo-codes';
import { connectGetYourGuide, connectViator } from '../../support/resellers';
import { booking, party } from '../../support/tours';
import { viatorBooking, viatorOf } from '../../support/viator';
import { turnOnTwoStep } from '../../support/accounts';
import { addCurrentTour, day, soldOn } from './scene';

/** An allotment, an agent's own sale, change and cancellation, a refund by the agent, and its account. */
export async function agents({ kervan, supplier }, callers) {
  const tour = await addCurrentTour(supplier, 6);
  const hotels = [await addAgent(supplier), await addAgent(supplier)];
  const people = [];
  for (const hotel of hotels) people.push(await addAgentsPerson(kervan, supplier, hotel));
  for (const person of people) await person.token();
  const staff = callers.as(supplier);

  return async (round) => {
    const [hotel, person, date] = [hotels[round], callers.as(people[round]), day(30 + round)];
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

    return async () => {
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

/** An adjustment, month end and a payout run. The bank turns the first run's transfer down, and pays the second's. */
export async function payouts({ kervan, admin }, callers) {
  const { organizationId } = await addSupplier(kervan, admin);
  const scope = { month: day(-45).slice(0, 7), currency: 'EUR' };
  await giveIban(admin, { organizationId });
  await admin.post('/paying-accounts', PAYING_ACCOUNT);
  await kervan.sql('update users set email_confirmed_at = now() where id = $1', [admin.id]);
  await turnOnTwoStep(kervan, admin);
  // The processes are on the real clock, so a past month's sale is written straight into the ledger.
  await kervan.sql(
    `insert into ledger_lines (entry_id, organization_id, event, account, amount, currency, month, note, at)
      select $1, $1, 'PAYMENT', account, amount, 'EUR', $2, 'Sale', now()
      from (values ('PLATFORM_CASH', 2000), ('COMMISSION', -300), ('SUPPLIER_EARNINGS', -1700)) shares (account, amount)`,
    [organizationId, scope.month],
  );
  await kervan.sql(
    `insert into statements (organization_id, currency, month) values ($1, 'EUR', $2)`,
    [organizationId, scope.month],
  );
  const finance = callers.as(admin);

  return async (round) => {
    const status = ['FAILED', 'PAID'][round];
    await finance.attempt('POST', '/statements/close', { month: scope.month });
    const { id, version } = await finance.post('/payout-runs', scope);
    const run = `/payout-runs/${id}`;
    await finance.attempt('POST', `${run}/approve`, { version });
    await finance.attempt('POST', `${run}/submit`);
    const [row] = (await finance.get(`${run}/payouts`)).items;
    await finance.post(`/payouts/${row.id}/answer`, { status });
    await finance.post('/statements/adjustments', {
      organizationId,
      ...EUR,
      amount: 500,
      reason: 'Agreed',
    });

    return async () => {
      expect(await finance.get(run)).toMatchObject({
        status: 'DONE',
        sums: [{ status, count: 1, total: 1700 }],
      });
      expect(
        await callers.query(
          `select (select count(*)::int from statement_adjustments) as adjustments, sum(amount)::int as paid
            from ledger_lines where event = 'PAYOUT' and account = 'PLATFORM_CASH'`,
        ),
      ).toEqual([{ adjustments: 2, paid: -1700 }]);
    };
  };
}
