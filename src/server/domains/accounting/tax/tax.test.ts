import { expect, test } from 'vitest';
import { sell } from '../../../../../tests/support/cash';
import { acceptTerms } from '../../../../../tests/support/dealings';
import { addListedTour, bookOn, sameGuests } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { csvRecords } from '../../../../../tests/support/sheets';
import { addPackage, priceInput } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const tour = await addListedTour(supplier, admin);
const path = `/organizations/${supplier.organizationId}/sales-tax`;

const beOn = (date) => kervan.clock.set(`${date}T10:00:00+03:00`);
const report = async (from, to = from) =>
  (await supplier.get(path, { from, to })).items.map(({ taxRate, total, tax }) => [
    taxRate,
    total,
    tax,
  ]);

test('the tax on an overridden price is rounded once, wherever it is shown', async () => {
  beOn('2027-04-10');
  const priceOverride = { total: 38_000, reason: 'Regular' };
  const { quote, reference } = await sell(supplier, tour, { priceOverride });
  expect(quote.tax).toBe(6333);
  const [row] = csvRecords(await supplier.get('/reservations', { q: reference, format: 'csv' }));
  expect(row['Tax included']).toBe('63.33');
  const period = { from: '2027-04-10', to: '2027-04-10', format: 'csv' };
  expect(csvRecords(await supplier.get(`${path}/export`, period))).toMatchObject([
    {
      Currency: 'EUR',
      'Tax rate': '20',
      'Without tax': '316.67',
      'Tax included': '63.33',
      Total: '380.00',
    },
  ]);
});

test('each change counts on its own day at its own rate, and leaves earlier days as they were', async () => {
  const lunch = await addPackage(supplier, tour, { code: 'LUNCH', type: 'EXTRA_SERVICE' });
  const contracts = `/products/${tour.id}/price-contracts`;
  const rates = [{ packageId: lunch.id, amount: 2200 }];
  await supplier.post(
    contracts,
    priceInput(lunch.id, {}, { name: 'Food', taxRate: 1000, priority: 1, rates }),
  );

  beOn('2027-04-11');
  const sold = `/reservations/${await bookOn(kervan, 'MARKETPLACE', tour)}`;
  await sell(supplier, tour, { confirm: false });
  beOn('2027-04-12');
  await supplier.post(`${sold}/changes`, { extras: [{ packageId: lunch.id, quantity: 1 }] });
  beOn('2027-04-13');
  await supplier.post(`${sold}/changes`, { guests: sameGuests(await supplier.get(sold)).slice(1) });
  beOn('2027-05-12');
  await supplier.post(`${sold}/cancel`, { billRest: true });

  expect([
    await report('2027-04-11'),
    await report('2027-04-12'),
    await report('2027-04-13'),
    await report('2027-05-12'),
    await report('2027-04-11', '2027-05-31'),
  ]).toEqual([
    [[2000, 40_000, 6667]],
    [[1000, 2200, 200]],
    [[2000, -20_000, -3334]],
    [
      [1000, -1100, -100],
      [2000, -10_000, -1666],
    ],
    [
      [1000, 1100, 100],
      [2000, 10_000, 1667],
    ],
  ]);
});

test('a period that runs backwards, or for over a year, is refused', async () => {
  for (const to of ['2027-03-31', '2028-04-01'])
    expect((await supplier.refused.get(path, { from: '2027-04-01', to })).errors[0].code).toBe(
      'invalid_tax_period',
    );
});
