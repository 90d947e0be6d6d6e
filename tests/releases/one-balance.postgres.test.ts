import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, inject, test } from 'vitest';
import { readConfig } from '../../src/server/config';
import { openEngine } from '../../src/server/open-data';
import { migrate } from '../../src/server/platform/db/migrate';
import { createLogger } from '../../src/server/platform/log';
import { runSql } from '../support/cluster';
import { newPlace } from '../support/templates';

const { variables, discard } = await newPlace(inject('templates'));
afterAll(discard);
const sql = (text) => runSql(variables.DATABASE_URL, text);
await sql(gunzipSync(readFileSync(new URL('0.1.0/database.sql.gz', import.meta.url))).toString());

// The release's data has no open refund and no key, so this adds them as the release wrote them.
const [sale, retried] = await sql(
  `select id, reservation_id from card_transactions where kind = 'PAYMENT' and status = 'SUCCEEDED' order by ordinal limit 2`,
);
await sql(`
  insert into card_transactions (organization_id, reservation_id, kind, charge_id, terminal_id, terminal_name,
    is_test, collector, status, amount, currency, card_total, card_currency, surcharge, instalments, tells_guest, created_at, updated_at)
  select organization_id, reservation_id, 'REFUND', id, terminal_id, terminal_name,
    is_test, collector, state, part, currency, part, card_currency, 0, 1, tells, created_at, updated_at
  from card_transactions join (values
    ('${sale.id}'::uuid, 1, 'PENDING', false), ('${sale.id}', 2, 'FAILED', false), ('${sale.id}', 4, 'UNKNOWN', false),
    ('${sale.id}', 8, 'PENDING', true), ('${retried.id}', 16, 'PENDING', false)
  ) refunds (id, part, state, tells) using (id);

  insert into history (organization_id, subject, subject_id, subject_name, root_id, action, changes, at)
  select organization_id, 'Reservation', id, '', id, 'card_retry', '[]', now()
  from reservations where id = '${retried.reservation_id}';

  insert into idempotency_keys (actor_id, route, key, request_hash, result_id, created_at)
  select gen_random_uuid(), route, 'key', '', result, now() from (values
    ('POST /reservations', '${sale.reservation_id}'::uuid),
    ('POST payments', (select id from payments where card_transaction_id = '${sale.id}'))
  ) keys (route, result)`);

const config = readConfig(variables);
const engine = await openEngine(config, variables.DATA_DIR, createLogger(config.logLevel));
await migrate(engine).finally(() => engine.close());

test('a reservation counts its open refunds', async () => {
  expect(
    await sql('select id, refunding::int from reservations where refunding > 0 order by 2'),
  ).toEqual([
    { id: sale.reservation_id, refunding: 15 },
    { id: retried.reservation_id, refunding: 16 },
  ]);
});

test('only a refund that followed the bill, and was certainly not made, can be withdrawn', async () => {
  expect(
    await sql('select amount::int from card_transactions where is_withdrawable order by 1'),
  ).toEqual([{ amount: 1 }, { amount: 2 }]);
});

test('a key still belongs to its route, and gives its reservation', async () => {
  expect(
    await sql(`select route, result_id from idempotency_keys where key = 'key' order by 1`),
  ).toEqual([
    { route: 'POST /reservations', result_id: sale.reservation_id },
    { route: 'POST /reservations/:id/payments', result_id: sale.reservation_id },
  ]);
});
