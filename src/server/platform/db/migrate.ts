import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { describeError } from '../log';
import { packageRoot } from '../package-root';
import { StartupError } from '../startup-error';
import type { Connection, Engine } from './engine';

const FOLDER = path.join(packageRoot, 'migrations');

async function apply({ script, query }: Connection, name: string): Promise<void> {
  const statements = await readFile(path.join(FOLDER, name), 'utf8');
  try {
    await script(`begin; ${statements}`);
    await query('insert into migrations (name) values ($1)', [name]);
    await script('commit');
  } catch (error) {
    await script('rollback');
    throw new StartupError(`Migration ${name} failed and was undone: ${describeError(error)}`);
  }
}

export async function knownMigrations(): Promise<string[]> {
  return (await readdir(FOLDER)).filter((name) => name.endsWith('.sql')).sort();
}

/**
 * Applies the migrations that the database lacks, in file-name order. To restore an older backup,
 * `only` names the migrations that the backup had.
 */
export async function migrate(engine: Engine, only?: string[]): Promise<void> {
  const known = only ?? (await knownMigrations());

  await engine.connect(async (connection) => {
    await connection.script(`
      create table if not exists migrations (
        name text primary key,
        applied_at timestamptz not null default now()
      )`);
    const rows = await connection.query<{ name: string }>('select name from migrations');
    const applied = rows.map(({ name }) => name);

    const unknown = applied.filter((name) => !known.includes(name));
    if (unknown.length > 0) {
      throw new StartupError(
        `This database is newer than this program: it has migration ${unknown.join(', ')}.\n` +
          'Nothing was changed. Run the newer version of Kervan that last opened it.',
      );
    }
    for (const name of known) {
      if (!applied.includes(name)) await apply(connection, name);
    }
  });
}

/** Drops everything that Kervan has stored. */
export async function wipe(engine: Engine): Promise<void> {
  await engine.connect(({ script }) =>
    script(
      'drop schema if exists pgboss cascade; drop schema public cascade; create schema public',
    ),
  );
}
