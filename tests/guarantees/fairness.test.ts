import { afterAll, expect, test } from 'vitest';
import { checkCharges } from '../../src/server/domains/payments/transactions/due-cards';
import { MINUTE } from '../../src/shared/dates';
import {
  addTerminal,
  cardsOf,
  openPaymentLink,
  payOnline,
  startPaying,
  WITH_CARDS,
} from '../support/cards';
import { serveOnLoopback } from '../support/loopback';
import { startNestpay } from '../support/nestpay-server';
import { connectPartner, resellerOf } from '../support/octo';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking } from '../support/tours';
import { useKervan } from '../support/use-kervan';

// A slow far end here answers only when the test lets it, so nothing is timed.

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.close())));

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { opened, open: () => open() };
}

async function withWebhook(answerWhen?) {
  const heard = [];
  const server = await serveOnLoopback(async (_request, text) => {
    heard.push(JSON.parse(text).data.localDateStart);
    await answerWhen;
    return [204, ''];
  });
  servers.push(server);
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier);
  const { key } = await connectPartner(admin, supplier);
  await resellerOf(kervan, key).call('POST', '/notifications/subscriptions', {
    url: server.url,
    notificationTypes: ['AVAILABILITY_UPDATE'],
  });
  return { heard, sell: (date) => supplier.post('/reservations', booking(tour, { date })) };
}

async function withBank() {
  const bank = await startNestpay(kervan.clock);
  servers.push(bank);
  const supplier = await addSupplier(kervan, admin);
  await addTerminal(supplier, bank);
  const tour = await addTour(supplier);
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  return { bank, supplier, id, last: async () => (await cardsOf(supplier, id)).at(-1) };
}

test('a slow webhook delays only its own notifications, which then arrive in order', async () => {
  const { opened, open } = gate();
  const [slow, quick] = [await withWebhook(opened), await withWebhook()];
  const dates = ['2027-05-14', '2027-05-15', '2027-05-16'];
  for (const date of dates) await slow.sell(date);
  await expect.poll(() => slow.heard).toHaveLength(1);

  for (const date of dates) await quick.sell(date);
  await expect.poll(() => quick.heard).toEqual(dates);
  expect(slow.heard).toHaveLength(1);

  open();
  await kervan.settled();
  expect(slow.heard).toEqual(dates);
});

test('a bank that hangs delays only the payments on its own terminal', async () => {
  const [slow, quick] = [await withBank(), await withBank()];
  // Both guests pay, and close the bank's page before it sends them back.
  for (const { bank, supplier, id } of [slow, quick]) {
    const { request } = await startPaying(await openPaymentLink(kervan, supplier, id));
    await bank.decide(request, true);
  }
  const { opened, open } = gate();
  slow.bank.fault = () => opened;
  kervan.clock.advance(10 * MINUTE);
  const sweep = kervan.runJob(checkCharges);

  await expect.poll(quick.last).toMatchObject({ status: 'SUCCEEDED' });
  expect(await slow.last()).toMatchObject({ status: 'PENDING' });
  open();
  await sweep;
  expect(await slow.last()).toMatchObject({ status: 'SUCCEEDED' });
});

test('a bank that hangs delays only the refunds on its own terminal', async () => {
  const [slow, quick] = [await withBank(), await withBank()];
  for (const { bank, supplier, id } of [slow, quick]) await payOnline(kervan, bank, supplier, id);
  const { opened, open } = gate();
  slow.bank.fault = () => opened;
  for (const { supplier, id } of [slow, quick]) await supplier.post(`/reservations/${id}/cancel`);

  await expect.poll(quick.last).toMatchObject({ kind: 'REFUND', status: 'SUCCEEDED' });
  expect(await slow.last()).toMatchObject({ kind: 'REFUND', status: 'SENT' });
  open();
  await kervan.settled();
  expect(await slow.last()).toMatchObject({ kind: 'REFUND', status: 'SUCCEEDED' });
  expect(slow.bank.calls.filter((call) => call === 'Void')).toHaveLength(1);
});
