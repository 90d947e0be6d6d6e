import { expect, test } from 'vitest';
import { editSection, sameGuests } from '../../../../../tests/support/desk';
import { connectPartner, resellerOf } from '../../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import {
  editGuestType,
  editPrices,
  setCitizenDiscount,
} from '../../../../../tests/support/product-edits';
import {
  addPackage,
  addTour,
  ADULT,
  booking,
  CHILD,
  INFANT,
  party,
  priceInput,
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

const FAMILY = { guestTypes: [ADULT, CHILD, INFANT], prices: { ADULT: 5200, CHILD: 5000 } };
const reserve = (tour, guests, fields?) =>
  supplier.post('/reservations', booking(tour, { confirm: true, guests, ...fields }));
const change = ({ id }, input) => supplier.post(`/reservations/${id}/changes`, input);
const preview = ({ id }, input) => supplier.post(`/reservations/${id}/changes/preview`, input);
const without1st = (made) => ({ guests: sameGuests(made).slice(1) });
const plus = (made, ...guests) => ({ guests: [...sameGuests(made), ...guests] });
const to = ({ packageId }, date) => ({ departure: { packageId, date, time: '06:00' } });

test('a free infant stays free, both before and after infants get a rate', async () => {
  const tour = await addTour(supplier, FAMILY);
  const made = await reserve(tour, party({ ADULT: 3, INFANT: 1 }));
  await editGuestType(supplier, tour, { ...INFANT, strategy: 'PER_PERSON' });
  expect(await preview(made, without1st(made))).toMatchObject({ reasons: [], charged: 10_400 });
  await editPrices(supplier, tour, { ...FAMILY.prices, INFANT: 1500 });
  expect((await change(made, without1st(made))).charged).toBe(10_400);
});

test('a child who paid still pays after children become free', async () => {
  const tour = await addTour(supplier, FAMILY);
  const made = await reserve(tour, party({ ADULT: 2, CHILD: 1 }));
  expect(made.charged).toBe(15_400);
  await editGuestType(supplier, tour, { ...CHILD, strategy: 'FREE' });
  expect((await change(made, plus(made, { type: 'ADULT' }))).charged).toBe(20_600);
});

test('a citizen discount is the one that was on offer at the sale, or none', async () => {
  const tour = await addTour(supplier, FAMILY);
  const citizen = { type: 'ADULT', nationality: 'TR' };
  const before = await reserve(tour, [citizen, citizen, citizen]);
  await setCitizenDiscount(supplier, tour, { country: 'TR', rate: 1500 });
  const meanwhile = await reserve(tour, party({ ADULT: 1 }));
  expect((await change(before, without1st(before))).charged).toBe(10_400);

  await setCitizenDiscount(supplier, tour, null);
  expect((await change(meanwhile, plus(meanwhile, citizen))).charged).toBe(5200 + 4420);
});

test('a party that was sold per group stays per group, in every size that was on offer', async () => {
  const tour = await addTour(supplier, {
    guestTypes: [{ ...ADULT, strategy: 'PER_GROUP' }],
    rates: [
      { groupSize: 6, amount: 4500 },
      { groupSize: 13, amount: 8000 },
    ],
  });
  const made = await reserve(tour, party({ ADULT: 7 }));
  await editGuestType(supplier, tour, ADULT);
  await editPrices(supplier, tour, { ADULT: 2000 });
  expect([made.charged, (await change(made, without1st(made))).charged]).toEqual([8000, 4500]);
});

test('a booked child can be moved after the age band narrows, and the party limit stays too', async () => {
  const tour = await addTour(supplier, FAMILY);
  await editSection(supplier, tour, 'booking-rules', { maxParty: 3 });
  const made = await reserve(tour, [{ type: 'ADULT' }, { birthDate: '2016-01-01' }]);
  await editGuestType(supplier, tour, { ...CHILD, maxAge: 9 });
  await editSection(supplier, tour, 'booking-rules', { maxParty: 2 });
  expect(await change(made, to(tour, '2027-06-01'))).toMatchObject({
    charged: 10_200,
    guests: [{}, { type: 'CHILD' }],
  });
  expect((await preview(made, plus(made, ...party({ ADULT: 1 })))).reasons).toEqual([]);
  expect((await preview(made, plus(made, ...party({ ADULT: 2 })))).reasons).toMatchObject([
    { code: 'party_too_large' },
  ]);
});

test('a party can shrink below the lowest tier that was sold', async () => {
  const rates = [{ guestType: 'ADULT', minParty: 2, amount: 4000 }];
  const made = await reserve(await addTour(supplier, { rates }), party({ ADULT: 2 }));
  expect((await change(made, without1st(made))).charged).toBe(4000);
});

test('an extra or a guest type that came later joins at the price of the day it is first ordered', async () => {
  const tour = await addTour(supplier, { guestTypes: [ADULT], prices: { ADULT: 5000 } });
  const made = await reserve(tour, party({ ADULT: 1 }));
  const photos = await addPackage(supplier, tour, { code: 'PHOTO', type: 'ADD_ON' });
  const priceContract = await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(photos.id, { ADULT: 900 }, { name: 'Photos' }),
  );
  const pricePhotos = (amount) =>
    editPrices(supplier, { priceContract, packageId: photos.id }, { ADULT: amount });
  await supplier.post(`/products/${tour.id}/guest-types`, CHILD);
  await editPrices(supplier, tour, { ADULT: 9000, CHILD: 2000 });

  const family = await change(made, plus(made, { type: 'CHILD' }));
  await pricePhotos(1000);
  const extras = [{ packageId: photos.id, guestType: 'ADULT' }];
  expect([family.charged, (await change(made, { extras })).charged]).toEqual([7000, 8000]);

  await pricePhotos(5000);
  await editPrices(supplier, tour, { ADULT: 9000, CHILD: 7000 });
  const larger = plus(family, ...party({ ADULT: 1, CHILD: 1 }));
  expect((await change(made, { ...larger, extras })).charged).toBe(16_000);
});

test('an extra that has been withdrawn cannot be ordered anew', async () => {
  const tour = await addTour(supplier);
  const photos = await addPackage(supplier, tour, { code: 'PHOTO', type: 'ADD_ON' });
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(photos.id, { ADULT: 900 }, { name: 'Photos' }),
  );
  const made = await reserve(tour, party({ ADULT: 1 }));
  await supplier.post(`/packages/${photos.id}/unpublish`);
  expect((await preview(made, { extras: [{ packageId: photos.id }] })).reasons).toMatchObject([
    { code: 'extra_not_offered' },
  ]);
});

test('a move that keeps its price keeps its terms, and repricing freezes today’s, even at the same total', async () => {
  const tour = await addTour(supplier, FAMILY);
  const made = await reserve(tour, party({ ADULT: 1 }));
  const withChild = async () => (await preview(made, plus(made, { type: 'CHILD' }))).charged;
  await editPrices(supplier, tour, { ADULT: 5200, CHILD: 3000 });
  await change(made, to(tour, '2027-06-01'));
  expect(await withChild()).toBe(10_200);

  await change(made, { pricing: 'REPRICE' });
  await editPrices(supplier, tour, { ADULT: 9000, CHILD: 9000 });
  expect(await withChild()).toBe(8200);
});

test('a partner’s net price is an adjustment of its own, which an override and a write-off follow', async () => {
  const tour = await addTour(supplier);
  const connection = await connectPartner(admin, supplier);
  const { key } = await supplier.post(`/connections/${connection.id}/key`);
  const reseller = resellerOf(kervan, key);
  const { id, uuid } = await reseller.call('POST', '/bookings', await reseller.order(tour));
  await reseller.call('POST', `/bookings/${uuid}/confirm`, { contact: { fullName: 'Li Wei' } });
  const made = await supplier.get(`/reservations/${id}`);
  expect(made).toMatchObject({
    overrideReason: null,
    adjustments: [{ kind: 'NET_PRICE', follows: 'PER_LINE', amount: -8000, reason: null }],
    quote: { total: 32_000, lines: [{}, { rule: 'NET_PRICE', amount: -8000 }] },
  });

  await change(made, { priceOverride: { total: 30_000, reason: 'Late pick-up' } });
  await supplier.post(`/reservations/${id}/write-offs`, { amount: 1000, reason: 'Bank costs' });
  expect(await change(made, plus(made, { type: 'ADULT' }))).toMatchObject({
    total: 46_000,
    charged: 45_000,
    overrideReason: 'Late pick-up',
    adjustments: [
      { kind: 'NET_PRICE', amount: -12_000 },
      { kind: 'OVERRIDE', amount: -2000, reason: 'Late pick-up' },
      { kind: 'WRITE_OFF', amount: -1000, reason: 'Bank costs' },
    ],
  });
  expect(await change(made, { pricing: 'REPRICE' })).toMatchObject({
    charged: 47_000,
    adjustments: [{ kind: 'NET_PRICE' }, { kind: 'WRITE_OFF', amount: -1000 }],
  });
});
