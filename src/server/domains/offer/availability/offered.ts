import { and, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { filter } from '../../../platform/lists';
import { products } from '../../../schema/products';
import { channelOf, isOnShelf, lowestPrices, mayBeSold, type Shop } from './shelf';

/** Lists and counts of the products that are on sale in a shop. */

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

/** The lowest prices of the products on offer that match `where`. One call for all is the quickest. */
function offeredPrices(tx: Transaction, shop: Shop, where: SQL | undefined): SQL {
  const ids = sql`array(select products.id from ${candidates(shop, where)} where (${mayBeSold(tx, shop)}) is true)`;
  return lowestPrices(tx, ids, channelOf(shop), shop);
}

/** A subquery for the ids of all the products on offer. */
export function allOfferedIds(tx: Transaction, shop: Shop): SQL {
  return sql`(select product_id from ${offeredPrices(tx, shop, undefined)})`;
}

export function countOffered(tx: Transaction, shop: Shop, where: SQL | undefined): Promise<number> {
  return tx.db.$count(sql`${offeredPrices(tx, shop, where)} offered`);
}

/** The ids of all the products on offer that match `where`, in the order of `comparePrices`. */
export async function idsByPrice(
  tx: Transaction,
  shop: Shop,
  where: SQL | undefined,
): Promise<string[]> {
  const rows = await rowsOf<{ id: string }>(
    tx.db,
    sql`select product_id as id from ${offeredPrices(tx, shop, where)}
      order by worth, currency, amount, product_id`,
  );
  return rows.map(({ id }) => id);
}
