import type { Readable } from 'node:stream';
import { sql } from 'drizzle-orm';
import { writeArchive } from '../../platform/backup/archive';
import { linesOfTable, storedTables } from '../../platform/backup/tables';
import type { JobEnvelope } from '../../platform/context';
import { holdStill, rowsOf } from '../../platform/db/rows';
import { readFact } from '../../platform/installation';
import { type Store, storedFiles } from './store';

/** What `about.json` holds. */
export interface AboutBackup {
  madeAt: string;
  isDemo: boolean;
  migrations: string[];
  columns: Record<string, string[]>;
  jobs: { name: string; data: JobEnvelope }[];
  generatedKey?: string;
}

/** The database at one moment, and then its files. `onMissing` hears of those that a record has and the storage lacks. */
export function backUp(
  { transaction, storage, generatedKey }: Store,
  now: Date,
  onMissing?: (keys: string[]) => void,
): Readable {
  return writeArchive(async (add) => {
    const files = await transaction(async ({ db }) => {
      await holdStill(db);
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
    });

    const absent = new Set<string>();
    for (const { key } of files) {
      const bytes = await storage.get(key);
      if (bytes) await add(`files/${key}`, [bytes]);
      else absent.add(key);
    }

    // One that was deleted meanwhile, with its record, is not missed.
    const missing =
      absent.size === 0
        ? []
        : (await transaction(({ db }) => storedFiles(db)))
            .map(({ key }) => key)
            .filter((key) => absent.has(key));
    await add('missing-files.json', [JSON.stringify(missing)]);
    onMissing?.(missing);
  });
}
