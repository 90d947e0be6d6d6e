import { expect, test } from 'vitest';
import { connectPartner } from '../../../../tests/support/octo';
import { addAdmin, addStaff, addSupplier } from '../../../../tests/support/people';
import {
  counts,
  csvRecords,
  importSheet,
  previewSheet,
  uploadSheet,
} from '../../../../tests/support/sheets';
import { addLiveSite } from '../../../../tests/support/storefront';
import { addDraft, addTour, seatsLeft } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { IMPORT_KINDS } from '../../../shared/console/imports/kinds';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const run = (client, kind, lines) => importSheet(kervan, client, kind, lines);

/** Imports the lines, and sees that a second time changes nothing. */
async function twice(client, kind, lines) {
  const first = await run(client, kind, lines);
  const { created, updated, unchanged, refused } = first.counts;
  expect((await run(client, kind, lines)).counts).toEqual(
    counts({ unchanged: created + updated + unchanged, refused }),
  );
  return first;
}

test('card ranges get their bank and kind from the words of a public list, and none overlap', async () => {
  const done = await twice(admin, 'bins', [
    'BIN;BIN end;Network;Type;Category;Issuer',
    '991000;991099;VISA;DEBIT;PREPAID BUSINESS;AKBANK T.A.S.',
    '991050;;VISA;CREDIT;;',
    '091200;;TROY;;;',
  ]);
  expect(done.reasons).toEqual({ 3: expect.stringContaining('991000') });
  expect((await admin.get('/bins', { q: '991000' })).items).toMatchObject([
    { type: 'PREPAID', commercial: true, bank: { name: expect.stringMatching(/Akbank/i) } },
  ]);
  expect((await admin.get('/bins', { q: '091200' })).items).toMatchObject([
    { prefix: '091200', type: 'UNKNOWN' },
  ]);
});

test('provinces are known by their plate codes, and namesakes under them stay apart', async () => {
  expect(
    (
      await twice(admin, 'destinations', [
        'plate_code,name,latitude,longitude',
        '2,Adıyaman,37.1,38.1',
      ])
    ).counts,
  ).toEqual(counts({ updated: 1 }));
  expect(
    (
      await twice(admin, 'destinations', [
        'id,name,province_code',
        '1105,Merkez,02',
        '1111,Merkez,04',
        '1,Nowhere,99',
      ])
    ).counts,
  ).toEqual(counts({ created: 2, refused: 1 }));
  expect((await admin.get('/destinations', { q: 'Merkez' })).items).toMatchObject([
    { type: 'CITY' },
    { type: 'CITY' },
  ]);
  expect(
    (
      await twice(admin, 'destinations', [
        'Name,Parent,Code',
        'Old town,Kutaisi,',
        'Kutaisi,,GE-KUT',
        'Total,,',
      ])
    ).counts,
  ).toEqual(counts({ created: 2, refused: 1 }));
});

test('a row goes by the permissions of the form', async () => {
  const other = await addSupplier(kervan, admin, { name: 'Rival Tours' });
  const theirs = await addDraft(other);
  const done = await run(supplier, 'products', [
    'Code,Name,Organization',
    `${theirs.code},Taken,Rival Tours`,
  ]);
  expect([done.counts.refused, (await other.get(`/products/${theirs.id}`)).name]).toEqual([
    1,
    theirs.name,
  ]);
  expect(
    (await run(supplier, 'destinations', ['Code,Name', 'TR-50,Ours now'])).counts.refused,
  ).toBe(1);
  expect((await uploadSheet(supplier, 'bins', ['BIN', '992000'])).status).toBe(403);
  expect(
    (await uploadSheet(await addStaff(kervan, supplier, 'SALES'), 'rates', ['Price', '1'])).status,
  ).toBe(403);
});

test('places and products are made and then updated, and an empty cell keeps what is stored', async () => {
  await twice(supplier, 'places', [
    'Ad;Kategori;Destinasyon;Adres;Enlem;Boylam',
    'Taş Ev;otel;nevsehir;Sokak 1;38,64;34,83',
  ]);
  expect(
    (
      await run(supplier, 'places', [
        'Name,Destination,Address,Latitude',
        'Taş Ev,50,Sokak 2,',
        'Far,50,,91',
      ])
    ).counts,
  ).toEqual(counts({ updated: 1, refused: 1 }));
  const [{ id }] = (await supplier.get('/places', { q: 'Taş Ev' })).items;
  expect(await supplier.get(`/places/${id}`)).toMatchObject({
    address: 'Sokak 2',
    position: { latitude: 38.64, longitude: 34.83 },
  });

  const done = await twice(supplier, 'products', [
    'Code,Name,Category,Destination',
    'WALK,Valley walk,tours,Nevşehir',
    'RIDE,Ride,Rockets,',
  ]);
  expect(done.reasons).toEqual({ 3: 'Category: “Rockets” is not known' });
  expect((await supplier.get('/products', { q: 'WALK' })).items).toMatchObject([
    { name: 'Valley walk', status: 'DRAFT' },
  ]);
});

test('two spellings of one record are a duplicate, and a number alone renames no province', async () => {
  const places = await twice(supplier, 'places', [
    'Name,Destination,Category,Address',
    'Otel  E,TR-50,Hotel,first',
    'Otel E,Nevşehir,Hotel,second',
  ]);
  const towns = await twice(admin, 'destinations', [
    'Id,Name,Parent',
    '7001,Foo,07',
    '7001,Bar,Antalya',
  ]);
  expect([places.reasons, towns.reasons]).toEqual(
    Array(2).fill({ 3: 'This is about the same record as row 2.' }),
  );
  expect((await run(admin, 'destinations', ['Code,Name', '1,Side'])).reasons[2]).toContain(
    'plate code of Adana',
  );
  expect(
    csvRecords(await supplier.speaking('tr').get('/places', { q: 'Otel E', format: 'csv' })),
  ).toMatchObject([{ Ad: 'Otel E', Kategori: 'Otel' }]);
});

test('a price keeps its currency', async () => {
  const { code } = await addTour(supplier);
  for (const [cells, reason] of [
    ['TRY;30', 'is in EUR'],
    [';₺30', 'is in EUR'],
    ['EUR;30 TL', 'Its sign'],
  ])
    expect(
      (
        await run(supplier, 'rates', [
          'Product;Contract;Guest type;Currency;Price',
          `${code};Summer;ADULT;${cells}`,
        ])
      ).reasons[2],
    ).toContain(reason);
});

test('a partner’s bookings come in its own codes, and are never doubled or oversold', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 4 } });
  const { partner } = await connectPartner(admin, supplier);
  const of = (lines) => lines.map((line, index) => `${index ? partner.name : 'Partner'};${line}`);
  const mapped = await twice(
    supplier,
    'mappings',
    of([
      'Kind;Product code;Code;In Kervan',
      'GUEST_TYPE;P1;AD;Adult',
      `PRODUCT;;P1;${tour.code}`,
      'GUEST_TYPE;P1;CH;',
    ]),
  );
  expect(mapped.counts).toEqual(counts({ created: 3 }));

  const header = 'Reference;Product;Date;Guests;Name';
  const file = of([
    header,
    'A1;P1;14.05.2027;3 AD;Noor',
    'A2;P1;14.05.2027;AD:2;Li',
    'A3;P1;15.05.2027;AD:1 CH:1;Ada',
    'A4;P2;15.05.2027;AD:1;Can',
    'a1;P1;16.05.2027;AD:1;Noor',
  ]);
  expect((await twice(supplier, 'bookings', file)).reasons).toEqual({
    3: expect.stringContaining('only 1'),
    4: 'Guests: The partner’s code “CH” is not mapped',
    5: 'Product code: The partner’s code “P2” is not mapped',
    6: 'This is about the same record as row 2.',
  });
  expect(
    (await run(supplier, 'bookings', of([header, 'A1;P1;16.05.2027;5 AD;Noor']))).reasons[2],
  ).toContain('only');
  const later = await run(
    supplier,
    'bookings',
    of([
      `${header};Status`,
      'A1;P1;14.05.2027;AD:2 XX:1;Noor;',
      'A5;P1;14.05.2027;AD:1;Li;İptal',
      'Ab-1;P1;17.05.2027;AD:1;Li;',
    ]),
  );
  expect(later.reasons).toEqual({
    2: 'Guests: The partner’s code “XX” is not mapped',
    3: 'Status: A cancelled booking is not imported',
  });
  expect(
    (await run(supplier, 'bookings', of([header, 'AB-1;P1;17.05.2027;AD:1;Li']))).counts,
  ).toEqual(counts({ unchanged: 1 }));
  expect(await seatsLeft(supplier, tour)).toBe(1);
  expect(
    (await supplier.get('/reservations', { productId: tour.id, date: '2027-05-14' })).items,
  ).toMatchObject([{ status: 'CONFIRMED', channel: 'PARTNER', charged: 48_000 }]);

  const racing = of([header, 'B1;P1;20.05.2027;AD:1;Noor']);
  const previews = [
    await previewSheet(kervan, supplier, 'bookings', racing),
    await previewSheet(kervan, supplier, 'bookings', racing),
  ];
  await Promise.all(previews.map(({ id }) => supplier.post(`/imports/${id}/start`)));
  await kervan.settled();
  expect(await seatsLeft(supplier, tour, '2027-05-20')).toBe(3);
});

test('an imported subscriber is asked to confirm, once, and a preview sends nothing', async () => {
  await addLiveSite(supplier);
  const file = [
    'E-posta;Ad;Durum',
    'ADA@example.test;Ada',
    'nobody;Can',
    'gone@example.test;Li;Unsubscribed',
  ];
  const sent = async () => (await admin.get('/outbox', { q: 'ada@example.test' })).total;
  await previewSheet(kervan, supplier, 'subscribers', file);
  expect(await sent()).toBe(0);
  expect([(await twice(supplier, 'subscribers', file)).counts, await sent()]).toEqual([
    counts({ created: 1, refused: 2 }),
    1,
  ]);
});

test.each(IMPORT_KINDS)(
  'the template of %s has every column matched, in both languages',
  async (kind) => {
    for (const [language, format] of [
      ['en', 'csv'],
      ['tr', 'xlsx'],
    ]) {
      const { body } = await uploadSheet(
        admin,
        kind,
        await admin.speaking(language).get(`/import-templates/${kind}`, { format }),
      );
      expect([body.rows, Object.keys(body.options.columns).length]).toEqual([
        1,
        body.headings.length,
      ]);
    }
  },
);
