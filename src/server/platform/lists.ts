import { and, asc, count, desc, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Page } from '../../shared/api';
import type { Transaction } from './context';

/** A feature's own select, filtered but not yet ordered or cut. */
export interface Rows<Row> extends SQLWrapper, PromiseLike<Row[]> {
  orderBy: (...order: SQL[]) => {
    limit: (rows: number) => { offset: (rows: number) => PromiseLike<Row[]> };
  };
}

interface ListOptions<Key extends string> {
  query: { page: number; pageSize: number; sort: NoInfer<Key | `-${Key}`> };
  sorts: Record<Key, SQLWrapper>;
  /** Breaks ties, so that no row is repeated or skipped between pages. */
  id: SQLWrapper;
  /** Set where a sort may meet nulls, to keep those rows last in both directions. */
  nullsLast?: boolean;
}

export async function listPage<Row, Key extends string>(
  { db }: Transaction,
  rows: Rows<Row>,
  { query, sorts, id, nullsLast }: ListOptions<Key>,
): Promise<Page<Row>> {
  const [counted] = await db.select({ total: count() }).from(sql`(${rows.getSQL()}) as matching`);
  const total = counted?.total ?? 0;
  const offset = (query.page - 1) * query.pageSize;
  if (offset >= total) return { items: [], total };

  const direction = query.sort.startsWith('-') ? desc : asc;
  const order = direction(sorts[query.sort.replace(/^-/, '') as Key]);
  const items = await rows
    .orderBy(nullsLast ? sql`${order} nulls last` : order, direction(id))
    .limit(query.pageSize)
    .offset(offset);
  return { items, total };
}

/** Rows whose folded text contains every word of the search. */
export function matching(foldedText: SQLWrapper, search: string | undefined): SQL | undefined {
  const words = search?.split(/\s+/).filter(Boolean) ?? [];
  return and(...words.map((word) => sql`${foldedText} like containing(${word})`));
}

/** A filter that applies only when its value was given. */
export function filter(column: PgColumn | SQL, value: unknown): SQL | undefined {
  return value === undefined ? undefined : eq(column as SQL, value);
}

/** Sorts text in Turkish alphabetical order. */
export function alphabetical(text: SQLWrapper): SQL {
  return sql`sort_key(${text}) collate "C"`;
}

/** Sorts rows as their ids are listed. */
export function inOrderOf(column: PgColumn, ids: string[]): SQL {
  return sql`array_position(${`{${ids.join()}}`}::uuid[], ${column})`;
}
