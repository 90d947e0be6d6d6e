import { and, gte, lt, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { addDays, DAY, instantAt, localDateAt } from '../../shared/dates';
import { searchWords } from '../../shared/text';
import { listChanges, listCounts } from '../schema/list-totals';
import type { Job, Transaction } from './context';
import { rowsOf } from './db/rows';

/**
 * The stored totals of the admins' large lists. Triggers note each row that enters or leaves a list,
 * and a job adds the notes to the counts. A total is read from both at once, so it is always exact.
 */

/** Which of a list's rows are wanted, besides by status and channel. Both ends of `date` are included. */
export type Facet =
  | { name: 'all' }
  | { name: 'date'; from?: string; to?: string }
  | { name: 'made'; from?: Date; before?: Date }
  | { name: 'letter'; letter: string }
  | { name: 'payment'; state: string };

/** A list's filters in the terms of its counts. They must select the same rows as the list's `where`. */
export interface Counted {
  list: 'reservations' | 'products';
  /** The column that says when a row was made. */
  madeAt: PgColumn;
  status?: string;
  channel?: string;
  facet: Facet;
  /** Rows of the list that are counted under another status, or not under the facet. */
  countedElsewhere?: SQL;
  /** The list's letters are the beginnings of this sort's key, so its counts tell where a page starts. */
  lettersSortBy?: string;
}

export interface StoredTotal {
  total: number;
  /** Roughly how many rows the list has with no filter. */
  unfiltered: number;
  /** True of every row of the total. It tells an index where to start. */
  madeWithin: SQL | undefined;
}

const NOT_FILTERS = ['page', 'pageSize', 'sort'];

export function hasNoFilterBut(query: object, covered: string[]): boolean {
  const known = [...NOT_FILTERS, ...covered];
  return Object.entries(query).every(
    ([name, value]) => value === undefined || value === '' || known.includes(name),
  );
}

/** The counts are of all organizations together, so they serve no other scope. */
export function canUseCounts({ actor }: Transaction, query: object, covered: string[]): boolean {
  return actor.scope.kind === 'unrestricted' && hasNoFilterBut(query, covered);
}

/** A list's filters that the counts have a facet for. The days are in the platform's time zone. */
interface Faceted {
  search?: string;
  madeFrom?: string;
  madeTo?: string;
  others?: Facet[];
}

/** The counts answer one facet at a time, and a search only if it is a single letter. */
export function onlyFacetOf(
  { settings }: Transaction,
  { search = '', madeFrom, madeTo, others = [] }: Faceted,
): Facet | undefined {
  const letter = searchWords(search).join(' ');
  if (!/^.?$/u.test(letter)) return undefined;
  const startOf = (day: string): Date => instantAt(day, '00:00', settings.timeZone);
  const facets = [...others];
  if (letter) facets.push({ name: 'letter', letter });
  if (madeFrom || madeTo)
    facets.push({
      name: 'made',
      from: madeFrom ? startOf(madeFrom) : undefined,
      before: madeTo ? startOf(addDays(madeTo, 1)) : undefined,
    });
  return facets.length > 1 ? undefined : (facets[0] ?? { name: 'all' });
}

interface Conditions {
  counts: SQL | undefined;
  changes?: SQL;
  /** Each selects rows that must be counted one by one. */
  uncounted?: (SQL | undefined)[];
}

/** The counts are by whole days in UTC, so the rows before the first and after the last are left over. */
function madeBetween(madeAt: PgColumn, from?: Date, before?: Date): Conditions | undefined {
  const start = from && new Date(Math.ceil(from.getTime() / DAY) * DAY);
  const end = before && new Date(Math.floor(before.getTime() / DAY) * DAY);
  if (start && end && start >= end) return undefined;
  return {
    counts: and(
      sql`facet = 'day'`,
      start && sql`value >= ${localDateAt(start, 'UTC')}`,
      end && sql`value < ${localDateAt(end, 'UTC')}`,
    ),
    changes: and(start && gte(listChanges.at, start), end && lt(listChanges.at, end)),
    uncounted: [start && lt(madeAt, start), end && gte(madeAt, end)],
  };
}

function conditionsOf({ facet, madeAt }: Counted): Conditions | undefined {
  switch (facet.name) {
    case 'all':
      return { counts: sql`facet = 'all'` };
    case 'made':
      return madeBetween(madeAt, facet.from, facet.before);
    case 'date': {
      const within = (day: SQL): SQL | undefined =>
        and(
          facet.from ? sql`${day} >= ${facet.from}` : undefined,
          facet.to ? sql`${day} <= ${facet.to}` : undefined,
        );
      return { counts: and(sql`facet = 'date'`, within(sql`value`)), changes: within(sql`date`) };
    }
    case 'payment':
      return {
        counts: sql`facet = 'payment' and value = ${facet.state}`,
        changes: sql`payment_state = ${facet.state}`,
      };
    case 'letter': {
      const letter = sql`(select fold(${facet.letter}))`;
      return {
        counts: sql`facet = 'letter' and value = ${letter}`,
        changes: sql`letters @> array[${letter}]`,
      };
    }
  }
}

const isOf = (list: Counted['list']): SQL => sql.raw(`list = '${list}'`);

function isChosenBy({ list, status, channel }: Counted): SQL | undefined {
  return and(
    isOf(list),
    status ? sql`kind = ${status}` : undefined,
    channel ? sql`channel = ${channel}` : undefined,
  );
}

/** Gives nothing where the counts cannot answer. */
export async function storedTotal(
  { db }: Transaction,
  where: SQL | undefined,
  counted: Counted,
): Promise<StoredTotal | undefined> {
  const conditions = conditionsOf(counted);
  if (!conditions) return undefined;
  const { list, status, channel, facet, madeAt, countedElsewhere } = counted;
  const { counts, changes, uncounted = [] } = conditions;
  const isChosen = isChosenBy(counted);
  const ends = uncounted.filter((end) => end !== undefined);
  const notAtAnEnd = ends.map((end) => sql`not (${end})`);
  const oneByOne = [...ends, ...(countedElsewhere ? [and(countedElsewhere, ...notAtAnEnd)] : [])];
  const parts = [
    sql`select count, first_at, last_at from ${listCounts} where ${and(isChosen, counts)}`,
    sql`select sum(sign), min(at), max(at) from ${listChanges} where ${and(isChosen, changes)}`,
    ...oneByOne.map(
      (rows) =>
        sql`select count(*), min(${madeAt}), max(${madeAt}) from ${madeAt.table} where ${and(where, rows)}`,
    ),
  ];
  // Folding makes two letters of ß, and a space of some signs.
  const isAnswered = facet.name === 'letter' ? sql`having fold(${facet.letter}) ~ '^[^ ]$'` : sql``;
  const [row] = await rowsOf<{ total: number; unfiltered: number; first: string; last: string }>(
    db,
    sql`select coalesce(sum(count), 0)::int as total, min(first_at)::text as first, max(last_at)::text as last,
        (select coalesce(sum(count), 0)::int from ${listCounts} where ${isOf(list)} and facet = 'all') as unfiltered
      from (${sql.join(parts, sql` union all `)}) parts ${isAnswered}`,
  );
  if (!row) return undefined;
  const { total, unfiltered, first, last } = row;
  const isFiltered = facet.name !== 'all' || status !== undefined || channel !== undefined;
  const madeWithin = isFiltered ? sql`${madeAt} between ${first} and ${last}` : undefined;
  return { total, unfiltered, madeWithin };
}

/**
 * The query for `beginning`, the first letters of the row at this position in ascending order, and
 * for `within`, how many rows with the same letters come before that row.
 */
export function beginningAt(counted: Counted, position: number): SQL {
  const isChosen = isChosenBy(counted);
  return sql`
    select value as beginning, ${position} - before as within from (
      select value, (sum(sum(count)) over (order by value) - sum(count))::int as before from (
        select value, count from ${listCounts} where ${isChosen} and facet = 'letter'
        union all select letters[1], sign from ${listChanges} where ${isChosen}
      ) parts group by value
    ) beginnings where before <= ${position} order by value desc limit 1`;
}

const changesAsCounts = (changes: SQL): SQL => sql`
  select list, facet, value collate "C", kind, channel, sum(sign), min(at), max(at)
  from ${changes}, facets_of(date, at, letters, payment_state) group by 1, 2, 3, 4, 5`;

/** Keeps the notes few, since every total reads them all. */
export const countListChanges: Job<null> = {
  name: 'count-list-changes',
  schedule: '* * * * *',
  run: (context) =>
    context.transaction(async ({ db }) => {
      // Sorted, so that two processes lock the counts in the same order.
      await db.execute(sql`
        with taken as (delete from ${listChanges} returning *)
        insert into ${listCounts} as stored ${changesAsCounts(sql`taken`)} order by 1, 2, 3, 4, 5
        on conflict (list, facet, value, kind, channel) do update set
          count = stored.count + excluded.count,
          first_at = least(stored.first_at, excluded.first_at),
          last_at = greatest(stored.last_at, excluded.last_at)`);
    }),
};

/** For `kervan check`. */
export const listTotalDifferences = sql`
  select format('The list of %s counts %s rows under %s, and has %s%s',
    list, coalesce(stored.count, 0), concat_ws(' ', facet, nullif(value, ''), kind, nullif(channel, '')),
    coalesce(actual.count, 0),
    case when actual.first_at < stored.first_at or actual.last_at > stored.last_at then ', some of them outside its dates' end)
  from (
    select list, facet, value, kind, channel, sum(count) as count, min(first_at) as first_at, max(last_at) as last_at
    from (select * from ${listCounts} union all ${changesAsCounts(sql`${listChanges}`)}) parts group by 1, 2, 3, 4, 5
  ) stored full join true_list_counts() actual using (list, facet, value, kind, channel)
  where coalesce(stored.count, 0) <> coalesce(actual.count, 0)
    or actual.first_at < stored.first_at or actual.last_at > stored.last_at
  union all
  select format('Product %s differs from its copy for the search', id)
  from products left join product_search copy using (id)
  where (products.updated_at, products.search_text, products.sort_name, products.status)
    is distinct from (copy.updated_at, copy.search_text, copy.sort_name, copy.status)`;
