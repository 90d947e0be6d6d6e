import { and, sql, type SQL } from 'drizzle-orm';
import { within } from '../../../platform/trees';
import { categories } from '../../../schema/categories';
import { destinations } from '../../../schema/destinations';
import { products } from '../../../schema/products';
import type { SetRow } from '../../../schema/websites';

/** The product is in the set's destination and category, or below them. */
export function suitsSet(set: SetRow): SQL | undefined {
  return and(
    within(products.destinationId, destinations, set.destinationId ?? undefined),
    within(products.categoryId, categories, set.categoryId ?? undefined),
  );
}

/**
 * An automatic set would take the product at its next refill, if it has room. A storefront shows such
 * products in the row's empty places, so that the row does not wait for the refill.
 */
export function isNewcomerTo(set: SetRow): SQL | undefined {
  return and(suitsSet(set), sql`${products.id} not in (select unnest(products_in_set(${set.id})))`);
}
