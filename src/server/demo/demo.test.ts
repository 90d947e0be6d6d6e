import { expect, test } from 'vitest';
import { useKervan } from '../../../tests/support/use-kervan';

const kervan = await useKervan({ demo: true });
const supplier = kervan.as('supplier@demo.test');

async function departuresOf(code, to) {
  const [product] = (await supplier.get('/products', { q: code })).items.filter(
    (each) => each.code === code,
  );
  const [{ id }] = (await supplier.get(`/products/${product.id}/packages`)).items;
  return (await supplier.get(`/packages/${id}/departures`, { from: '2027-04-06', to })).items;
}

test('the demo’s admin has work waiting', async () => {
  const { waiting } = await kervan.as('admin@demo.test').get('/launch');
  expect(waiting).toMatchObject({
    organizationsToReview: 2,
    reviewsOverdue: 1,
    listingsToReview: 1,
    listingsToShow: 1,
    reservationRequests: 1,
  });
});

test('the demo’s supplier has guests today', async () => {
  expect((await supplier.get('/home')).departures.length).toBeGreaterThan(0);
});

test('the balloon flies daily for a year with 20 seats, and is sold out on one of the next 30 days', async () => {
  const departures = await departuresOf('BALLOON', '2028-04-04');
  expect(departures.map(({ capacity }) => capacity)).toEqual(Array(365).fill(20));
  expect(departures.filter(({ onSale }) => !onSale)).toMatchObject([
    { date: '2027-04-15', left: 0 },
  ]);
});
