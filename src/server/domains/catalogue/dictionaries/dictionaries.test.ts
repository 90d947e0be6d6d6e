import { expect, test } from 'vitest';
import { called, firstId } from '../../../../../tests/support/catalogue';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addDraft } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tours = await firstId(admin, '/product-categories', 'Tours');

test('an installation starts with the 16 main categories and common place categories, in five locales', async () => {
  const { items } = await supplier.get('/product-categories', { pageSize: 50 });
  expect(items.map(({ code }) => code).join(' ')).toBe(
    'TICKETS TOURS TRANSPORTATION TRAVEL_SERVICES CRUISES FOOD_AND_DRINK ENTERTAINMENT ADVENTURE AERIAL_SIGHTSEEING WATER_SPORTS NATURE_AND_WILDLIFE WELLNESS CLASSES SPECIALS STAYCATIONS SPORTS',
  );
  expect(
    (await supplier.speaking('tr').get('/place-categories', { q: 'muze' })).items,
  ).toMatchObject([{ name: 'Müze' }]);
  for (const path of ['/product-categories', '/place-categories'])
    expect((await admin.get(path, { translation: 'MISSING' })).total).toBe(0);
});

test('a main category stays, and any other lies under one', async () => {
  for (const refusal of [
    await admin.refused.delete(`/product-categories/${tours}`),
    await admin.refused.post(`/product-categories/${tours}/archive`),
  ]) {
    expect(refusal.code).toBe('main_category');
  }
  expect((await admin.refused.post('/product-categories', called())).errors).toMatchObject([
    { path: 'parentId' },
  ]);

  const walks = await admin.post('/product-categories', { ...called('Walks'), parentId: tours });
  const night = await admin.post('/product-categories', {
    ...called('At night'),
    parentId: walks.id,
  });
  expect(
    (
      await admin.refused.put(`/product-categories/${walks.id}`, {
        ...called('Walks'),
        parentId: night.id,
        version: 1,
      })
    ).code,
  ).toBe('tree_cycle');
  expect(
    (await admin.get('/product-categories', { within: tours })).items.map(({ name }) => name),
  ).toEqual(['Tours', 'Walks', 'At night']);
});

test('a missing text falls back to the content language, and then to English', async () => {
  const nameIn = async (language, { id }) =>
    (await admin.speaking(language).get(`/product-tags/${id}`)).name;
  const tag = await admin.post('/product-tags', {
    contentLanguage: 'DE',
    content: { DE: { name: 'Nachts' }, EN: { name: 'At night' } },
  });
  expect([await nameIn('en', tag), await nameIn('tr', tag)]).toEqual(['At night', 'Nachts']);
  expect(
    (await admin.refused.post('/product-tags', { contentLanguage: 'TR', ...called() })).errors,
  ).toMatchObject([{ path: 'content.TR.name', code: 'required' }]);
});

test('a tag has at most 20 characters, and a name that no other has', async () => {
  await admin.post('/product-tags', called('x'.repeat(20)));
  expect(
    (await admin.refused.post('/product-tags', called('x'.repeat(21)))).errors[0].message,
  ).toBe('Must be at most 20 characters');
  expect((await admin.refused.post('/product-tags', called('X'.repeat(20)))).code).toBe(
    'name_taken',
  );
});

test('an entry in use is not deleted; archived, it stays where it is and goes nowhere new', async () => {
  const tag = await admin.post('/product-tags', called('Sunrise'));
  const { id, name, code } = await addDraft(supplier, { tagIds: [tag.id] });
  expect((await admin.refused.delete(`/product-tags/${tag.id}`)).errors).toMatchObject([
    { message: `Product: ${name}`, fix: `/products/${id}/editor` },
  ]);

  await admin.post(`/product-tags/${tag.id}/archive`);
  expect(
    (await supplier.put(`/products/${id}`, { name, code, tagIds: [tag.id], version: 1 })).tags,
  ).toMatchObject([{ name: 'Sunrise' }]);
  expect((await supplier.get('/products', { tagId: tag.id })).total).toBe(1);
  expect(
    (await supplier.refused.post('/products', { name, code: 'OTHER', tagIds: [tag.id] })).errors[0]
      .code,
  ).toBe('archived_choice');
});
