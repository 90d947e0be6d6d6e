import { expect, onTestFinished, test } from 'vitest';
import { inScope } from '../../src/server/platform/db/scope';
import { addPlace } from '../support/catalogue';
import { addAgentsPerson } from '../support/people';
import { csvRecords } from '../support/sheets';
import { addDraft, addTour, booking } from '../support/tours';
import { useKervan } from '../support/use-kervan';

// The demo has rows of every channel in nearly every table, and all of them could leak.
const kervan = await useKervan({ demo: true });
const manager = kervan.as('supplier@demo.test');
const { organization } = await manager.get('/auth/me');
const supplier = { ...manager, organizationId: organization.id };

const [tour, withheld, draft] = [
  await addTour(supplier),
  await addTour(supplier),
  await addDraft(supplier),
];
const agent = await supplier.post('/agents', {
  name: 'Cave Hotel',
  commissionRate: 2000,
  productIds: [tour.id],
  note: 'STAFF ONLY: slow to pay',
});
const desk = await addAgentsPerson(kervan, supplier, agent);
const rival = await addAgentsPerson(kervan, supplier);

const sell = (seller, name) =>
  seller.post(
    '/agent/reservations',
    booking(tour, {
      contact: { name },
      guests: [{ type: 'ADULT', name: `${name}’s guest` }],
      collects: 'AGENT',
    }),
    { 'idempotency-key': `key of ${name}` },
  );
const [own, theirs] = [await sell(desk, 'Own'), await sell(rival, 'Rival')];
const direct = await supplier.post('/reservations', booking(tour, { confirm: true }));
await supplier.post(`/reservations/${theirs.id}/cancel`);
await supplier.post(`/reservations/${own.id}/notes`, { text: 'STAFF ONLY: called twice' });
await supplier.put(`/reservations/${own.id}`, {
  contact: { name: 'Own' },
  note: 'STAFF ONLY: front row',
  version: own.version,
});
await supplier.post(`/reservations/${own.id}/changes`, {
  priceOverride: { total: 15_000, reason: 'STAFF ONLY: a friend' },
});

const scope = {
  kind: 'agent',
  userId: desk.id,
  agent: { id: agent.id, organizationId: organization.id },
};

function asScope(within, text, values?) {
  return inScope(kervan.services.engine, within, ({ query }) => query(text, values));
}

/** Each table that an agent's role may use in this way, with the columns that it may. */
async function columnsOpenTo(privilege) {
  const rows = await kervan.sql(
    `select relname, string_agg(attname, ' ' order by attname) as columns
      from pg_attribute join pg_class on pg_class.oid = attrelid
      where relnamespace in ('public'::regnamespace, 'pgboss'::regnamespace) and relkind in ('r', 'p', 'v', 'm')
        and attnum > 0 and not attisdropped and has_column_privilege('kervan_agent', attrelid, attnum, $1)
      group by relname`,
    [privilege],
  );
  return Object.fromEntries(rows.map(({ relname, columns }) => [relname, columns]));
}

const readable = await columnsOpenTo('select');

/** All that could leak if every filter were forgotten, by table. */
async function everythingIn(within) {
  const tables = {};
  for (const [table, columns] of Object.entries(readable))
    tables[table] = await asScope(
      within,
      `select "${columns.replaceAll(' ', '","')}" from ${table}`,
    );
  return tables;
}

const whole = expect.any(String);

test('an agent’s role reads only these tables and columns', () => {
  expect(readable).toEqual({
    account_confirmations: whole,
    account_disputes: whole,
    account_entries: whole,
    account_matches: whole,
    agent_notices: whole,
    agents:
      'active address credit_limits id legal_title locale name organization_id product_ids tax_number tax_office',
    card_transactions: whole,
    guests: whole,
    idempotency_keys: whole,
    ledger_lines: 'amount at currency debtor_id entry_id event id organization_id reservation_id',
    organizations: 'id name status',
    packages: 'id name organization_id product_id',
    partners: 'id name',
    places: 'address content content_language id search_text',
    products: 'category_id id name organization_id questions status transfer_type',
    reservations: whole,
  });
});

test('an agent’s role writes only these', async () => {
  expect(await columnsOpenTo('insert')).toEqual({ idempotency_keys: whole });
  expect(await columnsOpenTo('update')).toEqual({
    agent_notices: 'done_at',
    idempotency_keys: whole,
  });
  expect(
    await kervan.sql(
      `select relname from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r'
        and has_table_privilege('kervan_agent', oid, 'delete, truncate')`,
    ),
  ).toEqual([]);
  const touched = await asScope(
    scope,
    'update agent_notices set done_at = null returning agent_id',
  );
  expect([...new Set(touched.map(({ agent_id }) => agent_id))]).toEqual([agent.id]);
});

test('queries with no filter show an agent nothing of any other seller', async () => {
  const place = await addPlace(supplier);
  const tables = await everythingIn(scope);
  const ids = (table) => tables[table].map(({ id }) => id);
  expect([
    ids('agents'),
    ids('organizations'),
    ids('reservations'),
    ids('products'),
    ids('packages'),
  ]).toEqual([[agent.id], [organization.id], [own.id], [tour.id], [tour.packageId]]);
  expect(tables.guests.map(({ name }) => name)).toEqual(['Own’s guest']);
  expect(tables.idempotency_keys.map(({ key }) => key)).toEqual(['key of Own']);
  expect([tables.card_transactions, tables.places]).toEqual([[], []]);

  const others = {
    rival: rival.agentId,
    theirs: theirs.id,
    direct: direct.id,
    withheld: withheld.id,
    draft: draft.id,
    place: place.id,
  };
  const everything = JSON.stringify(tables);
  expect(Object.keys(others).filter((name) => everything.includes(others[name]))).toEqual([]);
});

test('with no agent, the scope shows no organization’s row', async () => {
  const { partners, ...tables } = await everythingIn({
    kind: 'agent',
    userId: crypto.randomUUID(),
    agent: null,
  });
  expect(Object.values(tables).flat()).toEqual([]);
});

test('an agent’s reservations are read in that scope: what a policy hides is in no reply', async () => {
  expect((await desk.get('/reservations')).items.map(({ id }) => id)).toEqual([own.id]);
  await kervan.sql(
    'create policy hidden on reservations as restrictive to kervan_agent using (false)',
  );
  onTestFinished(() => kervan.sql('drop policy hidden on reservations'));
  expect(await desk.get('/reservations')).toEqual({ items: [], total: 0 });
  for (const path of [`/reservations/${own.id}`, `/agent/reservations/${own.id}/voucher`])
    expect((await desk.refused.get(path)).status).toBe(404);
  expect((await desk.refused.post(`/agent/reservations/${own.id}/cancel`, {})).status).toBe(404);
});

test('no filter or search of the list reaches or counts another seller’s reservations', async () => {
  const totalOf = async (query) => (await desk.get('/reservations', query)).total;
  for (const query of [
    {},
    { q: 'Own' },
    { status: 'CONFIRMED' },
    { channel: 'DESK' },
    { organizationId: organization.id },
    { unlicensed: false },
  ])
    expect(await totalOf(query), JSON.stringify(query)).toBe(1);
  for (const query of [
    { q: 'Rival' },
    { q: direct.reference },
    { agentId: rival.agentId },
    { channel: 'MARKETPLACE' },
    { status: 'CANCELLED' },
  ])
    expect(await totalOf(query), JSON.stringify(query)).toBe(0);
});

test('what staff wrote for each other is in no reply or export', async () => {
  const sheet = await desk.send('GET', '/reservations?format=csv');
  expect(csvRecords(sheet.body).map((row) => row.Reference)).toEqual([own.reference]);
  const replies = await Promise.all(
    [
      '/reservations',
      `/reservations/${own.id}`,
      `/agent/reservations/${own.id}`,
      '/agent/notices',
      '/auth/me',
    ].map((path) => desk.get(path)),
  );
  expect(JSON.stringify(replies) + sheet.body).not.toMatch(/STAFF ONLY|Summer/);
  expect(JSON.stringify(await supplier.get(`/reservations/${own.id}`))).toMatch(
    /STAFF ONLY.*STAFF ONLY/,
  );
  expect(
    (await desk.refused.get('/reservations', { format: 'csv', sheet: 'reservations' })).status,
  ).toBe(403);
});

test('a product outside an agent’s terms does not exist for it', async () => {
  const { items } = await desk.get('/agent/departures', { date: '2027-05-14' });
  expect(items.map(({ id }) => id)).toEqual([tour.id]);
  expect((await desk.refused.get(`/agent/products/${withheld.id}`)).status).toBe(404);
  expect(
    (await desk.refused.post('/agent/reservations', booking(withheld, { collects: 'AGENT' })))
      .status,
  ).toBe(404);
});

test('naming an agent that one does not work for opens nothing', async () => {
  const headers = { 'kervan-agent': rival.agentId };
  expect((await desk.send('GET', '/reservations', { headers })).body).toMatchObject({
    status: 403,
    code: 'no_agent',
  });
  const question = { route: 'POST /agent/reservations', key: 'key of Rival' };
  expect((await desk.refused.post('/idempotency-keys/close', question, headers)).status).toBe(403);
  expect(await desk.post('/idempotency-keys/close', question)).toEqual({ resultId: null });
});
