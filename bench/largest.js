// The largest request of each kind that docs/limits.md allows, one at a time, and how long each holds the event loop.
import assert from 'node:assert/strict';
import { LOCALES } from '../src/shared/language';
import { uploadSheet } from '../tests/support/sheets';
import { pageOf } from '../tests/support/storefront';
import * as tours from '../tests/support/tours';
import { finishPass } from './imports.js';
import { day } from './load.js';
import { addKiosk } from './samples.js';
import { timedSteps } from './measure.js';

const MEGABYTE = 1024 * 1024 - 100;
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const days = (count) => ({ from: day(1), to: day(count) });

async function status(wanted, sending) {
  const reply = await sending;
  assert.equal(reply.status, wanted, reply.status === wanted ? '' : JSON.stringify(reply.body));
  return reply.body;
}

async function documents(measure, { admin, cast }) {
  for (const [title, path] of [
    ['OpenAPI, for the first time', '/api/openapi.json'],
    ['OpenAPI as YAML', '/api/docs/yaml'],
    ['A part of the marketplace’s sitemap', `${cast.marketplace}/sitemap.xml?part=1`],
  ])
    await measure(title, () => status(200, admin.send('GET', path, { prefix: '' })));
}

async function badBodies(measure, { supplier }) {
  const [{ id }] = supplier.products;
  const keys = Object.fromEntries(times(39_000, (index) => [index.toString(36), 0]));
  const text = (html) => ({ version: 1, content: { EN: { fullDescription: html } } });
  for (const [title, method, path, body] of [
    ['39,000 unknown fields', 'POST', '/auth/login', keys],
    ['19,000 empty guests', 'POST', '/reservations', { guests: times(19_000, () => ({})) }],
    [
      '39,000 wrong values',
      'POST',
      `/products/${id}/price-contracts`,
      { rates: times(2000, () => ({ weekdays: times(17, () => 0) })) },
    ],
    ['1 MB of one name', 'POST', '/products', { name: 'ş '.repeat(MEGABYTE / 3) }],
    ['1 MB of rich text', 'PUT', `/products/${id}/content`, text('<p>a&amp;'.repeat(MEGABYTE / 9))],
    ['Rich text of unclosed tags', 'PUT', `/products/${id}/content`, text('<'.repeat(50_000))],
  ])
    await measure(title, () => status(422, supplier.send(method, path, { body })));
  const body = times(MEGABYTE / 3, () => ({}));
  await measure('1 MB of empty objects', () =>
    status(413, supplier.send('POST', '/products', { body })),
  );
}

async function texts(measure, { admin, supplier }) {
  const { id, version } = await tours.addDraft(supplier);
  const list = times(30, (index) => `${index}`.padEnd(50, 'ş'));
  const own = { fullDescription: '<p><u>a'.repeat(4500), highlights: list, inclusions: list };
  const inAll = (each) => Object.fromEntries(LOCALES.map((locale) => [locale, each]));
  await measure('A product’s texts, with the most markup, in five languages', () =>
    supplier.put(`/products/${id}/content`, { content: inAll(own), version }),
  );
  const [site] = (await admin.get('/websites', { q: 'marketplace' })).items;
  const content = inAll({ name: 'Long', body: '<p><u>a</u>'.repeat(13_500) });
  await measure('The same for a website’s page', () =>
    admin.post('/pages', pageOf(site.id, { content })),
  );
}

async function ratesAndDepartures(measure, { supplier }) {
  const tour = await addKiosk(tours, supplier);
  const { id, packageId } = tour;
  const contract = (amount) => ({
    ...tours.priceInput(packageId, {}, { startDate: day(0), endDate: day(400), priority: 1 }),
    name: 'Tiers',
    rates: times(2000, (index) => ({
      packageId,
      guestType: index % 2 ? 'CHILD' : 'ADULT',
      weekdays: index & 2 ? [6, 7] : null,
      minParty: 1 + (index >> 2),
      amount: amount - index,
    })),
  });
  const made = await measure('A price contract with 2,000 rates', () =>
    supplier.post(`/products/${id}/price-contracts`, contract(20_000)),
  );
  await measure('An edit of all its rates', () =>
    supplier.put(`/price-contracts/${made.id}`, { ...contract(30_000), version: made.version }),
  );
  await measure('That product’s history', () => supplier.get(`/products/${id}/history`));
  await measure('A copy of that product', () =>
    supplier.post(`/products/${id}/duplicate`, { name: 'Copy', code: 'COPY' }),
  );
  const { code } = await supplier.get(`/products/${id}`);
  const sheet = await supplier.get('/products', { q: code, sheet: 'rates', format: 'csv' });
  await measure('An import of its rates, to the end of the preview', async () => {
    const run = await status(201, uploadSheet(supplier, 'rates', String(sheet)));
    await finishPass(supplier, run.id, 'preview', run.options);
  });

  await measure('19,200 departures of a package', () =>
    supplier.get(`/packages/${packageId}/departures`, days(200)),
  );
  await measure('Closing them', () =>
    supplier.post(`/products/${id}/departure-changes`, { ...days(200), change: 'CLOSE' }),
  );
  await measure('A calendar of them', () =>
    supplier.get('/calendar', { ...days(200), productId: id }),
  );
  await measure('A quote that finds no free departure', () =>
    supplier.post('/quotes', tours.trip(tour, { date: day(2) })),
  );
  await measure('Reopening them', () =>
    supplier.post(`/products/${id}/departure-changes`, { ...days(200), change: 'REOPEN' }),
  );
}

async function parties(measure, { supplier }) {
  const guests = times(500, (index) => ({ name: `Ayşe Öz ${index}`, birthDate: '1990-05-14' }));
  const fields = { date: day(40), guests, confirm: true };
  const { id } = await measure('A reservation of 500 guests', () =>
    supplier.post('/reservations', tours.booking(supplier.products[0], fields)),
  );
  await measure('Its voucher', () => supplier.get(`/reservations/${id}/voucher`));
}

/** The other supplier has the baseline's holds, which lack fields that an export reads. */
async function listsAndExports(measure, { admin, reader: supplier }) {
  for (const list of ['reservations', 'products', 'listings', 'audit'])
    await measure(`A page of 500 from \`/${list}\``, () =>
      admin.get(`/${list}`, { pageSize: 500 }),
    );
  await measure('A year of the calendar of 20 products', () =>
    supplier.get('/calendar', days(366)),
  );
  const { items } = await admin.get('/listings', { pageSize: 100 });
  await measure('An action on 100 listings', () =>
    admin.post('/listings/bulk', {
      ids: items.map(({ id }) => id),
      action: 'remove',
      reason: 'Out of season',
    }),
  );
  const date = day(-100);
  await measure('The manifest of all suppliers', () => admin.get('/manifest', { date }));
  await measure('The same as a workbook', () =>
    admin.get('/manifest/export', { date, format: 'xlsx' }),
  );
  for (const format of ['csv', 'xlsx'])
    await measure(`A supplier’s reservations of a quarter as ${format.toUpperCase()}`, () =>
      supplier.get('/reservations', { format, from: day(-90), to: day(0) }),
    );
  await measure('All of a supplier’s data', () =>
    supplier.get(`/organizations/${supplier.organizationId}/export`),
  );
}

async function wideImport(measure, { admin }) {
  const line = (first) => [first, ...times(199, (column) => `Işık ${column}`)].join(';');
  const lines = [line('BIN'), ...times(10_000, (index) => line(30_000_000 + index))];
  const run = await measure('An upload of 200 columns and 23 MB', () =>
    status(201, uploadSheet(admin, 'bins', lines)),
  );
  await measure('Its preview', () => finishPass(admin, run.id, 'preview', run.options));
}

export async function tryLargest(stage) {
  const { results, measure } = timedSteps(stage.server);
  for (const group of [
    documents,
    badBodies,
    texts,
    ratesAndDepartures,
    parties,
    listsAndExports,
    wideImport,
  ])
    await stage.goingOn(group.name, () => group(measure, stage));
  return results;
}
