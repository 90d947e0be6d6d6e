import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, inject, test } from 'vitest';
import { readConfig } from '../../src/server/config';
import { openEngine } from '../../src/server/open-data';
import { migrate } from '../../src/server/platform/db/migrate';
import { createLogger } from '../../src/server/platform/log';
import { runSql } from '../support/cluster';
import { newPlace } from '../support/templates';

// Release 0.1.0 kept these facts in the history alone. The upgrade copies them into columns.

const { variables, discard } = await newPlace(inject('templates'));
afterAll(discard);
const sql = (text) => runSql(variables.DATABASE_URL, text);
await sql(gunzipSync(readFileSync(new URL('0.1.0/database.sql.gz', import.meta.url))).toString());

// Nobody settled a card payment by hand in the release's data, so this adds what doing so wrote.
const [settled] = await sql(`
  with card as (select * from card_transactions where status = 'SUCCEEDED' and reference <> '' order by ordinal limit 1),
  entry as (
    insert into history (organization_id, subject, subject_id, subject_name, root_id, action, reason, changes, at)
    select organization_id, 'Reservation', reservation_id, '', reservation_id, 'card_settle', reference, '[]', updated_at from card
  )
  select id from card`);

const config = readConfig(variables);
const engine = await openEngine(config, variables.DATA_DIR, createLogger(config.logLevel));
await migrate(engine).finally(() => engine.close());

test.each([
  ['request', 'requested_at'],
  ['confirm', 'confirmed_at'],
  ['cancel', 'cancelled_at'],
])('a reservation gets the moment of its "%s" as %s', async (action, column) => {
  const recorded = await sql(
    `select root_id as id, at from history where subject = 'Reservation' and action = '${action}' order by 1`,
  );
  expect(recorded.length).toBeGreaterThan(0);
  expect(
    await sql(
      `select id, ${column} as at from reservations where ${column} is not null order by 1`,
    ),
  ).toEqual(recorded);
});

test('a card payment that was settled by hand is marked, and is final again afterwards', async () => {
  expect(await sql('select id from card_transactions where is_settled_by_hand')).toEqual([settled]);
  await expect(
    sql(`update card_transactions set amount = 1 where id = '${settled.id}'`),
  ).rejects.toThrow('append-only');
});
