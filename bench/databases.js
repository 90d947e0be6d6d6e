// The loaded databases stay as they are. A run works on copies of them, and drops those at its end.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { startKervan } from '../src/server/app';
import { readConfig } from '../src/server/config';
import { runSql, startCluster } from '../tests/support/cluster';
import { TODAY } from './builds.js';
import { catchUp, day, PRODUCTS_EACH, RESERVATIONS_EACH } from './load.js';

const POSTGRES = {
  fsync: 'on',
  full_page_writes: 'on',
  shared_buffers: '2GB',
  max_wal_size: '4GB',
  random_page_cost: 1.1,
};

/** The dashboards show the last days, so older data would make them look faster than they are. */
const KEPT_FOR_DAYS = 2;

function digestsOfMigrations() {
  const folder = path.join(TODAY.root, 'migrations');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .map((name) =>
      createHash('sha256')
        .update(readFileSync(path.join(folder, name)))
        .digest('hex'),
    );
}

export async function openDatabases(folder) {
  const cluster = await startCluster(path.join(folder, 'cluster'), POSTGRES);
  const asSuperuser = (text, database = 'postgres') =>
    runSql(`${cluster.url.replace('//kervan@', '//postgres@')}/${database}`, text);
  const variablesOf = (name) => ({
    DATABASE_URL: `${cluster.url}/${name}`,
    DATA_DIR: path.join(folder, 'files'),
    SECRET_KEY: 'a-key-for-the-benchmark-0123456789abcdef',
    PORT: '0',
  });

  /** A database has notes only once it is whole. */
  const notesFile = (name) => path.join(folder, `${name}.json`);
  const notesOf = (name) =>
    existsSync(notesFile(name)) ? JSON.parse(readFileSync(notesFile(name), 'utf8')) : undefined;

  /** Or autovacuum would do it in the middle of a measurement. */
  const vacuum = (name) => asSuperuser('vacuum (freeze, analyze)', name);
  const drop = (name) => asSuperuser(`drop database if exists ${name} with (force)`);
  async function create(name, template) {
    rmSync(notesFile(name), { force: true });
    await drop(name);
    await asSuperuser(
      `create database ${name} owner kervan template ${template} strategy file_copy`,
    );
  }

  /** The data as a build makes it. Its notes are the cast. */
  async function madeBy(build, size) {
    const name = `made_by_${build.name}_${size}`;
    if (notesOf(name)?.madeOn >= day(-KEPT_FOR_DAYS)) return name;
    console.error(
      `Loading ${size} organizations, ${size * PRODUCTS_EACH} products and ${size * RESERVATIONS_EACH} reservations…`,
    );
    await create(name, 'template0');
    const script = ['node_modules/tsx/dist/cli.mjs', 'bench/make-data.js'];
    const child = spawn(
      process.execPath,
      [...script.map((file) => path.join(TODAY.root, file)), String(size), notesFile(name)],
      { cwd: build.root, env: variablesOf(name), stdio: ['ignore', process.stderr, 'inherit'] },
    );
    if ((await once(child, 'exit'))[0] !== 0) throw new Error('The data could not be made');
    await vacuum(name);
    return name;
  }

  /** A copy under today's migrations. It is made again if a migration that it has was edited. */
  async function upgraded(original) {
    const name = `${original}_upgraded`;
    const wanted = { cast: notesOf(original), migrations: digestsOfMigrations() };
    const kept = notesOf(name);
    const canContinue =
      JSON.stringify(kept?.cast) === JSON.stringify(wanted.cast) &&
      kept.migrations.every((digest) => wanted.migrations.includes(digest));
    if (canContinue && kept.migrations.length === wanted.migrations.length) return name;
    if (!canContinue) await create(name, original);

    console.error('Applying today’s migrations…');
    const start = performance.now();
    await catchUp(startKervan(readConfig(variablesOf(name)), {}));
    console.error(`That took ${Math.round((performance.now() - start) / 1000)} s.`);
    writeFileSync(notesFile(name), JSON.stringify(wanted));
    await vacuum(name);
    return name;
  }

  async function dropCopies() {
    const copies = await asSuperuser(
      `select datname from pg_database where datname like 'run\\_%'`,
    );
    for (const { datname } of copies) await drop(datname);
  }
  // A run that was interrupted has left its own.
  await dropCopies();

  let copyCount = 0;
  return {
    madeBy,
    upgraded,
    castOf: notesOf,
    /** Gives the settings of a Kervan on a new copy. */
    async copyOf(template) {
      const name = `run_${copyCount++}`;
      await create(name, template);
      return variablesOf(name);
    },
    async close() {
      await dropCopies();
      await asSuperuser('checkpoint');
      await cluster.stop();
    },
  };
}
