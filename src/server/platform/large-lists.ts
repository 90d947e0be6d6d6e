import { and, asc, desc, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { type Page, wholePage } from '../../shared/api';
import type { Transaction } from './context';
import { rowsOf } from './db/rows';
import { beginningAt, type Counted, storedTotal, type StoredTotal } from './list-totals';
import { type ListQuery, sortOf } from './lists';

/** Some of a list's rows, which are put in order by themselves and then merged with the others. */
export interface Part {
  where: SQL | undefined;
  /** The list's sort, as an index of these rows has it. */
  key: SQLWrapper;
  /** Reads all the rows and sorts them. Otherwise an index is walked in order, up to the page. */
  gathers: boolean;
}

interface LargeList<Row, Key extends string> {
  /** It may have left joins that each give at most one row. */
  table: PgTable | SQL;
  id: PgColumn;
  /** This and the sorts may name only the columns of `table`. */
  where: SQL | undefined;
  /** A search's `where` as several conditions, whose rows together are its own. Each reads its index, and no match is read twice. */
  searches?: (SQL | undefined)[];
  sorts: Record<Key, SQLWrapper>;
  query: ListQuery<NoInfer<Key>>;
  /** Reads the page's rows with their joins, in any order. `ids` is an array in PostgreSQL's text form. */
  select: (ids: string) => PromiseLike<Row[]>;
  /** Set where stored counts can give the total. */
  counted?: Counted;
  /** Gives the total and the page's ids in a quicker way of the list's own, or nothing if it cannot. */
  ownPage?: () => Promise<Page<string> | undefined>;
  /** Splits a list with a stored total, so that partial indexes can serve it. */
  split?: (whole: Part, sort: NoInfer<Key>) => Part[];
}

type Unread = Omit<LargeList<unknown, string>, 'select' | 'split'> & {
  split?: (whole: Part, sort: never) => Part[];
};

/** The limit and a zero offset are literals, so that PostgreSQL can reuse the first page's plan. */
function cut(isDescending: boolean, limit: number, offset: number): SQL {
  const way = isDescending ? 'desc' : 'asc';
  return sql`${sql.raw(`order by key ${way}, id ${way} limit ${limit.toFixed()}`)} offset ${offset || sql`0`}`;
}

function keysOf({ table, id }: Unread, { where = sql`true`, key, gathers }: Part): SQL {
  const keys = sql`select ${id} as id, ${key} as key from ${table} where ${where}`;
  // `offset 0` keeps the planner from walking a whole index to find a few rows.
  return gathers ? sql`select * from (${keys} offset 0) gathered` : keys;
}

function wholeOf({ where, sorts, query }: Unread): Part {
  return { where, key: sorts[sortOf(query).key] as SQLWrapper, gathers: false };
}

const idsIn = (page: SQL): SQL => sql`array(select id::text from (${page}) page)`;

/** One statement counts the rows and picks the page. */
async function countAndPick({ db }: Transaction, list: Unread): Promise<Page<string>> {
  const { table, where = sql`true`, query } = list;
  const page = cut(sortOf(query).isDescending, query.pageSize, (query.page - 1) * query.pageSize);
  const keys = sql.join(
    (list.searches ?? [where]).map((each) => keysOf(list, { ...wholeOf(list), where: each })),
    sql` union `,
  );
  const [picked] = await rowsOf<Page<string>>(
    db,
    // A search has to read all its matches to count them, so it keeps them for the page. The
    // outer `select` lets the statement travel with `begin`.
    query.q
      ? sql`select * from (with matches as materialized (${keys})
          select (select count(*)::int from matches) as total, ${idsIn(sql`select id from matches ${page}`)} as items) picked`
      : sql`select (select count(*)::int from ${table} where ${where}) as total, ${idsIn(sql`${keys} ${page}`)} as items`,
  );
  return picked ?? wholePage([]);
}

async function idsOf({ db }: Transaction, page: SQL): Promise<string[]> {
  const [picked] = await rowsOf<{ ids: string[] }>(db, sql`select ${idsIn(page)} as ids`);
  return picked?.ids ?? [];
}

/** Rows in ascending order. The index is entered at the first row's letters, and not at its start. */
function jump(
  tx: Transaction,
  list: Unread,
  counted: Counted,
  position: number,
  size: number,
): Promise<string[]> {
  const whole = wholeOf(list);
  const where = and(whole.where, sql`${whole.key} >= (select beginning from start)`);
  return idsOf(
    tx,
    sql`with start as (${beginningAt(counted, position)}) ${keysOf(list, { ...whole, where })}
      order by key, id limit ${sql.raw(size.toFixed())} offset (select within from start)`,
  );
}

/** A known total lets a late page be read from the end, and tells whether walking an index pays. */
async function pick(
  tx: Transaction,
  list: Unread,
  { total, unfiltered, madeWithin }: StoredTotal,
): Promise<string[]> {
  const { page, pageSize } = list.query;
  const before = (page - 1) * pageSize;
  if (before >= total) return [];
  const size = Math.min(pageSize, total - before);
  const after = total - before - size;
  const isFromEnd = after < before;
  const skipped = isFromEnd ? after : before;
  const sort = sortOf(list.query);
  const isDescending = sort.isDescending !== isFromEnd;

  const walked = ((skipped + size) * unfiltered) / total;
  const gathers = total < walked;
  if (!gathers && skipped > 0 && list.counted?.lettersSortBy === sort.key) {
    const ids = await jump(tx, list, list.counted, sort.isDescending ? after : before, size);
    return sort.isDescending ? ids.toReversed() : ids;
  }

  const where = and(list.where, gathers ? undefined : madeWithin);
  const whole = { ...wholeOf(list), where, gathers };
  const parts = list.split?.(whole, sort.key as never) ?? [whole];
  const firstOf = (part: Part): SQL =>
    sql`(${keysOf(list, part)} ${cut(isDescending, skipped + size, 0)})`;
  const keys =
    parts.length === 1
      ? keysOf(list, whole)
      : sql`select * from (${sql.join(parts.map(firstOf), sql` union all `)}) parts`;
  const ids = await idsOf(tx, sql`${keys} ${cut(isDescending, size, skipped)}`);
  return isFromEnd ? ids.toReversed() : ids;
}

async function pageOfIds(tx: Transaction, list: Unread): Promise<Page<string>> {
  const { table, id, where, query, counted } = list;
  if (query.cursor) {
    const direction = sortOf(query).isDescending ? desc : asc;
    // Drizzle drops the table's name from a selected column, unless the column is in a nested part.
    const all = tx.db
      .select({ key: sql<string>`${sql`${id}`}::text`.as('listed_id') })
      .from(table)
      .where(where)
      .orderBy(direction(wholeOf(list).key), direction(id));
    return wholePage((await query.cursor.next(tx.db, all)).map((row) => row.key));
  }
  const own = await list.ownPage?.();
  if (own) return own;
  const stored = counted && (await storedTotal(tx, where, counted));
  return stored
    ? { items: await pick(tx, list, stored), total: stored.total }
    : countAndPick(tx, list);
}

/**
 * Like `listPage`, for a table that grows large. The table is counted and paged alone,
 * and only the page's rows are then read in full.
 */
export async function listLargePage<Row extends { id: string | number }, Key extends string>(
  tx: Transaction,
  list: LargeList<Row, Key>,
): Promise<Page<Row>> {
  const { items: ids, total } = await pageOfIds(tx, list);
  if (ids.length === 0) return { items: [], total };
  const rows = new Map((await list.select(`{${ids.join()}}`)).map((row) => [String(row.id), row]));
  return { items: ids.flatMap((id) => rows.get(id) ?? []), total };
}
