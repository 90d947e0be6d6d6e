import { beforeEach, expect, test } from 'vitest';
import { START } from '../../../../../tests/support/clock';
import { ledgerOf, sameGuests } from '../../../../../tests/support/desk';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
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
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
beforeEach(() => kervan.clock.set(START));

const reserve = (tour, fields?) =>
  supplier.post('/reservations', booking(tour, { confirm: true, ...fields }));
const change = ({ id }, input, headers?) =>
  supplier.post(`/reservations/${id}/changes`, input, headers);
const refusalOf = ({ id }, input) => supplier.refused.post(`/reservations/${id}/changes`, input);
const to = ({ packageId }, date) => ({ packageId, date, time: '06:00' });
const raisePrices = (tour, fields?) =>
  supplier.put(
    `/price-contracts/${tour.priceContract.id}`,
    priceInput(tour.packageId, { ADULT: 30_000, CHILD: 25_000 }, { version: 1, ...fields }),
  );

test('a guest is renamed on a departure that is sold out and closed, and no one can be added there', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 2 } });
  const made = await reserve(tour, { contact: { name: 'Li', email: 'li@example.test' } });
  await supplier.post(`/products/${tour.id}/departure-changes`, {
    change: 'CLOSE',
    from: made.date,
    to: made.date,
  });
  const guests = sameGuests(made).map((guest) => ({ ...guest, name: 'Zofia Öz' }));
  expect(await change(made, { guests })).toMatchObject({
    total: 40_000,
    guests: [{ name: 'Zofia Öz' }, {}],
  });
  expect(JSON.stringify(await supplier.get(`/reservations/${made.id}/history`))).not.toContain(
    'Zofia',
  );
  expect((await supplier.get(`/reservations/${made.id}/messages`)).total).toBe(1);
  expect(
    (await refusalOf(made, { guests: [...guests, { type: 'ADULT' }] })).errors.map(
      ({ code }) => code,
    ),
  ).toEqual(['closed', 'sold_out']);
});

test('added guests of any type pay the prices that were on offer at the sale, and a repeated request adds once', async () => {
  const tour = await addTour(supplier);
  const made = await reserve(tour);
  await raisePrices(tour);
  const input = { guests: [...sameGuests(made), ...party({ ADULT: 1, CHILD: 1 })] };
  await change(made, input, { 'idempotency-key': 'add' });
  expect(await change(made, input, { 'idempotency-key': 'add' })).toMatchObject({
    total: 76_000,
    guestCount: 4,
    cancelledGuests: [],
  });
  expect(await seatsLeft(supplier, tour)).toBe(16);
  expect(await ledgerOf(supplier, made.id)).toEqual({
    GUEST_BALANCE: 76_000,
    SUPPLIER_EARNINGS: -76_000,
  });
});

test('a move keeps the price or takes today’s, and takes its ledger lines to the new month', async () => {
  const tour = await addTour(supplier);
  const made = await reserve(tour);
  await supplier.post(`/reservations/${made.id}/payments`, { method: 'CASH', amount: 10_000 });
  await raisePrices(tour);
  expect(await change(made, { departure: to(tour, '2027-06-01') })).toMatchObject({
    date: '2027-06-01',
    quote: made.quote,
    startsAt: '2027-06-01T03:00:00.000Z',
  });
  expect([await seatsLeft(supplier, tour), await seatsLeft(supplier, tour, '2027-06-01')]).toEqual([
    20, 18,
  ]);

  expect(
    await change(made, { departure: to(tour, '2027-06-02'), pricing: 'REPRICE' }),
  ).toMatchObject({ total: 60_000, balance: 50_000 });
  expect(await ledgerOf(supplier, made.id, '2027-05')).toEqual({});
  expect(await ledgerOf(supplier, made.id, '2027-06')).toEqual({
    GUEST_BALANCE: 50_000,
    SUPPLIER_CASH: 10_000,
    SUPPLIER_EARNINGS: -60_000,
  });
});

test('a move that cannot be made changes nothing', async () => {
  const [tour, other] = [
    await addTour(supplier, { quota: { capacity: 3 } }),
    await addTour(supplier),
  ];
  const made = await reserve(tour);
  await reserve(tour, { date: '2027-05-15' });
  await raisePrices(tour, { currency: 'USD' });
  expect((await refusalOf(made, { departure: to(tour, '2027-05-15') })).code).toBe('sold_out');
  expect((await refusalOf(made, { departure: to(tour, '2027-11-01') })).code).toBe('no_quota');
  expect((await refusalOf(made, { departure: to(other, '2027-05-16') })).errors[0].path).toBe(
    'departure.packageId',
  );
  expect(
    (await refusalOf(made, { departure: to(tour, '2027-05-16'), pricing: 'REPRICE' })).code,
  ).toBe('currency_differs');
  expect(
    (await refusalOf(made, { departure: to(tour, '2027-05-16'), expectedCharge: 1 })).code,
  ).toBe('charge_changed');
  expect(await supplier.get(`/reservations/${made.id}`)).toEqual(made);
  expect(await seatsLeft(supplier, tour)).toBe(1);
});

test('a move across a birthday keeps the price, and takes the seat that the child now needs', async () => {
  const tour = await addTour(supplier, { guestTypes: [ADULT, { ...CHILD, minAge: 3 }, INFANT] });
  const made = await reserve(tour, { guests: [{ type: 'ADULT' }, { birthDate: '2024-05-15' }] });
  expect(await change(made, { departure: to(tour, '2027-05-15') })).toMatchObject({
    total: 20_000,
    seats: 2,
    guests: [{ pricedAs: null }, { type: 'CHILD', pricedAs: 'INFANT' }],
  });
});

test('extras are added on a full departure, go with their guest, and outlive their package', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 2 } });
  const photos = await addPackage(supplier, tour, {
    name: 'Photos',
    code: 'PHOTO',
    type: 'ADD_ON',
  });
  const prices = await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(photos.id, { ADULT: 1500 }, { name: 'Photos' }),
  );
  const made = await reserve(tour);
  expect((await change(made, { extras: [{ packageId: photos.id }] })).total).toBe(43_000);

  await supplier.post(`/packages/${photos.id}/unpublish`);
  await supplier.delete(`/price-contracts/${prices.id}`);
  await supplier.delete(`/price-contracts/${tour.priceContract.id}`);
  expect(await change(made, { guests: sameGuests(made).slice(1) })).toMatchObject({
    total: 21_500,
    charged: 21_500,
    cancelledGuests: [{ id: made.guests[0].id }],
  });
});

test('cancelling some guests cannot leave a child alone, or name another reservation’s guest', async () => {
  const tour = await addTour(supplier);
  const [made, other] = [
    await reserve(tour, { guests: party({ ADULT: 1, CHILD: 1 }) }),
    await reserve(tour),
  ];
  expect((await refusalOf(made, { guests: sameGuests(made).slice(1) })).code).toBe('needs_adult');
  expect((await refusalOf(made, { guests: sameGuests(other) })).errors[0].code).toBe(
    'not_its_guest',
  );
});

test('a larger party gets a second vehicle, and a smaller one gives it back', async () => {
  const tour = await addTour(supplier, {
    guestTypes: [{ ...ADULT, strategy: 'PER_GROUP' }],
    price: { rates: [] },
    prices: {},
    quota: { strategy: 'PER_UNIT', capacity: 3 },
    rates: [{ groupSize: 6, amount: 4500 }],
  });
  const made = await reserve(tour, { guests: party({ ADULT: 6 }) });
  expect(await change(made, { guests: [...sameGuests(made), { type: 'ADULT' }] })).toMatchObject({
    total: 9000,
    seats: 2,
  });
  expect(await change(made, { guests: sameGuests(made) })).toMatchObject({ total: 4500, seats: 1 });
  expect(await seatsLeft(supplier, tour)).toBe(2);
});

test('a guest can cancel even if the smaller party’s cheaper vehicles cannot be had', async () => {
  const tour = await addTour(supplier, {
    guestTypes: [{ ...ADULT, strategy: 'PER_GROUP' }],
    quota: { strategy: 'PER_UNIT', capacity: 3 },
    rates: [
      { groupSize: 4, amount: 4000 },
      { groupSize: 13, amount: 10_000 },
    ],
  });
  const made = await reserve(tour, { guests: party({ ADULT: 9 }) });
  const eight = { guests: sameGuests(made).slice(1) };
  expect((await supplier.post(`/reservations/${made.id}/changes/preview`, eight)).charged).toBe(
    8000,
  );
  const { date } = made;
  await supplier.post(`/products/${tour.id}/departure-changes`, {
    change: 'CLOSE',
    from: date,
    to: date,
  });
  expect(await change(made, eight)).toMatchObject({ charged: 10_000, seats: 1 });
});

test('a move keeps its vehicles if they fit, and else takes the cheapest set that does', async () => {
  const tour = await addTour(supplier, {
    guestTypes: [{ ...ADULT, strategy: 'PER_GROUP' }],
    quota: { strategy: 'PER_UNIT', capacity: 2 },
    rates: [
      { groupSize: 4, amount: 4000 },
      { groupSize: 13, amount: 10_000 },
    ],
  });
  const made = await reserve(tour, { guests: party({ ADULT: 8 }) });
  await reserve(tour, { date: '2027-05-16' });
  const moveTo = (date) => change(made, { departure: to(tour, date) });
  expect(await moveTo('2027-05-15')).toMatchObject({ charged: 8000, seats: 2 });
  expect(await moveTo('2027-05-16')).toMatchObject({ charged: 10_000, seats: 1 });
});

test('only a manager overrides a price, with a reason, and later changes keep its proportion', async () => {
  const tour = await addTour(supplier);
  const priceOverride = { total: 30_000, reason: 'Returning guest' };
  const seller = await addStaff(kervan, supplier, 'SALES');
  expect(
    (await seller.refused.post('/reservations', booking(tour, { priceOverride }))).status,
  ).toBe(403);
  expect(
    (await supplier.refused.post('/reservations', booking(tour, { priceOverride: { total: 1 } })))
      .errors[0].path,
  ).toBe('priceOverride.reason');

  const made = await reserve(tour, { priceOverride });
  expect(made).toMatchObject({
    charged: 30_000,
    overrideReason: 'Returning guest',
    quote: { tax: 5000, lines: [{}, { rule: 'PRICE_OVERRIDE', amount: -10_000 }] },
  });
  expect(
    (await seller.refused.post(`/reservations/${made.id}/changes`, { priceOverride })).status,
  ).toBe(403);
  expect((await change(made, { guests: sameGuests(made).slice(1) })).charged).toBe(15_000);
  expect(await change(made, { pricing: 'REPRICE' })).toMatchObject({
    charged: 20_000,
    overrideReason: null,
  });
});

test('guests added to an overridden price pay the list price', async () => {
  const made = await reserve(await addTour(supplier), {
    priceOverride: { total: 0, reason: 'Press' },
  });
  expect((await change(made, { guests: [...sameGuests(made), { type: 'ADULT' }] })).charged).toBe(
    20_000,
  );
});

test('a price kept across a birthday outlasts later changes', async () => {
  const tour = await addTour(supplier, { guestTypes: [ADULT, { ...CHILD, minAge: 3 }, INFANT] });
  const made = await reserve(tour, {
    guests: [{ type: 'ADULT' }, { type: 'CHILD' }, { birthDate: '2024-05-15' }],
  });
  const [adult, child, grown] = sameGuests(
    await change(made, { departure: to(tour, '2027-05-15') }),
  );
  expect(await change(made, { guests: [{ ...adult, height: 170 }, child, grown] })).toMatchObject({
    charged: made.charged,
    seats: 3,
  });
  expect(await change(made, { guests: [adult, grown] })).toMatchObject({
    charged: 20_000,
    seats: 2,
  });
  expect((await change(made, { pricing: 'REPRICE' })).charged).toBe(made.charged);
});

test('a party that crosses a tier gets that tier’s price, and cancelling raises it only by undoing that', async () => {
  const tour = await addTour(supplier, {
    rates: [
      { guestType: 'ADULT', amount: 4000 },
      { guestType: 'ADULT', minParty: 6, amount: 2500 },
    ],
  });
  async function chargesOf(sold, sizes) {
    let made = await reserve(tour, { guests: party({ ADULT: sold }) });
    const charges = [];
    for (const size of sizes) {
      const guests = [...sameGuests(made), ...party({ ADULT: size })].slice(0, size);
      made = await change(made, { guests });
      charges.push(made.charged);
    }
    return charges;
  }
  expect(await chargesOf(2, [6, 5, 4, 3, 1])).toEqual([15_000, 15_000, 15_000, 12_000, 4000]);
  expect(await chargesOf(5, [6, 5])).toEqual([15_000, 20_000]);
  expect(await chargesOf(6, [5, 7, 5])).toEqual([15_000, 17_500, 15_000]);
});

test('a goodwill refund is shared out over the guests, and an override replaces it', async () => {
  const made = await reserve(await addTour(supplier), { guests: party({ ADULT: 4 }) });
  await supplier.post(`/reservations/${made.id}/payments`, { method: 'CASH', amount: 80_000 });
  await supplier.post(`/reservations/${made.id}/refunds`, { method: 'CASH', amount: 40_000 });
  expect(await change(made, { guests: sameGuests(made).slice(2) })).toMatchObject({
    charged: 20_000,
    balance: -20_000,
  });
  expect((await change(made, { priceOverride: { total: 30_000, reason: 'Agreed' } })).charged).toBe(
    30_000,
  );
});

test('late in the day, a cheaper guest type is a cancellation, and a move warns that it lifts the charge', async () => {
  const tour = await addTour(supplier);
  const made = await reserve(tour);
  await supplier.post(`/reservations/${made.id}/payments`, { method: 'CASH', amount: 40_000 });
  kervan.clock.set('2027-05-13T20:00:00Z');
  const [first, second] = sameGuests(made);
  const preview = (input) => supplier.post(`/reservations/${made.id}/changes/preview`, input);
  const guests = [first, { ...second, type: 'CHILD' }];
  expect(await preview({ guests })).toMatchObject({ charged: 40_000, refundRate: 0 });
  expect((await preview({ guests, refund: 'FULL' })).charged).toBeLessThan(40_000);
  expect((await preview({ departure: to(tour, '2027-07-01') })).warnings).toMatchObject([
    { code: 'lifts_charge' },
  ]);
});

test('only a manager keeps the price for another package', async () => {
  const tour = await addTour(supplier, { product: { multiplePackages: true } });
  const deluxe = await addPackage(supplier, tour, { name: 'Deluxe', code: 'DLX' });
  const made = await reserve(tour);
  const input = { departure: to({ packageId: deluxe.id }, made.date) };
  const codesFor = async (who) =>
    (await who.post(`/reservations/${made.id}/changes/preview`, input)).reasons.map(
      ({ code }) => code,
    );
  expect(await codesFor(await addStaff(kervan, supplier, 'SALES'))).toContain(
    'other_package_same_price',
  );
  expect(await codesFor(supplier)).not.toContain('other_package_same_price');
});

test('a charge that will never be paid is written off, once and no more', async () => {
  const made = await reserve(await addTour(supplier));
  await supplier.post(`/reservations/${made.id}/cancel`, { refund: 'NONE', billRest: true });
  const path = `/reservations/${made.id}/write-offs`;
  expect(await supplier.post(path, { amount: 40_000, reason: 'Unreachable' })).toMatchObject({
    balance: 0,
    paymentState: 'NOTHING_DUE',
  });
  expect((await supplier.refused.post(path, { amount: 1, reason: 'Again' })).code).toBe(
    'more_than_owed',
  );
  expect(await ledgerOf(supplier, made.id)).toEqual({});
});

test('another name, a corrected address and a smaller party are each told, and a guest is found by name', async () => {
  const made = await reserve(await addTour(supplier), {
    contact: { name: 'Li', email: 'li@exmaple.test' },
    guests: [{ type: 'ADULT', name: 'Li' }, { type: 'ADULT' }],
  });
  const [first, second] = sameGuests(made);
  const { version } = await change(made, { guests: [{ ...first, name: 'Şükrü Işık' }, second] });
  expect((await supplier.get('/reservations?q=sukru')).items).toMatchObject([{ id: made.id }]);
  await supplier.put(`/reservations/${made.id}`, {
    version,
    contact: { name: 'Li', email: 'li@example.test' },
  });
  const seller = await addStaff(kervan, supplier, 'SALES');
  await seller.post(`/reservations/${made.id}/changes`, { guests: [second], notify: false });
  const { items } = await supplier.get(`/reservations/${made.id}/messages`);
  expect(items.map(({ kind }) => kind).sort()).toEqual([
    'reservation_changed',
    'reservation_confirmed',
    'reservation_confirmed',
  ]);
  expect(JSON.stringify(await supplier.get('/notifications'))).toContain(
    `Changed reservation ${made.reference}`,
  );
});

test('a request that is moved earlier lapses by its new start', async () => {
  const tour = await addTour(supplier);
  const made = await reserve(tour, { confirm: false });
  await supplier.post(`/reservations/${made.id}/request`);
  expect((await change(made, { departure: to(tour, '2027-04-06') })).expiresAt).toBe(
    '2027-04-06T03:00:00.000Z',
  );
  kervan.clock.set('2027-04-06T03:00:00Z');
  expect((await refusalOf(made, { departure: to(tour, '2027-04-09') })).code).toBe('lapsed');
});
