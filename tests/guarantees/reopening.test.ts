/** The parts of starting that differ between the engines. */
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { wipe } from '../../src/server/platform/db/migrate';
import { runCommand } from '../support/command';
import { open, placeFrom, sqlIn } from '../support/start-up';

const templates = inject('templates');

test.runIf(!templates.clusterUrl)(
  'a second process on the same data folder is refused, until the first has gone',
  async () => {
    const variables = await placeFrom('empty');
    const first = await open(variables);
    const second = await runCommand(['serve'], variables);
    await first.close();

    expect(second.code).toBe(1);
    expect(second.stderr).toContain(
      `Another Kervan process is using the data folder ${variables.DATA_DIR}`,
    );
    expect(second.stderr).not.toContain('    at ');
    await (await open(variables)).close();
  },
);

test.runIf(!templates.clusterUrl)(
  'a folder of another engine version is refused with the upgrade step, and kept',
  async () => {
    const variables = await placeFrom('empty');
    const file = path.join(variables.DATA_DIR, 'database/PG_VERSION');
    const version = readFileSync(file);
    writeFileSync(file, '17\n');
    await expect(open(variables)).rejects.toThrow(
      /it is of PostgreSQL 17.*kervan backup.*kervan restore/s,
    );
    rmSync(file);
    await expect(open(variables)).rejects.toThrow('PG_VERSION is missing');

    writeFileSync(file, version);
    const mended = await open(variables);
    onTestFinished(mended.close);
    expect(await sqlIn(mended, `select from destinations where code = 'TR'`)).toHaveLength(1);
  },
);

test.runIf(!templates.clusterUrl)(
  'a folder that has lost its key or its database gets no new one',
  async () => {
    const [keyless, emptied] = [await placeFrom('empty'), await placeFrom('empty')];
    rmSync(path.join(keyless.DATA_DIR, 'secret-key'));
    await expect(open(keyless)).rejects.toThrow('The secret key does not match');
    expect(existsSync(path.join(keyless.DATA_DIR, 'secret-key'))).toBe(false);
    expect(
      (await runCommand(['backup', path.join(keyless.DATA_DIR, 'a.zip')], keyless)).stderr,
    ).toContain('cannot be restored');

    rmSync(path.join(emptied.DATA_DIR, 'database'), { recursive: true });
    await expect(open(emptied)).rejects.toThrow('its folder database is gone');
  },
);

test('on the system’s clock, scheduled jobs run by themselves', async () => {
  const running = await startKervan(readConfig(await placeFrom('empty')), {});
  onTestFinished(running.close);
  const done = `select name from pgboss.job where state = 'completed'`;
  await expect
    .poll(async () => (await sqlIn(running, done)).map(({ name }) => name), { timeout: 100_000 })
    .toEqual(expect.arrayContaining(['sweep-lapsed-reservations', 'remind-of-reservations']));
});

test('a database that was wiped, as a reset of the demo does, starts anew', async () => {
  const variables = await placeFrom('empty');
  const first = await open(variables);
  await sqlIn(first, `update destinations set name = 'Renamed'`);
  await first.queue.stop();
  await wipe(first.services.engine);
  await first.close();

  const second = await open(variables);
  onTestFinished(second.close);
  expect(await sqlIn(second, `select name from destinations where code = 'TR'`)).toEqual([
    { name: 'Türkiye' },
  ]);
});
