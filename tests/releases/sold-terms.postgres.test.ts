import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, inject, test } from 'vitest';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { priceDifferences } from '../../src/server/domains/console/backups/check-prices';
import { rowsOf } from '../../src/server/platform/db/rows';
import { testClock } from '../support/clock';
import { runSql } from '../support/cluster';
import { sameGuests } from '../support/desk';
import { driverOf } from '../support/kervan';
import { newPlace } from '../support/templates';

// Release 0.1.0 kept only the quote, and one line for every adjustment. The upgrade gives each
// reservation its terms and its list of adjustments.

const file = (name) => path.join(import.meta.dirname, '0.1.0', name);
const place = await newPlace(inject('templates'));
const variables = { ...place.variables, SECRET_KEY: '' };
const sql = (text) => runSql(variables.DATABASE_URL, text);
execFileSync('tar', [
  '-xf',
  file('data-dir.tar.xz'),
  '-C',
  variables.DATA_DIR,
  '--exclude=database',
]);
await sql(gunzipSync(readFileSync(file('database.sql.gz'))).toString());

/** Gives a reservation of four adults at €200 another total, as the release did. */
const setTotal = (reference, total, more = '') =>
  sql(`update reservations set total = ${total}, charged = ${total} ${more},
    quote = quote || jsonb_build_object('total', ${total}, 'tax', ${total / 6}, 'lines', (quote -> 'lines') || jsonb_build_object(
      'rule', 'PRICE_OVERRIDE', 'package', quote #> '{lines,0,package}', 'contract', null, 'guestType', null, 'rate', null,
      'quantity', 1, 'unitAmount', null, 'amount', ${total} - total, 'tax', ${total / 6} - (quote ->> 'tax')::int, 'taxRate', null))
    where reference = '${reference}'`);
const its = (column, reference) =>
  `(select ${column} from reservations where reference = '${reference}')`;

const [OVERRIDDEN, WAIVED, KEPT, PARTNERS, PARTNERS_OVERRIDDEN] =
  'SS2626 69D2K3 9ZCMZ4 FNM5GD HBJR5J'.split(' ');
const [FAMILY, GROUP, CITIZENS, UNEDITED] = 'D25R4Z RBBCKV N6KV4S J9KNSV'.split(' ');

await setTotal(OVERRIDDEN, 60_000, `, override_reason = 'Returning guests'`);
await setTotal(KEPT, 54_000);
await setTotal(
  PARTNERS_OVERRIDDEN,
  60_000,
  `, override_reason = 'Late pick-up', channel = 'PARTNER',
    partner_id = ${its('partner_id', PARTNERS)}, partner_terms = ${its('partner_terms', PARTNERS)}`,
);
await sql(`
  update reservations set waived = 20000, charged = 60000 where reference = '${WAIVED}';
  update guests set nationality = 'TR', birth_date = case type when 'CHILD' then date '2016-01-01' end
    where reservation_id = ${its('id', FAMILY)};

  -- The products have been edited since.
  update quota_contracts set capacity = 100 where product_id = ${its('product_id', OVERRIDDEN)};
  update rates set amount = amount * 2 where package_id in (${its('package_id', FAMILY)}, ${its('package_id', CITIZENS)});
  update guest_types set strategy = 'FREE', max_age = 9 where type = 'CHILD' and product_id = ${its('product_id', FAMILY)};
  update products set citizen_discount = '{"country": "TR", "rate": 1500}'
    where id in (${its('product_id', FAMILY)}, ${its('product_id', CITIZENS)});
  update guest_types set strategy = 'PER_PERSON' where product_id in (${its('product_id', GROUP)}, ${its('product_id', CITIZENS)});
  delete from rates where package_id = ${its('package_id', GROUP)}`);

const AMOUNTS = `select reference, total, retained, waived, charged, received, refunded, quote -> 'tax' as tax,
  (select jsonb_agg(array[account, amount::text] order by id) from ledger_lines where reservation_id = reservations.id) as ledger
  from reservations order by 1`;
const before = await sql(AMOUNTS);

const clock = testClock('2027-01-01T00:36:06Z');
const running = await startKervan(readConfig(variables), { clock, demo: {} });
afterAll(() => running.close().finally(place.discard));
const after = await sql(AMOUNTS);
const kervan = driverOf(running.url, running.services);
const supplier = kervan.as('supplier@demo.test');

async function read(reference) {
  const [{ id }] = await sql(`select ${its('id', reference)} as id`);
  return supplier.get(`/reservations/${id}`);
}

async function chargedAfter({ id }, input) {
  const { reasons, charged } = await supplier.post(`/reservations/${id}/changes/preview`, input);
  expect(reasons).toEqual([]);
  return charged;
}
const without1st = (made) => chargedAfter(made, { guests: sameGuests(made).slice(1) });
const withOneMore = (made, guest = { type: 'ADULT' }) =>
  chargedAfter(made, { guests: [...sameGuests(made), guest] });

test('every reservation keeps its amounts and its ledger, which follow from its adjustments', async () => {
  expect(after).toEqual(before);
  expect(await kervan.system.transaction(({ db }) => rowsOf(db, priceDifferences))).toEqual([]);
});

test.each([
  [OVERRIDDEN, [{ kind: 'OVERRIDE', amount: -20_000, reason: 'Returning guests' }], 45_000, 80_000],
  [WAIVED, [{ kind: 'GOODWILL', amount: -20_000 }], 45_000, 80_000],
  [KEPT, [{ kind: 'KEPT_PRICE', amount: -26_000 }], 54_000, 100_000],
  [PARTNERS, [{ kind: 'NET_PRICE', amount: -8000 }], 16_000, 48_000],
  [
    PARTNERS_OVERRIDDEN,
    [
      { kind: 'NET_PRICE', amount: -16_000 },
      { kind: 'OVERRIDE', amount: -4000, reason: 'Late pick-up' },
    ],
    45_000,
    76_000,
  ],
])(
  '%s has the adjustments %j, which follow its party',
  async (reference, adjustments, fewer, more) => {
    const made = await read(reference);
    expect(made.adjustments).toMatchObject(adjustments);
    expect([await without1st(made), await withOneMore(made)]).toEqual([fewer, more]);
  },
);

test('the quote wins over rates, strategies, age bands and discounts that were edited since', async () => {
  const family = await read(FAMILY);
  const departure = { packageId: family.package.id, date: '2027-01-16', time: family.time };
  expect(await without1st(family)).toBe(36_000);
  expect(await chargedAfter(family, { departure })).toBe(56_000);

  const citizens = await read(CITIZENS);
  expect(await withOneMore(citizens, { type: 'ADULT', nationality: 'TR' })).toBe(150_000);
  expect(await withOneMore(citizens, { type: 'CHILD' })).toBe(125_000);
  expect(await withOneMore(await read(GROUP))).toBe(4500);
});

test('a rate that the quote lacks is taken from the product, and is frozen from then on', async () => {
  await sql(`update rates set amount = 1 where package_id = ${its('package_id', UNEDITED)}`);
  expect(await withOneMore(await read(UNEDITED), { type: 'CHILD' })).toBe(19_600 + 2500);
});
