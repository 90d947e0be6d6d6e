import { afterAll, afterEach, expect, test } from 'vitest';
import {
  cardsOf,
  openPaymentLink,
  startPaying,
  WITH_CARDS,
} from '../../../../../tests/support/cards';
import { IYZICO_KEYS, startIyzico } from '../../../../../tests/support/iyzico-server';
import { liveAddress } from '../../../../../tests/support/live-wire.js';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { visitorOf } from '../../../../../tests/support/storefront';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { MINUTE } from '../../../../shared/dates';
import { checkCharge } from './settle-charge';

const kervan = await useKervan(WITH_CARDS);
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const iyzico = await startIyzico();
afterAll(iyzico.close);
afterEach(() => void (iyzico.tamper = {}));
const fields = {
  name: 'iyzico',
  gateway: 'IYZICO',
  mode: 'LIVE',
  currencies: ['EUR'],
  apiUrl: liveAddress(iyzico.url),
  ...IYZICO_KEYS,
};
const terminal = await supplier.post('/vpos-configs', fields);
const tour = await addTour(supplier, { quota: { capacity: 100 } });

async function atIyzico() {
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const handover = await startPaying(await openPaymentLink(kervan, supplier, id));
  const form = iyzico.forms.at(-1);
  async function come(result, token = form.token) {
    form.result = result;
    await visitorOf(kervan).post(form.callbackUrl, { token });
    return (await cardsOf(supplier, id))[0].status;
  }
  return { id, handover, form, come };
}

test('the connection test tells right keys from wrong ones', async () => {
  const wrong = await supplier.post('/vpos-configs', {
    ...fields,
    active: false,
    secretKey: 'wrong',
  });
  expect([
    await supplier.post(`/vpos-configs/${terminal.id}/test`),
    await supplier.post(`/vpos-configs/${wrong.id}/test`),
  ]).toEqual([
    { works: true, answer: null },
    { works: false, answer: '1000 Geçersiz imza' },
  ]);
});

test('a payment counts only with its own token, a right signature, and no fraud review', async () => {
  const { id, handover, form, come } = await atIyzico();
  expect(handover.html).toContain(`/page?token=${form.token}`);
  expect(await come({}, 'another token')).toBe('PENDING');
  expect(await come({ paymentStatus: 'FAILURE' })).toBe('FAILED');
  iyzico.tamper = { signature: '0'.repeat(64) };
  expect(await come({})).toBe('FAILED');
  iyzico.tamper = {};
  expect(await come({ fraudStatus: 0 })).toBe('UNKNOWN');
  expect([await come({}), await come({})]).toEqual(['SUCCEEDED', 'SUCCEEDED']);
  expect((await supplier.get(`/reservations/${id}`)).received).toBe(40_000);
});

test.each([{ price: 4 }, { paidPrice: 399 }, { currency: 'TRY' }, { basketId: 'other' }])(
  'a payment with %o does not count',
  async (result) => {
    expect(await (await atIyzico()).come(result)).toBe('UNKNOWN');
  },
);

test('3-D Secure is insisted on, and a payment that passed only half of it goes back', async () => {
  const { id, form, come } = await atIyzico();
  await come({ mdStatus: 4 });
  await kervan.settled();
  expect([form.forceThreeDS, form.isCancelled]).toEqual([1, true]);
  expect((await cardsOf(supplier, id))[0].card.problem).toBe('NOT_AUTHENTICATED');
  expect((await supplier.get(`/reservations/${id}`)).balance).toBe(40_000);
});

test.each(['INIT_THREEDS', 'CALLBACK_THREEDS'])(
  'a guest who leaves 3-D Secure at %s pays again at once, and the first attempt is given up',
  async (paymentStatus) => {
    const { id, come } = await atIyzico();
    expect(await come({ paymentStatus, fraudStatus: undefined })).toBe('PENDING');
    await startPaying(await openPaymentLink(kervan, supplier, id));
    const second = Object.assign(iyzico.forms.at(-1), { result: {} });
    await visitorOf(kervan).post(second.callbackUrl, { token: second.token });

    kervan.clock.advance(36 * MINUTE);
    await checkCharge(kervan.system, (await cardsOf(supplier, id))[0].id);
    expect(await cardsOf(supplier, id)).toMatchObject([
      { status: 'FAILED', isTask: false, card: { problem: 'ABANDONED' } },
      { status: 'SUCCEEDED' },
    ]);
  },
);

test('a payment counts once the fraud review approves it, and not if it is rejected', async () => {
  const [approved, rejected] = [await atIyzico(), await atIyzico()];
  for (const { come } of [approved, rejected]) await come({ fraudStatus: 0 });
  expect(await approved.come({ fraudStatus: 2 })).toBe('SUCCEEDED');
  expect(await rejected.come({ fraudStatus: -1 })).toBe('FAILED');
});

test('a fee that iyzico adds is recorded as a surcharge, and goes back with the refund', async () => {
  const { id, form, come } = await atIyzico();
  await come({ paidPrice: 412.5 });
  expect(await cardsOf(supplier, id)).toMatchObject([
    { amount: 40_000, card: { total: 41_250, surcharge: 1250 } },
  ]);
  iyzico.isSettled = true;
  await supplier.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
  await kervan.settled();
  expect(form.refunded).toBe(412.5);
});

test('a whole refund cancels on the same day, and refunds after it', async () => {
  const forms = [];
  for (const isSettled of [false, true]) {
    const { id, form, come } = await atIyzico();
    await come({});
    iyzico.isSettled = isSettled;
    await supplier.post(`/reservations/${id}/cancel`, { refund: 'FULL' });
    await kervan.settled();
    forms.push([
      form.isCancelled,
      form.refunded,
      (await supplier.get(`/reservations/${id}`)).paymentState,
    ]);
  }
  expect(forms).toEqual([
    [true, 0, 'REFUNDED'],
    [undefined, 400, 'REFUNDED'],
  ]);
});

test('a form that cannot be started charges nothing, and says so', async () => {
  iyzico.tamper = { status: 'failure', errorMessage: 'Bakım' };
  expect((await atIyzico()).handover.alert).toContain('nothing was charged');
});
