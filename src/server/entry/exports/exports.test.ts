import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { addStaff } from '../../../../tests/support/people';
import { counts, csvRecords, previewSheet } from '../../../../tests/support/sheets';
import { addTour, booking } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { unzip } from '../../../../tests/support/zip';

const kervan = await useKervan({ demo: true });
const [admin, supplier] = ['admin', 'supplier'].map((name) => kervan.as(`${name}@demo.test`));

test.each([
  ['bins', admin, '/bins'],
  ['destinations', admin, '/destinations'],
  ['places', admin, '/places'],
  ['places', supplier, '/places'],
  ['products', admin, '/products'],
  ['products', supplier, '/products'],
  ['rates', supplier, '/products', { sheet: 'rates' }],
  ['mappings', admin, '/mappings'],
  ['bookings', supplier, '/reservations', { sheet: 'bookings' }],
  ['reservations', supplier, '/reservations', { sheet: 'reservations' }],
  ['subscribers', supplier, '/contacts', { isContactUs: false }],
])('exported %s import again unchanged', async (kind, client, path, query?) => {
  for (const [language, format] of [
    ['en', 'xlsx'],
    ['tr', 'csv'],
  ]) {
    const done = await previewSheet(
      kervan,
      client,
      kind,
      await client.speaking(language).get(path, { ...query, format }),
    );
    expect([done.reasons, done.counts]).toEqual([{}, counts({ unchanged: done.rows })]);
  }
});

test.each([
  ['an admin', admin],
  ['a manager', supplier],
])('every list exports all of its rows for %s', async (_role, client) => {
  const { paths } = (await admin.send('GET', '/openapi.json', { prefix: '/api' })).body;
  const lists = Object.keys(paths)
    .filter(
      (path) =>
        !path.includes('{') &&
        ['format', 'sort'].every((name) =>
          paths[path].get?.parameters?.some((each) => each.name === name),
        ),
    )
    .filter((path) => !paths[path].get.parameters.some(({ required }) => required))
    .map((path) => path.replace('/api/v1', ''));
  expect(lists).toEqual(
    expect.arrayContaining(['/reservations', '/audit', '/statements', '/outbox']),
  );
  for (const path of lists) {
    if (client !== admin && (await client.send('GET', path)).status === 403) continue;
    const [headings, ...rows] = await readSheet(
      await client.get(path, { format: 'xlsx', pageSize: 1 }),
    );
    const { items, total } = await client.get(path);
    // A drawer has a row for each of its currencies.
    const expected = path === '/drawers' ? items.flatMap(({ sums }) => sums).length : total;
    expect([path, headings.length > 1, rows.length]).toEqual([path, true, expected]);
  }
});

test('a sheet has real dates and numbers, and a user’s text stays text', async () => {
  const tour = await addTour(supplier, {
    prices: { ADULT: 12_525, CHILD: 1 },
    product: { name: '=HYPERLINK("x")' },
  });
  const names = ['+Иван Şık', '-1', '@ada'];
  for (const name of names)
    await supplier.post('/reservations', booking(tour, { contact: { name }, confirm: true }));
  const query = { productId: tour.id, sort: 'name' };

  const [headings, ...rows] = await readSheet(
    await supplier.get('/reservations', { ...query, format: 'xlsx' }),
  );
  const column = (heading) => rows.map((cells) => cells[headings.indexOf(heading)]);
  expect([
    column('Name').sort(),
    column('Product')[0],
    column('Date')[0],
    column('Charged')[0],
  ]).toEqual([names, tour.name, new Date('2027-05-14'), 250.5]);

  const csv = await supplier.speaking('tr').get('/reservations', { ...query, format: 'csv' });
  expect(csv.toString()[0]).toBe('\ufeff');
  expect(csvRecords(csv)).toContainEqual(
    expect.objectContaining({ Ad: "'+Иван Şık", Ürün: `'${tour.name}`, 'Toplam tutar': '250,50' }),
  );
  expect(
    (
      await previewSheet(
        kervan,
        supplier,
        'products',
        await supplier.get('/products', { q: tour.code, format: 'csv' }),
      )
    ).counts,
  ).toEqual(counts({ unchanged: 1 }));

  const manifest = (client) =>
    client
      .get('/manifest/export', { date: '2027-05-14', productId: tour.id, format: 'csv' })
      .then(csvRecords);
  const guide = await addStaff(kervan, { organizationId: tour.organization.id }, 'GUIDE');
  expect((await manifest(supplier)).map((row) => row['Left to pay'])).toEqual([
    '250.50',
    '',
    '250.50',
    '',
    '250.50',
    '',
  ]);
  expect((await manifest(guide)).map((row) => row['Left to pay']).join('')).toBe('');
});

test('exported reservations have their details and their tax, and a guide cannot export them', async () => {
  const [{ id }] = (await supplier.get('/products', { q: 'BALLOON' })).items;
  const { items } = await supplier.get('/reservations', { productId: id, pageSize: 20 });
  const pages = await Promise.all(items.map((item) => supplier.get(`/reservations/${item.id}`)));
  const { reference, pickUp } = pages.find((page) => page.pickUp);
  const exported = async (query) =>
    csvRecords(await supplier.get('/reservations', { ...query, format: 'csv' }));
  expect((await exported({ q: reference }))[0]['Pick-up']).toContain(pickUp.place.name);

  const tour = await addTour(supplier);
  const made = await supplier.post(
    '/reservations',
    booking(tour, {
      contact: { name: 'Ada', email: 'ada@example.test', phone: { number: '5321112233' } },
      guests: [
        { type: 'ADULT', name: '=Ada', passport: 'U123', weight: 60 },
        { type: 'ADULT' },
        { type: 'ADULT' },
      ],
      ...{ hotel: '@Cave', flight: 'TK 2010', confirm: true },
    }),
  );
  expect(await exported({ productId: tour.id })).toMatchObject([
    {
      ...{
        'E-mail': 'ada@example.test',
        Phone: "'+905321112233",
        Hotel: "'@Cave",
        Flight: 'TK 2010',
      },
      'Guests’ answers': "'=Ada, Adult, Passport: U123, Weight (kg): 60",
      'Tax included': '100.00',
    },
  ]);
  await supplier.post(`/reservations/${made.id}/cancel`, { reason: 'Ill', refund: 'FULL' });
  expect((await exported({ productId: tour.id }))[0]['Tax included']).toBe('0.00');

  const guide = await addStaff(kervan, { organizationId: tour.organization.id }, 'GUIDE');
  for (const query of [{}, { sheet: 'reservations' }, { sheet: 'bookings' }])
    expect((await guide.refused.get('/reservations', { ...query, format: 'csv' })).status).toBe(
      403,
    );
});

test('a manager’s archive has the organization’s records and files, with no secret and nothing of another’s', async () => {
  const { organization } = await supplier.get('/auth/me');
  const files = await unzip(await supplier.get(`/organizations/${organization.id}/export`));
  const names = Object.keys(files);
  const lines = names
    .filter((name) => name.startsWith('tables/'))
    .flatMap((name) => files[name].toString().split('\n').filter(Boolean))
    .map((line) => JSON.parse(line));

  expect(new Set(names.map((name) => name.split(/[/.]/)[0]))).toEqual(
    new Set([
      'products',
      'rates',
      'places',
      'reservations',
      'transactions',
      'statements',
      'agents',
      'agent-accounts',
      'drawers',
      'resources',
      'mappings',
      'enquiries',
      'guest-reviews',
      'subscribers',
      'promo-codes',
      'waiting-lists',
      'staff',
      'tables',
      'documents',
      'images',
    ]),
  );
  expect((await readSheet(files['reservations.xlsx'])).length - 1).toBe(
    (await supplier.get('/reservations')).total,
  );
  expect(new Set(lines.map((line) => line.organization_id ?? line.id))).toEqual(
    new Set([organization.id]),
  );
  expect(
    [...new Set(lines.flatMap(Object.keys))].filter((name) =>
      /hash|secret|password|token|totp|recovery/.test(name),
    ),
  ).toEqual([]);
});
