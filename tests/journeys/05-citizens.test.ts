import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

test('citizens get their discount one by one, and are marked for an ID check', async () => {
  const tour = await addTour(supplier, {
    product: { citizenDiscount: { country: 'TR', rate: 7500 } },
    prices: { ADULT: 100_000 },
    price: { currency: 'TRY' },
    quota: { startTimes: [], openingHours: { opens: '08:00', closes: '19:00' }, capacity: 500 },
  });
  const reserve = (...nationalities) =>
    supplier.post(
      '/reservations',
      booking(tour, {
        time: null,
        guests: nationalities.map((nationality) => ({ type: 'ADULT', nationality })),
      }),
    );

  const mixed = await reserve('TR', 'tr', 'DE');
  expect(mixed).toMatchObject({
    total: 150_000,
    currency: 'TRY',
    seats: 3,
    quote: { citizenDiscount: { idChecks: 2 } },
  });
  expect(mixed.quote.lines).toMatchObject([
    { rule: 'PER_PERSON', amount: 300_000 },
    { rule: 'CITIZEN_DISCOUNT', quantity: 2, amount: -150_000 },
  ]);
  expect(mixed.guests.map(({ needsIdCheck }) => needsIdCheck)).toEqual([true, true, false]);
  expect(await reserve(undefined)).toMatchObject({
    total: 100_000,
    quote: { citizenDiscount: null },
  });
  expect((await reserve('TR', 'DE', 'DE')).total - mixed.total).toBe(75_000);
});
