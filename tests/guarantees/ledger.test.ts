import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { sendRefunds } from '../../src/server/domains/payments/transactions/due-cards';
import { addDays, DAY, localDateAt } from '../../src/shared/dates';
import { FEE_SHARES } from '../../src/shared/suppliers/agreements/terms';
import { SETTLED_ACCOUNTS } from '../../src/shared/accounting/ledger/schemas';
import { REFUND_CHOICES } from '../../src/shared/booking/reservations/bill';
import { sumOf } from '../../src/shared/money';
import { addPlatformBank, cardsOf, payOnline, WITH_CARDS } from '../support/cards';
import { differencesIn } from '../support/check';
import { START } from '../support/clock';
import { agreeOn } from '../support/dealings';
import { addListedTour, bookOn, ledgerOf, sameGuests } from '../support/desk';
import { giveIban, unreconciled } from '../support/payouts';
import { addAdmin, addSupplier } from '../support/people';
import { party } from '../support/tours';
import { useKervan } from '../support/use-kervan';
import { addCode } from '../support/promo-codes';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin);
afterAll(bank.close);

/** A small discount, one of all of the price, and an amount. Each funder has all three. */
const DISCOUNTS = [
  { discountRate: 1234 },
  { discountRate: 10_000 },
  { amount: 7777, currency: 'EUR' },
];
const addCodes = (owner) =>
  Promise.all(DISCOUNTS.map(async (each) => (await addCode(owner, each)).code));
const platformCodes = await addCodes(admin);

const step = fc.record({
  action: fc.constantFrom(
    'sell',
    'sell',
    'sell',
    'pay',
    'drop',
    'add',
    'move',
    'override',
    'cancel',
    'refund',
    'refund',
    'writeOff',
    'monthEnd',
    'monthEnd',
    'payOut',
  ),
  pick: fc.nat(50),
  amount: fc.integer({ min: 1, max: 9000 }),
});

async function play(supplier, tour, steps) {
  const ids = [];
  const soon = (pick) => addDays(localDateAt(kervan.clock.now(), 'Europe/Istanbul'), 2 + pick);
  const ownCodes = await addCodes(supplier);
  let done = 0;
  async function post(client, path, body?) {
    const { status } = await client.send('POST', path, { body });
    expect([path, status < 300 || status === 409 || status === 422]).toEqual([path, true]);
    done += Number(status < 300);
  }
  for (const { action, pick, amount } of steps) {
    if (action === 'sell' || ids.length === 0) {
      const codes = [...ownCodes, ...(pick % 4 ? platformCodes : [])];
      ids.push(
        await bookOn(kervan, pick % 4 ? 'MARKETPLACE' : 'WEBSITE', tour, {
          date: soon(pick),
          promoCode: codes[amount % 9],
          guests: party({ ADULT: 1 + (pick % 3), CHILD: 1 }),
        }),
      );
      if (pick % 5 === 0)
        await post(supplier, `/reservations/${ids.at(-1)}/payments`, { method: 'CASH', amount });
      if (pick % 7 && (await supplier.get(`/reservations/${ids.at(-1)}`)).balance > 0)
        await payOnline(kervan, bank, supplier, ids.at(-1));
    }
    const path = `/reservations/${ids[pick % ids.length]}`;
    const now = await supplier.get(path);
    if (action === 'pay' && now.balance > 0) await payOnline(kervan, bank, supplier, now.id);
    if (action === 'drop')
      await post(supplier, `${path}/changes`, { guests: sameGuests(now).slice(0, -1) });
    if (action === 'add')
      await post(supplier, `${path}/changes`, { guests: [...sameGuests(now), { type: 'ADULT' }] });
    if (action === 'move')
      await post(supplier, `${path}/changes`, {
        departure: { packageId: tour.packageId, date: soon(pick), time: '06:00' },
      });
    if (action === 'override')
      await post(supplier, `${path}/changes`, {
        priceOverride: { total: 5 * amount, reason: 'Agreed' },
      });
    if (action === 'cancel')
      await post(supplier, `${path}/cancel`, { refund: REFUND_CHOICES[amount % 3] });
    if (action === 'refund')
      await post(supplier, `${path}/card-refunds`, { amount, reason: 'Goodwill' });
    if (action === 'writeOff')
      await post(supplier, `${path}/write-offs`, { amount, reason: 'Gone' });
    if (action === 'monthEnd') {
      await kervan.settled();
      kervan.clock.advance(25 * DAY);
      await kervan.runJob(sendRefunds);
      await post(admin, '/statements/close');
    }
    const [closed] = (await supplier.get('/statements', { status: 'CLOSED' })).items;
    if (action === 'payOut' && closed)
      await post(admin, `/statements/${closed.id}/pay`, { bankReference: `EFT ${closed.id}` });
  }
  await kervan.settled();
  kervan.clock.advance(2 * DAY);
  await kervan.runJob(sendRefunds);
  return { ids, done };
}

test('over sales, promo codes, changes, refunds and month ends, the ledger balances and the statements equal it', async () => {
  const plan = await admin.post('/saas-packages', {
    name: 'Paid',
    type: 'PRIMARY',
    price: 4900,
    currency: 'EUR',
    period: 'MONTHLY',
  });
  const seen = new Set();
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 30, maxLength: 30 }),
    fc.constantFrom(...FEE_SHARES),
    async (steps, serviceFeeShare) => {
      kervan.clock.set(START);
      const supplier = await addSupplier(kervan, admin);
      await giveIban(admin, supplier);
      await agreeOn(admin, supplier, {
        serviceFeeShare,
        commissionRate: 1333,
        serviceFeeRate: 377,
        withholdingRate: 100,
      });
      await admin.post(`/organizations/${supplier.organizationId}/subscriptions`, {
        packageId: plan.id,
      });
      const long = { endDate: '2028-12-31' };
      const tour = await addListedTour(supplier, admin, {
        prices: { ADULT: 9999, CHILD: 3333 },
        price: long,
        quota: { ...long, capacity: 500 },
      });
      const { ids, done } = await play(supplier, tour, steps);
      expect(done).toBeGreaterThan(5);

      const lines = await kervan.sql(
        'select account, event, month, amount::int from ledger_lines where organization_id = $1',
        [supplier.organizationId],
      );
      const owed = (which) =>
        sumOf(
          lines
            .filter((line) => SETTLED_ACCOUNTS.includes(line.account) && which(line))
            .map(({ amount }) => amount),
        );
      expect(sumOf(lines.map(({ amount }) => amount))).toBe(0);

      let unsettled = 0;
      for (const { id } of (await supplier.get('/statements', { pageSize: 100 })).items) {
        const { status, total, month, lines: shown } = await supplier.get(`/statements/${id}`);
        const own = sumOf(shown.map(({ line, amount }) => (line === 'CARRIED' ? 0 : amount)));
        const entries = (await supplier.get(`/statements/${id}/entries`, { pageSize: 500 })).items;
        expect([
          own,
          sumOf(entries.map(({ amount }) => amount)),
          sumOf(shown.map(({ amount }) => amount)),
        ]).toEqual([owed((line) => line.month === month && line.event !== 'PAYOUT'), own, total]);
        unsettled += status === 'OPEN' ? own : status === 'CLOSED' ? total : 0;
        for (const each of [status, ...shown.map(({ line }) => line)]) seen.add(each);
      }
      expect(unsettled).toBe(owed(() => true));

      for (const id of ids) {
        const { balance, shares, refunding, promoCode } = await supplier.get(`/reservations/${id}`);
        const {
          GUEST_BALANCE = 0,
          COMMISSION = 0,
          FEE = 0,
          PLATFORM_CASH = 0,
          PLATFORM_CODES = 0,
          SUPPLIER_CODES = 0,
          SUPPLIER_EARNINGS = 0,
          WITHHOLDING = 0,
        } = await ledgerOf(supplier, id);
        expect([SUPPLIER_CODES, PLATFORM_CODES, 0 - SUPPLIER_EARNINGS - WITHHOLDING]).toEqual([
          ...['SUPPLIER', 'PLATFORM'].map((by) =>
            promoCode?.fundedBy === by ? promoCode.discount : 0,
          ),
          shares.supplier,
        ]);
        if (SUPPLIER_CODES > 0) seen.add('SUPPLIER_CODES');
        const atBank = (await cardsOf(supplier, id))
          .filter(({ kind }) => kind === 'PAYMENT')
          .map(({ card }) => bank.orders.get(card.orderId));
        expect([GUEST_BALANCE, 0 - COMMISSION, 0 - FEE, PLATFORM_CASH, refunding]).toEqual([
          balance,
          shares.commission,
          shares.fee,
          sumOf(
            atBank.map(({ state, amount, refunded }) => (state === 'V' ? 0 : amount - refunded)),
          ),
          0,
        ]);
      }
    },
  );
  await fc.assert(property, { seed: 2027, numRuns: 12, endOnFailure: true });
  expect(await unreconciled(kervan, admin)).toEqual([]);
  expect(await differencesIn(kervan)).toEqual([]);
  expect([...seen]).toEqual(expect.arrayContaining(['PLATFORM_CODES', 'SUPPLIER_CODES']));
  expect([...seen]).toEqual(
    expect.arrayContaining(['PAID', 'CORRECTIONS', 'WITHHOLDING', 'WEBSITE_SALES', 'PLANS']),
  );
});
