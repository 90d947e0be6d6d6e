import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Query } from './built-once';

/** Rows that travel as one JSON value, so that one statement can read or write several tables. */

type JsonRow = Record<string, unknown>;

function columnName(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

function fieldName(column: string): string {
  return column.replace(/_([a-z])/g, (_match, letter: string) => letter.toUpperCase());
}

/** A row of `table` from the database's JSON, with Drizzle's field names and with dates. */
export function rowFromJson<Table extends PgTable>(
  table: Table,
  json: JsonRow,
): Table['$inferSelect'] {
  const columns = getTableColumns(table as PgTable);
  return Object.fromEntries(
    Object.entries(json).map(([column, value]) => {
      const field = fieldName(column);
      const isMoment = value !== null && columns[field]?.dataType === 'date';
      return [field, isMoment ? new Date(value as string) : value];
    }),
  );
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
  const columns = sql.raw(fields.map((field) => `"${columnName(field)}"`).join(', '));
  return sql`insert into ${table} (${columns})
    select ${columns} from jsonb_populate_recordset(null::${table}, ${recordset(rows)})`;
}
