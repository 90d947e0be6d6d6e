import { and, asc, between, desc, eq, sql, type SQL } from 'drizzle-orm';
import type {
  Dashboard,
  OccupancyPage,
  OccupancyQuery,
} from '../../../../shared/console/dashboard/schemas';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import type { Cursor } from '../../../platform/db/cursor';
import { listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { products } from '../../../schema/products';
import { pools } from '../../../schema/quota';
import { stateOfTotals } from './count-totals';
import { periodBefore, periodOf } from './period';
import { HAS_OCCUPANCY, POOL_OCCUPANCY } from './totals-sql';

function hasGuestsIn(tx: Transaction, { from, to }: Days, search?: string): SQL | undefined {
  const matches = matching(products.searchText, search);
  return and(
    owned(tx, pools.organizationId),
    between(pools.date, from, to),
    HAS_OCCUPANCY,
    matches &&
      sql`${pools.productId} in (select id from ${products} where ${and(owned(tx, products.organizationId), matches)})`,
  );
}

/** Rows of `date`, `seats`, `capacity` and `departures` that add up to the occupancy of the days. */
function occupancyIn(tx: Transaction, days: Days, isStored: boolean, search?: string): SQL {
  if (!isStored) return sql`(${POOL_OCCUPANCY} and ${hasGuestsIn(tx, days, search)}) occupancy`;
  const rowsOf = (table: SQL): SQL =>
    sql`select date, seats, capacity, departures from ${table} where date between ${days.from} and ${days.to}`;
  return sql`(${rowsOf(sql`occupancy_totals`)} union all ${rowsOf(sql`uncounted_changes`)}) occupancy`;
}

function total(column: 'seats' | 'capacity' | 'departures', where = sql`true`): SQL<number> {
  return sql`coalesce(sum(${sql.raw(column)}) filter (where ${where}), 0)`.mapWith(Number);
}

/** `isStored` reads the whole platform's totals in place of the pools. */
export async function occupancyOf(
  tx: Transaction,
  period: Days,
  isStored: boolean,
): Promise<Dashboard['occupancy']> {
  const compared = (column: 'seats' | 'capacity'): Record<'now' | 'before', SQL<number>> => ({
    now: total(column, sql`date >= ${period.from}`),
    before: total(column, sql`date < ${period.from}`),
  });
  return found(
    await tx.db
      .select({ seats: compared('seats'), capacity: compared('capacity') })
      .from(occupancyIn(tx, { from: periodBefore(period).from, to: period.to }, isStored)),
  );
}

function selectDepartures(
  { db }: Transaction,
  where: SQL | undefined,
): Rows<OccupancyPage['items'][number]> {
  return db
    .select({
      id: pools.id,
      date: pools.date,
      time: pools.time,
      product: { id: products.id, name: products.name },
      seats: pools.taken,
      capacity: sql<number>`${pools.capacity}`,
    })
    .from(pools)
    .innerJoin(products, eq(products.id, pools.productId))
    .where(where);
}

export async function listOccupancy(
  tx: Transaction,
  query: OccupancyQuery & { cursor?: Cursor },
): Promise<OccupancyPage> {
  const { page, pageSize, q, sort } = query;
  const period = periodOf(tx, query);
  const where = hasGuestsIn(tx, period, q);
  const isStored = !q && !organizationIdOf(tx) && (await stateOfTotals(tx)) !== 'unusable';
  const { departures, ...sums } = found(
    await tx.db
      .select({
        seats: total('seats'),
        capacity: total('capacity'),
        departures: total('departures'),
      })
      .from(occupancyIn(tx, period, isStored, q)),
  );

  // An export reads every row.
  if (query.cursor) {
    const sorts = { date: sql`(${pools.date}, ${pools.time})`, seats: pools.taken };
    const options = { query, sorts, id: pools.id };
    return { sums, ...(await listPage(tx, selectDepartures(tx, where), options)) };
  }

  const columns = sort.endsWith('date') ? [pools.date, pools.time] : [pools.taken];
  const order = [...columns, pools.id].map(sort.startsWith('-') ? desc : asc);
  // The page's pools are picked first, so that only they are joined with their products.
  const picked = tx.db
    .select({ id: pools.id })
    .from(pools)
    .where(where)
    .orderBy(...order)
    .limit(pageSize)
    .offset((page - 1) * pageSize);
  const items = await selectDepartures(tx, sql`${pools.id} = any (array${picked})`).orderBy(
    ...order,
  );
  return { sums, total: departures, items };
}
