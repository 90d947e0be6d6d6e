import { and, eq, inArray } from 'drizzle-orm';
import { groupedBy } from '../../../../shared/grouped-by';
import type { Need, Span } from '../../../../shared/offer/resources/fleet';
import { daysOverlapping } from '../../../../shared/offer/resources/room';
import type { Transaction } from '../../../platform/context';
import { products } from '../../../schema/products';
import { resourceRoomChanged } from './domain-events';

/** The needs that list one of these resources, and those that could hand a load on to one of them. */
function needsAround(needs: readonly Need[], resourceIds: readonly string[]): Need[] {
  const reached = new Set(resourceIds);
  const around = new Set<Need>();
  for (const id of reached)
    for (const need of needs) {
      if (around.has(need) || !need.resourceIds.includes(id)) continue;
      around.add(need);
      for (const other of need.resourceIds) reached.add(other);
    }
  return [...around];
}

/** Says which products have more or less left, now that these resources are used otherwise. */
export async function announceRoom(
  tx: Transaction,
  organizationId: string,
  needs: readonly Need[],
  resourceIds: readonly string[],
  span?: Span,
): Promise<void> {
  const byProduct = groupedBy(needsAround(needs, resourceIds), ({ productId }) => productId);
  if (byProduct.size === 0) return;
  const published = await tx.db
    .select({ productId: products.id, timeZone: products.timeZone })
    .from(products)
    .where(and(inArray(products.id, [...byProduct.keys()]), eq(products.status, 'PUBLISHED')));
  await tx.emit(resourceRoomChanged, {
    organizationId,
    products: published.map(({ productId, timeZone }) => ({
      productId,
      days: span && daysOverlapping(byProduct.get(productId) ?? [], span, timeZone),
    })),
  });
}
