import { afterAll, afterEach, expect, test } from 'vitest';
import {
  addTerminal,
  cardsOf,
  payOnline,
  terminalOf,
  WITH_CARDS,
} from '../../../../../tests/support/cards';
import { sameGuests } from '../../../../../tests/support/desk';
import { DECLINED_XML, startNestpay } from '../../../../../tests/support/nestpay-server';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY, MINUTE } from '../../../../shared/dates';
import { sendRefunds } from './due-cards';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const bank = await startNestpay(kervan.clock);
const terminal = await addTerminal(supplier, bank);
const tour = await addTour(supplier, { quota: { capacity: 500 } });
afterAll(bank.close);
afterEach(() => void (bank.fault = undefined));

async function later(milliseconds) {
  await kervan.settled();
  kervan.clock.advance(milliseconds);
  await kervan.runJob(sendRefunds);
}

async function paid({ isSettled = true, ...fields } = {}) {
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true, ...fields }));
  const order = await payOnline(kervan, bank, supplier, id);
  if (isSettled) await later(DAY);
  bank.calls.length = 0;
  return {
    id,
    order,
    refund: (amount, headers?) =>
      supplier.send('POST', `/reservations/${id}/card-refunds`, {
        body: { amount, reason: 'Goodwill' },
        headers,
      }),
    last: async () => (await kervan.settled(), (await cardsOf(supplier, id)).at(-1)),
  };
}

test('simultaneous refunds never pass what was paid, and one key refunds once', async () => {
  const { id, order, refund, last } = await paid();
  await Promise.all([1, 2].map(() => refund(5000, { 'idempotency-key': 'same' })));
  const replies = await Promise.all([1, 2, 3, 4].map(() => refund(15_000)));
  await last();
  expect([replies.map(({ status }) => status).sort(), order().refunded]).toEqual([
    [201, 201, 409, 409],
    35_000,
  ]);
  expect(await supplier.get(`/reservations/${id}`)).toMatchObject({
    charged: 5000,
    balance: 0,
    refundableToCard: 5000,
  });
});

test('before the bank’s end of day, the whole is voided and a part waits', async () => {
  const [whole, part] = [await paid({ isSettled: false }), await paid({ isSettled: false })];
  await whole.refund(40_000);
  await part.refund(100);
  expect([await whole.last(), await part.last()]).toMatchObject([
    { status: 'SUCCEEDED', card: { voided: true } },
    { status: 'PENDING', card: { problem: 'NOT_SETTLED' } },
  ]);
  await later(DAY);
  expect([whole.order().state, part.order().refunded]).toEqual(['V', 100]);
});

test('a refund waits for a gateway that is down', async () => {
  const { order, refund, last } = await paid();
  await bank.close();
  await refund(700);
  expect(await last()).toMatchObject({
    status: 'PENDING',
    isTask: false,
    card: { problem: 'UNREACHABLE' },
  });
  await bank.reopen();
  await later(3 * MINUTE);
  expect([order().refunded, bank.calls]).toEqual([700, ['Credit']]);
});

/** The bank answers, and the commit that would record it never happens. */
async function dieBeforeCommit(work) {
  await kervan.sql(
    'create trigger crash before insert on payments for each row execute function refuse_change()',
  );
  await work();
  await kervan.settled();
  await kervan.sql('drop trigger crash on payments');
}

test('a refund that was cut off after the bank’s answer is never sent again: it becomes a task', async () => {
  const { id, order, refund, last } = await paid();
  await dieBeforeCommit(() => refund(1000));
  await later(MINUTE);
  expect((await last()).status).toBe('SENT');
  await later(10 * MINUTE);
  await later(DAY);
  const task = await last();
  expect([task, order().refunded, bank.calls]).toMatchObject([
    { status: 'UNKNOWN', isTask: true },
    1000,
    ['Credit'],
  ]);
  expect((await supplier.get('/notifications')).items[0].link).toBe(
    '/payments/transactions?isTask=true',
  );

  await supplier.refused.post(`/transactions/${task.id}/settle`);
  await supplier.post(`/transactions/${task.id}/settle`, { reason: 'Seen in the panel' });
  await supplier.refused.post(`/transactions/${task.id}/retry`);
  expect(await supplier.get(`/reservations/${id}`)).toMatchObject({
    refunded: 1000,
    refunding: 0,
    balance: 0,
  });
});

test('an erasure takes out the words that settled a refund by hand, and leaves the bank’s number', async () => {
  const email = 'settled@example.test';
  const { id, refund, last } = await paid({ contact: { name: 'Li Wei', email } });
  await dieBeforeCommit(() => refund(1000));
  await later(10 * MINUTE);
  await supplier.post(`/transactions/${(await last()).id}/settle`, { reason: 'Her sister phoned' });
  await supplier.post(`/reservations/${id}/cancel`, { refund: 'NONE' });
  const references = async () => (await cardsOf(supplier, id)).map(({ reference }) => reference);
  const [banks, typed] = await references();
  expect(typed).toBe('Her sister phoned');

  await supplier.post('/personal-data/erase', { email });
  expect(await references()).toEqual([banks, '—']);
});

test('a void that was cut off, or whose reply was lost, is looked up', async () => {
  const [cut, lost] = [await paid({ isSettled: false }), await paid({ isSettled: false })];
  await dieBeforeCommit(() => cut.refund(40_000));
  await later(10 * MINUTE);
  bank.fault = (xml) => xml.includes('Void') && 'mute';
  await lost.refund(40_000);
  expect([(await cut.last()).status, (await lost.last()).status]).toEqual([
    'SUCCEEDED',
    'SUCCEEDED',
  ]);
  expect(bank.calls).toEqual(['Credit', 'Void', 'Query', 'Credit', 'Void', 'Query']);
});

test('a refund that waits as a task cannot also be paid in cash', async () => {
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  await supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount: 10_000 });
  await payOnline(kervan, bank, supplier, id);
  bank.fault = () => DECLINED_XML;
  const sales = await addStaff(kervan, supplier, 'SALES');
  await sales.post(`/reservations/${id}/changes`, {
    guests: sameGuests(await sales.get(`/reservations/${id}`)).slice(1),
    refund: 'FULL',
  });
  await kervan.settled();
  expect(
    (await sales.refused.post(`/reservations/${id}/refunds`, { method: 'CASH', amount: 1 })).code,
  ).toBe('refund_under_way');
});

test('a refund goes through the original terminal, although it is switched off and cannot be deleted', async () => {
  const { order, refund, last } = await paid();
  const path = `/vpos-configs/${terminal.id}`;
  expect(
    (
      await supplier.refused.put(path, {
        ...(await terminalOf(supplier, bank, { clientId: '2' })),
        version: 1,
      })
    ).code,
  ).toBe('terminal_has_payments');
  await supplier.put(path, {
    ...(await terminalOf(supplier, bank, { active: false })),
    version: 1,
  });
  await supplier.refused.delete(path);
  await refund(1);
  expect([(await last()).status, order().refunded]).toEqual(['SUCCEEDED', 1]);
});
