import { and, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Transaction } from '../../../platform/context';
import { filter } from '../../../platform/lists';
import { products } from '../../../schema/products';
import { isOnShelf, type Shop } from './shelf';

/** A few of the products that are on sale in a shop, worked out afresh. Long lists use `search-shelf.ts`. */

export interface Slice {
  order?: (SQL | PgColumn)[];
  limit: number;
  offset?: number;
}

/** `offset 0` keeps the planner from asking the costly questions before `where` and the order. */
function candidates(shop: Shop, where: SQL | undefined, order: Slice['order'] = []): SQL {
  const isCandidate = and(filter(products.organizationId, shop.organizationId ?? undefined), where);
  return sql`(${sql`
    select ${products.id}, ${products.organizationId}, ${products.categoryId}, ${products.status}
    from ${products} where ${isCandidate ?? sql`true`}
    ${order.length > 0 ? sql`order by ${sql.join(order, sql`, `)}` : sql``} offset 0`}) products`;
}

/**
 * A subquery for the ids of the products on offer that match `where`. `isOnShelf` is costly, so it is
 * asked last, in order, and only until there are enough. `is true` keeps the planner from splitting it.
 */
export function offeredIds(
  tx: Transaction,
  shop: Shop,
  where: SQL | undefined,
  { order, limit, offset = 0 }: Slice,
): SQL {
  return sql`(${sql`
    select products.id from ${candidates(shop, where, order)} where (${isOnShelf(tx, shop)}) is true
    limit ${limit} offset ${offset}`})`;
}
