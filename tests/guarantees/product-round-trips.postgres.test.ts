import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../support/people';
import { roundTripsOf } from '../support/round-trips';
import { addTour } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const product = await supplier.get(`/products/${(await addTour(supplier)).id}`);
await kervan.settled();

/** The trips, from `begin` to `commit`, of the transaction that reads products. The token took one before. */
async function tripsOf(work) {
  const all = await roundTripsOf(work);
  const read = all.find(({ text }) => text.includes('from media shown'));
  const own = all.filter(({ client }) => client === read.client);
  const begin = own
    .slice(0, own.indexOf(read) + 1)
    .findLastIndex(({ text }) => text.startsWith('begin'));
  return own.slice(begin).findIndex(({ text }) => text === 'commit') + 1;
}

test('one product takes 2 round trips: begin with the read, and commit', async () => {
  expect(await tripsOf(() => supplier.get(`/products/${product.id}`))).toBe(2);
});

test('a supplier’s list takes 3: begin with the total and the page’s ids, the rows, and commit', async () => {
  expect(await tripsOf(() => supplier.get('/products'))).toBe(3);
  expect(await tripsOf(() => supplier.get('/products', { q: product.code }))).toBe(3);
});

test('an admin’s list takes one more, for its stored total', async () => {
  expect(await tripsOf(() => admin.get('/products'))).toBe(4);
});

test('an edit takes 12', async () => {
  const { id, code, version, category, destination } = product;
  const edit = {
    name: 'Renamed',
    code,
    version,
    categoryId: category.id,
    destinationId: destination.id,
  };
  expect(await tripsOf(() => supplier.put(`/products/${id}`, edit))).toBe(12);
});
