import { readFile } from 'node:fs/promises';
import { afterAll, expect, test } from 'vitest';
import { MINUTE } from '../../src/shared/dates';
import {
  addPlatformBank,
  addTerminal,
  cardsOf,
  openPaymentLink,
  payOnline,
  returnFromBank,
  startPaying,
  terminalOf,
  WITH_CARDS,
} from '../support/cards';
import { differencesIn } from '../support/check';
import { agreeOn } from '../support/dealings';
import { addListedTour, bookOn, ledgerOf, sameGuests } from '../support/desk';
import { giveIban, unreconciled } from '../support/payouts';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin, { mode: 'TEST' });
afterAll(bank.close);

/** Only the demo lets a test terminal take a guest's payment, so this is how one comes to be stored. */
async function asTheDemo(work) {
  kervan.services.settings.isDemo = true;
  return work().finally(() => (kervan.services.settings.isDemo = false));
}

/** Sells on the marketplace, where the platform collects. */
async function addSeller() {
  const supplier = await addSupplier(kervan, admin);
  await giveIban(admin, supplier);
  await agreeOn(admin, supplier, {});
  const tour = await addListedTour(supplier, admin);
  const book = (date) => bookOn(kervan, 'MARKETPLACE', tour, { date });
  return Object.assign(supplier, {
    book,
    async sellForTestMoney(date) {
      const id = await book(date);
      await asTheDemo(() => payOnline(kervan, bank, supplier, id));
      return id;
    },
    async statement(month) {
      const [{ id }] = (await supplier.get('/statements', { month })).items;
      return admin.get(`/statements/${id}`);
    },
  });
}
const linesOf = ({ lines }) => Object.fromEntries(lines.map(({ line, amount }) => [line, amount]));
const pay = (client, { id }) => client.post(`/statements/${id}/pay`, { bankReference: id });
const reverseAll = ({ id }) => admin.post(`/statements/${id}/reverse-test-payments`);

const open = await addSeller();

test('a test terminal takes no guest’s payment, by a new link or an old one', async () => {
  const id = await open.book('2027-05-14');
  const path = `/reservations/${id}/payment-link`;
  expect((await open.refused.post(path, {})).detail).toContain('needs a live virtual POS');
  const page = await asTheDemo(() => openPaymentLink(kervan, open, id));
  const refused = await startPaying(page);
  expect([refused.status, refused.html.includes('Pay by card')]).toEqual([409, false]);
  expect(await cardsOf(open, id)).toEqual([]);
  await open.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
});

test('a test payment that was under way never counts, and is sent back once', async () => {
  const id = await open.book('2027-05-14');
  const { request } = await asTheDemo(async () =>
    startPaying(await openPaymentLink(kervan, open, id)),
  );
  const callback = await bank.decide(request, true);
  await returnFromBank(kervan, callback);
  await returnFromBank(kervan, callback);
  expect(await cardsOf(admin, id)).toMatchObject([
    { status: 'FAILED', actions: [], card: { problem: 'TEST_MONEY', voided: true } },
  ]);
  expect([
    (await open.get(`/reservations/${id}`)).received,
    bank.orders.get(request.oid).state,
  ]).toEqual([0, 'V']);
  await open.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
});

test('a stuck test payment cannot be marked as made, and does not keep the guest from paying live', async () => {
  const own = await addSupplier(kervan, admin);
  await addTerminal(own, bank, { mode: 'TEST' });
  const { id } = await own.post('/reservations', booking(await addTour(own), { confirm: true }));
  await asTheDemo(async () => startPaying(await openPaymentLink(kervan, own, id)));
  const [stuck] = await kervan.sql(
    `update card_transactions set status = 'UNKNOWN', is_task = true, due_at = null where reservation_id = $1 returning id`,
    [id],
  );
  await own.refused.post(`/transactions/${stuck.id}/settle`, { reason: 'Seen' });

  await addTerminal(own, bank);
  const page = await (await openPaymentLink(kervan, own, id)).submit('check', {});
  await returnFromBank(kervan, await bank.decide((await startPaying(page)).request, true));
  expect(await cardsOf(own, id)).toMatchObject([
    { status: 'FAILED', isTest: true, isTask: false },
    { status: 'SUCCEEDED', isTest: false },
  ]);
});

test('a stored test payment is marked, and reversing it opens the balance and empties the statement', async () => {
  const id = await open.sellForTestMoney('2027-05-14');
  const path = `/reservations/${id}`;
  const { charged, reference } = await open.get(path);
  const [charge] = (await admin.get('/transactions', { awaitsReversal: true })).items;
  const before = await open.statement('2027-05');
  expect([
    charge,
    (await open.get(`${path}/payments`)).items,
    before.hasTestPayments,
    (await open.get(`/statements/${before.id}/entries`, { line: 'SALES' })).items,
    await differencesIn(kervan),
  ]).toMatchObject([
    { isTest: true, reservation: { id }, actions: [{ name: 'reverse' }] },
    [{ isTest: true }],
    true,
    [{ reservationId: id, hasTestPayments: true }],
    [expect.stringContaining(`${reference} counts a test payment`)],
  ]);
  expect(JSON.stringify(await open.get('/manifest', { date: '2027-05-14' }))).toContain(
    '"hasTestPayments":true',
  );

  // A part waits to be refunded, as the bank has not settled the payment.
  await open.post(`${path}/card-refunds`, { amount: 1000, reason: 'Goodwill' });
  await kervan.settled();
  bank.calls.length = 0;
  await open.refused.post(`/transactions/${charge.id}/reverse`);
  const twice = await Promise.all(
    [1, 2].map(() => admin.send('POST', `/transactions/${charge.id}/reverse`, { body: {} })),
  );
  await kervan.settled();
  expect([twice.map(({ status }) => status).sort(), bank.calls]).toEqual([[200, 409], []]);
  expect(await open.get(path)).toMatchObject({
    status: 'CONFIRMED',
    balance: charged - 1000,
    refunding: 0,
  });
  expect(await ledgerOf(open, id)).not.toHaveProperty('PLATFORM_CASH');
  const after = await open.statement('2027-05');
  const { shares } = await open.get(path);
  expect([after.hasTestPayments, after.total]).toEqual([false, -shares.commission - shares.fee]);
  expect(JSON.stringify(await open.get('/notifications'))).toContain(
    `A test payment for ${reference} was reversed`,
  );
  expect(await differencesIn(kervan)).toEqual([]);
});

test.each([
  { cancels: 2, charged: 0 },
  { cancels: 1, charged: 20_400 },
])(
  'what a cancellation of $cancels kept out of test money is given up with it',
  async ({ cancels, charged }) => {
    const seller = await addSeller();
    const id = await seller.sellForTestMoney('2027-05-14');
    const path = `/reservations/${id}`;
    const guests = sameGuests(await seller.get(path)).slice(cancels);
    if (guests.length > 0) await seller.post(`${path}/changes`, { guests, refund: 'NONE' });
    else await seller.post(`${path}/cancel`, { refund: 'NONE' });
    await reverseAll(await seller.statement('2027-05'));
    expect(await seller.get(path)).toMatchObject({ charged, balance: charged });
    expect((await ledgerOf(seller, id)).COMMISSION).toBe(charged ? -3000 : undefined);
    expect(await differencesIn(kervan)).toEqual([]);
  },
);

test('test money is taken out of closed statements: unpaid, refunded since, paid out, or carried forward', async () => {
  const [closed, refunded, paidOut, carried] = [
    await addSeller(),
    await addSeller(),
    await addSeller(),
    await addSeller(),
  ];
  const sellers = [closed, refunded, paidOut, carried];
  const sold = [];
  for (const seller of sellers) sold.push(await seller.sellForTestMoney('2027-05-14'));
  const { charged, shares } = await closed.get(`/reservations/${sold[0]}`);
  const [payout, kept] = [shares.supplier, charged - shares.supplier];
  // Sales that the supplier collects make this one's May negative.
  for (let count = 0; count < 6; count++) await carried.book('2027-05-15');

  await addTerminal(admin, bank);
  for (const seller of sellers)
    for (const date of ['2027-06-10', '2027-06-11'])
      await payOnline(kervan, bank, seller, await seller.book(date));
  kervan.clock.set('2027-06-01T10:00:00+03:00');
  await admin.post('/statements/close');
  await asTheDemo(async () => pay(admin, await paidOut.statement('2027-05')));
  await refunded.post(`/reservations/${sold[1]}/cancel`, { refund: 'FULL' });
  await kervan.settled();
  kervan.clock.set('2027-07-01T10:00:00+03:00');
  await admin.post('/statements/close');

  const states = async (seller) => {
    const all = (await seller.get('/statements', { sort: 'month' })).items;
    return all.map(
      ({ status, total, hasTestPayments }) => `${status} ${total}${hasTestPayments ? ' test' : ''}`,
    );
  };
  for (const [seller, month] of [
    [closed, '2027-05'],
    [refunded, '2027-05'],
    [paidOut, '2027-06'],
    [carried, '2027-06'],
  ]) {
    const statement = await seller.statement(month);
    expect(statement.actions).toEqual(['reverse-test-payments']);
    expect((await pay(admin.refused, statement)).code).toBe('test_payments');
    expect(linesOf(await reverseAll(statement)).TEST_PAYMENTS).toBe(-charged);
    await admin.refused.post(`/statements/${statement.id}/reverse-test-payments`);
  }
  expect(await Promise.all(sellers.map(states))).toEqual([
    [`CLOSED ${-kept}`, `CLOSED ${2 * payout}`, `OPEN ${-kept}`],
    [`CLOSED ${-kept}`, `CLOSED ${2 * payout + kept}`, `OPEN ${-kept}`],
    [`PAID ${payout} test`, `CLOSED ${2 * payout - charged}`, 'OPEN 0'],
    [`CARRIED ${payout - 6 * kept} test`, `CLOSED ${2 * payout - 7 * kept}`, 'OPEN 0'],
  ]);
  expect((await pay(admin, await paidOut.statement('2027-06'))).status).toBe('PAID');

  kervan.clock.set('2027-08-01T10:00:00+03:00');
  await admin.post('/statements/close');
  expect((await states(closed)).slice(0, 3)).toEqual([
    `CARRIED ${-kept}`,
    `CLOSED ${2 * payout}`,
    `CLOSED ${-kept}`,
  ]);
  expect(await differencesIn(kervan)).toEqual([]);
  await expect(
    kervan.sql(
      `insert into ledger_lines (entry_id, organization_id, event, account, amount, currency, month, at)
      select $1, $1, 'REVERSAL', 'PLATFORM_CASH', amount, 'EUR', '2027-05', now() from unnest(array[1, -1]) amount`,
      [paidOut.organizationId],
    ),
  ).rejects.toThrow('this month is closed');
});

test('the upgrade marks what a live terminal took at a gateway’s test address, then or now', async () => {
  const own = await addSupplier(kervan, admin);
  const tour = await addTour(own);
  const terminal = await addTerminal(own, bank);
  const setAddress = (url) =>
    kervan.sql('update terminals set api_url = $1 where id = $2', [url, terminal.id]);
  async function sell() {
    kervan.clock.advance(MINUTE);
    const { id } = await own.post(
      '/reservations',
      booking(tour, { date: '2027-09-01', confirm: true }),
    );
    await payOnline(kervan, bank, own, id);
    kervan.clock.advance(MINUTE);
    return id;
  }
  const [sandbox, fields] = [
    'https://entegrasyon.example.test/fim/api',
    await terminalOf(own, bank),
  ];
  const early = await sell();
  await own.post(`/reservations/${early}/card-refunds`, { amount: 100, reason: 'Goodwill' });
  await kervan.settled();
  await setAddress(sandbox);
  await own.put(`/vpos-configs/${terminal.id}`, { ...fields, version: 1 });
  const real = await sell();
  const [script] = (await readFile('migrations/0028_test_money.sql', 'utf8')).split('create index');
  async function upgrade() {
    await kervan.services.engine.connect((connection) => connection.script(script));
    const cards = [...(await cardsOf(own, early)), ...(await cardsOf(own, real))];
    return [
      (await own.get(`/vpos-configs/${terminal.id}`)).mode,
      ...cards.map(({ isTest }) => isTest),
    ];
  }
  expect(await upgrade()).toEqual(['LIVE', true, true, false]);
  await setAddress(sandbox);
  expect(await upgrade()).toEqual(['TEST', true, true, true]);
});

test('reversed test payments leave every month reconciled', async () => {
  expect(await unreconciled(kervan, admin)).toEqual([]);
});
