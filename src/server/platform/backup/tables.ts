import { sql } from 'drizzle-orm';
import type { Db } from '../db/engine';
import { rowsOf } from '../db/rows';

/**
 * A backup stores each row as a line of JSON, with the values in PostgreSQL's text form. Every
 * PostgreSQL version and both engines read that form back exactly, and it needs neither pg_dump nor
 * a superuser.
 */

const ROWS_AT_ONCE = 1000;
const BYTES_AT_ONCE = 4 * 1024 * 1024;

export interface StoredTable {
  name: string;
  /** Generated columns are left out, because the database computes them. */
  columns: { name: string; type: string; isIdentity: boolean }[];
}

export function storedTables(db: Db): Promise<StoredTable[]> {
  return rowsOf(
    db,
    sql`select relname as name, json_agg(json_build_object(
        'name', attname, 'type', format_type(atttypid, atttypmod), 'isIdentity', attidentity <> ''
      ) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> 'migrations'
      and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`,
  );
}

export async function* linesOfTable(
  db: Db,
  { name, columns }: StoredTable,
): AsyncGenerator<string> {
  const values = sql.join(
    columns.map((column) => sql`${sql.identifier(column.name)}::text`),
    sql`, `,
  );
  await db.execute(sql`set local datestyle = iso`);
  await db.execute(
    sql`declare lines no scroll cursor for select to_json(array[${values}])::text as line from ${sql.identifier(name)}`,
  );
  for (let more = true; more;) {
    const rows = await rowsOf<{ line: string }>(db, sql.raw(`fetch ${ROWS_AT_ONCE} from lines`));
    yield rows.map(({ line }) => `${line}\n`).join('');
    more = rows.length === ROWS_AT_ONCE;
  }
  await db.execute(sql`close lines`);
}

async function loadTable(
  db: Db,
  { name, columns }: StoredTable,
  lines: AsyncIterable<string>,
): Promise<void> {
  const table = sql.identifier(name);
  const names = sql.join(
    columns.map((column) => sql.identifier(column.name)),
    sql`, `,
  );
  const values = sql.raw(columns.map(({ type }, index) => `(line ->> ${index})::${type}`).join());
  const insert = (batch: string): Promise<unknown> =>
    db.execute(sql`insert into ${table} (${names}) overriding system value
      select ${values} from jsonb_array_elements(${`[${batch.slice(1)}]`}::text::jsonb) line`);

  await db.execute(sql`alter table ${table} disable trigger user`);
  let batch = '';
  for await (const line of lines) {
    batch += `,${line}`;
    if (batch.length < BYTES_AT_ONCE) continue;
    await insert(batch);
    batch = '';
  }
  await insert(batch);
  await db.execute(sql`alter table ${table} enable trigger user`);

  for (const column of columns.filter(({ isIdentity }) => isIdentity))
    await db.execute(
      sql`select setval(pg_get_serial_sequence(${name}, ${column.name}), max(${sql.identifier(column.name)})) from ${table}`,
    );
}

/**
 * Fills empty tables. Their foreign keys are dropped first and added again afterwards, which checks
 * every row.
 */
export async function loadTables(
  db: Db,
  linesOf: (table: StoredTable) => AsyncIterable<string>,
): Promise<void> {
  const keys = await rowsOf<{ drop: string; add: string }>(
    db,
    sql`select
      format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`,
  );
  for (const { drop } of keys) await db.execute(sql.raw(drop));
  for (const table of await storedTables(db)) await loadTable(db, table, linesOf(table));
  for (const { add } of keys) await db.execute(sql.raw(add));
  await db.execute(sql`analyze`);
}
