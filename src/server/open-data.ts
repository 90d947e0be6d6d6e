import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Logger } from 'pino';
import type { Config } from './config';
import type { Db, Engine } from './platform/db/engine';
import { hasObject } from './platform/db/has-object';
import { inScope } from './platform/db/scope';
import { readFact } from './platform/installation';
import { createLogger } from './platform/log';
import { isKeyOfDatabase, readGeneratedKey } from './platform/secret-key';
import { StartupError } from './platform/startup-error';
import { openStorage } from './providers/storage/open-storage';
import type { Store } from './domains/console/backups/store';

/** Opens an installation's database and files as they are: nothing is migrated or seeded. */

export function dataDirOf(config: Config, isDemo: boolean): string {
  return isDemo ? path.join(config.dataDir, 'demo') : config.dataDir;
}

export async function openEngine(config: Config, dataDir: string, log: Logger): Promise<Engine> {
  if (config.databaseUrl) {
    const { openPostgres } = await import('./platform/db/postgres');
    return openPostgres(config.databaseUrl, log);
  }
  const { openPglite } = await import('./platform/db/pglite');
  return openPglite(dataDir, log);
}

export function requireSecretKey(config: Config, isDemo: boolean): void {
  if (config.databaseUrl && !isDemo && !config.secretKey)
    throw new StartupError(
      'SECRET_KEY is required when DATABASE_URL is set. Make one with: openssl rand -hex 32',
    );
}

/** Gives undefined for a database in which Kervan has never been started. */
export async function kindOfData(db: Db): Promise<string | undefined> {
  return (await hasObject(db, 'installation')) ? readFact(db, 'kind') : undefined;
}

/**
 * Opens the real data for `work`. It opens the demo's data instead if that is asked for, or if
 * there is no real data.
 */
export async function withStore<Result>(
  config: Config,
  wantsDemo: boolean,
  work: (store: Store, isDemo: boolean) => Promise<Result>,
): Promise<Result> {
  const noData = (): Error =>
    new StartupError(
      `There is no Kervan data in ${config.databaseUrl ? 'the database of DATABASE_URL' : dataDirOf(config, wantsDemo)}.`,
    );
  const folder = (wantsDemo ? [true] : [false, true])
    .map((isDemo) => dataDirOf(config, isDemo))
    .find((each) => config.databaseUrl ?? existsSync(path.join(each, 'database')));
  if (!folder) throw noData();

  const engine = await openEngine(config, folder, createLogger(config.logLevel));
  try {
    const transaction: Store['transaction'] = (each) =>
      inScope(engine, { kind: 'unrestricted' }, each);
    const kind = await transaction(({ db }) => kindOfData(db));
    if (!kind) throw noData();
    const isDemo = kind === 'demo';
    const dataDir = dataDirOf(config, isDemo);
    const kept = readGeneratedKey(dataDir);
    const generatedKey = (await transaction(({ db }) => isKeyOfDatabase(db, kept)))
      ? kept
      : undefined;
    return await work(
      { transaction, storage: openStorage(config.s3, dataDir, isDemo), generatedKey },
      isDemo,
    );
  } finally {
    await engine.close();
  }
}
