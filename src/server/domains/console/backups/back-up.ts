import type { Readable } from 'node:stream';
import { sql } from 'drizzle-orm';
import { type AddEntry, writeArchive } from '../../../platform/backup/archive';
import { linesOfTable, storedTables } from '../../../platform/backup/tables';
import type { Context, JobEnvelope } from '../../../platform/context';
import type { Db } from '../../../platform/db/engine';
import { startSnapshot, rowsOf } from '../../../platform/db/rows';
import { prepareDownload } from '../../../platform/exports/download';
import { readFact } from '../../../platform/installation';
import { type Store, type StoredFile, storedFiles } from './store';

/** What `about.json` holds. */
export interface AboutBackup {
  madeAt: string;
  isDemo: boolean;
  migrations: string[];
  columns: Record<string, string[]>;
  jobs: { name: string; data: JobEnvelope }[];
  generatedKey?: string;
}

/** `db` is in a transaction that sees one moment. Gives the files that the records of that moment refer to. */
async function addDatabase(
  db: Db,
  now: Date,
  generatedKey: string | undefined,
  add: (name: string, text: Iterable<string> | AsyncIterable<string>) => Promise<void>,
): Promise<StoredFile[]> {
  const tables = await storedTables(db);
  const applied = await rowsOf<{ name: string }>(
    db,
    sql`select name from migrations order by name`,
  );
  const about: AboutBackup = {
    madeAt: now.toISOString(),
    isDemo: (await readFact(db, 'kind')) === 'demo',
    migrations: applied.map(({ name }) => name),
    columns: Object.fromEntries(
      tables.map(({ name, columns }) => [name, columns.map((column) => column.name)]),
    ),
    jobs: await rowsOf(
      db,
      sql`select name, data from pgboss.job where state <= 'active' and name not like '%pgboss%' order by created_on`,
    ),
    generatedKey,
  };
  await add('about.json', [JSON.stringify(about)]);
  for (const table of tables) await add(`tables/${table.name}.jsonl`, linesOfTable(db, table));
  return storedFiles(db);
}

/** Gives the keys of the files that a record has and the storage lacks. */
async function addFiles(
  { transaction, storage }: Store,
  files: StoredFile[],
  add: AddEntry,
): Promise<string[]> {
  const absent = new Set<string>();
  for (const { key } of files) {
    const bytes = await storage.get(key);
    if (bytes) await add(`files/${key}`, [bytes]);
    else absent.add(key);
  }

  // A file that was deleted during the backup, together with its record, does not count as missing.
  const missing =
    absent.size === 0
      ? []
      : (await transaction(({ db }) => storedFiles(db)))
          .map(({ key }) => key)
          .filter((key) => absent.has(key));
  await add('missing-files.json', [JSON.stringify(missing)]);
  return missing;
}

/** The database at one moment, and then its files. The transaction lasts until the tables have been taken from the stream. */
export function backUp(store: Store, now: Date, onMissing: (keys: string[]) => void): Readable {
  return writeArchive(async (add) => {
    const files = await store.transaction(async ({ db }) => {
      await startSnapshot(db);
      return addDatabase(db, now, store.generatedKey, add);
    });
    onMissing(await addFiles(store, files, add));
  });
}

/**
 * Makes the same backup for a download. The client may be slow, so no transaction stays open while
 * it reads.
 */
export function backUpForDownload(context: Context): Promise<Readable> {
  const { transaction, providers, secrets } = context;
  return prepareDownload(context, async (moment, keep) => {
    const kept = new Map<string, () => Readable>();
    const files = await moment.transaction(({ db, now }) =>
      addDatabase(db, now, secrets.generatedKey, async (name, text) => {
        kept.set(name, await keep(text));
      }),
    );
    return () =>
      writeArchive(async (add) => {
        for (const [name, open] of kept) await add(name, open());
        await addFiles({ transaction, storage: providers.storage }, files, add);
      });
  });
}
