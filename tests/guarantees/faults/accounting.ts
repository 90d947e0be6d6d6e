import { expect } from 'vitest';
import { checkCharge } from '../../../src/server/domains/payments/transactions/settle-charge';
import { startCharge } from '../../../src/server/domains/payments/transactions/start-charge';
import { systemContext } from '../../../src/server/platform/context';
import { turnOnTwoStep } from '../../support/accounts';
import { accountOf, EUR } from '../../support/agent-accounts';
import { addTerminal, cardsOf } from '../../support/cards';
import { agreeOn } from '../../support/dealings';
import { addListedTour, bookOn, ledgerOf } from '../../support/desk';
import { giveIban, PAYING_ACCOUNT, rowsOfRun } from '../../support/payouts';
import { addAgentsPerson, addSupplier } from '../../support/people';
import { addCode } from '../../support/promo-codes';
import { counts } from '../../support/sheets';
import { GUEST, openMarketplace } from '../../support/storefront';
import { bellOf, day, historyOf, importAmongFaults, messagesAbout, SEASON } from './scene';

/** An agent disputes a line of a past month, gets an answer with a correction, and confirms the month. */
export async function disputes({ kervan, admin }, callers) {
  const supplier = await addSupplier(kervan, admin);
  const date = day(-45);
  const month = date.slice(0, 7);
  const people = [await addAgentsPerson(kervan, supplier), await addAgentsPerson(kervan, supplier)];
  for (const person of people) {
    await accountOf(supplier, { id: person.agentId }).adjust(30_000, { date });
    await person.token();
  }
  const staff = callers.as(supplier);

  return async (round) => {
    const person = callers.as(people[round]);
    const own = accountOf(person, { id: people[round].agentId });
    const [line] = await own.lines();
    const complaint = { ...EUR, lineId: line.id, reason: 'Too much' };
    await person.attempt('POST', `${own.path}/disputes`, complaint);
    const [{ id }] = await own.disputes();
    await staff.attempt('POST', `/agent-account-disputes/${id}/answer`, {
      answer: 'You are right',
      correction: { side: 'CREDIT', amount: 4000 },
    });
    await person.attempt('POST', `/agent/answers/${id}/done`);
    const statement = async () => (await own.statements()).find((each) => each.month === month);
    const { version } = await statement();
    await person.attempt('POST', `${own.path}/statements/${month}/confirm`, { ...EUR, version });

    return async () => {
      expect(await own.disputes()).toMatchObject([{ answer: 'You are right', correction: -4000 }]);
      expect((await own.lines()).map(({ amount }) => amount)).toEqual([30_000, -4000]);
      expect(await statement()).toMatchObject({ status: 'CONFIRMED', closing: 30_000 });
      expect((await person.get('/agent/answers')).items).toEqual([]);
      expect(await bellOf(callers, supplier)).toMatchObject({
        account_disputed: 2,
        account_confirmed: 2,
      });
    };
  };
}

/** The platform's code pays for the whole of a marketplace booking, which its guest confirms by a mailed link. */
export async function platformCode({ kervan, admin, bank }, callers) {
  // Without it, the marketplace sells nothing that is paid in advance.
  await addTerminal(admin, bank);
  const supplier = await addSupplier(kervan, admin);
  await agreeOn(admin, supplier, { serviceFeeRate: 0 }, day(0));
  const market = await openMarketplace(admin);
  const tour = await addListedTour(supplier, admin, {
    product: { orderType: 'PURCHASE' },
    price: SEASON,
    quota: SEASON,
  });
  const gift = { ...EUR, amount: 40_000, maxUses: 1 };
  const codes = [await addCode(admin, gift), await addCode(admin, gift)];
  const staff = callers.as(supplier);

  return async (round) => {
    const [guest, email] = [callers.guest(), `invited${round}@example.test`];
    const product = `${market.url}/en/products/${tour.id}?package=${tour.packageId}`;
    const held = await guest.post(`${product}&date=${day(30 + round)}`, {
      time: '06:00',
      ADULT: 2,
    });
    await guest.submit(held, 'book', { promo: 'apply', promoCode: codes[round].code });
    await guest.submit(await guest.open(held.path), 'book', { ...GUEST, 'contact.email': email });
    await guest.submit(await guest.open(await callers.linkMailedTo(email, 'book')), 'confirm');

    return async () => {
      const sold = await callers.query(
        `select id, status, charged::int, promo_code_id as code
          from reservations left join promo_uses on reservation_id = id where contact_email = $1`,
        [email],
      );
      expect(sold).toMatchObject([{ status: 'CONFIRMED', charged: 0, code: codes[round].id }]);
      expect(await ledgerOf(staff, sold[0].id)).toEqual({
        PLATFORM_CODES: 40_000,
        COMMISSION: -6000,
        SUPPLIER_EARNINGS: -34_000,
      });
      expect(await messagesAbout(callers, sold[0].id)).toEqual({
        reservation_verify: 1,
        reservation_confirmed: 1,
        supplier_reservation: 1,
      });
    };
  };
}

/** Only the demo lets a test terminal take a guest's payment. */
async function payWithTestMoney({ services }, bank, id, total) {
  const demo = systemContext({ ...services, settings: { ...services.settings, isDemo: true } });
  const buyer = { name: 'Ayşe Öz', email: null, phone: null, address: '127.0.0.1' };
  const purchase = { locale: 'EN', description: '', returnUrl: '', notifyUrl: '', buyer };
  const choice = { ...EUR, instalments: 1, total };
  const { chargeId, fields } = await startCharge(demo, id, choice, () => purchase);
  await bank.decide(fields, true);
  await checkCharge(demo, chargeId);
}

/** Test payments that the platform collected are reversed: one alone, and two through their statement. */
export async function testPayments({ kervan, admin, testBank }, callers) {
  await addTerminal(admin, testBank, { name: 'Test POS', mode: 'TEST' });
  const supplier = await addSupplier(kervan, admin);
  await agreeOn(admin, supplier, { serviceFeeRate: 0 }, day(0));
  const tour = await addListedTour(supplier, admin, { price: SEASON, quota: SEASON });
  const ids = [];
  for (let count = 0; count < 3; count++) {
    const id = await bookOn(kervan, 'MARKETPLACE', tour, { date: day(30) });
    await payWithTestMoney(kervan, testBank, id, 40_000);
    ids.push(id);
  }
  const [charge] = await cardsOf(admin, ids[0]);
  const [statement] = (await supplier.get('/statements', { month: day(30).slice(0, 7) })).items;
  const finance = callers.as(admin);

  return async (round) => {
    if (round === 0) await finance.post(`/transactions/${charge.id}/reverse`, {});
    else await finance.attempt('POST', `/statements/${statement.id}/reverse-test-payments`);

    return async () => {
      for (const id of round === 0 ? ids.slice(0, 1) : ids.slice(1)) {
        expect(await ledgerOf(finance, id)).toEqual({
          GUEST_BALANCE: 40_000,
          COMMISSION: -6000,
          SUPPLIER_EARNINGS: -34_000,
        });
        expect(await cardsOf(finance, id)).toHaveLength(2);
        expect(await historyOf(callers, id)).toMatchObject({ card_reverse: 1 });
      }
      expect(await finance.get(`/statements/${statement.id}`)).toMatchObject({
        hasTestPayments: false,
        total: 3 * -6000,
      });
      expect(await bellOf(callers, supplier)).toMatchObject({ test_payment_reversed: 3 });
    };
  };
}

/** A supplier with an IBAN, for which the platform has collected €20 for each unit of `size`. */
async function addPayee(kervan, admin, month, size) {
  const { organizationId } = await addSupplier(kervan, admin);
  await giveIban(admin, { organizationId });
  // The processes are on the real clock, so a past month's sale is written straight into the ledger.
  await kervan.sql(
    `insert into ledger_lines (entry_id, organization_id, event, account, amount, currency, month, note, at)
      select $1, $1, 'PAYMENT', account, amount * $3::int, 'EUR', $2, 'Sale', now()
      from (values ('PLATFORM_CASH', 2000), ('COMMISSION', -300), ('SUPPLIER_EARNINGS', -1700)) shares (account, amount)`,
    [organizationId, month, size],
  );
  await kervan.sql(
    `insert into statements (organization_id, currency, month) values ($1, 'EUR', $2)`,
    [organizationId, month],
  );
  return { organizationId };
}

/**
 * An adjustment, month end and a payout run. One row is taken out, one is answered by hand, and one by
 * the bank's sheet. The bank turns the first run's transfers down, and pays the second's.
 */
export async function payouts({ kervan, admin }, callers) {
  const scope = { month: day(-45).slice(0, 7), currency: 'EUR' };
  const payees = [];
  for (const size of [1, 2, 3]) payees.push(await addPayee(kervan, admin, scope.month, size));
  await admin.post('/paying-accounts', PAYING_ACCOUNT);
  await kervan.sql('update users set email_confirmed_at = now() where id = $1', [admin.id]);
  await turnOnTwoStep(kervan, admin);
  const finance = callers.as(admin);

  return async (round) => {
    const status = ['FAILED', 'PAID'][round];
    await finance.attempt('POST', '/statements/close', { month: scope.month });
    const { id } = await finance.post('/payout-runs', scope);
    const run = `/payout-runs/${id}`;
    const rows = () => rowsOfRun(finance, { id }, { sort: 'amount' });
    const [byHand, bySheet, takenOut] = await rows();
    await finance.attempt('POST', `/payouts/${takenOut.id}/take-out`);
    await finance.attempt('POST', `${run}/approve`, { version: (await finance.get(run)).version });
    await finance.attempt('POST', `${run}/submit`);
    await finance.post(`/payouts/${byHand.id}/answer`, { status });
    const sheet = ['Reference,Status', `${bySheet.reference},${status}`];
    const imported = await importAmongFaults(callers, admin, 'payouts', sheet);
    const adjustment = { ...payees[0], ...EUR, amount: 500, reason: 'Agreed' };
    await finance.post('/statements/adjustments', adjustment);

    return async () => {
      expect(imported).toMatchObject({ status: 'DONE', counts: counts({ updated: 1 }) });
      expect([await finance.get(run), await rows()]).toMatchObject([
        { status: 'DONE' },
        [
          { status, amount: 1700 },
          { status, amount: 3400 },
          { status: 'TAKEN_OUT', amount: 5100 },
        ],
      ]);
      expect(await bellOf(callers, payees[1])).toMatchObject({ payout_failed: 1 });
      expect(
        await callers.query(
          `select (select count(*)::int from statement_adjustments) as adjustments, sum(amount)::int as paid
            from ledger_lines where event = 'PAYOUT' and account = 'PLATFORM_CASH'`,
        ),
      ).toEqual([{ adjustments: 2, paid: -1700 - 3400 }]);
    };
  };
}
