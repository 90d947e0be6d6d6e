import { and, between, eq, gt, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { OccupancyPage, OccupancyQuery } from '../../../../shared/console/dashboard/schemas';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { listPage, matching } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { products } from '../../../schema/products';
import { pools } from '../../../schema/quota';
import { periodOf } from './sales';

/**
 * Occupancy leaves out a departure that nobody booked, because it did not run, and a departure with
 * unlimited capacity.
 */
function hasGuestsIn(tx: Transaction, { from, to }: Days): SQL | undefined {
  return and(
    owned(tx, pools.organizationId),
    between(pools.date, from, to),
    gt(pools.taken, 0),
    isNotNull(pools.capacity),
  );
}

const totals = {
  seats: sql`coalesce(sum(${pools.taken}), 0)`.mapWith(Number),
  capacity: sql`coalesce(sum(${pools.capacity}), 0)`.mapWith(Number),
};

export async function occupancyOf(tx: Transaction, days: Days): Promise<OccupancyPage['sums']> {
  return found(await tx.db.select(totals).from(pools).where(hasGuestsIn(tx, days)));
}

export async function listOccupancy(
  tx: Transaction,
  query: OccupancyQuery,
): Promise<OccupancyPage> {
  const where = and(hasGuestsIn(tx, periodOf(tx, query)), matching(products.searchText, query.q));
  const isItsProduct = eq(products.id, pools.productId);
  const rows = tx.db
    .select({
      id: pools.id,
      date: pools.date,
      time: pools.time,
      product: { id: products.id, name: products.name },
      seats: pools.taken,
      capacity: sql<number>`${pools.capacity}`,
    })
    .from(pools)
    .innerJoin(products, isItsProduct)
    .where(where);
  return {
    sums: found(
      await tx.db.select(totals).from(pools).innerJoin(products, isItsProduct).where(where),
    ),
    ...(await listPage(tx, rows, {
      query,
      sorts: { date: sql`(${pools.date}, ${pools.time})`, seats: pools.taken },
      id: pools.id,
    })),
  };
}
