import { afterAll, afterEach, expect, test } from 'vitest';
import {
  addPlatformBank,
  returnFromBank,
  terminalOf,
  WITH_CARDS,
} from '../../../../../tests/support/cards';
import { IYZICO_KEYS, startIyzico } from '../../../../../tests/support/iyzico-server';
import { DECLINED_XML } from '../../../../../tests/support/nestpay-server';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { visitorOf } from '../../../../../tests/support/storefront';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR } from '../../../../shared/dates';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin, {
  mode: 'TEST',
  instalments: [{ count: 3, rate: 0 }],
});
afterAll(bank.close);
afterEach(() => void (bank.fault = undefined));
const path = `/vpos-configs/${bank.terminal.id}/trial-payments`;
const latest = async () => (await admin.get(path)).items[0];
const open = (url) => fetch(url, { redirect: 'manual' });
const postTo = (url, fields) =>
  fetch(url, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' });

async function atBank(more?) {
  const trial = await admin.post(path, { amount: 1000, ...more });
  const inputs = (await (await open(trial.url)).text()).matchAll(
    /type="hidden" name="(\w+)" value="([^"]*)"/g,
  );
  return { ...trial, request: Object.fromEntries([...inputs].map((input) => input.slice(1))) };
}

test('a trial is paid, sent back once, and leaves nothing in the books', async () => {
  const { request, url, orderId } = await atBank({ instalments: 3 });
  expect([bank.accepts(request), request.amount, request.taksit]).toEqual([true, '10.00', '3']);
  expect((await open(url)).status).toBe(303);

  const result = await bank.decide(request, true);
  const [back, notified] = await Promise.all([
    postTo(result.url, result.fields),
    postTo(request.callbackUrl, result.fields),
  ]);
  expect(back.headers.get('location')).toContain(
    `/vposConfig/${bank.terminal.id}/editor?tab=trial`,
  );
  expect(await notified.text()).toBe('Approved');
  expect(await latest()).toMatchObject({ status: 'RETURNED', callback: 'GENUINE' });
  expect([bank.orders.get(orderId).state, bank.calls.filter((call) => call === 'Void')]).toEqual([
    'V',
    ['Void'],
  ]);
  expect(
    await kervan.sql('select from ledger_lines union all select from card_transactions'),
  ).toEqual([]);
});

test('a trial says what went wrong: a decline, a wrong signature, half of 3-D Secure, a refused refund', async () => {
  await returnFromBank(kervan, await bank.decide((await atBank()).request, false));
  expect(await latest()).toMatchObject({ status: 'FAILED', answer: expect.stringContaining('51') });

  const { id, request } = await atBank();
  const { url, fields } = await bank.decide(request, true, '4');
  await postTo(url, { ...fields, HASH: 'by another key' });
  expect(await latest()).toMatchObject({ status: 'PENDING', callback: 'REFUSED' });
  expect((await admin.post(`/trial-payments/${id}/check`)).status).toBe('NOT_AUTHENTICATED');

  bank.fault = (xml) => xml.includes('<Type>') && DECLINED_XML;
  await returnFromBank(kervan, await bank.decide((await atBank()).request, true));
  expect(await latest()).toMatchObject({ status: 'PAID', answer: '05 Red' });
});

test.each(['mute', 'drop'])(
  'checking a trial finishes a refund that met the fault %s',
  async (fault) => {
    const { id, request, orderId } = await atBank();
    bank.fault = (xml) => xml.includes('<Type>Void') && fault;
    await returnFromBank(kervan, await bank.decide(request, true));
    expect((await latest()).status).toBe('PAID');

    bank.fault = undefined;
    expect(await admin.post(`/trial-payments/${id}/check`)).toMatchObject({
      status: 'RETURNED',
      answer: null,
    });
    expect(bank.orders.get(orderId).state).toBe('V');
  },
);

test('a failure to reach the bank is shown only until the bank answers', async () => {
  const check = `/trial-payments/${(await atBank()).id}/check`;
  bank.fault = () => 'drop';
  expect(await admin.post(check)).toMatchObject({ status: 'PENDING', answer: 'ECONNRESET' });
  bank.fault = undefined;
  expect(await admin.post(check)).toMatchObject({ status: 'PENDING', answer: null });
});

test('a trial without 3-D Secure never looks good, whatever became of its refund', async () => {
  const { id, request } = await atBank();
  bank.fault = (xml) => xml.includes('<Type>Void') && 'mute';
  await bank.decide(request, true, '4');
  await admin.post(`/trial-payments/${id}/check`);
  expect((await admin.post(`/trial-payments/${id}/check`)).status).toBe('NOT_AUTHENTICATED');
});

test('what the terminal does not offer is refused, and a link that is forged or old leads to no bank', async () => {
  for (const [name, value] of Object.entries({ currency: 'GBP', instalments: 6 }))
    expect((await admin.refused.post(path, { amount: 1, [name]: value })).errors[0].path).toBe(
      name,
    );
  const { id, url } = await admin.post(path, { amount: 1 });
  expect((await open(url.replace(id, bank.terminal.id))).status).toBe(404);
  kervan.clock.advance(HOUR);
  expect([(await open(url)).status, (await latest()).status]).toEqual([303, 'ABANDONED']);
  expect((await latest()).isCheckable).toBe(true);
});

test('an owner gets 30 trials an hour, and a terminal keeps the latest 20', async () => {
  for (let count = 0; count < 30; count++) await admin.post(path, { amount: 1 });
  expect((await admin.refused.post(path, { amount: 1 })).code).toBe('too_many_attempts');
  expect((await admin.get(path)).total).toBe(20);
  kervan.clock.advance(HOUR);
});

test('a terminal goes live after its trials, and the one under way then counts for nothing', async () => {
  const { request } = await atBank();
  await admin.put(`/vpos-configs/${bank.terminal.id}`, {
    ...(await terminalOf(admin, bank)),
    version: 1,
  });
  bank.calls.length = 0;
  await returnFromBank(kervan, await bank.decide(request, true));
  expect([(await latest()).status, bank.calls]).toEqual(['ABANDONED', []]);
  expect((await latest()).isCheckable).toBe(false);
  expect((await admin.refused.post(path, { amount: 1 })).code).toBe('terminal_is_live');
});

test('a supplier tries an iyzico terminal, and deletes it with its trials', async () => {
  const [supplier, iyzico] = [await addSupplier(kervan, admin), await startIyzico()];
  const { id } = await supplier.post('/vpos-configs', {
    name: 'iyzico',
    gateway: 'IYZICO',
    mode: 'TEST',
    currencies: ['TRY'],
    apiUrl: iyzico.url,
    ...IYZICO_KEYS,
  });
  const own = `/vpos-configs/${id}/trial-payments`;
  const page = await (await open((await supplier.post(own, { amount: 1000 })).url)).text();
  const form = Object.assign(iyzico.forms[0], { result: {} });
  expect(page).toContain(`/page?token=${form.token}`);
  await visitorOf(kervan).post(form.callbackUrl, { token: form.token });
  expect([(await supplier.get(own)).items[0].status, form.isCancelled]).toEqual(['RETURNED', true]);

  await iyzico.close();
  expect(await supplier.post(own, { amount: 1000 })).toMatchObject({ status: 'FAILED', url: null });
  await supplier.delete(`/vpos-configs/${id}`);
});
