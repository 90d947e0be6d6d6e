import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, expect, inject, test } from 'vitest';
import { readConfig } from '../../src/server/config';
import { openEngine } from '../../src/server/open-data';
import { migrate } from '../../src/server/platform/db/migrate';
import { createLogger } from '../../src/server/platform/log';
import { runSql } from '../support/cluster';
import { newPlace } from '../support/templates';

// Release 0.1.0 showed each listed product as it was, and only flagged a change. The upgrade makes
// what was shown the approved revision.

const { variables, discard } = await newPlace(inject('templates'));
afterAll(discard);
const sql = (text) => runSql(variables.DATABASE_URL, text);
await sql(gunzipSync(readFileSync(new URL('0.1.0/database.sql.gz', import.meta.url))).toString());
await sql(
  `update products set content = jsonb_set(content, '{EN,summary}', '"Cheaper direct"') where code = 'BALLOON'`,
);

const config = readConfig(variables);
const engine = await openEngine(config, variables.DATA_DIR, createLogger(config.logLevel));
await migrate(engine).finally(() => engine.close());

test('each approved listing keeps what it showed, and the others have no revision', async () => {
  expect(
    await sql(`select distinct l.status, approved_content = revision_of(p.id)
        and approved_content -> 'content' = p.content
        and jsonb_array_length(approved_content -> 'images') = (select count(*) from media where owner_id = p.id)
        and approved_packages ?& array(select id::text from packages where product_id = p.id and status = 'PUBLISHED') as kept
      from listings l join products p on p.id = product_id order by 1`),
  ).toEqual([
    { status: 'CONFIRMED', kept: true },
    { status: 'PENDING_CONFIRMATION', kept: null },
    { status: 'READY_FOR_MARKETPLACE', kept: true },
    { status: 'REJECTED', kept: null },
  ]);
});

test('those that were flagged wait for review, beside what their reviewer had read', async () => {
  expect(
    await sql(`select code, edit_status, array(select key from jsonb_each(approved_content) where value <> last_reviewed -> key) as differing
      from listings join products p on p.id = product_id where edit_status is not null order by 1`),
  ).toEqual([
    { code: 'BALLOON', edit_status: 'WAITING', differing: ['content'] },
    { code: 'BOAT', edit_status: 'WAITING', differing: ['images'] },
  ]);
});
