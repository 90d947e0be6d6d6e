import { getTableColumns, getTableName, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Query } from './built-once';

/** Rows that travel as one JSON value, so that one statement can read or write several tables. */

type JsonRow = Record<string, unknown>;

/** The names are those of the schema, so there are few. */
function renaming(rename: (name: string) => string): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    let renamed = known.get(name);
    if (renamed === undefined) known.set(name, (renamed = rename(name)));
    return renamed;
  };
}

const columnName = renaming((field) =>
  field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
);

const fieldName = renaming((column) =>
  column.replace(/_([a-z])/g, (_match, letter: string) => letter.toUpperCase()),
);

/** A row of `table` from the database's JSON, with Drizzle's field names and with dates. */
export function rowFromJson<Table extends PgTable>(
  table: Table,
  json: JsonRow,
): Table['$inferSelect'] {
  const columns = getTableColumns(table as PgTable);
  const row: JsonRow = {};
  for (const column in json) {
    const field = fieldName(column);
    const value = json[column];
    const isMoment = typeof value === 'string' && columns[field]?.dataType === 'date';
    row[field] = isMoment ? new Date(value) : value;
  }
  return row;
}

/**
 * All the rows of a query on `table`, as one selected value. Whatever the query selects besides the
 * table's columns needs its field's name in snake case as an alias.
 */
export function rowsAsJson<Row>(table: PgTable, query: Query<Row[]>): SQL<Row[]> {
  return sql`(select coalesce(json_agg(part), '[]') from ${query} part)`.mapWith(
    (rows: JsonRow[]) => rows.map((row) => rowFromJson(table, row) as Row),
  );
}

/** Rows for `jsonb_populate_recordset`. */
export function recordset(rows: object[]): SQL {
  const records = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([field, value]) => [columnName(field), value])),
  );
  return sql`${JSON.stringify(records)}::text::jsonb`;
}

/**
 * An insert whose text is the same for any number of rows. It ends with a `select`, so a `where` may
 * follow. A column gets its default if no row has a value for it.
 */
export function insertionOf<Table extends PgTable>(
  table: Table,
  rows: Table['$inferInsert'][],
): SQL {
  const fields = Object.keys(getTableColumns(table as PgTable)).filter(
    (field) => rows.length === 0 || rows.some((row) => (row as JsonRow)[field] !== undefined),
  );
  const columns = fields.map((field) => `"${columnName(field)}"`).join(', ');
  const name = `"${getTableName(table)}"`;
  const start = `insert into ${name} (${columns})
    select ${columns} from jsonb_populate_recordset(null::${name}, `;
  return sql`${sql.raw(start)}${recordset(rows)})`;
}
