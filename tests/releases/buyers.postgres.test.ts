import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, inject, test } from 'vitest';
import { readConfig } from '../../src/server/config';
import { openEngine } from '../../src/server/open-data';
import { migrate } from '../../src/server/platform/db/migrate';
import { createLogger } from '../../src/server/platform/log';
import { runSql } from '../support/cluster';
import { newPlace } from '../support/templates';

// Release 0.1.0 knew who pays only from the channel. The upgrade names each buyer and debtor.

const { variables, discard } = await newPlace(inject('templates'));
afterAll(discard);
const sql = (text) => runSql(variables.DATABASE_URL, text);
await sql(gunzipSync(readFileSync(new URL('0.1.0/database.sql.gz', import.meta.url))).toString());
const linesBefore = await sql('select * from ledger_lines order by id');

const config = readConfig(variables);
const engine = await openEngine(config, variables.DATA_DIR, createLogger(config.logLevel));
await migrate(engine).finally(() => engine.close());

test('a partner owes what was sold through it, and the guest everything else', async () => {
  expect(
    await sql(`select distinct channel = 'PARTNER' as resold, buyer, debtor, debtor_id = partner_id as by_it
      from ledger_lines join reservations on reservations.id = reservation_id
      where account = 'GUEST_BALANCE' order by 1`),
  ).toEqual([
    { resold: false, buyer: 'GUEST', debtor: 'GUEST', by_it: null },
    { resold: true, buyer: 'PARTNER', debtor: 'PARTNER', by_it: true },
  ]);
});

test('every line is otherwise as it was, and the ledger is append-only again', async () => {
  expect(await sql('select * from ledger_lines order by id')).toMatchObject(linesBefore);
  await expect(sql('update ledger_lines set note = null')).rejects.toThrow('append-only');
});
