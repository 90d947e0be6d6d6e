import { afterAll, beforeEach, expect, test } from 'vitest';
import {
  addPlatformBank,
  addTerminal,
  cardsOf,
  payOnline,
  returnFromBank,
  startPaying,
  WITH_CARDS,
} from '../support/cards';
import { differencesIn } from '../support/check';
import { START } from '../support/clock';
import { acceptTerms, agreeOn, textOfPdf } from '../support/dealings';
import { addListedTour, bookOn, ledgerOf, sameGuests } from '../support/desk';
import { startMailServer } from '../support/mail-server';
import { unreconciled } from '../support/payouts';
import { addAdmin, addSupplier } from '../support/people';
import { addCode, applyCode, chargeOn, checkOut, newestOf } from '../support/promo-codes';
import { addLiveSite, confirmByMail, openMarketplace, visitorOf } from '../support/storefront';
import { addTour } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const mailbox = await startMailServer();
afterAll(mailbox.close);
const kervan = await useKervan({ settings: { ...WITH_CARDS.settings, ...mailbox.settings } });
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin);
afterAll(bank.close);
const market = await openMarketplace(admin);
await addCode(admin, { code: 'KERVAN10' });
beforeEach(() => kervan.clock.set(START));

const PREPAID = { product: { orderType: 'PURCHASE' } };

async function seller(terms?) {
  const supplier = await addSupplier(kervan, admin);
  await (terms ? agreeOn(admin, supplier, terms) : acceptTerms(supplier));
  return { supplier, tour: await addListedTour(supplier, admin, PREPAID) };
}

async function buy({ supplier, tour }, code?, currency = 'EUR') {
  const held = await visitorOf(kervan).hold(market, tour);
  const payment = await checkOut(code ? await applyCode(held, code) : held);
  const { request } = await startPaying(payment, 1, currency);
  const page = await returnFromBank(kervan, await bank.decide(request, true));
  return { ...(await newestOf(supplier, tour)), page, order: () => bank.orders.get(request.oid) };
}

async function statementOf(supplier) {
  const [{ id }] = (await supplier.get('/statements')).items;
  const statement = await supplier.get(`/statements/${id}`);
  const lines = Object.fromEntries(statement.lines.map(({ line, amount }) => [line, amount]));
  return { ...statement, lines };
}

/** What the guest's card paid, what the supplier's statement pays, and what the platform earns. */
async function sharesOf({ supplier }, { order }) {
  await kervan.settled();
  const { sums } = await admin.get('/sales', { organizationId: supplier.organizationId });
  return [order().amount - order().refunded, (await statementOf(supplier)).total, sums[0].revenue];
}

test('journey 22: with no code the guest pays €408, the supplier gets €332 and the platform €76', async () => {
  const shop = await seller();
  expect(await sharesOf(shop, await buy(shop))).toEqual([40_800, 33_200, 7600]);
});

test('journey 22: with the supplier’s own 10% code they are €367.20, €298.80 and €68.40', async () => {
  const shop = await seller();
  const { supplier } = shop;
  const code = await addCode(supplier, { code: 'İNDİRİM' });
  const sold = await buy(shop, ' ındirim ');
  expect(await sharesOf(shop, sold)).toEqual([36_720, 29_880, 6840]);
  expect(sold.page.html).toMatch(/Promo code INDIRIM.*-€40\.00.*€7\.20.*€367\.20/);
  expect(await ledgerOf(supplier, sold.id)).toEqual({
    PLATFORM_CASH: 36_720,
    SUPPLIER_EARNINGS: -29_880,
    COMMISSION: -5400,
    FEE: -1440,
    SUPPLIER_CODES: 4000,
    PRICE_FORGONE: -4000,
  });
  const { id, lines, discounts } = await statementOf(supplier);
  expect([lines, discounts]).toEqual([
    { SALES: 36_000, COMMISSION: -5400, FEE: -720 },
    { supplier: 4000, platform: 0 },
  ]);
  expect(await textOfPdf(await supplier.get(`/statements/${id}/pdf`))).toMatch(
    /own promo codes.*€40\.00.*INDIRIM, funded by the supplier/s,
  );
  expect(await textOfPdf(await supplier.get(`/reservations/${sold.id}/voucher`))).toContain(
    '€367.20',
  );
  expect((await supplier.get(`/promo-codes/${code.id}`)).sold).toEqual([
    { currency: 'EUR', reservations: 1, guests: 2, netSales: 36_000, discount: 4000 },
  ]);
});

test('journey 22: with the platform’s they are €368, €332 and €36, and €184, €166 and €18 once a guest cancels', async () => {
  const shop = await seller();
  const { supplier } = shop;
  const sold = await buy(shop, 'kervan10');
  expect(await sharesOf(shop, sold)).toEqual([36_800, 33_200, 3600]);
  expect(sold).toMatchObject({
    total: 40_000,
    serviceFee: 800,
    promoCode: { code: 'KERVAN10', fundedBy: 'PLATFORM', discount: 4000 },
    adjustments: [{ kind: 'PLATFORM_CODE', fundedBy: 'PLATFORM', amount: -4000 }],
    shares: { supplier: 33_200, commission: 6000, fee: 1600 },
  });
  const [mail] = await kervan.sql(
    `select body from outbox where reservation_id = $1 and kind = 'reservation_confirmed'`,
    [sold.id],
  );
  expect(mail.body).toContain('€368.00');
  expect(sold.page.html).toMatch(/€8\.00.*Promo code KERVAN10.*-€40\.00.*€368\.00/);
  const { id, lines } = await statementOf(supplier);
  expect(lines).toEqual({ SALES: 36_000, PLATFORM_CODES: 4000, COMMISSION: -6000, FEE: -800 });
  expect(String(await supplier.get(`/statements/${id}/export`, { format: 'csv' }))).toMatch(
    /Promo codes that the platform funds.*KERVAN10, funded by the platform.*40/,
  );
  expect((await supplier.get('/dashboard')).sales).toMatchObject([
    { netSales: { now: 40_000 }, discounts: { supplier: 0, platform: 4000 } },
  ]);
  expect((await admin.get('/dashboard')).sales).toMatchObject([{ discounts: { platform: 4000 } }]);

  kervan.clock.set('2027-04-20T12:00:00+03:00');
  await supplier.post(`/reservations/${sold.id}/changes`, { guests: sameGuests(sold).slice(1) });
  expect(await sharesOf(shop, sold)).toEqual([18_400, 16_600, 1800]);
  expect(
    await supplier.get('/reconciliation', { month: '2027-05', currency: 'EUR' }),
  ).toMatchObject({
    byTravelMonth: 20_000,
    discounts: { supplier: 0, platform: 2000 },
    difference: 0,
  });
});

test('journey 22: where the supplier’s own terminal takes the €368, it owes the platform €36', async () => {
  const { supplier, tour } = await seller({
    paymentProvider: 'MERCHANT_VPOS',
    withholdingRate: 100,
  });
  await addTerminal(supplier, bank);
  const id = await bookOn(kervan, 'MARKETPLACE', tour, { promoCode: 'KERVAN10' });
  await payOnline(kervan, bank, supplier, id);
  expect(await ledgerOf(supplier, id)).toMatchObject({
    SUPPLIER_CASH: 36_800,
    SUPPLIER_EARNINGS: -33_200,
  });
  const { total, lines } = await statementOf(supplier);
  expect([total, lines]).toEqual([-3600, { SUPPLIER_COLLECTED: -7600, PLATFORM_CODES: 4000 }]);
});

test('journey 22: a supplier’s €50 code on its own site makes a €40 booking free, with no card step', async () => {
  const supplier = await addSupplier(kervan, admin);
  await addTerminal(supplier, bank);
  const site = await addLiveSite(supplier);
  const tour = await addTour(supplier, { ...PREPAID, prices: { ADULT: 4000, CHILD: 2000 } });
  await addCode(supplier, { code: 'GIFT50', amount: 5000, currency: 'EUR' });
  const checkout = await applyCode(
    await visitorOf(kervan).hold(site, tour, { ADULT: 1 }),
    'gift50',
  );
  expect(chargeOn(checkout)).toBe(0);
  expect((await checkOut(checkout, 'free@example.test')).path).toContain('/reservations/');
  await confirmByMail(kervan, mailbox, 'free@example.test');
  const sold = await newestOf(supplier, tour);
  expect(sold).toMatchObject({
    status: 'CONFIRMED',
    charged: 0,
    paymentState: 'NOTHING_DUE',
    promoCode: { discount: 4000 },
    quote: { total: 0, tax: 0 },
  });
  expect(await cardsOf(supplier, sold.id)).toEqual([]);
});

test('journey 22: a card in lira pays the €368 at the day’s rate, and gets half back for one guest', async () => {
  await admin.post('/exchange-rates', { currency: 'EUR', date: '2027-04-05', rate: 50_000_000 });
  const shop = await seller();
  const sold = await buy(shop, 'KERVAN10', 'TRY');
  await shop.supplier.post(`/reservations/${sold.id}/changes`, {
    guests: sameGuests(sold).slice(1),
  });
  expect((await cardsOf(shop.supplier, sold.id)).map(({ card }) => card.total)).toEqual([
    1_840_000, 920_000,
  ]);
  expect((await statementOf(shop.supplier)).total).toBe(16_600);
});

test('journey 22: a guest is told before a move loses the code', async () => {
  const shop = await seller();
  const { code } = await addCode(shop.supplier, { travelTo: '2027-05-20' });
  const { page } = await buy(shop, code);
  const summaryOf = async (day) =>
    (await visitorOf(kervan).open(`${page.path.split('?')[0]}?to=${day}_0600`)).html;
  expect(await summaryOf('20270521')).toMatch(/€408\.00.*promo code does not cover this day/s);
  expect(await summaryOf('20270520')).toMatch(/^(?!.*does not cover).*€367\.20/s);
});

test('journey 22: a refund after the month has closed takes both funders’ codes back in the next', async () => {
  const shop = await seller();
  const { supplier } = shop;
  const sold = [await buy(shop, 'KERVAN10'), await buy(shop, (await addCode(supplier)).code)];
  kervan.clock.set('2027-06-10T09:00:00+03:00');
  const closed = await admin.post(`/statements/${(await statementOf(supplier)).id}/close`);
  expect(closed).toMatchObject({ total: 63_080, discounts: { supplier: 4000, platform: 4000 } });
  for (const { id, charged } of sold)
    await supplier.post(`/reservations/${id}/card-refunds`, {
      amount: charged / 2,
      reason: 'Late',
    });
  expect(await admin.get(`/statements/${closed.id}`)).toEqual(closed);
  expect(await statementOf(supplier)).toMatchObject({
    month: '2027-06',
    lines: { CORRECTIONS: -31_540 },
    discounts: { platform: -2000 },
  });
});

test('journey 22: the books agree afterwards', async () => {
  kervan.clock.set('2027-06-11T09:00:00+03:00');
  expect([await differencesIn(kervan), await unreconciled(kervan, admin)]).toEqual([[], []]);
});
