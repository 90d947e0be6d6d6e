import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../../../tests/support/people';
import { addDraft } from '../../../tests/support/tours';
import { useKervan } from '../../../tests/support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

const IN_TURKISH_ORDER = [
  'Cide',
  'Çorum',
  'Göreme',
  'Iğdır',
  'Isparta',
  'İstanbul',
  'izmir',
  'Ordu',
  'Ödemiş',
  'Sivas',
  'Şile',
  'Uşak',
  'Ürgüp',
];
for (const name of IN_TURKISH_ORDER.toReversed()) await addDraft(supplier, { name });

const names = async (query) =>
  (await supplier.get('/products', query)).items.map(({ name }) => name);

test('names sort in Turkish order, in both directions', async () => {
  expect(await names({ sort: 'name', pageSize: 20 })).toEqual(IN_TURKISH_ORDER);
  expect(await names({ sort: '-name', pageSize: 20 })).toEqual(IN_TURKISH_ORDER.toReversed());
});

test.each([
  ['goreme', 'Göreme'],
  ['ISPARTA', 'Isparta'],
  ['ısparta', 'Isparta'],
  ['istanbul', 'İstanbul'],
  ['İZMİR', 'izmir'],
  ['igdir', 'Iğdır'],
])('a search for %s finds %s', async (q, name) => {
  expect(await names({ q })).toEqual([name]);
});

test.each(['%', '_', '\\', '％', `' or 1=1 --`])(
  'a search for %s is text, and matches nothing',
  async (q) => {
    expect(await names({ q })).toEqual([]);
  },
);

test('a page has 10 rows unless asked otherwise, and the total counts them all', async () => {
  const { items, total } = await supplier.get('/products');
  expect([items.length, total]).toEqual([10, 13]);
  expect(await supplier.get('/products', { page: 3 })).toEqual({ items: [], total: 13 });
});

test('rows that tie are neither repeated nor skipped between pages', async () => {
  const pages = await Promise.all(
    [1, 2, 3].map((page) => names({ sort: 'status', page, pageSize: 5 })),
  );
  expect(pages.flat().sort()).toEqual(IN_TURKISH_ORDER.toSorted());
});

test('an unknown sort is refused with the known ones', async () => {
  expect((await supplier.refused.get('/products', { sort: 'secret' })).detail).toContain(
    'name, -name',
  );
});
