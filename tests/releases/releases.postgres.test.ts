import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { addDays } from '../../src/shared/dates';
import { differencesIn } from '../support/check';
import { testClock } from '../support/clock';
import { runSql } from '../support/cluster';
import { runCommand } from '../support/command';
import { driverOf } from '../support/kervan';
import { newPlace } from '../support/templates';
import { readEverything } from './read-everything';

// Each folder here holds one installation as a release left it, in three forms, and what that
// release answered about it. capture.ts makes such a folder, and none is ever made again.

const templates = inject('templates');
const releases = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

async function emptyPlace(engine) {
  const where = engine === 'embedded' ? { folder: templates.folder } : templates;
  const { variables, discard } = await newPlace(where);
  onTestFinished(discard);
  // The key comes with the data.
  return { ...variables, SECRET_KEY: '' };
}

/** The answers that have changed on purpose. */
function asAnsweredToday(field, value) {
  // In the demo, test payments now stand in for real ones.
  if (field === 'hasTestPayments') return false;
  // A payout needs an approved IBAN, and the release's suppliers have none.
  if (value?.total > 0 && value.actions?.includes('pay')) return { ...value, actions: [] };
  // A partner's net price has a line of its own kind.
  if (value?.quote && value.partner && value.overrideReason === null) {
    for (const line of value.quote.lines)
      if (line.rule === 'PRICE_OVERRIDE') line.rule = 'NET_PRICE';
  }
  return value;
}

describe.each(releases)('what release %s stored', (release) => {
  const file = (name) => path.join(import.meta.dirname, release, name);
  const unpacked = (name) => gunzipSync(readFileSync(file(name))).toString();
  const { at, replies } = JSON.parse(unpacked('replies.json.gz'), asAnsweredToday);
  const unpackDataDir = ({ DATA_DIR }, ...options) =>
    execFileSync('tar', ['-xf', file('data-dir.tar.xz'), '-C', DATA_DIR, ...options]);

  async function expectWhole(variables) {
    const running = await startKervan(readConfig(variables), { clock: testClock(at), demo: {} });
    onTestFinished(running.close);
    const kervan = driverOf(running.url, running.services);
    const today = await readEverything(kervan.as('admin@demo.test'), kervan.url);
    for (const [address, reply] of Object.entries(replies))
      expect.soft({ reply: today[address] }, address).toMatchObject({ reply });

    // Before there were duties, every admin could do everything.
    expect(await kervan.sql('select distinct role, duties from users order by role')).toEqual([
      { role: 'admin', duties: ['owner'] },
      { role: 'client', duties: [] },
    ]);

    const supplier = kervan.as('supplier@demo.test');
    const [{ id }] = (await supplier.get('/products', { q: 'BALLOON' })).items;
    const [{ id: packageId }] = (await supplier.get(`/products/${id}/packages`)).items;
    const date = addDays(at.slice(0, 10), 60);
    const [{ time }] = (
      await supplier.get(`/packages/${packageId}/departures`, { from: date, to: date })
    ).items;
    const booked = await supplier.post('/reservations', {
      ...{ packageId, date, time, guests: [{ type: 'ADULT' }] },
      ...{ contact: { name: 'Ayşe Öz' }, answerLater: true, confirm: true },
    });
    expect(booked.status).toBe('CONFIRMED');
    expect((await kervan.as('other@demo.test').refused.get(`/products/${id}`)).status).toBe(404);

    expect(await differencesIn(kervan)).toEqual([]);
  }

  test('opens whole from its embedded folder', async () => {
    const variables = await emptyPlace('embedded');
    unpackDataDir(variables);
    await expectWhole(variables);
  });

  test('opens whole from its PostgreSQL database', async () => {
    const variables = await emptyPlace('postgres');
    unpackDataDir(variables, '--exclude=database');
    await runSql(variables.DATABASE_URL, unpacked('database.sql.gz'));
    await expectWhole(variables);
  });

  test('passes kervan check before it is upgraded', async () => {
    const variables = await emptyPlace('postgres');
    unpackDataDir(variables, '--exclude=database');
    await runSql(variables.DATABASE_URL, unpacked('database.sql.gz'));
    expect((await runCommand(['check'], variables)).stdout).toBe(
      'seats     ok\nledger    ok\npayments  ok\nfiles     ok\n',
    );
  });

  test('opens whole from its backup', async () => {
    const variables = await emptyPlace('postgres');
    expect((await runCommand(['restore', file('backup.zip')], variables)).stdout).toContain(
      'Restored',
    );
    await expectWhole(variables);
  });
});
