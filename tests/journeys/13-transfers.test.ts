import { beforeEach, describe, expect, test } from 'vitest';
import { addDestination } from '../support/catalogue';
import { runCheck } from '../support/check';
import { START } from '../support/clock';
import { textOfPdf } from '../support/dealings';
import { sameGuests } from '../support/desk';
import { connectPartner, resellerOf } from '../support/octo';
import { addAdmin, addSupplier } from '../support/people';
import { importSheet } from '../support/sheets';
import { addLiveSite, BEHIND_PROXY, visitorOf } from '../support/storefront';
import { addTour, booking, party, quotaInput, seatsLeft, trip } from '../support/tours';
import { addTransfer } from '../support/transfers';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(BEHIND_PROXY);
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const site = await addLiveSite(supplier);
const { key, partner } = await connectPartner(admin, supplier);
const reseller = resellerOf(kervan, key);
beforeEach(() => kervan.clock.set(START));

const DAY = '2027-05-14';
const NEXT_DAY = '2027-05-15';
const EVENINGS = { openingHours: { opens: '18:00', closes: '02:00' } };
const eight = { guests: party({ ADULT: 8 }) };

const quote = (tour, fields) => supplier.post('/quotes', trip(tour, fields));
const reserve = (tour, fields) =>
  supplier.post('/reservations', booking(tour, { confirm: true, ...fields }));
const change = ({ id }, input) => supplier.post(`/reservations/${id}/changes`, input);
const to = ({ packageId }, date, time) => ({ departure: { packageId, date, time } });
const reasonsOf = async (tour, fields) =>
  (await quote(tour, fields)).reasons.map(({ code }) => code);
const dayOf = async ({ packageId }) =>
  (await supplier.get(`/packages/${packageId}/departures`, { from: DAY, to: DAY })).items[0];
const reservationsOf = async ({ id }) =>
  (await supplier.get('/reservations', { productId: id, sort: 'startsAt' })).items;
const pageOf = (tour, language = 'en') =>
  `${site.url}/${language}/products/${tour.id}?package=${tour.packageId}&date=${DAY}`;

describe('a transfer at any minute', () => {
  test('is priced by that minute, from the day’s one pool', async () => {
    const transfer = await addTransfer(supplier);
    const times = ['00:00', '05:59', '06:00', '21:59', '22:00'];
    for (const time of times) await reserve(transfer, { time });
    const made = await reservationsOf(transfer);
    expect(made.map(({ time }) => time)).toEqual(times);
    expect(made.map(({ total }) => total)).toEqual([4000, 4000, 3000, 3000, 4000]);
    expect(made[3].startsAt).toBe('2027-05-14T18:59:00.000Z');
    expect(await dayOf(transfer)).toMatchObject({ time: null, sold: 5, left: 0 });
    expect(await quote(transfer, { time: '14:37' })).toMatchObject({
      reasons: [{ message: 'This departure is sold out.' }],
      nextFree: [{ date: NEXT_DAY, time: '14:37' }, {}, {}],
    });
  });

  test('with no minute, is sold at the day’s price and for the day’s hours', async () => {
    const transfer = await addTransfer(supplier);
    const made = await reserve(transfer, { time: null });
    expect(made).toMatchObject({ time: null, total: 3000 });
    const voucher = await supplier.get(`/reservations/${made.id}/voucher`);
    expect(await textOfPdf(voucher)).toContain('06:00–21:59');
    expect(await change(made, to(transfer, NEXT_DAY, null))).toMatchObject({
      total: 3000,
      startsAt: '2027-05-15T03:00:00.000Z',
    });
  });

  test('that was stored as a whole day at the night rate keeps that price, and still changes', async () => {
    const transfer = await addTransfer(supplier);
    const made = await reserve(transfer, { time: '00:00' });
    await kervan.sql(
      `update reservations set time = null, opening_date = null,
        last_entry_at = starts_at + interval '23:59' where id = $1`,
      [made.id],
    );
    const guests = [...sameGuests(made), ...party({ ADULT: 1 })];
    expect(await change(made, { guests })).toMatchObject({ time: null, total: 4000 });
    expect((await change(made, to(transfer, NEXT_DAY, null))).total).toBe(4000);
    expect((await change(made, to(transfer, NEXT_DAY, '14:00'))).total).toBe(4000);
  });

  test('counts its cut-off and its cancellation policy from that minute', async () => {
    const transfer = await addTransfer(supplier, { quota: { cutoffMinutes: 60 } });
    const [early, late] = [
      await reserve(transfer, { time: '09:00' }),
      await reserve(transfer, { time: '15:00' }),
    ];
    kervan.clock.set('2027-05-13T12:00:00+03:00');
    const refundRateOf = async ({ id }) =>
      (await supplier.get(`/reservations/${id}/cancel-preview`)).refundRate;
    expect([await refundRateOf(early), await refundRateOf(late)]).toEqual([0, 10_000]);

    expect(await dayOf(transfer)).toMatchObject({ price: { amount: 3000 } });
    kervan.clock.set('2027-05-14T21:30:00+03:00');
    expect(await reasonsOf(transfer, { time: '22:30' })).toEqual(['past_cutoff']);
    expect(await reasonsOf(transfer, { time: '22:31' })).toEqual([]);
    expect(await dayOf(transfer)).toMatchObject({ onSale: true, price: { amount: 4000 } });
  });

  test('after midnight, has its own date and the pool of the evening before', async () => {
    const transfer = await addTransfer(supplier, { quota: { ...EVENINGS, capacity: 1 } });
    const night = { date: NEXT_DAY, time: '01:30' };
    expect(await reserve(transfer, night)).toMatchObject({ ...night, total: 4000 });
    expect([
      await seatsLeft(supplier, transfer),
      await seatsLeft(supplier, transfer, NEXT_DAY),
    ]).toEqual([0, 1]);
    expect(await quote(transfer, night)).toMatchObject({
      left: 0,
      nextFree: [{ date: '2027-05-16', time: '01:30' }, {}, {}],
    });
    expect((await quote(transfer, { time: '02:01' })).reasons).toMatchObject([
      { message: 'On this day the time must be between 18:00 and 02:00.' },
    ]);
    expect(await reasonsOf(transfer, { date: '2027-04-01', time: '01:30' })).toEqual(['no_quota']);
    expect(
      (await supplier.get('/manifest', { date: NEXT_DAY, productId: transfer.id })).items,
    ).toMatchObject([{ date: DAY, time: null, entries: [night] }]);

    const [seats] = await runCheck(kervan);
    expect(seats).toMatchObject({ name: 'seats', examples: [] });
  });

  test('pays for the time on the clock when the clocks change', async () => {
    const { id } = await addDestination(admin, { timeZone: 'Europe/Berlin' });
    const season = { startDate: '2027-04-01', endDate: '2028-04-01' };
    const transfer = await addTransfer(supplier, {
      product: { destinationId: id },
      rates: [
        { groupSize: 4, amount: 3000 },
        { groupSize: 4, amount: 4000, fromTime: '22:00', toTime: '02:59' },
      ],
      price: season,
      quota: season,
    });
    expect(await reserve(transfer, { date: '2027-10-31', time: '02:30' })).toMatchObject({
      startsAt: '2027-10-31T00:30:00.000Z',
      total: 4000,
    });
    expect(await reserve(transfer, { date: '2028-03-26', time: '02:30' })).toMatchObject({
      startsAt: '2028-03-26T01:30:00.000Z',
      total: 3000,
    });
  });

  test('moves to another minute of a full day, and keeps that minute through a change', async () => {
    const transfer = await addTransfer(supplier, { quota: { capacity: 1 } });
    const made = await reserve(transfer, { time: '14:00' });
    expect(await change(made, { ...to(transfer, DAY, '23:10'), pricing: 'REPRICE' })).toMatchObject(
      {
        time: '23:10',
        total: 4000,
      },
    );
    expect(
      await change(made, { guests: [...sameGuests(made), ...party({ ADULT: 4 })] }),
    ).toMatchObject({
      time: '23:10',
      total: 9000,
    });
    expect(await seatsLeft(supplier, transfer)).toBe(0);
  });

  test('lets its opening hours shrink around the booked minutes, and not past them', async () => {
    const transfer = await addTransfer(supplier);
    const { reference } = await reserve(transfer, { time: '14:37' });
    const open = (client, opens, closes) =>
      client.put(
        `/quota-contracts/${transfer.quotaContract.id}`,
        quotaInput([transfer.packageId], {
          startTimes: [],
          openingHours: { opens, closes },
          strategy: 'PER_UNIT',
          version: 1,
        }),
      );
    expect(await open(supplier.refused, '08:00', '14:36')).toMatchObject({
      code: 'opening_hours_in_use',
      errors: [{}, { message: expect.stringContaining(reference) }],
    });
    expect((await open(supplier, '08:00', '14:37')).version).toBe(2);
  });

  test('counts against its day’s quota until closing time, also once its minute has passed', async () => {
    const transfer = await addTransfer(supplier, { quota: EVENINGS });
    for (const time of ['18:30', '19:00']) await reserve(transfer, { time });
    let version = 1;
    async function editQuota(fields) {
      const quota = { startTimes: [], ...EVENINGS, strategy: 'PER_UNIT', capacity: 5, ...fields };
      const { body } = await supplier.send('PUT', `/quota-contracts/${transfer.quotaContract.id}`, {
        body: quotaInput([transfer.packageId], { ...quota, version }),
      });
      version = body.version ?? version;
      return body.code ?? 'saved';
    }
    async function share() {
      const [{ name, code, version: at }] = (
        await supplier.get(`/products/${transfer.id}/packages`)
      ).items;
      const body = { name, code, version: at, sharedQuota: true };
      return (await supplier.send('PUT', `/packages/${transfer.packageId}`, { body })).status;
    }

    kervan.clock.set(`${NEXT_DAY}T01:00:00+03:00`);
    expect(await share()).toBe(409);
    expect(await editQuota({ strategy: 'PER_PERSON' })).toBe('strategy_in_use');
    expect(await editQuota({ capacity: 1 })).toBe('capacity_below_sold');
    await reserve(transfer, { date: NEXT_DAY, time: '01:30' });
    expect(await editQuota({ capacity: 2 })).toBe('capacity_below_sold');
    expect(await editQuota({ openingHours: { opens: '20:00', closes: '02:00' } })).toBe('saved');

    kervan.clock.set(`${NEXT_DAY}T02:00:00+03:00`);
    expect([await editQuota({ capacity: 1 }), await share()]).toEqual(['saved', 200]);
  });

  test('stays as it is when its day is cancelled after it was driven', async () => {
    const transfer = await addTransfer(supplier);
    const made = [];
    for (const time of ['09:00', '14:00', '16:00']) made.push(await reserve(transfer, { time }));
    kervan.clock.set(`${DAY}T15:00:00+03:00`);
    for (const { id } of [made[0], made[2]])
      await supplier.post(`/reservations/${id}/attendance`, { attendance: 'CHECKED_IN' });
    await supplier.post('/departure-cancellations', {
      departures: [{ productId: transfer.id, date: DAY, time: null }],
      cause: 'WEATHER',
    });
    await kervan.settled();
    expect((await reservationsOf(transfer)).map(({ status }) => status)).toEqual([
      'CONFIRMED',
      'CANCELLED',
      'CANCELLED',
    ]);
  });

  test('keeps its minute when its day is cancelled and it is moved', async () => {
    const transfer = await addTransfer(supplier, { quota: EVENINGS });
    const moved = await reserve(transfer, { date: NEXT_DAY, time: '01:30' });
    await reserve(transfer, { time: '19:15' });
    await reserve(transfer, { date: NEXT_DAY, time: '19:15' });
    const departures = [{ productId: transfer.id, date: DAY, time: null }];
    const preview = await supplier.post('/departure-cancellations/preview', { departures });
    expect(preview.reservations).toHaveLength(2);
    expect(preview.reservations.find(({ id }) => id === moved.id).options[0]).toMatchObject({
      date: NEXT_DAY,
      time: null,
      trip: { date: '2027-05-16', time: '01:30' },
    });

    const moves = [{ reservationId: moved.id, date: NEXT_DAY, time: null }];
    await supplier.post('/departure-cancellations', { departures, cause: 'WEATHER', moves });
    await kervan.settled();
    expect(await reservationsOf(transfer)).toMatchObject([
      { date: DAY, status: 'CANCELLED' },
      { date: NEXT_DAY, status: 'CONFIRMED' },
      { date: '2027-05-16', time: '01:30', total: 4000, status: 'CONFIRMED' },
    ]);
    expect(await seatsLeft(supplier, transfer, NEXT_DAY)).toBe(3);
  });

  test('is asked for on the storefront, where a museum asks for none', async () => {
    const transfer = await addTransfer(supplier, { quota: EVENINGS });
    const visitor = visitorOf(kervan);
    const { html } = await visitor.open(pageOf(transfer));
    expect(html).toContain('18:00–21:59 · From €30.00');
    expect(html).toContain('22:00–02:00 · From €40.00');
    expect((await visitor.hold(site, transfer, { time: '12:00' })).alert).toBe(
      'On this day the time must be between 18:00 and 02:00.',
    );
    await visitor.hold(site, transfer, { date: NEXT_DAY, time: '01:30' });
    expect(await reservationsOf(transfer)).toMatchObject([
      { date: NEXT_DAY, time: '01:30', total: 4000 },
    ]);

    const museum = await addTour(supplier, { quota: { startTimes: [], ...EVENINGS } });
    expect(html).toContain('type="time"');
    expect((await visitor.open(pageOf(museum))).html).not.toContain('type="time"');
  });

  test('counts as one departure against what a visitor may hold', async () => {
    const transfer = await addTransfer(supplier, { quota: { capacity: 2 } });
    const visitor = visitorOf(kervan);
    for (const time of ['10:00', '10:01']) await visitor.hold(site, transfer, { time });
    expect(await seatsLeft(supplier, transfer)).toBe(1);
  });

  test('is a whole day at the day’s price to a reseller, unless it names the minute', async () => {
    const transfer = await addTransfer(supplier);
    const wholeDay = await reseller.book(transfer);
    expect(wholeDay).toMatchObject({
      availabilityId: `${DAY}T00:00:00+03:00`,
      availability: { allDay: true, openingHours: [{ from: '06:00', to: '21:59' }] },
      pricing: { retail: 3000 },
    });

    const order = await reseller.order(transfer);
    for (const time of ['23:10:00', '00:00:01']) {
      const availabilityId = `${DAY}T${time}+03:00`;
      expect(await reseller.call('POST', '/bookings', { ...order, availabilityId })).toMatchObject({
        availabilityId,
        availability: { id: availabilityId, allDay: false },
        pricing: { retail: 4000 },
      });
    }
    const availabilityId = `${DAY}T04:45:00+03:00`;
    expect(
      await reseller.call('PATCH', `/bookings/${wholeDay.uuid}`, { availabilityId }),
    ).toMatchObject({ availabilityId, pricing: { retail: 4000 } });
    for (const id of [`${DAY}T23:10:00+02:00`, `${DAY}T24:10:00+03:00`, DAY])
      expect(
        (await reseller.send('POST', '/bookings', { ...order, availabilityId: id })).body.error,
      ).toBe('INVALID_AVAILABILITY_ID');
  });

  test('is imported with its minute, and not without one', async () => {
    const transfer = await addTransfer(supplier);
    const run = (kind, header, ...rows) =>
      importSheet(kervan, supplier, kind, [
        `Partner;${header}`,
        ...rows.map((row) => `${partner.name};${row}`),
      ]);
    await run(
      'mappings',
      'Kind;Product code;Code;In Kervan',
      `PRODUCT;;T1;${transfer.code}`,
      'GUEST_TYPE;T1;AD;Adult',
    );
    const { reasons } = await run(
      'bookings',
      'Reference;Product;Date;Time;Guests;Name',
      'A1;T1;14.05.2027;23:10;AD:2;Noor',
      'A2;T1;14.05.2027;;AD:2;Li',
    );
    expect(reasons).toEqual({ 3: 'Time: This field is required' });
    expect(await reservationsOf(transfer)).toMatchObject([{ time: '23:10', total: 3200 }]);
  });
});

describe('with few vehicles left', () => {
  const noon = { time: '12:00' };

  test('eight people get two cars while there are two, and then the minibus', async () => {
    const transfer = await addTransfer(supplier, { quota: { capacity: 3 } });
    expect(await reserve(transfer, { ...noon, ...eight })).toMatchObject({ total: 6000, seats: 2 });
    expect(await quote(transfer, { ...noon, ...eight })).toMatchObject({
      onSale: true,
      seats: 1,
      quote: { total: 7000, lines: [{ quantity: 1, rate: { label: 'Minibus' } }] },
    });

    const fourteen = booking(transfer, { ...noon, guests: party({ ADULT: 14 }) });
    const said = 'This party needs 2 vehicles or boats, and only 1 is left.';
    expect((await supplier.refused.post('/reservations', fourteen)).errors[0].message).toBe(said);
    const units = (count) => reseller.order(transfer, DAY, Array(count).fill('ADULT'));
    expect((await reseller.send('POST', '/bookings', await units(14))).body.errorMessage).toBe(
      said,
    );
    expect((await visitorOf(kervan).hold(site, transfer, { ...noon, ADULT: 14 })).alert).toContain(
      'There is not enough room for a party of this size.',
    );
    expect((await reseller.call('POST', '/bookings', await units(8))).pricing.retail).toBe(7000);
  });

  test('parties that book at once share out what there is', async () => {
    const transfer = await addTransfer(supplier, { quota: { capacity: 3 } });
    const made = await Promise.all([1, 2].map(() => reserve(transfer, { ...noon, ...eight })));
    expect(made.map(({ total }) => total).sort()).toEqual([6000, 7000]);
  });

  test('a party that moves to a day with one vehicle gets the minibus', async () => {
    const transfer = await addTransfer(supplier, { quota: { capacity: 2 } });
    const made = await reserve(transfer, { ...noon, ...eight });
    await reserve(transfer, { ...noon, date: NEXT_DAY });
    expect((await quote(transfer, { ...noon, ...eight })).nextFree[0]).toEqual({
      date: NEXT_DAY,
      time: '12:00',
      left: 1,
    });
    expect(await change(made, to(transfer, NEXT_DAY, '12:00'))).toMatchObject({
      total: 7000,
      seats: 1,
    });
    expect(await seatsLeft(supplier, transfer)).toBe(2);
  });
});
