import { extractText } from 'unpdf';
import { expect, onTestFinished, test } from 'vitest';
import {
  addAgent,
  agentBooking,
  editAgent,
  limitOf,
  owedBy,
} from '../../../../../tests/support/agents';
import { START } from '../../../../../tests/support/clock';
import {
  bookOn,
  editSection,
  ledgerOf,
  POLICY,
  sameGuests,
} from '../../../../../tests/support/desk';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { csvRecords } from '../../../../../tests/support/sheets';
import { addTour, booking, party } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { MINUTE } from '../../../../shared/dates';
import { privatePath } from '../../messaging/links/links';
import { sweepLapsed } from './sweep-lapsed';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier, { quota: { capacity: 500 } });
await editSection(supplier, tour, 'booking-rules', { cancellationPolicy: POLICY });

const sell = (agent, ...order) =>
  supplier.post('/reservations', agentBooking(tour, agent, ...order));
const refuse = (agent, ...order) =>
  supplier.refused.post('/reservations', agentBooking(tour, agent, ...order));
const act = ({ id }, action, body?) => supplier.post(`/reservations/${id}/${action}`, body);
const correct = ({ id, version }, agent, client = supplier) =>
  client.put(`/reservations/${id}/agent`, { agent, version });
const withAdults = (sold, count) => ({
  guests: [...sameGuests(sold), ...party({ ADULT: count })].slice(0, count),
});
const netPrice = (guestType, amount, season = {}) => ({
  packageId: tour.packageId,
  guestType,
  currency: 'EUR',
  amount,
  ...season,
});
const JUNE = { from: '2027-06-01', to: '2027-06-30' };

/** The price, the commission, what the agent holds, what the guest still pays, and the agent's account. */
async function figures(agent, { id }) {
  const now = await supplier.get(`/reservations/${id}`);
  const amounts = [
    now.charged,
    now.agentCommission,
    now.agentCollected,
    now.balance,
    await owedBy(kervan, agent),
  ];
  return amounts.map((amount) => amount / 100);
}

function travelTo(moment) {
  kervan.clock.set(moment);
  onTestFinished(() => kervan.clock.set(START));
}

test('the commission and the agent’s money follow the party, an override, goodwill and a late cancellation', async () => {
  const agent = await addAgent(supplier);
  let sold = await sell(agent);
  await editAgent(supplier, agent, { commissionRate: 5000 });
  sold = await act(sold, 'changes', withAdults(sold, 4));
  expect(await figures(agent, sold)).toEqual([800, 160, 800, 0, 640]);
  sold = await act(sold, 'changes', withAdults(sold, 3));
  expect(await figures(agent, sold)).toEqual([600, 120, 600, 0, 480]);
  await act(sold, 'changes', { priceOverride: { total: 50_000, reason: 'Friends' } });
  expect(await figures(agent, sold)).toEqual([500, 100, 500, 0, 400]);
  await act(sold, 'agent-refunds', { amount: 10_000, reason: 'Late start' });
  expect(await figures(agent, sold)).toEqual([400, 80, 400, 0, 320]);
  const tooMuch = { amount: 40_001, reason: 'More' };
  expect(
    (await supplier.refused.post(`/reservations/${sold.id}/agent-refunds`, tooMuch)).code,
  ).toBe('more_than_paid');
  // The supplier took nothing, so has nothing to hand back.
  expect(
    (await supplier.refused.post(`/reservations/${sold.id}/refunds`, { method: 'CASH', amount: 1 }))
      .code,
  ).toBe('more_than_paid');

  travelTo('2027-05-12T06:00:00+03:00');
  await act(sold, 'cancel');
  expect(await figures(agent, sold)).toEqual([200, 40, 200, 0, 160]);
  expect(await ledgerOf(supplier, sold.id)).toEqual({
    AGENT_BALANCE: 16_000,
    AGENT_COMMISSION: 4000,
    SUPPLIER_EARNINGS: -20_000,
  });
});

test('with a deposit, the guest pays for more guests on the day, and gets back through the agent only what it took', async () => {
  const agent = await addAgent(supplier);
  let sold = await sell(agent, 2, { collects: 'DEPOSIT', deposit: 8000 });
  sold = await act(sold, 'changes', withAdults(sold, 3));
  expect(await figures(agent, sold)).toEqual([600, 120, 80, 520, -40]);
  await act(sold, 'write-offs', { amount: 10_000, reason: 'Never came' });
  expect(await figures(agent, sold)).toEqual([500, 100, 80, 420, -20]);
  await act(sold, 'payments', { method: 'CASH', amount: 42_000 });
  await act(sold, 'cancel');
  expect(await figures(agent, sold)).toEqual([0, 0, 0, -420, 0]);

  expect((await refuse(agent, 2, { collects: 'DEPOSIT', deposit: 40_001 })).errors).toMatchObject([
    { path: 'agent.deposit', code: 'deposit_too_high' },
  ]);
  expect((await refuse(agent, 2, { collects: 'DEPOSIT' })).errors).toMatchObject([
    { path: 'agent.deposit', code: 'deposit_missing' },
  ]);
});

test('under net rates the agent owes the net price, whatever the guest is charged', async () => {
  const agent = await addAgent(supplier, {
    netPrices: [netPrice('ADULT', 15_000), netPrice('CHILD', 15_000)],
  });
  const sold = await sell(
    agent,
    2,
    {},
    { priceOverride: { total: 45_000, reason: 'Its own price' } },
  );
  expect(await figures(agent, sold)).toEqual([450, 150, 450, 0, 300]);
  await act(sold, 'changes', { priceOverride: { total: 20_000, reason: 'Below net' } });
  expect(await figures(agent, sold)).toEqual([200, 0, 200, 0, 200]);
  await act(sold, 'cancel');

  const family = await sell(agent, 1, {}, { guests: party({ ADULT: 1, CHILD: 1 }) });
  expect(await figures(agent, family)).toEqual([360, 60, 360, 0, 300]);
  await act(family, 'changes', { guests: sameGuests(family).slice(0, 1), refund: 'NONE' });
  expect(await figures(agent, family)).toEqual([360, 60, 360, 0, 300]);
});

test('a season goes by the day of travel, and a move takes the new season only when it is repriced', async () => {
  const agent = await addAgent(supplier, {
    commissions: [
      { rate: 1000, ...JUNE },
      { rate: 500, from: '2027-07-01', to: '2027-07-31' },
      { productId: tour.id, rate: 3000, ...JUNE },
    ],
    netPrices: [netPrice('ADULT', 19_000, { from: '2027-06-30', to: '2027-06-30' })],
  });
  const earned = [];
  for (const date of ['2027-05-31', '2027-06-01', '2027-06-30', '2027-07-01'])
    earned.push((await sell(agent, 1, {}, { date })).agentCommission);
  expect(earned).toEqual([4000, 6000, 1000, 1000]);

  const sold = await sell(agent, 1);
  const to = (date) => ({ departure: { packageId: tour.packageId, date, time: '06:00' } });
  expect((await act(sold, 'changes', to('2027-06-10'))).agentCommission).toBe(4000);
  expect(
    (await act(sold, 'changes', { ...to('2027-06-11'), pricing: 'REPRICE' })).agentCommission,
  ).toBe(6000);
  expect(await ledgerOf(supplier, sold.id, '2027-05')).toEqual({});
  expect(await ledgerOf(supplier, sold.id, '2027-06')).toMatchObject({ AGENT_BALANCE: 14_000 });
});

test('a hold and a request use credit, and give it back when they lapse or are rejected', async () => {
  const agent = await addAgent(supplier, limitOf(32_000));
  const hold = await sell(agent, 2, { ticket: 'H-1' }, { confirm: false });
  expect((await refuse(agent, 1)).params.owed).toBe(48_000);

  travelTo(new Date(new Date(START).getTime() + 16 * MINUTE));
  const next = await sell(agent, 2, { ticket: 'H-1' }, { confirm: false });
  await kervan.runJob(sweepLapsed);
  expect((await figures(agent, hold)).slice(0, 4)).toEqual([0, 0, 0, 0]);
  await act(next, 'request');
  expect((await refuse(agent, 1)).code).toBe('credit_limit');
  await act(next, 'reject', { reason: 'Full' });
  expect(await figures(agent, next)).toEqual([0, 0, 0, 0, 0]);
});

test('an agent over its limit can cancel and sell what is paid on the day, but not take more', async () => {
  const agent = await addAgent(supplier);
  const sold = await sell(agent, 3);
  await editAgent(supplier, agent, limitOf(0));
  expect(
    (await supplier.refused.post(`/reservations/${sold.id}/changes`, withAdults(sold, 4))).code,
  ).toBe('credit_limit');
  const onTheDay = await sell(agent, 1, { collects: 'OPERATOR' });
  await sell(agent, 1, { collects: 'DEPOSIT', deposit: 4000 });
  expect(
    (await correct(onTheDay, { id: agent.id, collects: 'AGENT' }, supplier.refused)).code,
  ).toBe('credit_limit');
  await act(onTheDay, 'cancel');
  await act(sold, 'changes', withAdults(sold, 2));
  expect(await owedBy(kervan, agent)).toBe(32_000);
});

test.each([true, false])(
  'a change’s preview gives the credit limit’s refusal, to the cent (confirmed: %s)',
  async (confirm) => {
    const agent = await addAgent(supplier, limitOf(48_000));
    const sold = await sell(agent, 2, {}, { confirm });
    const reasonsFor = async (adults) =>
      (await act(sold, 'changes/preview', withAdults(sold, adults))).reasons;
    expect(await reasonsFor(3)).toEqual([]);
    await editAgent(supplier, agent, limitOf(47_999));
    const { code, params } = await supplier.refused.post(
      `/reservations/${sold.id}/changes`,
      withAdults(sold, 3),
    );
    expect(params.owed).toBe(48_000);
    expect(await reasonsFor(3)).toMatchObject([{ code, params }]);
    await editAgent(supplier, agent, limitOf(0));
    expect(await reasonsFor(1)).toEqual([]);
  },
);

test('cancelling a departure does not ask the supplier to pay what the agent hands back', async () => {
  const [agent, date] = [await addAgent(supplier), '2027-08-03'];
  const sold = await sell(agent, 2, { collects: 'DEPOSIT', deposit: 8000 }, { date });
  await act(sold, 'payments', { method: 'CASH', amount: 10_000 });
  const departures = [{ productId: tour.id, date, time: '06:00' }];
  expect(
    (await supplier.post('/departure-cancellations/preview', { departures })).reservations,
  ).toMatchObject([{ refund: 18_000, toCard: 0, throughAgent: 8000, agentName: agent.name }]);
  const { id } = await supplier.post('/departure-cancellations', { departures, cause: 'WEATHER' });
  await kervan.settled();
  expect((await supplier.get(`/departure-cancellations/${id}`)).items).toMatchObject([
    { refundDue: 10_000, agentName: agent.name, agentCollects: 'DEPOSIT' },
  ]);
  expect(await figures(agent, sold)).toEqual([0, 0, 0, -100, 0]);
});

test('the manifest and its sheet have the agent, ticket, room and what is due, and no other amount', async () => {
  const agent = await addAgent(supplier, { name: 'Manifest Desk', commissionRate: 1777 });
  const date = '2027-08-04';
  const sale = { collects: 'DEPOSIT', deposit: 8765, ticket: 'M-77' };
  await sell(agent, 2, sale, { date, room: '31B' });
  const guide = await addStaff(kervan, supplier, 'GUIDE');
  const settings = `/organizations/${supplier.organizationId}/cash-settings`;
  await supplier.put(settings, { guidesCollect: true });

  const manifest = await guide.get('/manifest', { date });
  expect(manifest.items[0].entries).toMatchObject([
    { agentName: agent.name, agentTicket: 'M-77', room: '31B', toCollect: { amount: 31_235 } },
  ]);
  expect(JSON.stringify(manifest)).not.toMatch(/:(40000|8765|7108|32892)\b/);
  const sheet = await guide.get('/manifest/export', { date, format: 'csv' });
  expect(csvRecords(sheet)[0]).toMatchObject({
    Agent: agent.name,
    'Agent’s ticket': 'M-77',
    Room: '31B',
  });
  expect(String(sheet).match(/\b\d+\.\d\d\b(?!\.)/g)).toEqual(['312.35']);
});

test('only an active agent of the same supplier sells, and only its own products', async () => {
  const other = await addSupplier(kervan, admin);
  expect((await refuse(await addAgent(other))).errors).toMatchObject([{ path: 'agent.id' }]);
  expect((await refuse(await addAgent(supplier, { active: false }))).code).toBe('agent_not_active');
  expect((await refuse(await addAgent(supplier, { productIds: [] }))).code).toBe(
    'agent_may_not_sell',
  );
  const online = await supplier.get(`/reservations/${await bookOn(kervan, 'WEBSITE', tour)}`);
  const sale = { id: (await addAgent(supplier)).id, collects: 'OPERATOR' };
  expect((await correct(online, sale, supplier.refused)).code).toBe('agent_only_at_desk');
});

test('an agent uses a ticket once, however it is written, until that reservation ends', async () => {
  const agent = await addAgent(supplier);
  const first = await sell(agent, 1, { ticket: 'A-1042' });
  expect(await refuse(agent, 1, { ticket: 'a 1042' })).toMatchObject({
    code: 'ticket_used',
    params: { reference: first.reference },
  });
  await sell(await addAgent(supplier), 1, { ticket: 'A-1042' });
  const second = await sell(agent, 1, { ticket: 'A-1043' });
  const same = { id: agent.id, collects: 'AGENT', ticket: 'A1042' };
  expect((await correct(second, same, supplier.refused)).code).toBe('ticket_used');
  await act(first, 'cancel');
  expect((await correct(second, same)).agentTicket).toBe('A1042');
});

test('a wrong deposit or agent is put right with the ledger following, and only a manager takes money off an account', async () => {
  const [wrong, right] = [
    await addAgent(supplier),
    await addAgent(supplier, { commissionRate: 1000 }),
  ];
  const clerk = await addStaff(kervan, supplier, 'SALES');
  const direct = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const deposit = ({ id }, amount) => ({ id, collects: 'DEPOSIT', deposit: amount });
  let sold = await correct(direct, deposit(wrong, 30_000), clerk);
  expect(await figures(wrong, sold)).toEqual([400, 80, 300, 100, 220]);
  expect((await correct(direct, null, supplier.refused)).status).toBe(409);
  for (const sale of [deposit(wrong, 3000), deposit(right, 30_000), null])
    expect((await correct(sold, sale, clerk.refused)).code).toBe('agent_correction_needs_manager');

  sold = await correct(sold, deposit(wrong, 3000));
  expect(await figures(wrong, sold)).toEqual([400, 80, 30, 370, -50]);
  sold = await correct(sold, deposit(right));
  expect([await owedBy(kervan, wrong), ...(await figures(right, sold))]).toEqual([
    0, 400, 40, 30, 370, -10,
  ]);
  sold = await correct(sold, null);
  expect(await ledgerOf(supplier, sold.id)).toEqual({
    GUEST_BALANCE: 40_000,
    SUPPLIER_EARNINGS: -40_000,
  });
  expect((await supplier.refused.delete(`/agents/${wrong.id}`)).code).toBe('in_use');
});

test('the agent, its ticket and the room are searched, filtered and exported, also after a new name', async () => {
  const agent = await addAgent(supplier, { name: 'Peri Bacası Turizm' });
  const sold = await sell(agent, 2, { ticket: 'PB-7781' }, { room: 'Suite 9z' });
  await editAgent(supplier, agent, { name: 'Güvercinlik Turizm' });
  await supplier.put(`/reservations/${sold.id}`, {
    contact: { name: 'Li' },
    version: sold.version,
  });
  for (const query of [
    { q: 'guvercinlik' },
    { q: 'pb-7781' },
    { q: 'suite 9z' },
    { agentId: agent.id },
    { agentTicket: 'pb 7781' },
    { room: 'SUITE 9Z' },
  ])
    expect((await supplier.get('/reservations', query)).items).toMatchObject([{ id: sold.id }]);
  expect(
    csvRecords(await supplier.get('/reservations', { agentId: agent.id, format: 'csv' })),
  ).toMatchObject([
    {
      Agent: 'Güvercinlik Turizm',
      'Agent’s ticket': 'PB-7781',
      Room: 'Suite 9z',
      'Agent’s commission': '80.00',
      'Paid to the agent': '400.00',
    },
  ]);
});

test('a guest is shown what is left to pay, and no price, deposit or commission', async () => {
  const agent = await addAgent(supplier, { commissionRate: 1777 });
  const email = 'deposit@example.test';
  const sold = await sell(
    agent,
    2,
    { collects: 'DEPOSIT', deposit: 8765 },
    { contact: { name: 'Li', email }, locale: 'EN' },
  );
  const [{ slug }] = await kervan.sql('select slug from websites where organization_id is null');
  const payPage = await fetch(
    `${kervan.url}/s/${slug}/en${privatePath(kervan.system, 'pay', sold.id)}`,
  );
  const voucher = new Uint8Array(await supplier.get(`/reservations/${sold.id}/voucher`));
  const shown = [
    (await extractText(voucher, { mergePages: true })).text,
    JSON.stringify(
      (await supplier.get(`/reservations/${sold.id}/messages`)).items.map(({ body }) => body),
    ),
    await payPage.text(),
  ];
  for (const text of shown) expect([...new Set(text.match(/€[\d.]+\d/g))]).toEqual(['€312.35']);

  const { reservations } = await supplier.post('/personal-data/export', { email });
  expect(reservations).toMatchObject([{ balance: 31_235, agent: agent.name }]);
  expect(JSON.stringify(reservations)).not.toMatch(/:(40000|8765|7108|32892)\b/);
});
