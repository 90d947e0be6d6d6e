import { afterAll, afterEach, expect, test } from 'vitest';
import {
  addPlatformBank,
  addTerminal,
  cardsOf,
  payOnline,
  WITH_CARDS,
} from '../../../../../tests/support/cards';
import { differencesIn } from '../../../../../tests/support/check';
import { acceptTerms, textOfPdf } from '../../../../../tests/support/dealings';
import { addListedTour, bookOn, ledgerOf, sameGuests } from '../../../../../tests/support/desk';
import { DECLINED_XML } from '../../../../../tests/support/nestpay-server';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { booking, party } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY } from '../../../../shared/dates';
import { sendRefunds } from './due-cards';
import { doubtPendingRefunds } from './send-refunds';

// Adults are €200. Until the bank's end of day, a refund of a part of a payment waits.

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const bank = await addPlatformBank(kervan, admin);
await addTerminal(supplier, bank);
const tour = await addListedTour(supplier, admin, { quota: { capacity: 500 } });
afterAll(bank.close);
afterEach(async () => {
  bank.fault = undefined;
  expect(await differencesIn(kervan)).toEqual([]);
});

async function nextDay() {
  await kervan.settled();
  kervan.clock.advance(DAY);
  await kervan.runJob(sendRefunds);
}

let count = 0;

async function paidByCard({ adults = 3, cash = 0, channel = 'DESK', ...fields } = {}) {
  const contact = { name: 'Li Wei', email: `li${++count}@example.test` };
  const input = { guests: party({ ADULT: adults }), contact, locale: 'EN', ...fields };
  const id =
    channel === 'DESK'
      ? (await supplier.post('/reservations', booking(tour, { ...input, confirm: true }))).id
      : await bookOn(kervan, channel, tour, input);
  const path = `/reservations/${id}`;
  if (cash) await supplier.post(`${path}/payments`, { method: 'CASH', amount: cash });
  const order = await payOnline(kervan, bank, supplier, id);

  async function partyOf(size) {
    const staying = sameGuests(await supplier.get(path)).slice(0, size);
    const added = Array.from({ length: size - staying.length }, () => ({ type: 'ADULT' }));
    return { guests: [...staying, ...added] };
  }
  const changeTo = async (size, more?) =>
    supplier.post(`${path}/changes`, { ...(await partyOf(size)), ...more });
  return {
    ...{ id, path, order, contact, changeTo },
    preview: async (size) => supplier.post(`${path}/changes/preview`, await partyOf(size)),
    settleAt: async (size, more?) => (await changeTo(size, more), kervan.settled()),
    refunds: async () => (await cardsOf(supplier, id)).filter(({ kind }) => kind === 'REFUND'),
    mails: async (kind) =>
      (
        await kervan.sql(
          `select body from outbox where reservation_id = $1 and kind = $2 order by created_at`,
          [id, kind],
        )
      ).map(({ body }) => body),
  };
}

/** What is left to pay, as each place shows it. */
async function shownEverywhere({ id, path }) {
  const { balance, paymentState, reference, date } = await supplier.get(path);
  const [listed] = (await supplier.get('/reservations', { q: reference, paymentState })).items;
  const voucher = await textOfPdf(await supplier.get(`${path}/voucher`));
  const { items } = await supplier.get('/manifest', { date });
  const entry = items.flatMap(({ entries }) => entries).find((each) => each.id === id);
  return {
    page: [paymentState, balance],
    list: [listed.paymentState, listed.balance],
    voucher: [/Paid\s+(€[\d.]+)/, /Left to pay\s+(€[\d.]+)/].map((row) => row.exec(voucher)?.[1]),
    manifest: entry.toCollect?.amount ?? 0,
  };
}

test('journey 13: a guest is added while a refund waits, so it is withdrawn and the booking is paid', async () => {
  const sale = await paidByCard();
  expect(await sale.preview(2)).toMatchObject({ balance: -20_000, toCard: 20_000, withdrawn: 0 });
  await sale.settleAt(2);
  expect(await shownEverywhere(sale)).toEqual({
    page: ['REFUNDING', 0],
    list: ['REFUNDING', 0],
    voucher: ['€400.00', undefined],
    manifest: 0,
  });
  expect(await sale.mails('reservation_changed')).toEqual([
    expect.stringContaining('Refund: €200.00'),
  ]);

  kervan.clock.advance(1000);
  expect(await sale.preview(3)).toMatchObject({ balance: 0, toCard: 0, withdrawn: 20_000 });
  await sale.settleAt(3);
  expect(await shownEverywhere(sale)).toEqual({
    page: ['PAID', 0],
    list: ['PAID', 0],
    voucher: ['€600.00', undefined],
    manifest: 0,
  });
  expect((await sale.mails('reservation_changed'))[1]).not.toMatch(/Refund|Left to pay/);
  expect(await sale.mails('reservation_refund_withdrawn')).toEqual([
    expect.stringContaining('€200.00'),
  ]);
  expect((await supplier.get(`${sale.path}/history`)).items).toContainEqual(
    expect.objectContaining({ action: 'card_withdraw' }),
  );

  await nextDay();
  expect([sale.order().refunded, await sale.refunds()]).toMatchObject([
    0,
    [{ status: 'WITHDRAWN', actions: [] }],
  ]);
  expect((await supplier.get(sale.path)).refundableToCard).toBe(60_000);
});

test.each([
  ['was made', undefined, 'SUCCEEDED'],
  ['got no answer', () => 'mute', 'UNKNOWN'],
])('journey 13: where the refund %s, every place shows €200 to pay', async (_, fault, status) => {
  const sale = await paidByCard();
  await nextDay();
  bank.fault = fault;
  await sale.settleAt(2);
  kervan.clock.advance(1000);
  expect(await sale.preview(3)).toMatchObject({ balance: 20_000, withdrawn: 0 });
  await sale.settleAt(3);
  expect([await shownEverywhere(sale), await sale.refunds()]).toMatchObject([
    {
      page: ['PARTLY_PAID', 20_000],
      list: ['PARTLY_PAID', 20_000],
      voucher: ['€400.00', '€200.00'],
      manifest: 20_000,
    },
    [{ status }],
  ]);
  expect((await sale.mails('reservation_changed'))[1]).toContain('Left to pay: €200.00');
  await supplier.post(`${sale.path}/payments`, { method: 'CASH', amount: 20_000 });
});

test('a part is withdrawn, the rest is sent, and the platform sets aside only the rest', async () => {
  const sale = await paidByCard({ channel: 'MARKETPLACE' });
  await sale.settleAt(1);
  expect((await ledgerOf(supplier, sale.id)).REFUNDS_DUE).toBe(-40_800);
  await sale.settleAt(2);
  expect((await ledgerOf(supplier, sale.id)).REFUNDS_DUE).toBe(-20_400);
  await nextDay();
  expect([sale.order().refunded, await sale.refunds()]).toMatchObject([
    20_400,
    [
      { status: 'WITHDRAWN', amount: 40_800 },
      { status: 'SUCCEEDED', amount: 20_400 },
    ],
  ]);
  await supplier.post(`${sale.path}/cancel`);
  await kervan.settled();
  expect([sale.order().refunded, await ledgerOf(supplier, sale.id)]).toEqual([61_200, {}]);
});

test('a guest who never heard of a refund hears nothing of its withdrawal', async () => {
  const sale = await paidByCard();
  await sale.settleAt(2, { notify: false });
  await sale.settleAt(3, { notify: false });
  expect([await sale.refunds(), await sale.mails('reservation_refund_withdrawn')]).toMatchObject([
    [{ status: 'WITHDRAWN' }],
    [],
  ]);
});

test.each([
  ['makes it', true, 'SUCCEEDED', 20_000],
  ['puts it off', false, 'WITHDRAWN', 0],
])(
  'a refund is with the bank while a guest is added, and the bank %s',
  async (_, isSettled, status, owed) => {
    const sale = await paidByCard();
    if (isSettled) await nextDay();
    let answer;
    const called = new Promise((hasCalled) => {
      bank.fault = () => new Promise((resolve) => hasCalled((answer = resolve)));
    });
    await sale.changeTo(2);
    await called;
    const meanwhile = await sale.changeTo(3);
    answer();
    await kervan.settled();
    expect([meanwhile, await supplier.get(sale.path), await sale.refunds()]).toMatchObject([
      { balance: 20_000, refunding: 20_000 },
      { balance: owed, refunding: 0 },
      [{ status }],
    ]);
    expect(sale.order().refunded).toBe(owed);
  },
);

test('a declined refund’s task shrinks and then goes, and its old amount cannot be marked as made', async () => {
  const sale = await paidByCard();
  bank.fault = () => DECLINED_XML;
  await sale.settleAt(1);
  await sale.settleAt(2);
  const refunds = await sale.refunds();
  expect(refunds).toMatchObject([
    { status: 'WITHDRAWN', isTask: false },
    { status: 'FAILED', isTask: true, amount: 20_000 },
  ]);
  await supplier.refused.post(`/transactions/${refunds[0].id}/settle`, { reason: 'By transfer' });
  await sale.settleAt(3);
  expect((await sale.refunds())[1]).toMatchObject({ status: 'WITHDRAWN', isTask: false });
});

test('a refund that once went unanswered is not withdrawn, and one key sends it again once', async () => {
  const sale = await paidByCard();
  bank.fault = () => 'drop';
  await sale.settleAt(2);
  const retry = async (key) =>
    supplier.post(`/transactions/${(await sale.refunds())[0].id}/retry`, undefined, {
      'idempotency-key': key,
    });
  bank.calls.length = 0;
  await retry('first');
  await retry('first');
  await kervan.settled();
  expect(bank.calls).toEqual(['Credit']);

  bank.fault = () => DECLINED_XML;
  await retry('second');
  await kervan.settled();
  expect([await sale.changeTo(3), await sale.refunds()]).toMatchObject([
    { balance: 20_000 },
    [{ status: 'FAILED', isTask: true }],
  ]);
});

test('goodwill that staff sent to the card is not withdrawn', async () => {
  const sale = await paidByCard();
  await supplier.post(`${sale.path}/card-refunds`, { amount: 3000, reason: 'Late bus' });
  await kervan.settled();
  expect(await sale.changeTo(4)).toMatchObject({ balance: 20_000, refunding: 3000 });
  await nextDay();
  expect(sale.order().refunded).toBe(3000);
});

test('money that is going to the card is not paid by hand, not even by a manager, and holds up an erasure', async () => {
  const sale = await paidByCard({ adults: 2, cash: 10_000 });
  await supplier.post(`${sale.path}/card-refunds`, { amount: 4000, reason: 'Late bus' });
  const byHand = (client, amount, more?) =>
    client.post(`${sale.path}/refunds`, { method: 'CASH', amount, ...more });
  for (const lowersPrice of [true, false])
    expect((await byHand(supplier.refused, 4000, { lowersPrice })).code).toBe('refund_under_way');

  await supplier.post(`${sale.path}/cancel`);
  expect((await byHand(supplier, 10_000)).balance).toBe(0);
  const erase = { email: sale.contact.email };
  expect((await supplier.refused.post('/personal-data/erase', erase)).errors[0].code).toBe(
    'open_reservation',
  );
  await nextDay();
  await supplier.post('/personal-data/erase', erase);
});

test('a cancelled departure sets what goes to cards apart from what staff pay back', async () => {
  const sale = await paidByCard({ cash: 10_000, date: '2027-05-20' });
  bank.fault = () => DECLINED_XML;
  await sale.settleAt(2);
  const departures = [{ productId: tour.id, date: '2027-05-20', time: '06:00' }];
  const preview = await supplier.post('/departure-cancellations/preview', { departures });
  expect(preview.reservations).toMatchObject([{ refund: 40_000, toCard: 30_000 }]);
  const { id } = await supplier.post('/departure-cancellations', { departures, cause: 'WEATHER' });
  await kervan.settled();
  expect((await supplier.get(`/departure-cancellations/${id}`)).items).toMatchObject([
    { refund: 40_000, refundDue: 10_000, refunding: 0, refundStuck: 30_000 },
  ]);
});

test('after a restore, neither a waiting refund nor a failed one is withdrawn', async () => {
  const [waiting, failed] = [await paidByCard(), await paidByCard()];
  await waiting.settleAt(2);
  bank.fault = () => DECLINED_XML;
  await failed.settleAt(2);
  await kervan.system.transaction(({ db }) => doubtPendingRefunds(db));
  expect([await waiting.changeTo(3), await failed.changeTo(3)]).toMatchObject([
    { balance: 20_000 },
    { balance: 20_000 },
  ]);
});

test('a wrong cash entry is corrected while a card refund waits, which then pays what is owed', async () => {
  const sale = await paidByCard({ adults: 3, cash: 10_000 });
  expect(await sale.changeTo(2)).toMatchObject({ balance: 0, refunding: 20_000 });
  await kervan.settled();
  const correction = { method: 'CASH', amount: 10_000, lowersPrice: false };
  expect(await supplier.post(`${sale.path}/refunds`, correction)).toMatchObject({
    charged: 40_000,
    balance: 0,
    refunding: 10_000,
  });
  await nextDay();
  expect(sale.order().refunded).toBe(10_000);
});
