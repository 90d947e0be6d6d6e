import { expect, test } from 'vitest';
import { connectPartner, resellerOf } from '../../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const connection = await connectPartner(admin, supplier);
const partnerId = connection.partner.id;
const add = (client, kind, code, name, more?) =>
  client.post('/mappings', { partnerId, kind, code, name, ...more });
const feed = () => resellerOf(kervan, connection.key).call('GET', '/feed');

async function acceptAll(client, kind) {
  const items = (await client.get('/mappings', { kind, unmapped: true })).items.flatMap(
    ({ id, suggestion }) => (suggestion ? { id, recordId: suggestion.id } : []),
  );
  return (await client.post('/mappings/accept', { items })).items.map(({ ok }) => ok);
}

test('codes are suggested by name and accepted in bulk, and the feed follows each change', async () => {
  const tour = await addTour(supplier);
  expect(await feed()).toMatchObject({
    products: [],
    leftOut: [
      { kind: 'PRODUCT' },
      { kind: 'CATEGORY' },
      { kind: 'DESTINATION', name: 'Nevşehir', dropsProduct: true },
    ],
  });

  const place = await add(admin, 'DESTINATION', '050', 'NEVSEHIR');
  await add(admin, 'DESTINATION', '999', 'Atlantis');
  await add(admin, 'CATEGORY', 'AIR', 'Aerial sight-seeing');
  const { id: parentId } = await add(supplier, 'PRODUCT', 'P1', 'Balloon flight at sunrise');
  await add(supplier, 'PACKAGE', 'STD', 'standard', { parentId });
  await add(supplier, 'GUEST_TYPE', 'Y', 'Yetişkin', { parentId });
  expect([
    await acceptAll(admin, 'DESTINATION'),
    await acceptAll(admin, 'CATEGORY'),
    await acceptAll(supplier, 'PRODUCT'),
    await acceptAll(supplier, 'PRODUCT'),
  ]).toEqual([[true], [true], [true], [true, true]]);

  const product = {
    code: 'P1',
    productId: tour.id,
    category: { code: 'AIR' },
    destination: { code: '050' },
    options: [{ code: 'STD', optionId: tour.packageId }],
    units: [{ code: 'Y' }],
  };
  expect(await feed()).toMatchObject({
    products: [product],
    leftOut: [{ kind: 'GUEST_TYPE', name: 'Child', dropsProduct: false }],
  });
  await admin.put(`/mappings/${place.id}`, {
    code: '051',
    name: place.name,
    recordId: place.suggestion.id,
    version: 2,
  });
  expect((await feed()).products[0].destination.code).toBe('051');
  expect(
    (await admin.get('/mappings/records', { kind: 'DESTINATION', unmappedFor: partnerId })).total,
  ).toBe((await admin.get('/mappings/records', { kind: 'DESTINATION' })).total - 1);

  // Its parts belonged to the first product, so they come loose.
  const twin = await addTour(supplier);
  await supplier.put(`/mappings/${parentId}`, {
    code: 'P1',
    name: 'Twin',
    recordId: twin.id,
    version: 2,
  });
  expect([
    (await supplier.get('/mappings', { unmapped: true })).total,
    (await feed()).products,
  ]).toEqual([2, []]);
  expect((await add(supplier, 'PRODUCT', 'P2', tour.name)).suggestion).toBeNull();
});

test('a supplier maps its own products alone, and a code is listed once', async () => {
  const stranger = await addSupplier(kervan, admin);
  const theirs = await addTour(stranger);
  const [shared] = (await supplier.get('/mappings', { kind: 'CATEGORY' })).items;
  const refusalOf = async (body) =>
    (await supplier.refused.post('/mappings', { partnerId, code: 'X', name: 'X', ...body })).code;
  expect([
    await refusalOf({ kind: 'TAG' }),
    await refusalOf({ kind: 'PRODUCT', recordId: theirs.id }),
    await refusalOf({ kind: 'PRODUCT', code: 'P1' }),
  ]).toEqual(['forbidden', 'invalid_input', 'code_taken']);
  expect((await supplier.refused.delete(`/mappings/${shared.id}`)).status).toBe(403);
  expect((await add(stranger, 'PRODUCT', 'P1', theirs.name)).suggestion.id).toBe(theirs.id);
});
