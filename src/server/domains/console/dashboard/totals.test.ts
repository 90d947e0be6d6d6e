import { expect, test } from 'vitest';
import { firstId } from '../../../../../tests/support/catalogue';
import { START } from '../../../../../tests/support/clock';
import {
  differencesOfTotals,
  expectDashboardEqualsLists,
} from '../../../../../tests/support/dashboard';
import { agreeOn } from '../../../../../tests/support/dealings';
import { addListedTour, bookOn, editSection } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking, party } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY } from '../../../../shared/dates';
import { countDashboardTotals } from './count-totals';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const [supplier, other] = [await addSupplier(kervan, admin), await addSupplier(kervan, admin)];
await agreeOn(admin, supplier);
const [tour, inLira] = [
  await addListedTour(supplier, admin),
  await addTour(other, { price: { currency: 'TRY' } }),
];

/** A whole month, with days before and after it. */
const SPRING = { from: '2027-04-05', to: '2027-06-10' };
/** The supplier asks before and after the admin's dashboard has counted the changes. */
async function checked(period = SPRING) {
  const own = await expectDashboardEqualsLists(kervan, supplier, period);
  const dashboard = await expectDashboardEqualsLists(kervan, admin, period);
  expect(await supplier.get('/dashboard', period)).toEqual(own);
  return dashboard;
}
const sell = (seller, sold, fields?) =>
  seller.post('/reservations', booking(sold, { confirm: true, ...fields }));
const inEuros = ({ sales }) => sales.find(({ currency }) => currency === 'EUR');

test('each figure follows new sales, holds and refunds at once, also on a day that was counted before', async () => {
  const first = await sell(supplier, tour);
  await sell(other, inLira);
  await checked();
  for (const day of ['2027-04-30', '2027-05-01', '2027-06-10', '2027-06-11']) {
    kervan.clock.set(`${day}T00:30:00+03:00`);
    await bookOn(kervan, 'MARKETPLACE', tour, { date: '2027-06-20' });
  }
  expect(inEuros(await checked()).netSales.now).toBe(160_000);

  kervan.clock.set(START);
  await supplier.post(`/reservations/${first.id}/cancel`, { refund: 'FULL' });
  await sell(supplier, tour, { confirm: false, guests: party({ ADULT: 3 }) });
  const dashboard = await checked();
  expect(inEuros(dashboard).netSales.now).toBe(120_000);
  expect(dashboard.occupancy.seats.now).toBe(5);
  for (const from of ['2027-05-01', '2027-05-02']) await checked({ from, to: '2027-05-31' });
  // Days are added to May at both ends, and then taken from April and June.
  await checked({ from: '2027-04-30', to: '2027-06-10' });
  await checked({ from: '2027-04-06', to: '2027-06-20' });
  expect(await differencesOfTotals(kervan)).toEqual([]);
});

test('a lapsed request counts as cancelled before the sweep', async () => {
  const onRequest = await addListedTour(supplier, admin);
  await editSection(supplier, onRequest, 'booking-rules', { confirmation: 'ON_REQUEST' });
  const request = await supplier.get(
    `/reservations/${await bookOn(kervan, 'MARKETPLACE', onRequest)}`,
  );
  const before = await checked();
  expect(before).toMatchObject({ requests: 1, firstDeadline: request.expiresAt });
  kervan.clock.advance(10 * DAY);
  expect(await checked()).toMatchObject({
    requests: 0,
    firstDeadline: null,
    cancellations: { now: before.cancellations.now + 1 },
  });
});

test('a product takes its past sales along to a new name and destination', async () => {
  const { code, category, version } = await supplier.get(`/products/${tour.id}`);
  const destinationId = await firstId(supplier, '/destinations', 'Antalya');
  await sell(supplier, tour);
  const fields = { name: 'Sunset flight', code, categoryId: category.id, destinationId, version };
  await supplier.put(`/products/${tour.id}`, fields);
  expect(await differencesOfTotals(kervan)).toEqual([]);
  expect(inEuros(await checked())).toMatchObject({
    byProduct: [{ name: 'Sunset flight', amount: 160_000 }],
    byDestination: [{ name: 'Antalya', amount: 160_000 }],
  });
  expect(await differencesOfTotals(kervan)).toEqual([]);
});

test('the ranking finds a product that rises from below, and those that are left when the leaders are refunded', async () => {
  kervan.clock.set('2027-07-05T10:00:00+03:00');
  const period = { from: '2027-07-01', to: '2027-07-31' };
  const sales = [];
  for (let number = 1; number <= 18; number++) {
    const prices = { ADULT: 1000 + number };
    const sold = await addTour(supplier, { guestTypes: [{ type: 'ADULT', minAge: 12 }], prices });
    sales.push({ sold, ...(await sell(supplier, sold, { date: '2027-08-01' })) });
  }
  await checked(period);
  await sell(supplier, sales[0].sold, { date: '2027-08-01' });
  expect(inEuros(await checked(period)).byProduct[0].id).toBe(sales[0].sold.id);

  for (const { id } of sales.slice(-11))
    await supplier.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
  expect(inEuros(await checked(period)).byProduct).toHaveLength(7);
});

test('the lists give the same rows page by page as in an export, in each order', async () => {
  for (const [path, sorts] of [
    ['/sales', ['-date', 'netSales']],
    ['/occupancy', ['date', '-seats']],
  ])
    for (const sort of sorts) {
      const query = { from: '2027-04-01', to: '2027-08-31', sort };
      const { items } = await admin.get(path, { ...query, pageSize: 100 });
      const second = await admin.get(path, { ...query, pageSize: 3, page: 2 });
      expect(second).toMatchObject({ items: items.slice(3, 6), total: items.length });
      const csv = String(await admin.get(path, { ...query, format: 'csv' }));
      const lines = csv.trim().split('\n').slice(1);
      expect(lines).toEqual(
        items.map((item) => expect.stringContaining(item.reference ?? item.product.name)),
      );
    }
  const search = { ...SPRING, q: 'sunset' };
  expect(await admin.get('/occupancy', search)).toMatchObject({ total: 1, sums: { capacity: 20 } });
});

test('after a change of time zone the figures are right at once, and the totals are made again', async () => {
  const may = { from: '2027-05-01', to: '2027-05-31' };
  expect(inEuros(await checked(may)).netSales.now).toBe(40_000);
  kervan.services.settings.timeZone = 'Europe/London';
  expect(inEuros(await checked(may)).netSales.now).toBe(0);

  await kervan.runJob(countDashboardTotals);
  expect(await kervan.sql('select time_zone from dashboard_state')).toEqual([
    { time_zone: 'Europe/London' },
  ]);
  expect(inEuros(await checked(may)).netSales.now).toBe(0);
  await checked();
  expect(await differencesOfTotals(kervan)).toEqual([]);
});

test('`kervan check` finds each kind of wrong total, and making the totals again mends them', async () => {
  await kervan.sql(`update sales_totals set revenue = revenue + 1
    where span = 'month' and key = 'DESK' and currency = 'TRY'`);
  await kervan.sql('delete from product_sales where product_id = $1', [inLira.id]);
  await kervan.sql(`update occupancy_totals set seats = seats + 1 where date = '2027-05-14'`);
  expect(await differencesOfTotals(kervan)).toEqual([
    expect.stringContaining('occupancy of 2027-05-14 is off by 1 seats'),
    expect.stringContaining('channel DESK (month of 2027-04-01, TRY)'),
    expect.stringContaining(`product ${inLira.id} (2027-04-05, TRY) net sales of 0`),
  ]);
  await kervan.sql('update counted_products set destination_id = null where product_id = $1', [
    tour.id,
  ]);
  expect(await differencesOfTotals(kervan)).toContain(
    `The dashboard counts product ${tour.id} under another destination than its own`,
  );

  await kervan.sql('delete from dashboard_state');
  await kervan.runJob(countDashboardTotals);
  expect(await differencesOfTotals(kervan)).toEqual([]);
  await checked();
});
