import { sql, type SQL } from 'drizzle-orm';
import type { Locale } from '../../../../shared/language';
import type { Currency } from '../../../../shared/money';
import type { ServiceFee } from '../../../../shared/suppliers/agreements/schemas';
import type { Context, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { restockIfDue } from './restock';
import { DAYS_AHEAD, type LowestPrice } from './shelf';

/** What the visited website has on sale, from its stored shelf. It needs that website's public scope. */

export interface ShelfSearch {
  /** The lists of ids are SQL arrays. */
  destinationIds?: SQL;
  categoryIds?: SQL;
  exceptIds?: SQL;
  /** Only those on sale on this day, at that day's price. */
  date?: string;
  /** A product must have all the words of one phrase, each in its texts or by its destination. */
  words?: { phrase: number; text: string; destinationIds: SQL }[];
  locale?: Locale;
  /** By currency, the least and the most that a guest would pay. No other currency is found. */
  prices?: Partial<Record<Currency, [least: number, most: number]>>;
  /** The newest come first otherwise. A price counts with the guest's share of the fee. */
  order?: 'score' | 'price' | 'newest' | 'oldest';
  limit: number;
  offset?: number;
  counts?: boolean;
}

interface ShelfPage {
  /** Zero unless the search counts. */
  total: number;
  items: (LowestPrice & { id: string; fee: ServiceFee })[];
  /** How many of the website's entries had to be worked out afresh. */
  outdated: number;
}

export type Moment = Record<'now' | 'today', string>;

export function momentOf(tx: Transaction): Moment {
  return { now: tx.now.toISOString(), today: todayOf(tx) };
}

function asOf({ now, today }: Moment): SQL {
  return sql`${now}::timestamptz, ${today}::date, ${DAYS_AHEAD}::integer`;
}

/** A table with a `destination_id`, a `category_id` or both for each that has a product of its own on sale. */
export function placesAt(moment: Moment): SQL {
  return sql`places_on_shelf(${asOf(moment)})`;
}

async function searchShelf(
  tx: Transaction,
  { destinationIds, categoryIds, exceptIds, words = [], ...plain }: ShelfSearch,
): Promise<ShelfPage> {
  const asText = (ids: SQL | undefined): SQL => (ids ? sql`(${ids})::text` : sql`null`);
  const eachWord = words.map(
    ({ destinationIds: ids, ...word }) =>
      sql`${JSON.stringify(word)}::text::jsonb || jsonb_build_object('destinationIds', ${asText(ids)})`,
  );
  const wanted = sql`jsonb_strip_nulls(${JSON.stringify(plain)}::text::jsonb || jsonb_build_object(
    'destinationIds', ${asText(destinationIds)}, 'categoryIds', ${asText(categoryIds)}, 'exceptIds', ${asText(exceptIds)},
    'words', ${words.length > 0 ? sql`to_jsonb(array[${sql.join(eachWord, sql`, `)}])` : sql`null`}))`;
  const statement = sql`select search_shelf(${wanted}, ${asOf(momentOf(tx))}) as page`;
  return found(await rowsOf<{ page: ShelfPage }>(tx.db, statement)).page;
}

interface ShelfPlaces {
  /** Those that have a product of their own on sale. */
  destinationIds: string[];
  /** The oldest product of each of those destinations. Both lists are in the order of its age. */
  oldestIds: string[];
}

async function placesOnShelf(tx: Transaction): Promise<ShelfPlaces> {
  const rows = await rowsOf<Record<'destination' | 'product', string>>(
    tx.db,
    sql`select destination_id as destination, product_id as product from ${placesAt(momentOf(tx))}
      where destination_id is not null order by created_at, product_id`,
  );
  const oldest = new Map<string, string>();
  for (const { destination, product } of rows)
    if (!oldest.has(destination)) oldest.set(destination, product);
  return {
    destinationIds: [...oldest.keys()],
    oldestIds: [...oldest.values()],
  };
}

export interface StoredShelf {
  search: (wanted: ShelfSearch) => Promise<ShelfPage>;
  places: () => Promise<ShelfPlaces>;
}

/** A read-only transaction for a page that lists products. */
export async function withShelf<Result>(
  context: Context,
  work: (tx: Transaction, shelf: StoredShelf) => Promise<Result>,
): Promise<Result> {
  let outdated = 0;
  const result = await context.reading((tx) => {
    let places: Promise<ShelfPlaces> | undefined;
    return work(tx, {
      async search(wanted) {
        const page = await searchShelf(tx, wanted);
        outdated = page.outdated;
        return page;
      },
      places: () => (places ??= placesOnShelf(tx)),
    });
  });
  await restockIfDue(context, outdated);
  return result;
}
