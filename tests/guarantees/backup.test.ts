import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { openKervan, startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { indexHistory } from '../../src/server/domains/console/audit/history-index';
import { sendRefunds } from '../../src/server/domains/payments/transactions/due-cards';
import { systemContext } from '../../src/server/platform/context';
import { HOUR } from '../../src/shared/dates';
import { addPlatformBank, cardsOf, payOnline, WITH_CARDS } from '../support/cards';
import { testClock } from '../support/clock';
import { runSql } from '../support/cluster';
import { runCommand } from '../support/command';
import { driverOf } from '../support/kervan';
import { addAdmin, addSupplier } from '../support/people';
import { newPlace } from '../support/templates';
import { addDraft, addTour, booking } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const templates = inject('templates');
const folder = await mkdtemp(path.join(tmpdir(), 'kervan-backups-'));
afterAll(() => rm(folder, { recursive: true }));
const kervan = await useKervan({ demo: true });
const [admin, supplier] = ['admin', 'supplier'].map((name) => kervan.as(`${name}@demo.test`));

await addDraft(supplier, { name: 'A "quoted" \\ name\u2028with Şç 🎈' });
await kervan.settled();
await kervan.runJob(indexHistory);
const file = path.join(folder, 'downloaded.zip');
await writeFile(file, await admin.get('/diagnostics/backup'));
const contents = await contentsOf(kervan);

async function contentsOf({ sql }) {
  const tables = await sql(
    `select tablename from pg_tables where schemaname = 'public' and tablename not in ('migrations', 'installation', 'sessions')`,
  );
  const all = {};
  for (const { tablename } of tables)
    all[tablename] = (await sql(`select to_jsonb(own)::text as row from ${tablename} own`))
      .map(({ row }) => row)
      .sort();
  return all;
}

async function newTarget(where = templates) {
  const { variables, discard } = await newPlace(where);
  onTestFinished(discard);
  return variables;
}

async function serve(variables) {
  const running = await startKervan(readConfig(variables), { clock: testClock(), demo: {} });
  onTestFinished(running.close);
  return driverOf(running.url, running.services);
}

test('a backup that is downloaded while the server runs restores whole, and works', async () => {
  const target = await newTarget();
  expect((await runCommand(['restore', file], target)).stdout).toContain('Restored');
  const again = path.join(folder, 'again.zip');
  expect((await runCommand(['backup', again], target)).stdout).toContain('Backed up');

  // A backup of PostgreSQL goes to the embedded database too. The last test goes the other way.
  const targets = [target];
  if (templates.clusterUrl) {
    targets.push({ ...(await newTarget({ folder })), SECRET_KEY: target.SECRET_KEY });
    expect((await runCommand(['restore', again], targets[1])).stdout).toContain('Restored');
  }
  expect(await runCommand(['restore', file], target)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not empty'),
  });

  for (const variables of targets) {
    const restored = await serve(variables);
    expect(await contentsOf(restored)).toEqual(contents);
    const manager = restored.as('supplier@demo.test');
    const [{ id }] = (await manager.get('/documents')).items;
    expect(await manager.get(`/documents/${id}/file`)).toEqual(
      await supplier.get(`/documents/${id}/file`),
    );
    const sale = booking(await addTour(manager), { confirm: true, promoCode: 'GIFT50' });
    expect(await manager.post('/reservations', sale)).toMatchObject({
      status: 'CONFIRMED',
      charged: 35_000,
    });
    expect((await manager.get('/promo-codes', { q: 'EARLYBIRD' })).items[0].uses).toBe(2);
    expect((await restored.as('other@demo.test').refused.get(`/documents/${id}`)).status).toBe(404);
    await expect(restored.sql('delete from ledger_lines')).rejects.toThrow('append-only');
  }
});

test('a damaged archive is refused, and the target stays empty', async () => {
  const target = await newTarget();
  const whole = await readFile(file);
  const flipped = Buffer.from(whole);
  flipped[whole.indexOf('files/media') + 200] ^= 1;
  for (const bytes of [whole.subarray(0, -100), flipped, 'no archive']) {
    await writeFile(path.join(folder, 'damaged.zip'), bytes);
    expect(await runCommand(['restore', path.join(folder, 'damaged.zip')], target)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is damaged'),
    });
  }
  expect((await runCommand(['check'], target)).stderr).toContain('There is no Kervan data');
});

test('a backup that lacks its files fails and replaces nothing, and another program’s database is not restored over', async () => {
  const { variables, discard } = await newPlace(templates, 'demo');
  onTestFinished(discard);
  await rm(path.join(variables.DATA_DIR, 'demo/files/private'), { recursive: true });
  const nightly = path.join(folder, 'nightly.zip');
  await writeFile(nightly, 'last night’s');
  expect(await runCommand(['backup', nightly], variables)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nightly.zip.incomplete'),
  });
  expect(await readFile(nightly, 'utf8')).toBe('last night’s');

  if (!templates.clusterUrl) return;
  const target = await newTarget();
  await runSql(target.DATABASE_URL, 'create view theirs as select 1');
  expect((await runCommand(['restore', file], target)).stderr).toContain('is not empty');
});

test.runIf(templates.clusterUrl)(
  'a trial moves from the embedded database to PostgreSQL under a new key, with its queue',
  async () => {
    const trial = { ...(await newTarget({ folder })), ...WITH_CARDS.settings };
    const running = await startKervan(readConfig(trial), { clock: testClock() });
    const before = driverOf(running.url, running.services);
    const boss = await addAdmin(before);
    const manager = await addSupplier(before, boss);
    const bank = await addPlatformBank(before, manager);
    onTestFinished(bank.close);
    const tour = await addTour(manager);
    const made = [];
    for (const contact of ['First', 'Second'])
      made.push(
        await manager.post(
          '/reservations',
          booking(tour, { confirm: true, contact: { name: contact } }),
        ),
      );
    await payOnline(before, bank, manager, made[0].id);

    await bank.close();
    await manager.post(`/reservations/${made[0].id}/card-refunds`, {
      amount: 100,
      reason: 'Goodwill',
    });
    await before.settled();
    await running.close();

    const waiting = await openKervan(readConfig(trial), { clock: testClock() });
    await systemContext(waiting.services).transaction((tx) => tx.enqueue(sendRefunds, null));
    await waiting.close();
    const [moved, target] = [
      path.join(folder, 'trial.zip'),
      { ...(await newTarget()), ...WITH_CARDS.settings },
    ];
    await runCommand(['backup', moved], trial);
    expect((await runCommand(['restore', moved], target)).stdout).toContain('Restored');
    expect(await runSql(target.DATABASE_URL, 'select name from pgboss.job')).toContainEqual({
      name: 'send-refunds',
    });

    await bank.reopen();

    const production = await startKervan(readConfig(target), { clock: testClock() });
    onTestFinished(production.close);
    const after = driverOf(production.url, production.services);
    const client = after.as(manager.email);
    expect((await payOnline(after, bank, client, made[1].id))().amount).toBe(40_000);

    // The refund that waited may have been sent since the backup, so a person is asked.
    after.clock.advance(HOUR);
    await after.runJob(sendRefunds);
    expect(await cardsOf(client, made[0].id)).toContainEqual(
      expect.objectContaining({ kind: 'REFUND', status: 'UNKNOWN', isTask: true }),
    );
    expect(bank.calls).not.toContain('Credit');
  },
);
