import { expect, test } from 'vitest';
import { textOfPdf } from '../support/dealings';
import { sameGuests } from '../support/desk';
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
  const path = `/reservations/${mixed.id}`;
  await supplier.post(`${path}/confirm`);
  await supplier.post(`${path}/payments`, { method: 'CASH', amount: 150_000 });
  expect(await textOfPdf(await supplier.get(`${path}/voucher`))).toContain(
    '2 guests have the citizen discount',
  );

  kervan.clock.set('2027-05-14T18:59:00+03:00');
  const guests = sameGuests(mixed).with(1, { ...sameGuests(mixed)[1], nationality: 'DE' });
  expect(
    await supplier.post(`${path}/changes`, { guests, reason: 'No Turkish ID at the gate' }),
  ).toMatchObject({ balance: 75_000, quote: { citizenDiscount: { idChecks: 1 } } });
  expect((await supplier.get(`${path}/history`)).items[0]).toMatchObject({
    action: 'change',
    reason: 'No Turkish ID at the gate',
    changes: expect.arrayContaining([{ field: 'idChecks', before: 2, after: 1 }]),
  });
});
