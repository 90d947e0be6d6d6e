import { describe, expect, test } from 'vitest';
import { useKervan } from '../support/use-kervan';
import { PAYMENT_STATES } from '../../src/shared/booking/reservations/balance';
import { RESERVATION_SORTS } from '../../src/shared/booking/reservations/schemas';
import { RESERVATION_STATUSES } from '../../src/shared/booking/reservations/states';
import { addDays, localDateAt } from '../../src/shared/dates';
import { addDraft, addTour, booking } from '../support/tours';
import { sweepLapsed } from '../../src/server/domains/booking/reservations/sweep-lapsed';
import { countListChanges } from '../../src/server/platform/list-totals';
import { runCheck } from '../support/check';

const kervan = await useKervan({ demo: true });
const [admin, supplier] = ['admin', 'supplier'].map((name) => kervan.as(`${name}@demo.test`));
const day = (offset) => addDays(localDateAt(kervan.clock.now(), 'Europe/Istanbul'), offset);
const organizations = (await admin.get('/organizations', { pageSize: 100 })).items;

const tour = await addTour(supplier);
const hold = (name) => supplier.post('/reservations', booking(tour, { contact: { name } }));
await hold('Жанна Weiß');
kervan.clock.advance(20 * 60_000);
await hold('Quentin Öz');

const idsOf = ({ items }) => items.map(({ id }) => id);

/** A filter that every row passes, and that the counts do not know, so the rows are counted one by one. */
const COUNTED_BY_ROW = {
  '/reservations': { from: '1900-01-01', bookedFrom: '1900-01-01' },
  '/products': { q: '#' },
};

/** Compares the total, and the first, a middle and the last page, with the list counted row by row. */
async function expectSameAsByRow(path, query) {
  const byRow = await admin.get(path, { ...COUNTED_BY_ROW[path], ...query, pageSize: 500 });
  const last = Math.ceil(Math.min(byRow.total, 498) / 3);
  for (const page of new Set([1, Math.ceil(last * 0.7) || 1, last || 1])) {
    const stored = await admin.get(path, { ...query, pageSize: 3, page });
    expect([stored.total, idsOf(stored)], `${JSON.stringify(query)}, page ${page}`).toEqual([
      byRow.total,
      idsOf(byRow).slice(page * 3 - 3, page * 3),
    ]);
  }
  return byRow.total;
}

async function differences() {
  const results = await runCheck(kervan);
  return results.find(({ name }) => name === 'lists').examples;
}

describe.each([
  ['before the changes are counted', () => null],
  ['after they are counted', () => kervan.runJob(countListChanges)],
])('an admin’s list, %s,', (_when, prepare) => {
  test('has the right reservations for each status, channel and range of days', async () => {
    await prepare();
    for (const query of [
      {},
      { status: 'CONFIRMED', channel: 'DESK' },
      { status: 'CANCELLED' },
      { status: 'CANCELLED', bookedFrom: day(-20), bookedTo: day(0) },
      { from: day(0), sort: 'startsAt' },
      { from: day(-10), to: day(10), status: 'CONFIRMED' },
      { bookedTo: day(-3) },
      { bookedFrom: day(0), bookedTo: day(0) },
    ])
      expect(await expectSameAsByRow('/reservations', query)).toBeGreaterThan(0);
  });

  test('has the right reservations for each payment state, holds and lapsed holds among them', async () => {
    let sum = 0;
    for (const paymentState of PAYMENT_STATES) {
      sum += await expectSameAsByRow('/reservations', { paymentState });
      await expectSameAsByRow('/reservations', { paymentState, status: 'CANCELLED', sort: 'name' });
      await expectSameAsByRow('/reservations', {
        paymentState,
        status: 'CONFIRMED',
        channel: 'DESK',
      });
    }
    expect(sum).toBe((await admin.get('/reservations')).total);
  });

  test('finds a single letter anywhere in a reservation, whatever its case and accent', async () => {
    for (const q of ['a', 'Ö', '#Q', 'ж', 'ß'])
      expect(await expectSameAsByRow('/reservations', { q }), q).toBeGreaterThan(0);
    expect(await expectSameAsByRow('/reservations', { q: 'Ж', status: 'CANCELLED' })).toBe(1);
    expect(await expectSameAsByRow('/reservations', { q: '%' })).toBe(0);
  });

  test('has the right products', async () => {
    for (const [path, query] of [
      ['/products', { sort: 'name' }],
      ['/products', { sort: '-name' }],
      ['/products', { sort: 'name', status: 'PUBLISHED' }],
      ['/products', { status: 'PUBLISHED' }],
    ])
      expect(await expectSameAsByRow(path, query)).toBeGreaterThan(0);
  });
});

test.each(RESERVATION_SORTS)(
  'holds take their place among the rest in the sort by %s',
  async (key) => {
    for (const sort of [key, `-${key}`]) await expectSameAsByRow('/reservations', { sort });
  },
);

test('the statuses add up to the whole list, and so do the organizations', async () => {
  const totalOf = async (query) => (await admin.get('/reservations', query)).total;
  const sumOf = async (queries) =>
    (await Promise.all(queries.map(totalOf))).reduce((sum, total) => sum + total);
  const [{ count }] = await kervan.sql('select count(*)::int from reservations');
  expect([
    await totalOf({}),
    await sumOf(RESERVATION_STATUSES.map((status) => ({ status }))),
    await sumOf(organizations.map(({ id }) => ({ organizationId: id }))),
  ]).toEqual([count, count, count]);
  expect((await supplier.get('/reservations')).total).toBeLessThan(count);
});

test('the totals follow a lapse, a new name and a deletion, and writers that race the count', async () => {
  const draft = await addDraft(supplier);
  await Promise.all([
    kervan.runJob(sweepLapsed),
    kervan.runJob(countListChanges),
    supplier.delete(`/products/${draft.id}`),
    supplier.post(
      '/reservations',
      booking(tour, { contact: { name: 'Юлия', email: 'yulia@example.test' } }),
    ),
    kervan.runJob(countListChanges),
  ]);
  expect((await admin.get('/reservations', { q: 'ю' })).total).toBeGreaterThan(0);
  await kervan.sql(`update reservations set contact_name = '—' where contact_name = 'Юлия'`);
  await expectSameAsByRow('/reservations', { q: 'ю' });
  expect(await differences()).toEqual([]);
});

test('a payment moves a reservation from one state’s total to another’s', async () => {
  const totals = () =>
    Promise.all(
      ['UNPAID', 'PARTLY_PAID'].map((paymentState) =>
        expectSameAsByRow('/reservations', { paymentState }),
      ),
    );
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const [unpaid, partlyPaid] = await totals();
  await supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount: 100 });
  expect(await totals()).toEqual([unpaid - 1, partlyPaid + 1]);
  await kervan.runJob(countListChanges);
  expect(await totals()).toEqual([unpaid - 1, partlyPaid + 1]);
  expect(await differences()).toEqual([]);
});

test('an admin’s search and a deep page follow a product’s new name', async () => {
  const { id, code, version } = await addDraft(supplier, { name: 'Aaa Pamukkale' });
  await supplier.put(`/products/${id}`, { name: 'Zümrüt Pamukkale', code, version });
  const found = async (query) => idsOf(await admin.get('/products', query));
  expect(await found({ q: 'zumrut', status: 'DRAFT' })).toEqual([id]);
  expect(await found({ q: 'zumrut', status: 'PUBLISHED' })).toEqual([]);
  expect(await found({ q: 'aaa' })).toEqual([]);

  const all = await found({ sort: 'name', pageSize: 500 });
  const pages = all.map((_id, index) => found({ sort: 'name', pageSize: 1, page: index + 1 }));
  expect((await Promise.all(pages)).flat()).toEqual(all);
});

test('kervan check finds a wrong count, wrong dates and a wrong copy, and a recount mends them', async () => {
  await kervan.runJob(countListChanges);
  const published = `list = 'products' and facet = 'all' and kind = 'PUBLISHED'`;
  const [{ count }] = await kervan.sql(
    `update list_counts set count = count + 1 where ${published} returning count::int`,
  );
  await kervan.sql(`update list_counts set last_at = '2000-01-01'
    where list = 'reservations' and facet = 'all' and kind = 'CONFIRMED' and channel = 'DESK'`);
  await kervan.sql(`update product_search set search_text = '' where id = $1`, [tour.id]);
  expect((await differences()).sort()).toEqual([
    `Product ${tour.id} differs from its copy for the search`,
    `The list of products counts ${count} rows under all PUBLISHED, and has ${count - 1}`,
    expect.stringMatching(/^The list of reservations .* all CONFIRMED DESK, .* outside its dates$/),
  ]);
  await kervan.sql('call recount_lists()');
  expect(await differences()).toEqual([]);
});
