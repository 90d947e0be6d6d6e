import { parseArgs } from 'node:util';
import { type Config, readConfig } from '../../config';
import { jobs } from '../../features';
import { doubtPendingRefunds } from '../../domains/payments/transactions/send-refunds';
import { dataDirOf, kindOfData, openEngine, requireSecretKey } from '../../open-data';
import { type Archive, openArchive } from '../../platform/backup/archive';
import { loadTables } from '../../platform/backup/tables';
import type { Engine } from '../../platform/db/engine';
import { knownMigrations, migrate, wipe } from '../../platform/db/migrate';
import { inScope } from '../../platform/db/scope';
import { openJobQueue } from '../../platform/jobs/queue';
import { createLogger } from '../../platform/log';
import { handOverKey, readOrGenerateKey } from '../../platform/secret-key';
import { StartupError } from '../../platform/startup-error';
import { openStorage } from '../../providers/storage/open-storage';
import type { AboutBackup } from '../../domains/console/backups/back-up';

/**
 * The target must be empty. The one exception is what an interrupted restore left, which is
 * removed: Kervan's own tables with no installation in them.
 */
async function clearTarget(engine: Engine, place: string, known: string[]): Promise<void> {
  const isLeftOver = await inScope(engine, { kind: 'unrestricted' }, async ({ db, query }) => {
    const names = (
      await query<{ name: string }>(`select relname as name from pg_class
        where relnamespace::regnamespace::text in ('public', 'pgboss') and oid not in (select objid from pg_depend where deptype = 'e')`)
    ).map(({ name }) => name);
    if (names.length === 0) return false;

    const applied = names.includes('migrations')
      ? await query<{ name: string }>(
          `select to_jsonb(migrations) ->> 'name' as name from migrations`,
        )
      : [];
    if (applied.some(({ name }) => name === known[0]) && !(await kindOfData(db))) return true;
    throw new StartupError(
      `${place} is not empty, so nothing was restored.\nRestore into a new database or a new DATA_DIR, before Kervan is first started there.`,
    );
  });
  if (isLeftOver) await wipe(engine);
}

async function load(
  engine: Engine,
  config: Config,
  archive: Archive,
  about: AboutBackup,
): Promise<void> {
  const dataDir = dataDirOf(config, about.isDemo);

  await migrate(engine, about.migrations);
  const queue = await openJobQueue(engine, jobs, createLogger(config.logLevel));
  await queue.stop();

  await inScope(engine, { kind: 'unrestricted' }, async ({ db, query }) => {
    const key = config.secretKey ?? (await readOrGenerateKey(db, dataDir));
    await loadTables(db, ({ name, columns }) => {
      if (columns.map((column) => column.name).join() !== about.columns[name]?.join())
        throw new StartupError(
          `The backup’s table ${name} does not have the columns that its migrations make.`,
        );
      return archive.lines(`tables/${name}.jsonl`);
    });
    await handOverKey(db, about.generatedKey ?? key, key);
    await doubtPendingRefunds(db);
    for (const { name, data } of about.jobs)
      if (jobs.some((job) => job.name === name)) await queue.send(name, data, query);

    // The files are restored before the commit, so that a restored database always has its files.
    const storage = openStorage(config.s3, dataDir, about.isDemo);
    for (const name of archive.names.filter((each) => each.startsWith('files/')))
      await storage.put(name.slice('files/'.length), await archive.read(name));
  });
}

export async function restore(args: string[]): Promise<void> {
  const { positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { demo: { type: 'boolean' } },
  });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new StartupError('Usage: kervan restore FILE');
  const config = readConfig();
  const archive = await openArchive(file);
  let engine: Engine | undefined;
  try {
    const about = JSON.parse((await archive.read('about.json')).toString()) as AboutBackup;
    const known = await knownMigrations();
    if (about.migrations.some((name) => !known.includes(name)))
      throw new StartupError('A newer Kervan made this backup. Restore it with that version.');
    requireSecretKey(config, about.isDemo);
    if (!about.generatedKey && !config.secretKey)
      throw new StartupError(
        'This backup does not hold its secret key. Set SECRET_KEY to the key of the installation that made it.',
      );

    const dataDir = dataDirOf(config, about.isDemo);
    const target = (engine = await openEngine(config, dataDir, createLogger(config.logLevel)));
    await target.exclusively(async () => {
      await clearTarget(
        target,
        config.databaseUrl ? 'The database of DATABASE_URL' : dataDir,
        known,
      );
      await load(target, config, archive, about);
    });
    console.log(
      `Restored the backup of ${about.madeAt}. Start it with: kervan serve${about.isDemo ? ' --demo' : ''}`,
    );
    const missing = JSON.parse((await archive.read('missing-files.json')).toString()) as string[];
    if (missing.length > 0)
      console.error(
        `It was made without ${missing.length} of its files. To list them, run: kervan check`,
      );
  } finally {
    archive.close();
    await engine?.close();
  }
}
