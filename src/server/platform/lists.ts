import {
  and,
  asc,
  count,
  desc,
  eq,
  inArray,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { type Page, wholePage } from '../../shared/api';
import { searchedNumber, searchWords } from '../../shared/text';
import type { Transaction } from './context';
import { Cursor } from './db/cursor';
import { rowsOf } from './db/rows';

/** A feature's own select, with its filters but without an order or a limit. */
export interface Rows<Row> extends SQLWrapper, PromiseLike<Row[]> {
  orderBy: (...order: SQL[]) => SQLWrapper &
    PromiseLike<Row[]> & {
      limit: (rows: number) => { offset: (rows: number) => PromiseLike<Row[]> };
    };
}

const EXPORT_PAGE_SIZE = 1000;

interface Paging {
  page: number;
  pageSize: number;
  /** Set by `allPages`. The page is then the cursor's next batch, and `total` counts that page alone. */
  cursor?: Cursor;
}

interface ListOptions<Key extends string> {
  query: Paging & { q?: string; sort: NoInfer<Key | `-${Key}`> };
  sorts: Record<Key, SQLWrapper>;
  /** Breaks ties, so that no row is repeated or skipped between pages. */
  id: SQLWrapper;
  /** Set where a sort may meet nulls, to keep those rows last in both directions. */
  nullsLast?: boolean;
}

function orderOf<Key extends string>({ query, sorts, id, nullsLast }: ListOptions<Key>): SQL[] {
  const direction = query.sort.startsWith('-') ? desc : asc;
  const order = direction(sorts[query.sort.replace(/^-/, '') as Key]);
  return [nullsLast ? sql`${order} nulls last` : order, direction(id)];
}

export async function listPage<Row, Key extends string>(
  { db }: Transaction,
  rows: Rows<Row>,
  options: ListOptions<Key>,
): Promise<Page<Row>> {
  const { page, pageSize, cursor } = options.query;
  if (cursor) return wholePage(await cursor.next(db, rows.orderBy(...orderOf(options))));
  const [counted] = await db.select({ total: count() }).from(sql`(${rows.getSQL()}) as matching`);
  const total = counted?.total ?? 0;
  const offset = (page - 1) * pageSize;
  if (offset >= total) return { items: [], total };
  return {
    items: await rows
      .orderBy(...orderOf(options))
      .limit(pageSize)
      .offset(offset),
    total,
  };
}

/**
 * Like `listPage`, for a table that grows large. The table is counted and paged without any join,
 * so `where` and the sorts may name only its own columns. Only the page's rows then go through
 * `select` and its joins.
 */
export async function listLargePage<Row, Key extends string>(
  { db }: Transaction,
  {
    table,
    where,
    select,
  }: { table: PgTable; where: SQL | undefined; select: (ids: SQL) => Rows<Row> },
  options: ListOptions<Key>,
): Promise<Page<Row>> {
  const {
    id,
    query: { q, page, pageSize, cursor },
  } = options;
  const offset = (page - 1) * pageSize;
  const order = orderOf(options);
  // The limit and a zero offset are literals, so that PostgreSQL can reuse the first page's plan.
  const cut = sql`order by ${sql.join(order, sql`, `)} limit ${sql.raw(pageSize.toFixed())} offset ${offset || sql`0`}`;
  // `offset 0` makes the planner find a search's matches first. Otherwise it would walk the whole
  // index of the sort column to find a few matches.
  const from = sql`from (select * from ${table} where ${where ?? sql`true`} ${sql.raw(q ? 'offset 0' : '')}) ${table}`;
  const itemsOf = (ids: SQL): PromiseLike<Row[]> => select(ids).orderBy(...order);

  if (cursor) {
    const allIds = db
      .select({ id: sql<string>`${id}` })
      .from(table)
      .where(where)
      .orderBy(...order);
    const ids = (await cursor.next(db, allIds)).map((row) => row.id);
    return wholePage(await itemsOf(sql`${id} = any (${`{${ids.join()}}`})`));
  }

  // A search has to read all its matches to count them, so one query both counts them and picks the
  // page.
  if (q) {
    const counted = sql`select ${id} as id, count(*) over ()::int as total ${from} ${cut}`;
    const matches = await rowsOf<{ id: string; total: number }>(db, counted);
    const ids = matches.map((row) => row.id);
    if (matches[0]) return { items: await itemsOf(inArray(id, ids)), total: matches[0].total };
    if (page === 1) return { items: [], total: 0 };
  }

  const total = await db.$count(table, where);
  if (offset >= total) return { items: [], total };
  return { items: await itemsOf(sql`${id} = any (array(select ${id} ${from} ${cut}))`), total };
}

/** Every page of a list, for an export. `readPage` must use the same transaction each time. */
export async function* allPages<Row>(
  readPage: (paging: Paging) => Promise<Page<Row>>,
): AsyncGenerator<Row[]> {
  const cursor = new Cursor(EXPORT_PAGE_SIZE);
  for (let page = 1, more = true; more; page++) {
    const { items } = await readPage({ page, pageSize: cursor.batchSize, cursor });
    yield items;
    more = items.length === cursor.batchSize;
  }
}

/**
 * Rows whose folded text (without case or accents) contains every word of the search, or the number
 * that it spells in groups. The subquery makes PostgreSQL fold each word once, and not once for
 * each row.
 */
export function matching(foldedText: SQLWrapper, search = ''): SQL | undefined {
  const has = (word: string): SQL => sql`${foldedText} like (select containing(${word}))`;
  const hasWords = and(...searchWords(search).map(has));
  const number = searchedNumber(search);
  return number && number !== search ? or(hasWords, has(number)) : hasWords;
}

/** A filter that applies only when its value was given. */
export function filter(column: PgColumn | SQL, value: unknown): SQL | undefined {
  return value === undefined ? undefined : eq(column as SQL, value);
}

/** Sorts text in Turkish alphabetical order. */
export function alphabetical(text: SQLWrapper): SQL {
  return sql`sort_key(${text}) collate "C"`;
}

/** Sorts rows in the order of `ids`. */
export function inOrderOf(column: PgColumn, ids: string[]): SQL {
  return sql`array_position(${`{${ids.join()}}`}::uuid[], ${column})`;
}
