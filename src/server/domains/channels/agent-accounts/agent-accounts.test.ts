import { extractLinks, extractText } from 'unpdf';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  accountOf,
  adjustmentOf,
  EUR,
  transferOf,
} from '../../../../../tests/support/agent-accounts';
import { addAgent, agentBooking } from '../../../../../tests/support/agents';
import { column, openDrawerOf } from '../../../../../tests/support/cash';
import { differencesIn } from '../../../../../tests/support/check';
import { START } from '../../../../../tests/support/clock';
import { expectDashboardEqualsLists } from '../../../../../tests/support/dashboard';
import { connectPartner, resellerOf } from '../../../../../tests/support/octo';
import {
  addAdmin,
  addAgentsPerson,
  addStaff,
  addSupplier,
} from '../../../../../tests/support/people';
import { csvRecords } from '../../../../../tests/support/sheets';
import { addTour } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { inScope } from '../../../platform/db/scope';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier, { quota: { capacity: 500 } });
const TODAY = START.slice(0, 10);

/** Each adult that the agent collects for puts €160 on its account. */
async function newAgent() {
  const agent = await addAgent(supplier);
  const sell = (adults, date = '2027-05-14', sale = {}, fields = {}) =>
    supplier.post('/reservations', agentBooking(tour, agent, adults, sale, { date, ...fields }));
  return { agent, sell, ...accountOf(supplier, agent) };
}

async function newReseller() {
  const connection = await connectPartner(admin, supplier);
  const reseller = resellerOf(kervan, connection.key);
  /** Each costs €320. */
  async function sell(date = '2027-05-14') {
    const { uuid, supplierReference } = await reseller.book(tour, date);
    return { uuid, ...(await supplier.get('/reservations', { q: supplierReference })).items[0] };
  }
  return { connection, reseller, sell, ...accountOf(supplier, connection) };
}

const cancel = ({ id }) => supplier.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
const stateOf = async ({ id }) => (await supplier.get(`/reservations/${id}`)).paymentState;

describe('a transfer', () => {
  test('settles the oldest first, as its preview said, and a remainder is spread later', async () => {
    const { path, sell, open, transfer, adjust, balance } = await newAgent();
    const [late, early] = [await sell(1, '2027-06-01'), await sell(2, '2027-05-01')];
    const opening = await adjust(5000, { kind: 'OPENING' });
    const preview = await supplier.post(`${path}/preview`, {
      ...EUR,
      transfer: { direction: 'IN', amount: 40_000 },
    });
    expect(preview).toMatchObject({
      items: [
        { id: opening.id, settled: 5000, left: 0 },
        { id: early.id, settled: 32_000, left: 0 },
        { id: late.id, settled: 3000, left: 13_000 },
      ],
      remainder: 0,
      balanceAfter: 13_000,
    });
    await transfer(40_000, { preview: preview.digest });
    expect(await open()).toEqual({ [late.id]: 13_000 });
    const outdated = transferOf(40_000, { preview: preview.digest });
    expect((await supplier.refused.post(`${path}/transfers`, outdated)).code).toBe(
      'spread_changed',
    );

    const generous = await transfer(20_000);
    const next = await sell(1);
    expect(await open()).toEqual({ [generous.id]: -7000, [next.id]: 16_000 });
    expect(await balance()).toMatchObject({
      amount: 9000,
      credit: 7000,
      ageing: { notDue: 16_000 },
    });
    await supplier.post(`${path}/spread`, EUR);
    expect(await open()).toEqual({ [next.id]: 9000 });
  });

  test('is spread by hand, within what is open and what was paid', async () => {
    const { path, sell, open, transfer } = await newAgent();
    const [first, second, commission] = [
      await sell(1),
      await sell(1),
      await sell(1, undefined, { collects: 'OPERATOR' }),
    ];
    const foreign = await (await newAgent()).sell(1);
    const chosen = (...pairs) => ({ items: pairs.map(([{ id }, amount]) => ({ id, amount })) });
    for (const [code, items] of [
      ['more_than_open', chosen([second, 16_001])],
      ['spread_not_covered', chosen([second, 16_000])],
      ['item_not_open', chosen([foreign, 100])],
      ['item_not_open', chosen([second, 100], [second, 100])],
    ])
      expect(
        (await supplier.refused.post(`${path}/transfers`, transferOf(13_000, items))).code,
      ).toBe(code);
    const { id } = await transfer(13_000, chosen([second, 16_000], [commission, 4000]));
    expect(await open()).toEqual({ [first.id]: 16_000, [id]: -1000 });
    await supplier.post(`${path}/spread`, { ...EUR, ...chosen([first, 600]) });
    expect(await open()).toEqual({ [first.id]: 15_400, [id]: -400 });
  });

  test('pays an agent its commission', async () => {
    const { sell, open, transfer } = await newAgent();
    const prepaid = await sell(1);
    await sell(2, undefined, { collects: 'OPERATOR' });
    await transfer(-8000);
    expect(await open()).toEqual({ [prepaid.id]: 16_000 });
  });

  test('is recorded once for a key or a reference, and anew after its reversal', async () => {
    const { path, sell, open, transfer, reverse, lines } = await newAgent();
    const sale = await sell(1);
    const send = () =>
      supplier.post(`${path}/transfers`, transferOf(6000, { reference: 'EFT-1' }), {
        'idempotency-key': 'one',
      });
    const [wrong, repeat] = await Promise.all([send(), send()]);
    expect(repeat.id).toBe(wrong.id);
    const again = await supplier.refused.post(
      `${path}/transfers`,
      transferOf(6000, { reference: 'eft 1' }),
    );
    expect(again.code).toBe('reference_recorded');

    const reversal = await reverse(wrong);
    expect(await open()).toEqual({ [sale.id]: 16_000 });
    for (const { id } of [wrong, reversal])
      expect(
        (await supplier.refused.post(`/agent-account-entries/${id}/reverse`, { reason: 'Again' }))
          .code,
      ).toBe('reversed_already');
    await transfer(600, { reference: 'EFT-1' });
    expect((await lines()).slice(-3)).toMatchObject([
      { kind: 'TRANSFER', runningBalance: 10_000, isReversed: true },
      { kind: 'REVERSAL', runningBalance: 16_000, note: 'Wrong' },
      { kind: 'TRANSFER', runningBalance: 15_400, isReversed: false },
    ]);
  });

  test('is credit again when its reservation is cancelled, or turns out to be another agent’s', async () => {
    const { sell, open, transfer, lines } = await newAgent();
    const [cancelled, moved] = [await sell(1), await sell(2)];
    const { id } = await transfer(48_000);
    await cancel(cancelled);
    expect(await open()).toEqual({ [id]: -16_000 });
    const other = await newAgent();
    await supplier.put(`/reservations/${moved.id}/agent`, {
      version: moved.version,
      agent: { id: other.agent.id, collects: 'AGENT' },
    });
    expect([await open(), await other.open()]).toEqual([{ [id]: -48_000 }, { [moved.id]: 32_000 }]);
    expect(JSON.stringify(await lines())).not.toContain(moved.reference);
    const takenOff = (await lines()).filter(({ takenOffId }) => takenOffId === moved.id);
    expect(takenOff.map(({ amount }) => amount).sort((a, b) => a - b)).toEqual([
      -40_000, -8000, 8000, 40_000,
    ]);
  });

  test('in cash enters the taker’s drawer and the day’s takings, and leaves that drawer when reversed', async () => {
    const { agent, reverse } = await newAgent();
    const cashier = await addStaff(kervan, supplier, 'FINANCE');
    await cashier.post('/drawers', { float: [] });
    const entry = await accountOf(cashier, agent).transfer(7000, { method: 'CASH' });
    expect(column(await openDrawerOf(cashier))).toEqual({ EUR: 7000 });
    const { takings } = await supplier.get(`/organizations/${supplier.organizationId}/end-of-day`, {
      date: TODAY,
    });
    expect(takings.filter(({ method }) => method === 'CASH')).toMatchObject([
      { net: 7000, outsideDrawers: 0 },
    ]);
    await reverse(entry);
    expect(column(await openDrawerOf(cashier))).toEqual({});
  });
});

describe('a reseller’s account', () => {
  test('counts payments made booking by booking, and pays the rest with one transfer', async () => {
    const { sell, balance, transfer, reverse, lines } = await newReseller();
    const sales = [await sell('2027-05-01'), await sell('2027-05-02'), await sell('2027-05-03')];
    await supplier.post(`/reservations/${sales[0].id}/payments`, {
      method: 'TRANSFER',
      amount: 2000,
    });
    const entry = await transfer(70_000);
    expect(await Promise.all(sales.map(stateOf))).toEqual(['PAID', 'PAID', 'PARTLY_PAID']);
    expect((await lines()).map(({ kind, runningBalance }) => [kind, runningBalance])).toEqual([
      ['SALE', 32_000],
      ['SALE', 64_000],
      ['SALE', 96_000],
      ['PAYMENT', 94_000],
      ['TRANSFER', 24_000],
    ]);
    const byHand = await supplier.refused.post(`/reservations/${sales[1].id}/refunds`, {
      method: 'CASH',
      amount: 100,
    });
    expect(byHand.code).toBe('more_than_paid');

    await reverse(entry);
    expect(await Promise.all(sales.map(stateOf))).toEqual(['PARTLY_PAID', 'UNPAID', 'UNPAID']);
    expect((await balance()).amount).toBe(94_000);
  });

  test('takes back what paid a booking that the reseller cancels', async () => {
    const { reseller, sell, open, transfer } = await newReseller();
    const sale = await sell();
    const { id } = await transfer(32_000);
    await reseller.call('POST', `/bookings/${sale.uuid}/cancel`, {});
    expect([await stateOf(sale), await open()]).toEqual(['REFUNDED', { [id]: -32_000 }]);
  });

  test('sets a cancelled booking’s payment against another, and then cannot also refund it', async () => {
    const { path, sell } = await newReseller();
    const [cancelled, next] = [await sell(), await sell()];
    const money = { method: 'TRANSFER', amount: 32_000 };
    await supplier.post(`/reservations/${cancelled.id}/payments`, money);
    await cancel(cancelled);
    await supplier.post(`${path}/spread`, EUR);
    expect([await stateOf(cancelled), await stateOf(next)]).toEqual(['REFUNDED', 'PAID']);
    expect((await supplier.refused.post(`/reservations/${cancelled.id}/refunds`, money)).code).toBe(
      'more_than_paid',
    );
  });

  test('is not overpaid by transfers and a payment that come at once', async () => {
    const { sell, balance, transfer } = await newReseller();
    const { id } = await sell();
    const [payment] = await Promise.all([
      supplier.send('POST', `/reservations/${id}/payments`, {
        body: { method: 'TRANSFER', amount: 20_000 },
      }),
      ...Array.from({ length: 4 }, () => transfer(20_000)),
    ]);
    expect(await supplier.get(`/reservations/${id}`)).toMatchObject({
      received: 32_000,
      balance: 0,
    });
    const credit = payment.status < 300 ? 68_000 : 48_000;
    expect(await balance()).toMatchObject({ amount: -credit, credit });
  });

  test('keeps its connection from being deleted', async () => {
    const { connection, adjust } = await newReseller();
    await adjust(100, { kind: 'OPENING' });
    expect((await supplier.refused.delete(`/connections/${connection.id}`)).code).toBe('in_use');
  });
});

test('debts age from their date, in each currency, and the overview says who owes what', async () => {
  const { agent, path, sell, adjust, balance } = await newAgent();
  await sell(1);
  for (const [amount, date] of [
    [1, TODAY],
    [2, '2027-03-06'],
    [30, '2027-03-05'],
    [400, '2027-01-05'],
    [5000, '2027-01-04'],
  ])
    await adjust(amount, { date });
  await adjust(-900, { currency: 'TRY', kind: 'OPENING' });
  expect((await balance()).ageing).toEqual({
    notDue: 16_000,
    upTo30: 3,
    upTo60: 30,
    upTo90: 400,
    over90: 5000,
  });
  expect((await supplier.get('/agent-accounts', { q: agent.name })).items).toMatchObject([
    { id: agent.id, currency: 'EUR', amount: 21_433 },
    { id: agent.id, currency: 'TRY', amount: -900 },
  ]);
  const refusalOf = (fields) =>
    supplier.refused.post(`${path}/adjustments`, adjustmentOf(1, fields));
  expect((await refusalOf({ currency: 'TRY', kind: 'OPENING' })).code).toBe(
    'opening_balance_recorded',
  );
  expect((await refusalOf({ date: '2027-04-06' })).errors).toMatchObject([
    { code: 'date_in_future' },
  ]);
  expect((await refusalOf({ date: '1927-04-01' })).errors).toMatchObject([
    { code: 'date_too_long_ago' },
  ]);
});

describe('a statement', () => {
  async function withPerson() {
    const own = await newAgent();
    const desk = await addAgentsPerson(kervan, supplier, own.agent);
    const confirm = ({ month, version }) =>
      desk.send('POST', `${own.path}/statements/${month}/confirm`, { body: { ...EUR, version } });
    return { ...own, desk, confirm, theirs: accountOf(desk, own.agent) };
  }

  test('is confirmed only as it was read, and never changes afterwards', async () => {
    const { sell, adjust, transfer, statements, lines, theirs, confirm } = await withPerson();
    await adjust(10_000, { kind: 'OPENING', date: '2027-01-31' });
    const sale = await sell(2);
    const [april] = await theirs.statements();
    expect((await confirm(april)).body.code).toBe('month_not_over');

    kervan.clock.set('2027-05-01T00:00:00+03:00');
    onTestFinished(() => kervan.clock.set(START));
    await transfer(1000, { date: '2027-02-10' });
    expect((await confirm(april)).body.code).toBe('statement_changed');
    const [, read] = await theirs.statements();
    expect((await confirm(read)).body).toMatchObject({
      status: 'CONFIRMED',
      opening: 9000,
      closing: 41_000,
    });
    expect((await confirm(read)).status).toBe(200);
    const [, ...agreed] = await statements();
    expect(agreed.map(({ status }) => status)).toEqual(Array(4).fill('CONFIRMED'));

    await transfer(2000, { date: '2027-02-11' });
    await cancel(sale);
    const [may, ...earlier] = await theirs.statements();
    expect(earlier).toEqual(agreed);
    expect(may).toMatchObject({ opening: 41_000, debits: 8000, credits: 42_000, closing: 7000 });
    expect((await lines({ month: '2027-05' }))[0]).toMatchObject({
      date: '2027-02-11',
      runningBalance: 39_000,
    });
    expect(await theirs.lines()).toEqual(await lines());
  });

  test('waits for the answer to a dispute, of which the supplier is told', async () => {
    const { agent, path, adjust, desk, theirs, confirm } = await withPerson();
    await adjust(10_000, { date: '2027-03-10' });
    const [{ id: lineId }] = await theirs.lines();
    const complaint = { ...EUR, lineId, reason: 'It was €90' };
    const { id } = await desk.post(`${path}/disputes`, complaint);
    expect((await desk.refused.post(`${path}/disputes`, complaint)).code).toBe('disputed_already');
    expect((await supplier.get('/notifications')).items.map(({ text }) => text)).toContain(
      `${agent.name} disputes a line of its account.`,
    );
    const [, march] = await theirs.statements();
    expect([march.status, (await confirm(march)).body.code]).toEqual(['DISPUTED', 'dispute_open']);

    const answer = [
      `/agent-account-disputes/${id}/answer`,
      { answer: 'So it was', correction: { side: 'CREDIT', amount: 1000 } },
    ];
    expect((await desk.get('/agent/answers')).items).toEqual([]);
    await supplier.post(...answer);
    const rival = (await withPerson()).desk;
    expect((await rival.get('/agent/answers')).items).toEqual([]);
    expect((await rival.refused.post(`/agent/answers/${id}/done`)).status).toBe(404);
    expect((await desk.get('/agent/answers')).items).toEqual([
      { ...EUR, id, reason: 'It was €90', answer: 'So it was', correction: -1000 },
    ]);
    await desk.post(`/agent/answers/${id}/done`);
    await desk.post(`/agent/answers/${id}/done`);
    expect((await desk.get('/agent/answers')).items).toEqual([]);
    expect((await supplier.refused.post(...answer)).code).toBe('answered_already');
    expect(await theirs.disputes()).toMatchObject([{ answer: 'So it was', correction: -1000 }]);
    expect((await theirs.lines())[1]).toMatchObject({ note: 'So it was', runningBalance: 9000 });
    expect((await confirm(march)).body.status).toBe('CONFIRMED');
    expect((await desk.refused.post(`${path}/disputes`, complaint)).code).toBe('month_confirmed');

    const { items } = await supplier.get('/audit', { subject: 'AgentAccount', pageSize: 500 });
    const logged = items.filter(({ subjectName }) => subjectName === agent.name);
    expect(logged.map(({ action, changes }) => [action, changes[0].after.amount]).sort()).toEqual([
      ['answer', 10_000],
      ['confirm', 10_000],
      ['correction', -1000],
      ['correction', 10_000],
      ['dispute', 10_000],
    ]);
  });

  test('downloads with its balances and lines', async () => {
    const { path, sell, adjust, desk } = await withPerson();
    await adjust(1050, { date: '2027-03-10' });
    const { id, reference } = await sell(1);
    const file = (kind, query?) =>
      desk.get(`${path}/statements/2027-04/${kind}`, { ...EUR, ...query });
    const rows = csvRecords(await file('export', { format: 'csv' }));
    expect(
      rows.map((row) => [row.Line, row.Reservation, row.Amount, row.Balance]).toSorted(),
    ).toEqual([
      ['Balance at the end', '', '', '170.50'],
      ['Balance at the start', '', '', '10.50'],
      ['Commission', reference, '-40.00', '170.50'],
      ['Taken from the guest', reference, '200.00', '210.50'],
    ]);
    const { links } = await extractLinks(new Uint8Array(await file('pdf')));
    const link = expect.stringMatching(new RegExp(`^http.*/agent/reservations/${id}$`));
    expect(links).toEqual([link, link]);
    expect(rows.map((row) => row.Link)).toEqual(['', link, link, '']);
    for (const list of ['lines', 'open-items']) {
      const sheet = csvRecords(await desk.get(`${path}/${list}`, { ...EUR, format: 'csv' }));
      expect(sheet.map((row) => row.Reservation)).toContain(reference);
    }
    const { text } = await extractText(new Uint8Array(await file('pdf')), { mergePages: true });
    for (const part of [
      'Apr 2027',
      reference,
      'Balance at the start €10.50',
      'Balance at the end €170.50',
    ])
      expect(text).toContain(part);
  });

  test('is all that an agent’s role reads of the ledger, and another’s line cannot be disputed', async () => {
    const [own, rival] = [await withPerson(), await withPerson()];
    await Promise.all([own.sell(1), rival.sell(1)]);
    await Promise.all([own.transfer(100), rival.transfer(100)]);
    const scope = {
      kind: 'agent',
      userId: own.desk.id,
      agent: { id: own.agent.id, organizationId: supplier.organizationId },
    };
    const tables = [
      'ledger_lines',
      'account_entries',
      'account_matches',
      'account_confirmations',
      'account_disputes',
    ];
    const everything = tables.map((table) => `select debtor_id from ${table}`).join(' union ');
    expect(await inScope(kervan.services.engine, scope, ({ query }) => query(everything))).toEqual([
      { debtor_id: own.agent.id },
    ]);
    const [{ id: lineId }] = await rival.lines();
    expect(
      await own.desk.refused.post(`${own.path}/disputes`, { ...EUR, lineId, reason: 'No' }),
    ).toMatchObject({ status: 422, errors: [{ code: 'no_such_line', path: 'lineId' }] });
  });

  test('loses an erased guest from what was typed', async () => {
    const { path, sell, adjust, desk, theirs } = await withPerson();
    const email = 'greta@guest.test';
    await cancel(await sell(1, undefined, {}, { contact: { name: 'Greta Lind', email } }));
    await adjust(100, { reason: `Taxi for ${email}` });
    const [{ id: lineId }] = await theirs.lines();
    await desk.post(`${path}/disputes`, { ...EUR, lineId, reason: 'Greta Lind never paid' });
    await supplier.post('/personal-data/erase', { email });
    expect(JSON.stringify([await theirs.lines(), await theirs.disputes()])).not.toMatch(/greta/i);
  });
});

test('the dashboard ranks agents, each figure as its list has it', async () => {
  const other = await addSupplier(kervan, admin);
  const itsTour = await addTour(other);
  const [small, large] = [await addAgent(other), await addAgent(other)];
  const sell = (agent, adults) => other.post('/reservations', agentBooking(itsTour, agent, adults));
  const [first] = [await sell(small, 1), await sell(small, 2), await sell(large, 4)];
  kervan.clock.set('2027-04-07T10:00:00+03:00');
  onTestFinished(() => kervan.clock.set(START));
  await other.post(`/reservations/${first.id}/cancel`, { refund: 'FULL' });

  const period = { from: TODAY, to: '2027-04-07' };
  const rankingIn = async (days) =>
    (await expectDashboardEqualsLists(kervan, other, days)).sales[0].byAgent;
  expect(await rankingIn(period)).toMatchObject([
    { name: large.name, amount: 80_000 },
    { name: small.name, amount: 40_000 },
  ]);
  expect(await rankingIn({ ...period, from: period.to })).toMatchObject([{ amount: -20_000 }]);
  expect((await other.get('/sales', { ...period, agentId: small.id })).sums).toMatchObject([
    { netSales: 40_000 },
  ]);
});

test('`kervan check` finds nothing, until an account differs from the ledger', async () => {
  const { sell, transfer } = await newReseller();
  const { id, reference } = await sell();
  const entry = await transfer(100);
  expect(await differencesIn(kervan)).toEqual([]);

  await kervan.sql(
    'update account_matches set amount = 99, credit_id = organization_id where debit_id = $1',
    [id],
  );
  for (const [table, change] of [
    ['account_entries', `amount = -101 where id = '${entry.id}'`],
    ['account_confirmations', `closing = 1 where month = '2027-03'`],
  ]) {
    await kervan.sql(`alter table ${table} disable trigger append_only`);
    await kervan.sql(`update ${table} set ${change}`);
  }
  expect((await differencesIn(kervan)).sort()).toEqual([
    expect.stringMatching(/confirmed 2027-03 at 1 EUR, and the ledger has 10000$/),
    expect.stringMatching(/is for -101 EUR .* the ledger has -100$/),
    expect.stringMatching(/^Match .* is not on the account of/),
    `Reservation ${reference} has 99 spread onto it, and its payments from the account say 100`,
  ]);
});
