import { expect, test } from 'vitest';
import { START } from '../../../../../tests/support/clock';
import { agreeOn, withD2 } from '../../../../../tests/support/dealings';
import { addListedTour, bookOn } from '../../../../../tests/support/desk';
import { addAdmin, addApplicant, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking, priceInput } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { sumOf } from '../../../../shared/money';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const PERIOD = { from: '2027-04-08', to: '2027-04-14' };

test('a refund lowers net sales, a cancellation without one does not, and each figure is its list’s', async () => {
  const supplier = await addSupplier(kervan, admin);
  await agreeOn(admin, supplier);
  const [tour, inLira] = [
    await addListedTour(supplier, admin),
    await addTour(supplier, { price: { currency: 'TRY' } }),
  ];
  const reserve = (sold, fields?) =>
    supplier.post('/reservations', booking(sold, { confirm: true, ...fields }));
  const refunded = await reserve(tour);

  kervan.clock.set('2027-04-08T00:30:00+03:00');
  const kept = await reserve(tour);
  await reserve(inLira);
  await reserve(tour, { date: '2027-04-10' });
  await bookOn(kervan, 'MARKETPLACE', tour);
  await supplier.post(`/reservations/${(await reserve(tour, { confirm: false })).id}/cancel`);
  kervan.clock.set('2027-04-09T12:00:00+03:00');
  await supplier.post(`/reservations/${kept.id}/cancel`, { refund: 'NONE', billRest: true });
  await supplier.post(`/reservations/${refunded.id}/cancel`, { refund: 'FULL' });

  const own = await supplier.get('/dashboard', PERIOD);
  expect(own).toMatchObject({
    previous: { from: '2027-04-01', to: '2027-04-07' },
    sales: [
      { currency: 'TRY', netSales: { now: 40_000, before: 0 } },
      {
        currency: 'EUR',
        netSales: { now: 80_000, before: 40_000 },
        revenue: null,
        byProduct: [{ id: tour.id, amount: 80_000 }],
      },
    ],
    cancellations: { now: 1, before: 1 },
    occupancy: { seats: { now: 2 }, capacity: { now: 20 } },
  });
  expect(own.sales[1].overTime.map(({ amount }) => amount)).toEqual([
    120_000, -40_000, 0, 0, 0, 0, 0,
  ]);
  expect((await supplier.get('/occupancy', PERIOD)).items).toMatchObject([
    { seats: 2, capacity: 20 },
  ]);

  const platform = await admin.get('/dashboard', PERIOD);
  expect(platform.sales[1].revenue.now).toBeGreaterThan(0);
  for (const [client, { sales }] of [
    [supplier, own],
    [admin, platform],
  ])
    for (const { currency, netSales, revenue, ...parts } of sales) {
      const sum = async (filters, figure = 'netSales') =>
        sumOf(
          (
            await client.get('/sales', { ...PERIOD, currency, ...filters, pageSize: 100 })
          ).items.map((item) => item[figure]),
        );
      expect(await sum({})).toBe(netSales.now);
      if (revenue) expect(await sum({}, 'revenue')).toBe(revenue.now);
      for (const { from, to, amount } of parts.overTime)
        expect(await sum({ from, to })).toBe(amount);
      for (const [part, name] of Object.entries({
        byChannel: 'channel',
        byProduct: 'productId',
        byOrganization: 'organizationId',
        byDestination: 'destinationId',
      }))
        for (const { id, channel, amount } of parts[part])
          expect(await sum({ [name]: id ?? channel })).toBe(amount);
    }

  expect(
    (await (await addStaff(kervan, supplier, 'SALES')).get('/dashboard', PERIOD)).sales,
  ).toBeNull();
  expect(await (await addSupplier(kervan, admin)).get('/dashboard', PERIOD)).toMatchObject({
    sales: [],
    cancellations: { now: 0 },
  });
});

test('a supplier is told of the last season and licence that end soon, and an admin of reviews', async () => {
  kervan.clock.set(START);
  const supplier = await addSupplier(kervan, admin, withD2({ expirationDate: '2027-05-20' }));
  const tour = await addTour(supplier, { price: { endDate: '2027-04-30' } });
  const attention = async () =>
    (await supplier.get('/dashboard')).attention.map(({ kind, date }) => `${kind} ${date}`);
  expect(await attention()).toEqual(['PRICES_END 2027-04-30', 'LICENSE_EXPIRES 2027-05-20']);
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(tour.packageId, { ADULT: 1, CHILD: 1 }, { startDate: '2027-05-01' }),
  );
  expect(await attention()).toEqual(['LICENSE_EXPIRES 2027-05-20']);

  await addApplicant(kervan);
  expect((await admin.get('/dashboard')).reviews).toEqual({ waiting: 1, overdue: 0 });
  expect(
    (await admin.refused.get('/dashboard', { from: '2025-01-01', to: '2027-01-01' })).errors[0]
      .code,
  ).toBe('period_too_long');
});
