import { expect, test } from 'vitest';
import { addDestination, firstId } from '../../../../../tests/support/catalogue';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addLiveSite, editSite, setOf, visitorOf } from '../../../../../tests/support/storefront';
import { addTour } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { refillSets } from './refill';

const kervan = await useKervan();
const admin = await addAdmin(kervan);

async function addShop() {
  const supplier = await addSupplier(kervan, admin);
  const site = await addLiveSite(supplier);
  const tourIn = async (name, place = 'Nevşehir') => {
    kervan.clock.advance(1000);
    return addTour(supplier, {
      product: { name, destinationId: await firstId(supplier, '/destinations', place) },
    });
  };
  const home = async (language = 'en') =>
    (await visitorOf(kervan).open(`${site.url}/${language}`)).html;
  return { supplier, site, tourIn, home };
}

test('a set fills itself from its trees up to its maximum; manual items stay and hidden ones do not return', async () => {
  const { supplier, tourIn } = await addShop();
  const [first, , , far] = [
    await tourIn('A'),
    await tourIn('B'),
    await tourIn('C'),
    await tourIn('Far', 'Antalya'),
  ];
  const below = await addDestination(admin, { name: 'Çavuşin', parentId: first.destination.id });
  const set = await supplier.post(
    '/product-sets',
    setOf({ autoUpdate: true, maxCount: 2, destinationId: first.destination.id }),
  );
  const items = async () => (await supplier.get(`/product-sets/${set.id}/items`)).items;
  const names = async () =>
    (await items()).map(({ name, status }) => (status === 'HIDDEN' ? `(${name})` : name)).join(' ');
  expect(await names()).toBe('C B');

  await supplier.post(`/product-set-items/${(await items())[0].id}/hide`);
  const manual = await supplier.post(`/product-sets/${set.id}/items`, { productId: far.id });
  await supplier.post(`/product-set-items/${manual.id}/move`, { ordinal: 0 });
  await kervan.runJob(refillSets);
  expect(await names()).toBe('Far (C) B');

  await tourIn('D', below.name);
  await supplier.post(`/products/${far.id}/unpublish`);
  await kervan.runJob(refillSets);
  expect(await names()).toBe('Far (C) B D');
  expect((await supplier.refused.delete(`/product-set-items/${(await items())[3].id}`)).code).toBe(
    'item_is_automatic',
  );
});

test('a set is shown in its order, once published, in its locales, on the sites that chose it and not under its minimum', async () => {
  const { supplier, site, tourIn, home } = await addShop();
  const tours = [await tourIn('First'), await tourIn('Second')];
  const set = await supplier.post('/product-sets', setOf({ minCount: 2, locales: ['EN', 'DE'] }));
  for (const { id } of tours)
    await supplier.post(`/product-sets/${set.id}/items`, { productId: id });
  expect(await home()).not.toContain(set.name);
  await supplier.post(`/product-sets/${set.id}/publish`);
  expect(await home('de')).toMatch(new RegExp(`${set.name}.*First.*Second`));
  expect(await home('tr')).not.toContain(set.name);
  await editSite(supplier, site, { setIds: [] });
  expect(await home()).not.toContain(set.name);
  await editSite(supplier, site, { setIds: [set.id] });
  expect(await home()).toContain(set.name);
  await supplier.post(`/products/${tours[0].id}/unpublish`);
  expect(await home()).not.toContain(set.name);
});

test('neither a set nor a site takes another organization’s product, even from an admin', async () => {
  const [{ supplier, site }, other] = [await addShop(), await addShop()];
  const { id: productId } = await other.tourIn('Theirs');
  const set = await supplier.post('/product-sets', setOf());
  const add = (who) => who.refused.post(`/product-sets/${set.id}/items`, { productId });
  expect([(await add(supplier)).status, (await add(admin)).status]).toEqual([404, 422]);
  await expect(editSite(admin, site, { productIds: [productId] })).rejects.toThrow('422');
});

test('an automatic set fills with what its website offers, and says where it is too short', async () => {
  const { supplier, site, tourIn, home } = await addShop();
  const inLira = await addTour(supplier, { product: { name: 'Lira' }, price: { currency: 'TRY' } });
  await tourIn('Euro');
  const set = await supplier.post('/product-sets', setOf({ autoUpdate: true, maxCount: 1 }));
  await supplier.post(`/product-sets/${set.id}/publish`);
  const items = async () => (await supplier.get(`/product-sets/${set.id}/items`)).items;
  const websites = async () => (await supplier.get(`/product-sets/${set.id}`)).websites;
  expect(await items()).toMatchObject([{ name: 'Euro' }]);

  await editSite(supplier, site, { currencies: ['TRY'] });
  expect(await items()).toMatchObject([{ name: 'Lira', onSale: true, notOfferedOn: [] }]);
  expect(await home()).toMatch(new RegExp(`${set.name}.*${inLira.id}`));

  await supplier.post(`/product-sets/${set.id}/items`, { productId: inLira.id });
  await editSite(supplier, site, { currencies: ['USD'] });
  const named = { id: site.id, name: site.name };
  expect(await items()).toMatchObject([{ name: 'Lira', onSale: false, notOfferedOn: [named] }]);
  expect(await websites()).toEqual([{ ...named, onSale: 0 }]);
  await editSite(supplier, site, { setIds: [] });
  expect(await websites()).toEqual([]);
});

test('with no job run, a product that goes off sale gives its place to the next that is not hidden', async () => {
  const { supplier, tourIn, home } = await addShop();
  const tours = [await tourIn('Spare'), await tourIn('Shown'), await tourIn('Hidden')];
  const set = await supplier.post('/product-sets', setOf({ autoUpdate: true, maxCount: 1 }));
  await supplier.post(`/product-sets/${set.id}/publish`);
  const [hidden] = (await supplier.get(`/product-sets/${set.id}/items`)).items;
  await supplier.post(`/product-set-items/${hidden.id}/hide`);
  await supplier.post(`/products/${tours[1].id}/unpublish`);

  const html = await home();
  expect(html).toContain(set.name);
  expect(tours.filter(({ id }) => html.includes(id)).map(({ name }) => name)).toEqual(['Spare']);
  expect((await supplier.get(`/product-sets/${set.id}`)).onSale).toBe(1);
});
