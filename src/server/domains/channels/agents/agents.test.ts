import { expect, test } from 'vitest';
import {
  addAgent,
  agentAsInput,
  agentBooking,
  editAgent,
  owedBy,
} from '../../../../../tests/support/agents';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { counts, importSheet } from '../../../../../tests/support/sheets';
import { addDraft, addTour } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier);
const run = (kind, lines) => importSheet(kervan, supplier, kind, lines);
const find = async (q) => (await supplier.get('/agents', { q })).items[0];

test('an agent is edited with a history, has a name of its own, and is deleted only if it has sold nothing', async () => {
  const agent = await addAgent(supplier, {
    name: 'Işık Otel',
    phone: { number: '0532 111 22 33' },
  });
  expect(
    (await supplier.refused.post('/agents', { name: 'IŞIK OTEL', commissionRate: 0 })).code,
  ).toBe('agent_name_taken');
  await editAgent(supplier, agent, { commissionRate: 2500 });
  expect((await supplier.refused.put(`/agents/${agent.id}`, agentAsInput(agent))).status).toBe(409);
  expect((await supplier.get(`/agents/${agent.id}/history`)).items[0].changes).toEqual([
    { field: 'commissionRate', before: 2000, after: 2500 },
  ]);

  await supplier.post('/reservations', agentBooking(tour, agent));
  expect((await supplier.refused.delete(`/agents/${agent.id}`)).code).toBe('in_use');
  await supplier.delete(`/agents/${(await addAgent(supplier, { name: 'Idle' })).id}`);
  expect(await find('Idle')).toBeUndefined();
});

test('terms that are unclear, too high or about another’s product are refused at their field', async () => {
  const stranger = await addTour(await addSupplier(kervan, admin));
  const price = { packageId: tour.packageId, guestType: 'ADULT', currency: 'EUR', amount: 100 };
  const june = { from: '2027-06-01', to: '2027-06-30' };
  const cases = [
    [{ netPrices: [price, price] }, 'netPrices.1.guestType'],
    [
      {
        netPrices: [
          { ...price, ...june },
          { ...price, from: june.to, to: '2027-07-31' },
        ],
      },
      'netPrices.1.from',
    ],
    [{ netPrices: [{ ...price, amount: 20_001 }] }, 'netPrices.0.amount'],
    [{ netPrices: [{ ...price, packageId: stranger.packageId }] }, 'netPrices.0.packageId'],
    [{ commissions: [{ rate: 1, from: june.from }] }, 'commissions.0.to'],
    [{ commissions: [{ rate: 1, from: june.to, to: june.from }] }, 'commissions.0.to'],
    [{ commissions: [{ rate: 1 }] }, 'commissions.0.productId'],
    [{ commissions: [{ rate: 1, productId: stranger.id }] }, 'commissions.0.productId'],
    [{ productIds: [stranger.id] }, 'productIds'],
  ];
  for (const [terms, path] of cases)
    expect(
      (await supplier.refused.post('/agents', { name: 'Unclear', commissionRate: 0, ...terms }))
        .errors,
    ).toMatchObject([{ path }]);
});

test('a supplier imports its agents, a second file changes only its cells, and an export imports unchanged', async () => {
  const first = await run('agents', [
    'Acente;Vergi no;Telefon;Komisyon;Ürünler;Kredi limiti',
    `Kaya Otel;0123456789;0532 111 22 33;%17,5;${tour.code};€5.000,00`,
    'Vadi Tur;;;20;;',
    'KAYA OTEL;;;10;;',
    'No rate;;;;;',
    'No currency;;;10;;500',
    'No product;;;10;NOPE;',
  ]);
  expect(first.counts).toEqual(counts({ created: 2, refused: 4 }));
  expect(Object.values(first.reasons).map((reason) => reason.split(':')[0])).toEqual([
    'This is about the same record as row 2.',
    'Commission %',
    'Currency',
    'Products',
  ]);

  const second = await run('agents', [
    'Name,Credit limit,Currency,Products',
    'kaya otel,9000,TRY,*',
  ]);
  expect(second.changes[2]).toHaveLength(3);
  expect(await find('0123456789')).toMatchObject({
    ...{ name: 'Kaya Otel', phone: '+905321112233', commissionRate: 1750, productIds: null },
    creditLimits: [
      { currency: 'EUR', amount: 500_000 },
      { currency: 'TRY', amount: 900_000 },
    ],
  });
  const { total } = await supplier.get('/agents');
  expect((await run('agents', await supplier.get('/agents', { format: 'xlsx' }))).counts).toEqual(
    counts({ unchanged: total }),
  );
});

test('a file that a spreadsheet has saved spoils no tax number and no currency', async () => {
  await addAgent(supplier, { name: 'Zero Desk', taxNumber: '0012345678' });
  const row = (cells) =>
    run('agents', ['Name;Tax number;Credit limit;Currency', `Zero Desk;${cells}`]);
  for (const cells of ['12345678;;', ';;'])
    expect((await row(cells)).counts).toEqual(counts({ unchanged: 1 }));
  expect((await row('1,23457E+11;;')).reasons[2]).toContain('last digits a spreadsheet has lost');
  // Windows-1254 has no ₺, and Excel saves a question mark in its place.
  for (const sign of ['?', '-', '¥'])
    expect((await row(`;500;${sign}`)).reasons[2]).toMatch(/^Currency: /);
  await row('12345679;500;₽');
  expect(await find('Zero Desk')).toMatchObject({
    taxNumber: '12345679',
    creditLimits: [{ currency: 'RUB', amount: 50_000 }],
  });
});

test('a supplier’s own reservations import with their agent, ticket and room, past its credit limit', async () => {
  const agent = await addAgent(supplier, {
    name: 'Old Desk',
    creditLimits: [{ currency: 'EUR', amount: 0 }],
  });
  const row = (reference, rest) => `${reference},${tour.code},2027-05-20,2,Li,${rest}`;
  const file = [
    'Reference,Product,Date,Guests,Name,Agent,Ticket,Room,Who collects,Paid to the agent,Amount paid',
    row('R1', 'old desk,T-1,12,Agent,,'),
    row('R2', 'Old Desk,T-2,,,80,320'),
    row('R3', 'Old Desk,t 1,,,,'),
    row('R4', 'Nobody,,,,,'),
    row('R5', 'Old Desk,,,Agent,80,'),
    row('R6', ',T-6,,,,'),
  ];
  const { counts: made, reasons } = await run('reservations', file);
  expect([made, Object.keys(reasons)]).toEqual([
    counts({ created: 2, refused: 4 }),
    ['4', '5', '6', '7'],
  ]);
  expect(await owedBy(kervan, agent)).toBe(32_000);
  expect((await supplier.get('/reservations', { agentTicket: 'T-1' })).items).toMatchObject([
    { room: '12', balance: 0 },
  ]);

  const sheet = await supplier.get('/reservations', {
    agentId: agent.id,
    format: 'csv',
    sheet: 'reservations',
  });
  expect((await run('reservations', sheet)).counts).toEqual(counts({ unchanged: 2 }));
  expect(
    (await run('reservations', [file[0], row('R2', 'Old Desk,T-9,,,80,320')])).changes[2],
  ).toEqual(['agentTicket: T-2 → T-9']);
});

test('an import updates an agent whose terms name a product that has been deleted', async () => {
  const draft = await addDraft(supplier);
  await addAgent(supplier, {
    name: 'Early Bird',
    productIds: [tour.id, draft.id],
    commissions: [{ productId: draft.id, rate: 1 }],
  });
  await supplier.delete(`/products/${draft.id}`);
  expect((await run('agents', ['Name,Commission', 'Early Bird,5'])).counts).toEqual(
    counts({ updated: 1 }),
  );
});

test('an agent’s contact person is exported and erased, and the agent stays', async () => {
  const email = 'derya@example.test';
  const { id } = await addAgent(supplier, {
    contactName: 'Derya Ak',
    email,
    phone: { number: '5321112244' },
  });
  expect((await supplier.post('/personal-data/export', { email })).agentPeople).toMatchObject([
    { name: 'Derya Ak' },
  ]);
  await supplier.post('/personal-data/erase', { email });
  const left = [await supplier.get(`/agents/${id}`), await supplier.get(`/agents/${id}/history`)];
  expect(JSON.stringify(left)).not.toMatch(/derya|5321112244/i);
});
