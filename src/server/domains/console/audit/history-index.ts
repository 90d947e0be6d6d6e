import { and, eq, gte, inArray, lt, not, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { localDateAt } from '../../../../shared/dates';
import type { Subject } from '../../../../shared/permissions';
import type { Job, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { type ListQuery, readingsOf, sortOf } from '../../../platform/lists';
import { historyTerms } from '../../../schema/history-index';
import { history } from '../../../schema/platform';

/**
 * Counts and pages the entries of all organizations without reading them, since one clerk's name can
 * be in a million. `history_terms` has a bit for each entry that has a term, so a search combines
 * and counts bits. The few entries that changed since the last job are read one by one.
 *
 * Entry number 8,200 is bit 8 of block 2, since a block has 4,096 ids. Ids are not in order of time,
 * so a block's bits are split by UTC day. The SQL functions are in `0094_history_index.sql`.
 */

/** The same entries as `where`, in the terms of the index. */
export interface Wanted {
  where: SQL | undefined;
  query: ListQuery<'at'>;
  subjects?: readonly Subject[];
  from?: Date;
  before?: Date;
}

/** A day with more matches is walked in order of time. Fewer are each looked up and then sorted. */
const MOST_LOOKED_UP = sql.raw('200');
/** An erasure waits for a batch to end, and on the embedded database every request does. */
const CHANGES_AT_ONCE = 500;

const { term, isWord, day } = historyTerms;
const NO_BITS = sql`0::bit(4096)`;
const unionOf = (queries: SQL[]): SQL => sql.join(queries, sql` union all `);
const startOf = (utcDay: SQL): SQL => sql`(${utcDay})::timestamp at time zone 'UTC'`;
const isTerm = (value: string): SQL => sql`${not(isWord)} and ${eq(term, value)}`;

/** The index finds the words that have each three letters of `part`, though perhaps not in a row. */
function isWordWith(part: string): SQL {
  return sql`${isWord} and triples_of(${term}) collate "C" @> (select triples_of(${part}))
    and strpos(${term}, ${part}) > 0`;
}

/**
 * For each word, the condition for the terms that contain it. Gives nothing if folding empties a
 * word, as with a lone accent, or puts a space in it, as with ½. No term has such a word.
 */
async function termsContaining({ db }: Transaction, words: string[]): Promise<SQL[] | undefined> {
  if (words.length === 0) return [];
  const rows = await rowsOf<{ word: string }>(
    db,
    sql`select distinct fold(word) as word from unnest(${sql.param(words)}::text[]) word`,
  );
  if (rows.some(({ word }) => !/^[^ ]+$/.test(word))) return undefined;
  return rows.map(({ word }) => (/^.{1,2}$/u.test(word) ? isTerm(word) : isWordWith(word)));
}

/** The bits of the entries that have, for each of these conditions, a term that meets it. */
function havingAll(conditions: SQL[], { from, before }: Wanted): SQL {
  const inDays = and(
    from && gte(day, localDateAt(from, 'UTC')),
    before && sql`${day} <= ${localDateAt(before, 'UTC')}`,
  );
  const each = conditions.map(
    (condition) => sql`select day, block, bit_or(unpacked(skipped, bits)) as bits
      from ${historyTerms} where ${and(condition, inDays)} group by 1, 2`,
  );
  return sql`select day, block, bit_and(bits) as bits from (${unionOf(each)}) met
    group by 1, 2 having count(*) = ${sql.raw(conditions.length.toFixed())}`;
}

/** The index knows UTC days, so these entries of the first and the last day must be left out. */
function outsideOf({ from, before }: Wanted): SQL[] {
  const sameDay = (moment: Date): Date => new Date(localDateAt(moment, 'UTC'));
  return [
    from && and(gte(history.at, sameDay(from)), lt(history.at, from)),
    before &&
      and(
        gte(history.at, before),
        sql`${history.at} < ${startOf(sql`${localDateAt(before, 'UTC')}::date + 1`)}`,
      ),
  ].flatMap((rows) => (rows ? sql`select id, at, false from ${history} where ${rows}` : []));
}

/**
 * The bits of the wanted entries, by day and block. Some entries are read themselves, which overrides
 * the index: `known` has a bit for each of those, and `found` for each of those that is wanted.
 */
function matchesOf(readings: SQL[][], wanted: Wanted): SQL {
  const unindexed = sql`select id, at, (${wanted.where ?? sql`true`}) is true from ${history}
    where id = any ((select unindexed_history())::bigint[])`;
  return sql`select day, block,
      case when known is null then bits else (coalesce(bits, ${NO_BITS}) & ~known) | coalesce(found, ${NO_BITS}) end as bits
    from (
      select day, block, bit_or(bits) as bits
      from (${unionOf(readings.map((reading) => havingAll(reading, wanted)))}) readings group by 1, 2
    ) indexed full join (
      select day_of(at) as day, block_of(id) as block,
        bit_or(bit_of(id)) as known, bit_or(bit_of(id)) filter (where is_wanted) as found
      from (${unionOf([unindexed, ...outsideOf(wanted)])}) entries (id, at, is_wanted) group by 1, 2
    ) read using (day, block)`;
}

/**
 * Each day's count tells which days the page is in, and only their entries are put in order.
 * `earlier` is how many matches the list has before a day's first.
 */
function pageOf(matches: SQL, { query }: Wanted): SQL {
  const way = sql.raw(sortOf(query).isDescending ? 'desc' : 'asc');
  const start = (query.page - 1) * query.pageSize;
  const end = start + query.pageSize;
  return sql`select * from (
    with matches as materialized (${matches}),
    days as materialized (
      select day, count, sum(count) over (order by day ${way}) - count as earlier
      from (select day, sum(bit_count(bits)) as count from matches group by day) counted where count > 0
    ),
    shown as materialized (
      select day, count, earlier, array_agg(block) as blocks, array_agg(bits) as bits
      from days join matches using (day) where earlier < ${end} and earlier + count > ${start} group by 1, 2, 3
    )
    select (select coalesce(sum(count), 0)::int from days) as total, array(
      select id::text from shown, lateral (
        select id, at from ${history} where count <= ${MOST_LOOKED_UP}
          and id = any (array(select ids_in(block, part) from unnest(blocks, bits) parts (block, part)))
        union all (
          select id, at from ${history} where count > ${MOST_LOOKED_UP}
            and at >= ${startOf(sql`day`)} and at < ${startOf(sql`day + 1`)}
            and has_bit(bits[array_position(blocks, block_of(id))], id)
          order by at ${way}, id ${way} limit ${end} - earlier
        )
      ) entries
      order by at ${way}, entries.id ${way}
      limit ${query.pageSize} offset (select ${start} - min(earlier) from shown)
    ) as items) page`;
}

/** The total and a page's ids, for the unrestricted scope. Gives nothing where the index cannot answer. */
export async function indexedPage(
  tx: Transaction,
  wanted: Wanted,
): Promise<Page<string> | undefined> {
  const { subjects, query } = wanted;
  const ofSubjects = subjects ? [sql`${not(isWord)} and ${inArray(term, [...subjects])}`] : [];
  const readings: SQL[][] = [];
  for (const words of readingsOf(query.q ?? '')) {
    const ofWords = await termsContaining(tx, words);
    if (!ofWords) return undefined;
    const conditions = [...ofWords, ...ofSubjects];
    // Every entry has the empty term.
    readings.push(conditions.length > 0 ? conditions : [isTerm('')]);
  }
  const [page] = await rowsOf<Page<string>>(tx.db, pageOf(matchesOf(readings, wanted), wanted));
  return page;
}

/** Gives how many changes it took. */
async function indexSome({ db }: Transaction): Promise<number> {
  const [batch] = await rowsOf<{ taken: number }>(
    db,
    sql`select index_history_changes(${CHANGES_AT_ONCE}) as taken`,
  );
  return batch?.taken ?? 0;
}

/** Keeps the changes few, since every search reads their entries. */
export const indexHistory: Job<null> = {
  name: 'index-history',
  schedule: '* * * * *',
  async run(context) {
    for (let taken = CHANGES_AT_ONCE; taken === CHANGES_AT_ONCE;) {
      taken = await context.paced(() => context.transaction(indexSome));
    }
  },
};

/** For `kervan check`. It works out each block's terms anew, and ignores the entries that await the job. */
export const historyIndexDifferences = sql`
  select format('The index of the audit log differs from the entries with ids from %s', block * 4096::bigint)
  from (select generate_series(0, block_of(max(id))) as block from history) blocks left join (
    select block_of(id) as block, bit_or(bit_of(id)) as unindexed from unnest(unindexed_history()) id group by 1
  ) changes using (block)
  where exists (
    select from (
      select * from history_terms_of(ids_of_block(blocks.block))
      union all select * from history_terms where block = blocks.block
    ) true_and_stored
    group by term, is_word, day
    having bit_xor(unpacked(skipped, bits)) & ~coalesce(unindexed, ${NO_BITS}) <> ${NO_BITS}
  )`;
