import { describe, expect, test } from 'vitest';
import {
  amounts,
  column,
  inCash,
  openDrawerOf,
  sell,
  setRates,
} from '../../../../../tests/support/cash';
import { differencesIn } from '../../../../../tests/support/check';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { csvRecords } from '../../../../../tests/support/sheets';
import { addTour } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY, localDateAt } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier, { quota: { capacity: 500 } });
const organization = `/organizations/${supplier.organizationId}`;
let { ratesVersion } = await setRates(supplier);

const newClerk = () => addStaff(kervan, supplier, 'SALES');
/** A reservation of €400. */
const newSale = async (fields?) => `/reservations/${(await sell(supplier, tour, fields)).id}`;
const paying = (cash, more?) => ({ balance: 40_000, tenders: inCash(cash), ratesVersion, ...more });
const open = (person, float = {}) => person.post('/drawers', { float: amounts(float) });
const held = async ({ id }) => column(await supplier.get(`/drawers/${id}`));
const statusesOf = async (calls) => (await Promise.all(calls)).map(({ status }) => status).sort();

describe('tenders', () => {
  test('a supplier that has opened no drawer takes any currency, and gets no drawer', async () => {
    const path = await newSale();
    await supplier.post(`${path}/tenders`, paying({ USD: 11_000, EUR: 5000 }, { reference: 'R1' }));
    expect((await supplier.get(`${path}/payments`)).items).toMatchObject([
      {
        amount: 10_000,
        currency: 'EUR',
        reference: 'R1',
        tender: { currency: 'USD', handed: 11_000 },
      },
      { amount: 5000, reference: 'R1', tender: null },
    ]);
    const again = paying({ EUR: 100 }, { balance: 25_000, reference: 'r-1' });
    expect((await supplier.refused.post(`${path}/tenders`, again)).code).toBe('reference_recorded');
    expect((await supplier.get('/drawers')).total).toBe(0);
  });

  test('a rate or a balance that has changed since it was shown records nothing', async () => {
    const path = await newSale();
    const shown = paying({ EUR: 100, USD: 11_000 });
    await setRates(supplier, { USD: 1.2 });
    ({ ratesVersion } = await setRates(supplier));
    const refusal = (body) => supplier.refused.post(`${path}/tenders`, body);
    expect([
      (await refusal(shown)).code,
      (await refusal({ ...shown, ratesVersion: undefined })).errors[0].code,
      (await refusal(paying({ EUR: 100 }, { balance: 39_000 }))).code,
      (await refusal(paying({ EUR: 100, GBP: 100 }))).code,
    ]).toEqual(['rates_changed', 'rates_version_needed', 'balance_changed', 'no_desk_rate']);
    expect((await supplier.get(path)).received).toBe(0);
    expect((await setRates(supplier)).ratesVersion).toBe(ratesVersion);
  });

  test('a pair of currencies has one rate, and a stale form does not replace the rates', async () => {
    const rate = (unit, currency) => ({ unit, currency, rate: 1_000_000 });
    const refusal = (rates, version = ratesVersion) =>
      supplier.refused.put(`${organization}/desk-rates`, { rates, version });
    expect((await refusal([rate('EUR', 'USD'), rate('USD', 'EUR')])).errors[0].path).toBe(
      'rates.1.currency',
    );
    expect((await refusal([rate('EUR', 'EUR')])).errors[0].code).toBe('same_currency');
    expect((await refusal([], 1)).code).toBe('stale_version');
  });

  test('a currency that the guest did not pay in is refunded at today’s rate, up to what was paid', async () => {
    const path = await newSale();
    await supplier.post(`${path}/payments`, { method: 'CASH', amount: 10_000 });
    const lira = (amount, version = ratesVersion) => ({
      ...inCash({ TRY: amount })[0],
      ratesVersion: version,
    });
    const refunds = `${path}/tender-refunds`;
    expect((await supplier.refused.post(refunds, lira(100_000, 1))).code).toBe('rates_changed');
    expect((await supplier.post(refunds, lira(100_000))).refunded).toBe(2000);
    expect((await supplier.refused.post(refunds, lira(400_100))).code).toBe('more_than_paid');
  });
});

describe('drawers', () => {
  test('change leaves the drawer in its own currency, and a manager’s correction undoes both there', async () => {
    const [clerk, path] = [await newClerk(), await newSale()];
    const drawer = await open(clerk, { TRY: 300_000 });
    await clerk.post(`${path}/tenders`, paying({ USD: 50_000 }, { changeCurrency: 'TRY' }));
    expect(await held(drawer)).toEqual({ USD: 50_000, TRY: 27_273 });
    const correction = { ...inCash({ USD: 44_000 })[0], lowersPrice: false };
    expect((await supplier.post(`${path}/tender-refunds`, correction)).balance).toBe(40_000);
    expect(await held(drawer)).toEqual({ TRY: 300_000 });
  });

  test('cash with no drawer open begins one, by any route, and a transfer or an admin’s entry does not', async () => {
    const [clerk, path] = [await newClerk(), await newSale()];
    await clerk.post(`${path}/payments`, { method: 'TRANSFER', amount: 100 });
    await admin.post(`${path}/payments`, { method: 'CASH', amount: 100 });
    expect(await openDrawerOf(clerk)).toBeUndefined();
    const pay = async () =>
      clerk.post(`${await newSale()}/payments`, { method: 'CASH', amount: 700 });
    await Promise.all([pay(), pay()]);
    expect((await clerk.get('/drawers')).items.map((each) => column(each))).toEqual([
      { EUR: 1400 },
    ]);
    expect((await clerk.refused.post('/drawers', {})).code).toBe('drawer_open');
  });

  test('expenses and hand-overs take no more than is there, and opposite hand-overs both pass', async () => {
    const [a, b] = [await newClerk(), await newClerk()];
    const [first, second] = [await open(a, { TRY: 10_000 }), await open(b, { TRY: 10_000 })];
    const move = (client, { id }, kind, amount, more?) =>
      client.post(`/drawers/${id}/moves`, { kind, currency: 'TRY', amount, note: 'Fuel', ...more });
    await move(a, first, 'EXPENSE', 1500);
    await move(a, first, 'EXPENSE_RETURNED', 500);
    await move(a, first, 'HAND_OVER', 2000);
    await Promise.all([
      move(a, first, 'HAND_OVER', 3000, { toDrawerId: second.id }),
      move(b, second, 'HAND_OVER', 1000, { toDrawerId: first.id }),
    ]);
    expect((await a.get(`/drawers/${first.id}`)).sums).toMatchObject([
      { float: 10_000, expenses: 1000, handedOver: 4000, expected: 5000 },
    ]);
    expect(await held(second)).toEqual({ TRY: 12_000 });
    expect([
      (await move(a.refused, first, 'EXPENSE', 5001)).code,
      (await move(a.refused, first, 'EXPENSE_RETURNED', 1001)).code,
      (await move(a.refused, first, 'HAND_OVER', 1, { toDrawerId: first.id })).code,
      (await move(a.refused, first, 'EXPENSE', 1, { note: '' })).errors[0].path,
      (await move(a.refused, second, 'EXPENSE', 1)).status,
      (await a.refused.post('/drawers', { holderId: b.id })).status,
    ]).toEqual(['more_than_in_drawer', 'more_than_spent', 'not_a_recipient', 'note', 404, 403]);
  });

  test('a count is refused if the drawer has moved, leaves out a currency, or comes twice', async () => {
    const clerk = await newClerk();
    const { id, version: shown } = await open(clerk, { TRY: 1000 });
    await clerk.post(`${await newSale()}/tenders`, paying({ EUR: 500 }));
    const { version } = await clerk.get(`/drawers/${id}`);
    const count = (client, counted, seen = version) =>
      client.post(`/drawers/${id}/close`, { version: seen, counted: amounts(counted) });
    expect((await count(clerk.refused, { TRY: 1000, EUR: 0 }, shown)).code).toBe('drawer_moved');
    expect((await count(clerk.refused, { TRY: 1000 })).errors[0].code).toBe('currency_not_counted');
    const closed = await count(clerk, { TRY: 1000, EUR: 0, GBP: 200 });
    expect(column(closed, 'difference')).toEqual({ EUR: -500, GBP: 200 });
    expect(csvRecords(await clerk.get('/drawers', { format: 'csv' }))).toMatchObject([
      { Currency: 'TRY', Counted: '10.00' },
      { Currency: 'EUR', Expected: '5.00', Difference: '-5.00' },
      { Currency: 'GBP', Difference: '2.00' },
    ]);
    expect((await count(clerk.refused, {}, closed.version)).code).toBe('drawer_closed');
  });

  test('a payment that races a count is either in it, and turns it back, or begins the next shift', async () => {
    const clerk = await newClerk();
    const path = await newSale();
    // Each round the count sets out a few requests later, so that it meets another step of the payment.
    async function countAfter(requests, id, body) {
      for (let sent = 1; sent < requests; sent++) await clerk.get('/auth/me');
      return clerk.send('POST', `/drawers/${id}/close`, { body });
    }
    for (let round = 1; round <= 6; round++) {
      const { id, version, sums } = (await openDrawerOf(clerk)) ?? (await open(clerk));
      const counted = amounts(column({ sums }));
      const [, closing] = await Promise.all([
        clerk.post(`${path}/payments`, { method: 'CASH', amount: 100 }),
        countAfter(round, id, { version, counted }),
      ]);
      if (closing.status === 200) expect(column(closing.body, 'difference')).toEqual({});
      else expect(closing.body.code).toBe('drawer_moved');
    }
    const { items } = await clerk.get('/drawers');
    expect(items.reduce((total, each) => total + (column(each).EUR ?? 0), 0)).toBe(600);
  });

  test('a manager counts the drawer of a person who has left, and nobody can hand cash to it', async () => {
    const [gone, other] = [await newClerk(), await newClerk()];
    const { id, version } = await supplier.post('/drawers', {
      holderId: gone.id,
      float: amounts({ EUR: 900 }),
    });
    const own = await open(other, { EUR: 100 });
    await supplier.post(`/staff/${gone.id}/deactivate`);
    const handOver = { kind: 'HAND_OVER', currency: 'EUR', amount: 1, toDrawerId: id };
    expect((await other.refused.post(`/drawers/${own.id}/moves`, handOver)).code).toBe(
      'not_a_recipient',
    );
    await supplier.delete(`/staff/${gone.id}`);
    expect(
      await supplier.post(`/drawers/${id}/close`, { version, counted: amounts({ EUR: 900 }) }),
    ).toMatchObject({ name: 'Staff SALES', isHolderActive: false, closedBy: 'Deniz Kaya' });
  });

  test('erasing a person takes their address out of a drawer’s notes', async () => {
    const clerk = await newClerk();
    const email = 'lena@example.test';
    await supplier.post(`${await newSale({ contact: { name: 'Lena Vogt', email } })}/cancel`);
    const { id } = await open(clerk, { EUR: 900 });
    const taxi = {
      kind: 'EXPENSE',
      currency: 'EUR',
      amount: 900,
      note: `Taxi, Lena Vogt ${email}`,
    };
    const { version } = await clerk.post(`/drawers/${id}/moves`, taxi);
    await clerk.post(`/drawers/${id}/close`, { version, counted: [], note: `Ask ${email}` });
    expect((await supplier.post('/personal-data/erase', { email })).mentions).toMatchObject([
      { kind: 'DRAWER', id, link: `/cash/drawers/${id}` },
    ]);
    const read = [await clerk.get(`/drawers/${id}`), await clerk.get(`/drawers/${id}/moves`)];
    expect(JSON.stringify(read)).not.toContain(email);
  });
});

test('a guide sees and collects what is due only where a manager allows it, and two taps collect once', async () => {
  const guides = [
    await addStaff(kervan, supplier, 'GUIDE'),
    await addStaff(kervan, supplier, 'GUIDE'),
  ];
  const date = '2027-06-01';
  const path = await newSale({ date });
  const entry = async () => (await guides[0].get('/manifest', { date })).items[0].entries[0];
  const sheet = async () =>
    String(await guides[0].get('/manifest/export', { date, format: 'csv' }));
  const tap = (guide, body = paying({ EUR: 40_000 })) =>
    guide.send('POST', `${path}/collect`, { body });

  expect(await entry()).toMatchObject({ balanceOpen: true, toCollect: null, canCollect: false });
  expect(await sheet()).not.toContain('400.00');
  const refused = await tap(guides[0], paying({ EUR: 1 }, { balance: 1 }));
  expect([refused.status, refused.body.params]).toEqual([403, {}]);

  await supplier.put(`${organization}/cash-settings`, { guidesCollect: true });
  expect(await entry()).toMatchObject({ toCollect: { amount: 40_000 }, canCollect: true });
  expect(await sheet()).toContain('400.00');
  expect(await statusesOf([...guides, ...guides].map((guide) => tap(guide)))).toEqual([
    201, 409, 409, 409,
  ]);
  expect(await entry()).toMatchObject({ balanceOpen: false, canCollect: false });
  const drawers = await Promise.all(guides.map(openDrawerOf));
  expect(drawers.filter(Boolean).map((each) => column(each))).toEqual([{ EUR: 40_000 }]);
  expect((await guides[0].refused.get(path)).status).toBe(403);
});

test('the end of the day has takings by person, method and currency, and so has its sheet', async () => {
  kervan.clock.advance(DAY);
  const date = localDateAt(kervan.clock.now(), 'Europe/Istanbul');
  await supplier.put(`${organization}/cash-settings`, { opensDrawers: false });
  const [clerk, path] = [await newClerk(), await newSale()];
  const drawer = await open(clerk, { TRY: 100_000 });
  await supplier.post(`${path}/payments`, { method: 'CASH', amount: 10_000 });
  const tenders = [...inCash({ USD: 23_100 }), ...amounts({ EUR: 10_000 }, { method: 'TERMINAL' })];
  await clerk.post(
    `${path}/tenders`,
    paying({}, { balance: 30_000, tenders, changeCurrency: 'TRY' }),
  );
  await supplier.post(`${path}/refunds`, { method: 'CASH', amount: 2500 });

  const { takings, drawers } = await supplier.get(`${organization}/end-of-day`, { date });
  expect(takings.map(Object.values)).toEqual([
    ['Deniz Kaya', 'CASH', 'EUR', 10_000, 2500, 7500, 7500],
    ['Staff SALES', 'CASH', 'TRY', -50_000, 0, -50_000, 0],
    ['Staff SALES', 'CASH', 'USD', 23_100, 0, 23_100, 0],
    ['Staff SALES', 'TERMINAL', 'EUR', 10_000, 0, 10_000, 0],
  ]);
  expect(drawers.filter(({ status }) => status === 'CLOSED')).toEqual([]);
  expect(column(drawers.find(({ id }) => id === drawer.id))).toEqual({ TRY: 50_000, USD: 23_100 });
  const rows = csvRecords(
    await supplier.get(`${organization}/end-of-day/export`, { date, format: 'csv' }),
  );
  expect(rows[0]).toMatchObject({ Person: 'Deniz Kaya', Taken: '100.00', Net: '75.00' });
  expect(rows).toContainEqual(
    expect.objectContaining({ Kind: 'Drawer', Float: '1000.00', Expected: '500.00' }),
  );
});

test('the check agrees with all of this, and finds moves that the ledger does not have', async () => {
  expect(await differencesIn(kervan)).toEqual([]);
  await kervan.sql(`insert into drawer_moves (organization_id, drawer_id, kind, amount, currency, payment_id, other_drawer_id, at)
    (select organization_id, drawer_id, kind, 1, currency, payment_id, other_drawer_id, at from drawer_moves where kind = 'DIFFERENCE' limit 1)
    union all (select organization_id, drawer_id, kind, 1, currency, payment_id, other_drawer_id, at from drawer_moves where kind = 'CHANGE' limit 1)
    union all (select organization_id, drawer_id, kind, 1, currency, payment_id, other_drawer_id, at from drawer_moves where kind = 'RECEIVED' limit 1)`);
  const found = (await differencesIn(kervan)).join('\n');
  for (const words of [
    /holds .*, and the ledger has/,
    /still holds/,
    /handed each other/,
    /its drawer has/,
    /CASH_DIFFERENCES/,
  ])
    expect(found).toMatch(words);
});
