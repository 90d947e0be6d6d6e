import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import { drizzle } from 'drizzle-orm/pglite';
import { isDiskFull } from '../full-disk';
import { describeError, type Logger } from '../log';
import { readGeneratedKey } from '../secret-key';
import { StartupError } from '../startup-error';
import { makeFolder, moveIntoPlace, syncTree } from '../synced-files';
import type { Connection, Engine } from './engine';
import { lockFolder } from './folder-lock';
import { withPauses } from './pacing';
import { checkpointIfDue, startSyncing } from './pglite-disk';
import { type Statements, statementsOn } from './pglite-statements';
import { checkNotEnded } from './scope';

const extensions = { pg_trgm, unaccent };

/**
 * The major version of PostgreSQL inside this PGlite. It cannot open a folder of another version.
 */
const ENGINE_VERSION = '19';

const TURNS_PER_LOG_CHECK = 100;

/**
 * PGlite has no autovacuum, which is what makes PostgreSQL plan anew for a table that has grown. So
 * the plans are dropped this often, and whenever much has been written, as during an import.
 */
const TURNS_PER_REPLANNING = 2000;

function cannotOpen(folder: string, cause: string): StartupError {
  return new StartupError(
    `The embedded database in ${folder} cannot be opened: ${cause}.\n` +
      'Nothing was changed. With the Kervan that last opened it, run: kervan backup FILE\n' +
      'Then, with this one and a new DATA_DIR, run: kervan restore FILE',
  );
}

/**
 * Checks the version that the engine recorded in the folder. Without that record, the engine would
 * treat the folder as new and start an empty database in it.
 */
async function openFolder(folder: string): Promise<PGlite> {
  const version = await readFile(path.join(folder, 'PG_VERSION'), 'utf8').catch(() => '');
  if (version.trim() !== ENGINE_VERSION)
    throw cannotOpen(
      folder,
      version
        ? `it is of PostgreSQL ${version.trim()}, and this Kervan has ${ENGINE_VERSION}`
        : 'its file PG_VERSION is missing',
    );
  return startSyncing(folder, extensions).catch((error: unknown) => {
    throw isDiskFull(error) ? error : cannotOpen(folder, describeError(error));
  });
}

/**
 * The database is made under a temporary name and then renamed, so that an interrupted first start
 * leaves no half-made database.
 */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  await rm(unfinished, { recursive: true, force: true });
  const client = await startSyncing(unfinished, extensions);
  await client.close();
  // PGlite copies the first files in without syncing them.
  await syncTree(unfinished);
  await moveIntoPlace(unfinished, folder);
}

export async function openPglite(dataDir: string, log: Logger): Promise<Engine> {
  await makeFolder(dataDir, 0o700);
  const unlock = lockFolder(dataDir);
  const folder = path.join(dataDir, 'database');
  let client: PGlite;
  try {
    if (!existsSync(folder) && readGeneratedKey(dataDir))
      throw new StartupError(
        `${dataDir} has been in use, and its folder database is gone. Put that back, or restore a backup into a new DATA_DIR.\nTo start afresh here, remove the file secret-key.`,
      );
    if (!existsSync(folder)) await createDatabase(folder);
    client = await openFolder(folder);
  } catch (error) {
    unlock();
    throw error;
  }
  await client.exec(`set time zone 'UTC'`);

  const { query: run, script } = statementsOn(client);
  const query: Statements['query'] = (...statement) => {
    checkNotEnded();
    return run(...statement);
  };
  const connection: Connection = {
    db: drizzle({ client: { query } as PGlite, casing: 'snake_case' }),
    query: async <Row>(text: string, values?: unknown[]) => (await run<Row>(text, values)).rows,
    script,
    begin: script,
    endReading: () => script('commit'),
  };

  // PGlite has one connection, so callers use it one after another.
  let lastInLine: Promise<unknown> = Promise.resolve();
  let turns = 0;
  async function maintain(): Promise<void> {
    if (++turns % TURNS_PER_LOG_CHECK !== 0 || !client.ready) return;
    try {
      const hasWrittenMuch = await checkpointIfDue(client);
      if (hasWrittenMuch || turns % TURNS_PER_REPLANNING === 0) await script('discard plans');
    } catch (err) {
      log.error({ err }, 'The embedded database’s maintenance failed');
    }
  }
  const connect: Engine['connect'] = (work) => {
    const turn = lastInLine.then(() => work(connection));
    lastInLine = turn.then(maintain, maintain);
    return turn;
  };

  return {
    kind: 'pglite',
    connect,
    exclusively: (work) => work(),
    paced: withPauses(),
    close: () => connect(() => client.close()).finally(unlock),
  };
}
