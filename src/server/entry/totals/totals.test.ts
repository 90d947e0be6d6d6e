import { expect, test } from 'vitest';
import { addSupplier } from '../../../../tests/support/people';
import { csvRecords } from '../../../../tests/support/sheets';
import { addTour, booking } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { MINUTE } from '../../../shared/dates';
import { isOpenRefund } from '../../../shared/payments/transactions/schemas';

const kervan = await useKervan({ demo: true });
const [admin, supplier] = ['admin', 'supplier'].map((name) => kervan.as(`${name}@demo.test`));

const above = (amount) => Math.max(amount, 0);
const moved = (row, kind) => (row.kind === kind && row.status === 'SUCCEEDED' ? row.amount : 0);
const sides = (amount) => ({ owed: above(amount), owing: above(-amount), total: amount });

/** What a row of each list counts for, as its reply shows it. */
const FIGURES = {
  reservations: ({ charged, balance, agentCommission }) => ({
    charged,
    paid: charged - balance,
    due: above(balance),
    refundDue: above(-balance),
    agentCommission,
  }),
  transactions: (row) => ({
    received: moved(row, 'PAYMENT'),
    refunded: moved(row, 'REFUND'),
    net: moved(row, 'PAYMENT') - moved(row, 'REFUND'),
    refunding: isOpenRefund(row) ? row.amount : 0,
  }),
  statements: ({ total }) => ({ total }),
  entries: ({ amount }) => ({ total: amount }),
  'payout-runs': ({ total }) => ({ total }),
  candidates: ({ total }) => ({ total }),
  payouts: ({ amount, status }) => ({ total: amount, paid: status === 'PAID' ? amount : 0 }),
  drawers: ({ takings, expenses, expected, difference }) => ({
    takings,
    expenses,
    expected,
    difference: difference ?? 0,
  }),
  moves: ({ amount }) => ({ cashIn: above(amount), cashOut: above(-amount), net: amount }),
  'agent-accounts': ({ amount }) => sides(amount),
  lines: ({ amount }) => ({ total: amount }),
  'open-items': ({ balance }) => sides(balance),
};

async function allRows(client, path, query) {
  const rows = [];
  for (let page = 1; ; page++) {
    const { items, total } = await client.get(path, { ...query, page, pageSize: 500 });
    rows.push(...items);
    if (rows.length >= total) return rows;
  }
}

/** Gives the list's rows. */
async function expectSumOfRows(client, path, query = {}, recordsCurrency?) {
  const rows = await allRows(client, path, query);
  const sums = {};
  for (const row of rows.flatMap((each) => each.sums ?? each)) {
    const sum = (sums[recordsCurrency ?? row.currency] ??= {});
    const figures = { count: 1, ...FIGURES[path.split('/').at(-1)](row) };
    for (const [name, amount] of Object.entries(figures)) sum[name] = (sum[name] ?? 0) + amount;
  }
  const { items } = await client.get(`${path}/totals`, query);
  const label = `${path} ${JSON.stringify(query)}`;
  expect(rows.length, label).toBeGreaterThan(0);
  expect(items.length, label).toBe(Object.keys(sums).length);
  expect(Object.fromEntries(items.map((each) => [each.currency, each])), label).toMatchObject(sums);
  return rows;
}

test('the totals of reservations are those of all their rows, in each currency apart', async () => {
  const inLira = await addTour(supplier, { price: { currency: 'TRY' } });
  await supplier.post('/reservations', booking(inLira, { contact: { name: 'Lapsing Zeb' } }));
  const totalOfHold = async () => (await supplier.get('/reservations/totals', { q: 'zeb' })).items;
  expect(await totalOfHold()).toMatchObject([{ currency: 'TRY', count: 1, due: 40_000 }]);
  kervan.clock.advance(20 * MINUTE);
  expect(await totalOfHold()).toMatchObject([{ currency: 'TRY', count: 1, charged: 0, due: 0 }]);

  for (const client of [admin, supplier])
    for (const query of [{}, { status: 'CANCELLED' }, { paymentState: 'UNPAID' }, { q: 'demo' }])
      await expectSumOfRows(client, '/reservations', query);
});

test('so are those of transactions, statements, drawers and accounts', async () => {
  for (const client of [admin, supplier]) {
    for (const query of [{}, { kind: 'REFUND' }, { q: 'demo', method: 'ONLINE' }])
      await expectSumOfRows(client, '/transactions', query);
    await expectSumOfRows(client, '/statements', { status: 'OPEN' });
    const [statement] = await expectSumOfRows(client, '/statements');
    await expectSumOfRows(client, `/statements/${statement.id}/entries`, {}, statement.currency);
    await expectSumOfRows(client, '/drawers', { status: 'CLOSED' });
    const [drawer] = await expectSumOfRows(client, '/drawers');
    await expectSumOfRows(client, `/drawers/${drawer.id}/moves`);
    const [{ id, currency }] = await expectSumOfRows(client, '/agent-accounts');
    for (const part of ['lines', 'open-items'])
      await expectSumOfRows(client, `/agent-accounts/${id}/${part}`, { currency });
  }
});

test('so are those of payouts', async () => {
  const [{ id, currency }] = await expectSumOfRows(admin, '/payout-runs');
  await expectSumOfRows(admin, `/payout-runs/${id}/payouts`);
  await expectSumOfRows(admin, '/payout-runs/candidates', { month: '2030-01', currency });
});

test('a supplier’s totals count nothing of another’s', async () => {
  const newcomer = await addSupplier(kervan, admin);
  const organizationId = (await supplier.get('/reservations')).items[0].organization.id;
  for (const list of ['reservations', 'transactions', 'statements', 'drawers', 'agent-accounts'])
    for (const query of [{}, { organizationId }])
      expect((await newcomer.get(`/${list}/totals`, query)).items, list).toEqual([]);
});

test('a selection’s spreadsheet has only the chosen rows that still match', async () => {
  const [first, , third] = (await supplier.get('/reservations', { status: 'CONFIRMED' })).items;
  const [cancelled] = (await supplier.get('/reservations', { status: 'CANCELLED' })).items;
  const query = { status: 'CONFIRMED', only: [third.id, cancelled.id, first.id].join() };
  const sheet = csvRecords(await supplier.get('/reservations', { ...query, format: 'csv' }));
  expect(sheet.map(({ Reference }) => Reference)).toEqual([first.reference, third.reference]);
  expect((await supplier.refused.get('/reservations', query)).errors).toMatchObject([
    { path: 'only', code: 'only_needs_format' },
  ]);
});
