import { and, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { within } from '../../../platform/trees';
import { categories } from '../../../schema/categories';
import { destinations } from '../../../schema/destinations';
import { hasEdit, listings } from '../../../schema/listings';
import { products } from '../../../schema/products';
import type { SetRow } from '../../../schema/websites';

function isPlacedIn(
  set: SetRow,
  destinationId: PgColumn | SQL,
  categoryId: PgColumn | SQL,
): SQL | undefined {
  return and(
    within(destinationId, destinations, set.destinationId ?? undefined),
    within(categoryId, categories, set.categoryId ?? undefined),
  );
}

/** The product is in the set's destination and category, or below them. For the marketplace's sets, as approved. */
export function suitsSet(set: SetRow): SQL | undefined {
  const asItIs = isPlacedIn(set, products.destinationId, products.categoryId);
  if (set.organizationId || !asItIs) return asItIs;
  const asApproved = isPlacedIn(
    set,
    sql`(${listings.approvedContent} ->> 'destinationId')::uuid`,
    sql`(${listings.approvedContent} ->> 'categoryId')::uuid`,
  );
  const edited = sql`select ${listings.productId} from ${listings} where ${hasEdit}`;
  return sql`(${asItIs} and ${products.id} not in (${edited}) or ${products.id} in (${edited} and ${asApproved}))`;
}

/**
 * An automatic set would take the product at its next refill, if it has room. A storefront shows such
 * products in the row's empty places, so that the row does not wait for the refill.
 */
export function isNewcomerTo(set: SetRow): SQL | undefined {
  return and(suitsSet(set), sql`${products.id} not in (select unnest(products_in_set(${set.id})))`);
}
