import { expect, test } from 'vitest';
import { acceptTerms } from '../../../../../tests/support/dealings';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addDraft, addTour, trip } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);

async function sellsOnMarketplace(tour) {
  return (await supplier.post('/quotes', trip(tour, { channel: 'MARKETPLACE' }))).onSale;
}

test('a product sells on the marketplace only while its listing is shown', async () => {
  const tour = await addTour(supplier);
  const { id } = await supplier.post('/listings', { productId: tour.id });
  const steps = [];
  for (const action of ['approve', 'show', 'remove']) {
    steps.push([
      (await admin.post(`/listings/${id}/${action}`)).status,
      await sellsOnMarketplace(tour),
    ]);
  }
  expect(steps).toEqual([
    ['READY_FOR_MARKETPLACE', false],
    ['CONFIRMED', true],
    ['READY_FOR_MARKETPLACE', false],
  ]);
});

test('a rejected product carries the reason, and can be submitted again', async () => {
  const { id: productId } = await addTour(supplier);
  const { id } = await supplier.post('/listings', { productId });
  await admin.post(`/listings/${id}/reject`, { reason: 'Say what is included.' });
  expect((await supplier.get(`/listings/${id}`)).note).toBe('Say what is included.');
  expect(await supplier.post('/listings', { productId })).toMatchObject({
    id,
    status: 'PENDING_CONFIRMATION',
    note: null,
  });
});

test('a draft cannot be submitted', async () => {
  const { errors } = await supplier.refused.post('/listings', {
    productId: (await addDraft(supplier)).id,
  });
  expect(errors).toMatchObject([{ code: 'product_not_published' }]);
});

test('listings are searched by product and supplier together, and sorted in Turkish order', async () => {
  const owners = {};
  for (const [name, product, code] of [
    ['Çınar Tur', 'Ihlara vadisi', 'V-2'],
    ['Deniz Tur', 'İznik vadisi', 'V-1'],
    ['Cunda Tur', 'Hemşin vadisi', 'V-3'],
  ]) {
    const owner = (owners[name] = await addSupplier(kervan, admin, { name }));
    await acceptTerms(owner);
    const tour = await addTour(owner, { product: { name: product, code } });
    await owner.post('/listings', { productId: tour.id });
    kervan.clock.advance(1000);
  }
  async function found(query, client = admin) {
    const { items, total } = await client.get('/listings', { q: 'vadisi', ...query });
    expect(total).toBe(items.length);
    return items.map(({ productCode }) => productCode).join();
  }
  expect(await found({})).toBe('V-3,V-1,V-2');
  expect(await found({ sort: 'name' })).toBe('V-3,V-2,V-1');
  expect(await found({ sort: '-organization' })).toBe('V-1,V-2,V-3');
  expect(await found({ sort: '-code' })).toBe('V-3,V-2,V-1');
  expect(await found({ q: 'CINAR vadi' })).toBe('V-2');
  expect(await found({ q: 'cinar iznik' })).toBe('');
  expect(await found({ sort: 'organization' }, owners['Deniz Tur'])).toBe('V-1');
});
