import { sql } from 'drizzle-orm';
import { CURRENCIES } from '../../../../shared/money';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { Context, Settings, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { uuidArray } from '../../../platform/db/uuid-array';
import { found } from '../../../platform/refusal';
import { type Share, TOP } from './sale-lines';

/**
 * Ranks the platform's products without summing them all for each request. A process remembers a
 * period's leaders. Any other product can pass them only if its sales have changed since, so the
 * next request sums just the leaders and the changed products. Amounts and names are always read anew.
 */

/** More than `TOP`, so that a few refunds do not make it necessary to sum every product again. */
const LEADERS = 2 * TOP;
const MOST_PERIODS = 100;

export interface Shortlist {
  /** The version of the totals that it was made from. */
  version: number;
  /** In order within each currency. */
  leaders: Share[];
  /** For each currency in which products were left out: none of them ranked above this. */
  bars: Share[];
}

function byRank(a: Share, b: Share): number {
  return b.amount - a.amount || Number(a.id > b.id) - Number(a.id < b.id);
}

/** Sums every product, or with `earlier` only those that can be among the leaders. */
async function makeShortlist(
  { db }: Transaction,
  { from, to }: Days,
  earlier?: Shortlist,
): Promise<Shortlist> {
  const sums = sql`select currency, product_id, sum(net_sales)::bigint as amount
    from product_sales where day between ${from} and ${to}`;
  const candidates = earlier
    ? sql`select sums.* from (
        select unnest(${uuidArray(earlier.leaders.map(({ id }) => id))})
        union select product_id from counted_products where version > ${earlier.version}
      ) candidates (id), lateral (${sums} and product_id = id group by 1, 2) sums`
    : sql`${sums} group by 1, 2`;
  // With less memory, PostgreSQL would group the whole platform's products on the disk.
  if (!earlier) await db.execute(sql`set local work_mem = '32MB'`);
  const { version, ranked } = found(
    await rowsOf<{ version: string | null; ranked: Share[] }>(
      db,
      sql`select (select version from dashboard_state)::text as version, coalesce(json_agg(best), '[]') as ranked
      from (
        select currency, 'product' as part, product_id as id, amount,
          (select name from products where id = product_id) as name
        from (
          select *, row_number() over (partition by currency order by amount desc, product_id) as place
          from (${candidates}) candidates where amount <> 0
        ) placed where place <= ${sql.raw(String(LEADERS + 1))}
      ) best`,
    ),
  );

  const shortlist: Shortlist = { version: Number(version), leaders: [], bars: [] };
  for (const code of CURRENCIES) {
    const inOrder = (shares: Share[]): Share[] =>
      shares.filter(({ currency }) => currency === code).sort(byRank);
    const own = inOrder(ranked);
    shortlist.leaders.push(...own.slice(0, LEADERS));
    shortlist.bars.push(...inOrder([...own.slice(LEADERS), ...(earlier?.bars ?? [])]).slice(0, 1));
  }
  return shortlist;
}

/** False once refunds have lowered the leaders so far that a product left out may be ahead. */
function holdsTheTop({ leaders, bars }: Shortlist): boolean {
  return bars.every((bar) => {
    const last = leaders.filter(({ currency }) => currency === bar.currency)[TOP - 1];
    return last !== undefined && byRank(last, bar) <= 0;
  });
}

const shortlists = new WeakMap<Settings, Map<string, Promise<Shortlist>>>();

function keyOf({ from, to }: Days): string {
  return `${from} ${to}`;
}

function remember(settings: Settings, period: Days, shortlist: Promise<Shortlist>): void {
  const kept = shortlists.get(settings) ?? new Map<string, Promise<Shortlist>>();
  shortlists.set(settings, kept);
  // A map keeps its keys in the order of their insertion, so the first was used longest ago.
  kept.delete(keyOf(period));
  kept.set(keyOf(period), shortlist);
  for (const oldest of [...kept.keys()].slice(0, -MOST_PERIODS)) kept.delete(oldest);
  shortlist.catch(() => kept.delete(keyOf(period)));
}

/**
 * The period's last shortlist, however old. Requests that arrive together share the making of the
 * first. Call this before the transaction of `rankProducts` begins, so that the shortlist is not
 * newer than what that transaction sees.
 */
export function lastShortlist(context: Context, period: Days): Promise<Shortlist> {
  const last = shortlists.get(context.settings)?.get(keyOf(period));
  if (last) return last;
  const first = context.transaction((tx) => makeShortlist(tx, period));
  remember(context.settings, period, first);
  return first;
}

/** The products with the largest net sales in each currency. */
export async function rankProducts(
  tx: Transaction,
  period: Days,
  last: Shortlist,
): Promise<Share[]> {
  const updated = await makeShortlist(tx, period, last);
  const shortlist = holdsTheTop(updated) ? updated : await makeShortlist(tx, period);
  remember(tx.settings, period, Promise.resolve(shortlist));
  return CURRENCIES.flatMap((code) =>
    shortlist.leaders.filter(({ currency }) => currency === code).slice(0, TOP),
  );
}
