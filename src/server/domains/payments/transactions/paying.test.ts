import { createHash } from 'node:crypto';
import { afterAll, afterEach, expect, test } from 'vitest';
import {
  addPlatformBank,
  addTerminal,
  cardsOf,
  returnFromBank,
  startPaying,
  WITH_CARDS,
} from '../../../../../tests/support/cards';
import { acceptTerms } from '../../../../../tests/support/dealings';
import { editSection, ledgerOf } from '../../../../../tests/support/desk';
import { MERCHANT } from '../../../../../tests/support/nestpay-server';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addLiveSite, GUEST, linkSentTo, visitorOf } from '../../../../../tests/support/storefront';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR, MINUTE } from '../../../../shared/dates';
import { iyzicoSignature } from '../../../providers/gateway/iyzico';
import { nestpayHash } from '../../../providers/gateway/nestpay-hash';
import { sweepLapsed } from '../../booking/reservations/sweep-lapsed';
import { checkCharges } from './due-cards';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin, {
  instalments: [{ count: 3, rate: 250 }],
});
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const site = await addLiveSite(supplier);
const tour = await addTour(supplier, {
  product: { orderType: 'PURCHASE' },
  quota: { capacity: 500 },
});
await admin.post('/bins', { prefix: '450803', bankId: bank.terminal.bank.id, type: 'CREDIT' });
await admin.post('/exchange-rates', { currency: 'EUR', date: '2027-04-05', rate: 50_000_000 });
afterAll(bank.close);
afterEach(() => void (bank.fault = undefined));

async function atCheckout(product = tour) {
  kervan.clock.advance(1000);
  const page = await (await visitorOf(kervan).hold(site, product)).submit('book', GUEST);
  const [{ id }] = (await supplier.get('/reservations', { productId: product.id })).items;
  const state = async () => {
    await kervan.settled();
    const { status, received, refunded } = await supplier.get(`/reservations/${id}`);
    return [
      status,
      received - refunded,
      ...(await cardsOf(supplier, id)).map((each) => each.status),
    ].join(' ');
  };
  return { page, id, state };
}

async function atBank() {
  const started = await atCheckout();
  return { ...started, request: (await startPaying(started.page)).request };
}

const resigned = ({ url, fields }, changes) => ({
  url,
  fields: {
    ...fields,
    ...changes,
    HASH: nestpayHash({ ...fields, ...changes }, MERCHANT.storeKey),
  },
});

test('the signatures are those that the gateways publish', () => {
  const fields = {
    clientid: '190100000',
    storetype: '3d',
    amount: '100.25',
    oid: 'order222',
    okUrl: 'https://domain.com/success',
    failUrl: 'https://domain.com/fail_url',
    rnd: '12345',
    hashAlgorithm: 'ver3',
    lang: 'tr',
    currency: '949',
    islemtipi: 'Auth',
    taksit: '',
    Encoding: 'left out',
  };
  expect(nestpayHash(fields, '123456')).toBe(
    '4aUsG5hqlIFLc9s8PKc5rWb2OLhmxDDewNgKa2XrwoYCIxlyVq8Fjl4IVaZzoqL983CfTseicmnTA0PjZr74xg==',
  );
  expect(nestpayHash({ a: 'x|y\\' }, 'k')).toBe(
    createHash('sha512').update('x\\|y\\\\|k').digest('base64'),
  );
  expect(iyzicoSignature('secret_key', 'random_stringuri"body"')).toBe(
    '017508921a29ee5601bcd1fbe83efd2e2be43af02eceff30cf2e91a539aab355',
  );
});

test('NestPay’s names are sorted in upper case, so a callback with `_charset_` is genuine', async () => {
  expect(
    nestpayHash({ _charset_: '5', version: '4', EXTRA_A: '3', EXTRAB: '2', amount: '1' }, 'k'),
  ).toBe(createHash('sha512').update('1|2|3|4|5|k').digest('base64'));
  const { request, state } = await atBank();
  await returnFromBank(kervan, resigned(await bank.decide(request, true), { _charset_: 'UTF-8' }));
  expect(await state()).toBe('CONFIRMED 40000 SUCCEEDED');
});

test('a euro price is offered in lira too, and only in lira to a Turkish card', async () => {
  const optionsOn = ({ html }) => html.match(/(?<=value=")\d+_[A-Z]{3}_\d+/g);
  const { page, state } = await atCheckout();
  expect(optionsOn(page)).toEqual(['1_EUR_40000', '1_TRY_2000000']);
  const turkish = await page.submit('card', { digits: '450803' });
  expect(optionsOn(turkish)).toEqual(['1_TRY_2000000', '3_TRY_2050000']);
  expect((await turkish.submit('pay', { option: '1_EUR_40000' })).status).toBe(409);

  const { request } = await startPaying(page, 1, 'TRY');
  expect([request.currency, request.amount]).toEqual(['949', '20000.00']);
  await returnFromBank(kervan, await bank.decide(request, true));
  expect(await state()).toBe('CONFIRMED 40000 SUCCEEDED');
});

test('a guest pays in instalments after a decline, and the surcharge stays out of the ledger', async () => {
  const { page, id, state } = await atCheckout();
  const declined = await returnFromBank(
    kervan,
    await bank.decide((await startPaying(page)).request, false),
  );
  expect([declined.alert, await state()]).toEqual([
    expect.stringContaining('did not go through'),
    'CREATED 0 FAILED',
  ]);

  const { request, headers } = await startPaying(
    await declined.submit('card', { digits: '4508 03' }),
    3,
  );
  expect([bank.accepts(request), request.amount, request.taksit]).toEqual([true, '20500.00', '3']);
  expect(headers['content-security-policy']).toMatch(/script-src 'self'.*form-action https:/);
  expect((await returnFromBank(kervan, await bank.decide(request, true))).heading).toBe(
    'Your booking is confirmed',
  );
  expect(await ledgerOf(supplier, id)).toEqual({
    PLATFORM_CASH: 40_000,
    SUPPLIER_EARNINGS: -40_000,
  });
});

test('the checkout has the guest’s details after a declined card', async () => {
  const details = {
    ...GUEST,
    'contact.phone.number': '+4915112345678',
    'guests.1.name': 'Ayşe Öz',
    'guests.0.weight': '80',
    'guests.1.weight': '61',
    note: 'A window, please',
  };
  const asking = await addTour(supplier, { product: { orderType: 'PURCHASE' } });
  await editSection(supplier, asking, 'booking-rules', { questions: ['WEIGHT'] });
  const visitor = visitorOf(kervan);
  const checkout = await visitor.hold(site, asking);
  expect(checkout.html).toMatch(/name="contact.name" value=""/);
  const { request } = await startPaying(await checkout.submit('book', details));
  const declined = await returnFromBank(kervan, await bank.decide(request, false));
  expect(declined.html).toContain(`href="${checkout.path}">Change your details`);

  const again = await visitor.open(checkout.path);
  const { terms, note, ...typed } = details;
  for (const [name, value] of Object.entries(typed))
    expect(again.html).toContain(`name="${name}" value="${value}"`);
  expect(again.html).toContain(`>${note}</textarea>`);
  expect((await again.submit('book', details)).heading).toBe('Payment');
});

test('a converted refund shows and tells the guest what reached the card', async () => {
  const refundable = await addTour(supplier, { product: { orderType: 'PURCHASE' } });
  const { page, id } = await atCheckout(refundable);
  const { request } = await startPaying(page, 1, 'TRY');
  const booked = await returnFromBank(kervan, await bank.decide(request, true));
  await booked.submit('cancel');
  await kervan.settled();

  const { html } = await visitorOf(kervan).open(booked.path);
  expect(html).toMatch(/Refunded<\/dt><dd>€400.00.*Refunded to the card<\/dt><dd>[^<]*20,000.00/);
  expect(
    await kervan.sql(
      `select body from outbox where reservation_id = $1 and kind = 'reservation_refunded'`,
      [id],
    ),
  ).toEqual([{ body: expect.stringContaining('20,000.00') }]);
});

test('a whole card number is refused and not shown again, and a price cannot be chosen', async () => {
  const { page, state } = await atCheckout();
  const refused = await page.submit('card', { digits: '4508034508034509' });
  expect([refused.status, refused.html.includes('4508034508')]).toEqual([422, false]);
  for (const option of ['1_EUR_1', '3_TRY_2050000', ''])
    expect((await page.submit('pay', { option })).status).toBe(409);
  expect(await state()).toBe('CREATED 0');
});

test('forged and altered callbacks, another order’s, and our own request replayed change nothing', async () => {
  const [{ request, state }, other] = [await atBank(), await atBank()];
  const genuine = await bank.decide(request, true);
  const { url } = genuine;
  const tries = [
    { url, fields: { ...genuine.fields, HASH: nestpayHash(genuine.fields, 'another key') } },
    { url, fields: { ...genuine.fields, amount: '4.00' } },
    { url, fields: request },
    { url, fields: { ...request, Response: 'Approved', ProcReturnCode: '00', mdStatus: '1' } },
    { url, fields: (await bank.decide(other.request, true)).fields },
    { url, fields: {} },
    ...[{ amount: '4.00' }, { currency: '949' }, { clientid: '1' }, { oid: 'x' }].map((changes) =>
      resigned(genuine, changes),
    ),
  ];
  for (const { fields } of tries)
    expect((await visitorOf(kervan).post(request.callbackUrl, fields)).html).toBe('Refused');
  expect(await state()).toBe('CREATED 0 PENDING');
  expect((await visitorOf(kervan).post(request.callbackUrl, genuine.fields)).html).toBe('Approved');
  await returnFromBank(kervan, { url: other.request.okUrl, fields: tries[4].fields });
});

test('a callback counts once, however often and in whatever order it comes', async () => {
  const { request, state } = await atBank();
  const [declined, approved] = [
    await bank.decide(request, false),
    await bank.decide(request, true),
  ];
  await returnFromBank(kervan, declined);
  await Promise.all(
    [approved, approved, declined, approved].map((each) => returnFromBank(kervan, each)),
  );
  await returnFromBank(kervan, declined);
  expect(await state()).toBe('CONFIRMED 40000 SUCCEEDED');
});

test('a callback in ISO-8859-9 is read as it was signed', async () => {
  const { request, id } = await atBank();
  const { fields } = await bank.decide(request, false);
  const body = String(new URLSearchParams(fields))
    .replaceAll('%C5%9F', '%FE')
    .replaceAll('%C4%B1', '%FD');
  await fetch(request.callbackUrl, { method: 'POST', body });
  expect((await cardsOf(supplier, id))[0].card.answer).toBe('51 Limit yetersiz, işlem onaylanmadı');
});

test('a signed approval that the bank’s own record does not bear out is a task, not a payment', async () => {
  const { request, state, id } = await atBank();
  const callback = await bank.decide(request, true);
  bank.orders.get(request.oid).amount = 100;
  await returnFromBank(kervan, callback);
  const [task] = await cardsOf(admin, id);
  expect([await state(), task]).toMatchObject([
    'CREATED 0 UNKNOWN',
    { isTask: true, card: { problem: 'MISMATCH' } },
  ]);
  await supplier.refused.post(`/transactions/${task.id}/dismiss`);
  await admin.post(`/transactions/${task.id}/dismiss`);
  expect(await state()).toBe('CREATED 0 FAILED');
});

test('a charge without full 3-D Secure is voided, and books nothing', async () => {
  const { request, state } = await atBank();
  expect((await returnFromBank(kervan, await bank.decide(request, true, '4'))).alert).toContain(
    'did not go through',
  );
  expect([await state(), bank.orders.get(request.oid).state]).toEqual([
    'CREATED 0 SUCCEEDED SUCCEEDED',
    'V',
  ]);
});

test('an unknown outcome is asked about until it is known, and meanwhile nothing is charged again', async () => {
  const { page, request, state } = await atBank();
  await bank.decide(request, true);
  bank.fault = () => 'drop';
  const again = await startPaying(page);
  expect([again.status, again.alert]).toEqual([409, expect.stringContaining('do not pay again')]);
  kervan.clock.advance(3 * MINUTE);
  await kervan.runJob(checkCharges);
  expect(await state()).toBe('CREATED 0 UNKNOWN');

  bank.fault = undefined;
  kervan.clock.advance(3 * MINUTE);
  await kervan.runJob(checkCharges);
  expect(await state()).toBe('CONFIRMED 40000 SUCCEEDED');
});

test('a hold is extended once, and a page that was left is given up', async () => {
  const { page, id, state } = await atBank();
  kervan.clock.advance(30 * MINUTE);
  await startPaying(page);
  expect((await supplier.get(`/reservations/${id}`)).status).toBe('CREATED');
  kervan.clock.advance(6 * MINUTE);
  await kervan.runJob(checkCharges);
  expect(await state()).toBe('CANCELLED 0 FAILED PENDING');
});

test('of two pages that are both paid, one payment goes back', async () => {
  const { page, request, state } = await atBank();
  const second = (await startPaying(page)).request;
  await Promise.all(
    [request, second].map(async (each) => returnFromBank(kervan, await bank.decide(each, true))),
  );
  expect(await state()).toBe('CONFIRMED 40000 SUCCEEDED SUCCEEDED SUCCEEDED');
});

test('a paid request that lapses is refunded in full', async () => {
  const slow = await addTour(supplier, { product: { orderType: 'PURCHASE' } });
  await editSection(supplier, slow, 'booking-rules', { confirmation: 'ON_REQUEST' });
  const { page, state } = await atCheckout(slow);
  await returnFromBank(kervan, await bank.decide((await startPaying(page)).request, true));
  expect(await state()).toBe('PENDING_CONFIRMATION 40000 SUCCEEDED');
  kervan.clock.advance(25 * HOUR);
  await kervan.runJob(sweepLapsed);
  expect(await state()).toBe('CANCELLED 0 SUCCEEDED SUCCEEDED');
});

test('a payment link takes a desk reservation’s balance on the supplier’s own terminal, under its name', async () => {
  const own = await addSupplier(kervan, admin, { name: 'Own Tours' });
  const { id } = await own.post(
    '/reservations',
    booking(await addTour(own), {
      confirm: true,
      contact: { name: 'Li', email: 'li@example.test' },
    }),
  );
  const path = `/reservations/${id}`;
  expect((await own.refused.post(`${path}/payment-link`, {})).code).toBe('no_terminal');
  await addTerminal(own, bank);
  await own.post(`${path}/payments`, { method: 'CASH', amount: 15_000 });
  kervan.clock.advance(1000);
  await own.post(`${path}/payment-link`, {});

  const page = await visitorOf(kervan).open(await linkSentTo(kervan, 'li@example.test'));
  expect(page.html).toContain('<title>Payment · Own Tours</title>');
  expect(
    (await returnFromBank(kervan, await bank.decide((await startPaying(page)).request, true)))
      .heading,
  ).toBe('Thank you, your payment has arrived');
  expect(await ledgerOf(own, id)).toEqual({ SUPPLIER_CASH: 40_000, SUPPLIER_EARNINGS: -40_000 });
  expect((await own.get('/transactions')).items).toMatchObject([
    { method: 'ONLINE', amount: 25_000 },
    { method: 'CASH', card: null },
  ]);
  expect((await own.refused.post(`${path}/payment-link`, {})).code).toBe('nothing_to_pay');
});

test('a payment does not extend a hold past its departure, and money that comes after it goes back', async () => {
  const [extended, stored] = [await atCheckout(), await atCheckout()];
  const departure = new Date(kervan.clock.now().getTime() + 5 * MINUTE);
  await kervan.sql(
    'update reservations set starts_at = $1, last_entry_at = $1 where id = any($2)',
    [departure, [extended.id, stored.id]],
  );
  const requests = [await startPaying(extended.page), await startPaying(stored.page)];
  expect((await supplier.get(`/reservations/${extended.id}`)).expiresAt).toBe(
    departure.toISOString(),
  );
  await kervan.sql(`update reservations set expires_at = expires_at + '1 hour' where id = $1`, [
    stored.id,
  ]);

  kervan.clock.advance(6 * MINUTE);
  expect((await startPaying(stored.page)).status).toBe(409);
  for (const { request } of requests)
    await returnFromBank(kervan, await bank.decide(request, true));
  for (const { state } of [extended, stored])
    expect(await state()).toBe('CANCELLED 0 SUCCEEDED SUCCEEDED');
});

test('with no recent rate, a Turkish card is told that it cannot pay, and others still can', async () => {
  kervan.clock.advance(11 * 24 * HOUR);
  const { page } = await atCheckout();
  const turkish = await page.submit('card', { digits: '450803' });
  for (const { html } of [page, turkish]) expect(html).toContain('use a card from another country');
  expect([page.html.includes('1_EUR_40000'), turkish.html.includes('Pay by card')]).toEqual([
    true,
    false,
  ]);
  expect((await turkish.submit('card', { digits: '' })).html).toContain('1_EUR_40000');
});

test('outside the demo there is no demo bank', async () => {
  expect((await visitorOf(kervan).post('/demo-bank', {})).status).toBe(404);
});
