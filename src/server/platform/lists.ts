import { and, asc, count, desc, eq, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { type Page, wholePage } from '../../shared/api';
import { searchedNumber, searchWords } from '../../shared/text';
import type { Transaction } from './context';
import { Cursor } from './db/cursor';
import { uuidArray } from './db/uuid-array';

/** A feature's own select, with its filters but without an order or a limit. */
export interface Rows<Row> extends SQLWrapper, PromiseLike<Row[]> {
  orderBy: (...order: SQL[]) => SQLWrapper &
    PromiseLike<Row[]> & {
      limit: (rows: number) => { offset: (rows: number) => PromiseLike<Row[]> };
    };
}

/** A page is read and turned into rows in one go, while other requests wait. */
const EXPORT_PAGE_SIZE = 250;

interface Paging {
  page: number;
  pageSize: number;
  /** Set by `allPages`. The page is then the cursor's next batch, and `total` counts that page alone. */
  cursor?: Cursor;
}

export type ListQuery<Key extends string> = Paging & { q?: string; sort: Key | `-${Key}` };

interface ListOptions<Key extends string> {
  query: ListQuery<NoInfer<Key>>;
  sorts: Record<Key, SQLWrapper>;
  /** Breaks ties, so that no row is repeated or skipped between pages. */
  id: SQLWrapper;
  /** Set where a sort may meet nulls, to keep those rows last in both directions. */
  nullsLast?: boolean;
}

export function sortOf<Key extends string>({
  sort,
}: Pick<ListQuery<Key>, 'sort'>): { key: Key; isDescending: boolean } {
  return { key: sort.replace(/^-/, '') as Key, isDescending: sort.startsWith('-') };
}

function orderOf<Key extends string>({ query, sorts, id, nullsLast }: ListOptions<Key>): SQL[] {
  const { key, isDescending } = sortOf<Key>(query);
  const direction = isDescending ? desc : asc;
  const order = direction(sorts[key]);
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

/** `contains`, for a word that is known to have three letters or more. */
export function containsLong(foldedText: SQLWrapper, word: string): SQL {
  return sql`${foldedText} like (select containing(${word}))`;
}

/** The subqueries make PostgreSQL fold the word once, and not once for each row. */
export function contains(foldedText: SQLWrapper, word: string): SQL {
  // A shorter word has no trigram, and `like` would have PostgreSQL read a whole trigram index.
  return word.length < 3
    ? sql`strpos(${foldedText}, (select fold(${word}))) > 0`
    : containsLong(foldedText, word);
}

/** The words of a search, and as a second reading the number that it spells in groups. */
export function readingsOf(search: string): string[][] {
  const number = searchedNumber(search);
  return number && number !== search ? [searchWords(search), [number]] : [searchWords(search)];
}

/** Rows that have every word of one reading of the search. */
export function hasSearch(search: string, has: (word: string) => SQL | undefined): SQL | undefined {
  return or(...readingsOf(search).map((words) => and(...words.map(has))));
}

/** Rows whose folded text (without case or accents) has the search. */
export function matching(foldedText: SQLWrapper, search = ''): SQL | undefined {
  return hasSearch(search, (word) => contains(foldedText, word));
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
  return sql`array_position(${uuidArray(ids)}, ${column})`;
}
