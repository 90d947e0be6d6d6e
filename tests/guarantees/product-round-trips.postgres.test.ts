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

/** The trips, from `begin` to the last with this text, such as a product's read. The token took one before them. */
async function tripsOf(work, last = 'from media shown') {
  const all = await roundTripsOf(work);
  const read = all.findLast(({ text }) => text.includes(last));
  const own = all.slice(0, all.indexOf(read) + 1).filter(({ client }) => client === read.client);
  return own.length - own.findLastIndex(({ text }) => text.includes('begin isolation'));
}

test('one product takes 1 round trip, which it shares with begin', async () => {
  expect(await tripsOf(() => supplier.get(`/products/${product.id}`))).toBe(1);
});

test('a supplier’s list takes 1, and with a filter 2: begin with the total and the page’s ids, and the rows', async () => {
  expect(await tripsOf(() => supplier.get('/products'))).toBe(1);
  expect(await tripsOf(() => supplier.get('/products', { q: product.code }))).toBe(2);
});

test('an admin’s list takes 3, one of them for its stored total', async () => {
  expect(await tripsOf(() => admin.get('/products'))).toBe(3);
});

test('an edit takes 3 before its commit, and replies as a later read does', async () => {
  const { id, code, version, category, destination } = product;
  const edit = {
    name: 'Renamed',
    code,
    version,
    categoryId: category.id,
    destinationId: destination.id,
  };
  let reply;
  const work = async () => (reply = await supplier.put(`/products/${id}`, edit));
  expect(await tripsOf(work, 'insert into "history"')).toBe(3);
  expect(reply).toEqual(await supplier.get(`/products/${id}`));
  expect(reply).toMatchObject({ name: 'Renamed', version: version + 1 });
});

test('a supplier’s pages with no filter equal those with a filter that every product passes', async () => {
  for (const name of ['Çeşme', 'Assos', 'Assos']) await addTour(supplier, { product: { name } });
  const organizationId = product.organization.id;
  const sorts = ['name', 'code', 'status', 'updatedAt'].flatMap((key) => [key, `-${key}`]);
  for (const sort of sorts)
    for (const page of [1, 2, 3]) {
      const query = { sort, page, pageSize: 3 };
      const plain = await supplier.get('/products', query);
      expect(plain.total).toBe(4);
      expect(plain).toEqual(await supplier.get('/products', { ...query, organizationId }));
    }
});

test('an admin’s search for one word takes 1, and finds what the word twice over finds', async () => {
  for (const name of ['Kekova II', 'Büyük Kekova', 'Kekova II'])
    await addTour(supplier, { product: { name } });
  expect(await tripsOf(() => admin.get('/products', { q: 'EKÖV', sort: 'name' }))).toBe(1);
  for (const sort of ['name', '-name'])
    for (const page of [1, 2, 3]) {
      const query = { sort, page, pageSize: 2 };
      const found = await admin.get('/products', { ...query, q: 'EKÖV' });
      expect(found.total).toBe(3);
      expect(found).toEqual(await admin.get('/products', { ...query, q: 'ekov ekov' }));
    }
});
