import { expect, test } from 'vitest';
import { connectPartner } from '../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { counts, importSheet, previewSheet, startImport } from '../../../../tests/support/sheets';
import { addLiveSite } from '../../../../tests/support/storefront';
import {
  addTour,
  ADULT,
  CHILD,
  INFANT,
  priceInput,
  seatsLeft,
} from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';

// `importSheet` fails unless each row's outcome, reasons and changes are those of its preview. The
// files here are longer than a batch, with rows that depend on rows of an earlier batch.

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const run = (client, kind, lines, options?) => importSheet(kervan, client, kind, lines, options);
const many = (length, line) => Array.from({ length }, (_, index) => line(index));

test('a card range may take the digits that an earlier row frees', async () => {
  await run(admin, 'bins', ['BIN;BIN end;Type', '95000000;95009999;CREDIT']);
  const done = await run(admin, 'bins', [
    'BIN;BIN end;Type',
    '95000000;95000009;DEBIT',
    ...many(505, (index) => `${95_000_010 + index};;`),
  ]);
  expect([done.counts, done.changes]).toEqual([
    counts({ created: 505, updated: 1 }),
    { 2: ['prefixEnd: 95009999 → 95000009', 'type: Credit → Debit'] },
  ]);
});

test('a destination meets what earlier rows made, renamed and moved', async () => {
  await run(admin, 'destinations', [
    'Code,Name,Parent',
    'XA,Upper,TR-50',
    'XB,Below upper,XA',
    'XC,Other,TR-50',
    'XD,Below other,XC',
    'XE,Former,TR-50',
  ]);
  const done = await run(admin, 'destinations', [
    'Code,Name,Parent,Status',
    'XNEW,Newtown,TR-50,',
    'XA,Upper,XD,',
    'XE,Latter,TR-50,',
    ...many(25, (index) => `,Village ${index},TR-50,`),
    ',Newtown,Nevşehir,',
    'XC,Other,XB,',
    ',Hamlet,Former,',
    'TR-07,Antalya,,Draft',
  ]);
  expect(done.counts).toEqual(counts({ created: 26, updated: 2, unchanged: 1, refused: 3 }));
  expect(done.reasons).toEqual({
    31: expect.stringContaining('under itself'),
    32: 'Parent: “Former” is not known',
    33: expect.stringContaining('does not change the status'),
  });
  expect(done.changes).toEqual({
    3: ['parent: TR-50 → XD'],
    4: ['name: Former → Latter'],
    33: ['status: Published → Draft'],
  });
});

test('a place that an earlier row changed under another of its names shows that row’s value as the old one', async () => {
  await run(supplier, 'places', ['Name,Destination,Category,Language', 'Stone House,50,Hotel,EN']);
  const [{ id }] = (await supplier.get('/places', { q: 'Stone House' })).items;
  const { version, category, destination } = await supplier.get(`/places/${id}`);
  await supplier.put(`/places/${id}`, {
    ...{ version, categoryId: category.id, destinationId: destination.id, contentLanguage: 'EN' },
    content: { EN: { name: 'Stone House' }, TR: { name: 'Taş Ev' } },
  });
  const done = await run(supplier, 'places', [
    'Name,Destination,Category,Address,Description',
    'Stone House,50,,First Street,',
    ...many(25, (index) => `Inn ${index},50,Hotel,,`),
    'Taş Ev,Nevşehir,,Second Street,Vadide',
  ]);
  expect(done.changes).toEqual({
    2: ['address: null → First Street'],
    28: ['address: First Street → Second Street', 'description: null → Vadide'],
  });
});

test('products stop at the SaaS package’s limit, in whichever batch it is reached', async () => {
  const small = await addSupplier(kervan, admin, { name: 'Small Tours' });
  const plan = await admin.post('/saas-packages', {
    ...{ name: 'Small', type: 'PRIMARY', limits: { products: 27 } },
    ...{ price: 4900, currency: 'EUR', period: 'MONTHLY' },
  });
  await admin.post(`/organizations/${small.organizationId}/subscriptions`, { packageId: plan.id });
  const done = await run(small, 'products', [
    'Code,Name',
    ...many(30, (index) => `P${index},Tour ${index}`),
  ]);
  expect(done.counts).toEqual(counts({ created: 27, refused: 3 }));
  expect((await run(small, 'products', ['Code,Name', 'P1,Walk'])).changes).toEqual({
    2: ['name: Tour 1 → Walk'],
  });
});

test('a subscriber who is in the file twice is added once, and one with other details is not called unchanged', async () => {
  const site = await addLiveSite(supplier);
  const done = await run(supplier, 'subscribers', [
    'E-mail,Name,Website,Status',
    'ada@example.test,Ada,,',
    'can@example.test,Can,,',
    ...many(25, (index) => `reader${index}@example.test,,,`),
    `ada@example.test,Ada Öz,${site.slug},`,
    `can@example.test,Can,${site.slug},Unsubscribed`,
  ]);
  expect([done.counts, done.changes, done.reasons[30]]).toEqual([
    counts({ created: 27, refused: 2 }),
    { 29: ['name: Ada → Ada Öz'] },
    expect.stringContaining('has not unsubscribed'),
  ]);
});

test('bookings under two of a partner’s codes share the departure’s seats, and a changed one shows how', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 30 } });
  const { partner } = await connectPartner(admin, supplier);
  const mapped = await run(supplier, 'mappings', [
    'Partner;Kind;Product code;Code;In Kervan',
    ...['P1', 'P2'].map((code) => `${partner.name};PRODUCT;;${code};${tour.code}`),
    ...many(25, (index) => `${partner.name};PRODUCT;;X${index};`),
    ...['P1', 'P2'].map((code) => `${partner.id};GUEST_TYPE;${code};AD;Adult`),
  ]);
  expect(mapped.counts).toEqual(counts({ created: 29 }));
  expect(
    (
      await run(supplier, 'mappings', [
        'Partner;Kind;Code;In Kervan',
        `${partner.name};PRODUCT;X1;${tour.code}`,
      ])
    ).changes,
  ).toEqual({ 2: [`record: null → ${tour.code}`] });

  const header = 'Partner;Reference;Product;Date;Guests;Name;Hotel';
  const done = await run(supplier, 'bookings', [
    header,
    ...many(
      12,
      (index) => `${partner.name};B${index};P${1 + (index % 2)};14.05.2027;AD:3;Noor;Inn`,
    ),
  ]);
  expect([done.counts, Object.keys(done.reasons), await seatsLeft(supplier, tour)]).toEqual([
    counts({ created: 10, refused: 2 }),
    ['12', '13'],
    0,
  ]);

  const again = await run(supplier, 'bookings', [
    header,
    `${partner.name};B0;P1;14.05.2027;AD:3;Noor;Palace`,
    `${partner.name};B1;P2;15.05.2027;AD:2;Li;`,
    `${partner.name};B2;P2;14.05.2027;3 AD;Noor;`,
  ]);
  expect([again.counts, again.changes]).toEqual([
    counts({ unchanged: 1, updated: 2 }),
    {
      2: ['hotel: Inn → Palace'],
      3: [
        'date: 14 May 2027 → 15 May 2027',
        'guests: AD:3 → AD:2',
        'name: Noor → Li',
        'netPrice: €480.00 → €320.00',
      ],
    },
  ]);
});

const contractsOf = async ({ id }) => (await supplier.get(`/products/${id}/price-contracts`)).items;

test('a rate changes its contract’s terms only when the import is asked to', async () => {
  const tour = await addTour(supplier);
  const file = [
    'Product;Contract;Channel;End date;Guest type;Price',
    `${tour.code};Summer;Website;30.06.2027;Adult;210`,
    `${tour.code};Summer;;;Child;170`,
  ];
  const terms = ['endDate: 31 Oct 2027 → 30 Jun 2027', 'channel: null → Website'];
  const unasked = await run(supplier, 'rates', file);
  expect([unasked.reasons, unasked.changes]).toEqual([
    { 2: expect.stringContaining('would change the whole contract “Summer”') },
    { 2: terms, 3: ['price: €160.00 → €170.00'] },
  ]);
  expect(await contractsOf(tour)).toMatchObject([
    { channel: null, endDate: '2027-10-31', rates: [{ amount: 20_000 }, { amount: 17_000 }] },
  ]);

  const asked = await run(supplier, 'rates', file, { changeTerms: true });
  expect([asked.counts, asked.changes]).toEqual([
    counts({ updated: 1, unchanged: 1 }),
    { 2: [...terms, 'price: €200.00 → €210.00'] },
  ]);
  expect(await contractsOf(tour)).toMatchObject([{ channel: 'WEBSITE', endDate: '2027-06-30' }]);
});

test('a refused row changes no terms, a later row gives a new contract no channel, and namesakes go by their channel', async () => {
  const tour = await addTour(supplier);
  const header = 'Product;Contract;Start date;End date;Currency;Tax rate;Channel;Guest type;Price';
  const done = await run(
    supplier,
    'rates',
    [
      header,
      `${tour.code};Summer;;30.06.2027;;;;Senior;100`,
      `${tour.code};Summer;;;;;;Adult;205`,
      `${tour.code};Winter;01.11.2027;31.12.2027;EUR;20;;Adult;150`,
      `${tour.code};Winter;01.11.2027;31.12.2027;EUR;20;Website;Child;90`,
    ],
    { changeTerms: true },
  );
  expect(Object.keys(done.reasons)).toEqual(['2', '5']);
  expect(
    (await contractsOf(tour)).map(({ endDate, channel }) => [endDate, channel]).sort(),
  ).toEqual([
    ['2027-10-31', null],
    ['2027-12-31', null],
  ]);

  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(tour.packageId, { ADULT: 18_000 }, { channel: 'WEBSITE' }),
  );
  const both = await run(supplier, 'rates', [
    header,
    `${tour.code};Summer;;;;;Website;Adult;185`,
    `${tour.code};Summer;;;;;;Adult;215`,
  ]);
  expect(both.changes).toEqual({
    2: ['price: €180.00 → €185.00'],
    3: ['price: €205.00 → €215.00'],
  });
});

test('a rate that would never be charged is refused', async () => {
  const { code } = await addTour(supplier, { guestTypes: [ADULT, CHILD, INFANT] });
  const done = await run(supplier, 'rates', [
    'Product;Contract;Guest type;Group size;Price',
    `${code};Summer;Infant;;15`,
    `${code};Summer;;6;500`,
  ]);
  expect(done.reasons).toEqual({
    2: expect.stringContaining('is free'),
    3: expect.stringContaining('pays per group'),
  });
});

test('a row that would do something other than its preview showed is refused, and the others go in', async () => {
  const tour = await addTour(supplier);
  const file = (adult, child) => [
    'Product;Contract;Guest type;Price',
    `${tour.code};Summer;Adult;${adult}`,
    `${tour.code};Summer;Child;${child}`,
  ];
  const previewed = await previewSheet(kervan, supplier, 'rates', file(210, 170));
  await run(supplier, 'rates', file(300, 160));
  const done = await startImport(kervan, supplier, previewed);
  expect([done.reasons, done.changes[2]]).toEqual([
    { 2: expect.stringContaining('changed since the preview') },
    ['price: €300.00 → €210.00'],
  ]);
  expect((await contractsOf(tour))[0].rates).toMatchObject([
    { amount: 30_000 },
    { amount: 17_000 },
  ]);
});
