import { eq, sql } from 'drizzle-orm';
import type { Home } from '../../../../shared/console/home/schemas';
import type { Transaction } from '../../../platform/context';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { isOpenRequest } from '../dashboard/counts';

const MOST_NAMED = 3;

/** The requests that wait for an answer, and those of them that lapse first. */
export async function requestsOf(tx: Transaction): Promise<Home['requests']> {
  if (!tx.actor.ability.can('confirm', 'Reservation')) return null;
  const first = await tx.db
    .select({
      id: reservations.id,
      name: reservations.contactName,
      productName: products.name,
      date: reservations.date,
      expiresAt: sql`${reservations.expiresAt}`.mapWith(reservations.expiresAt),
      count: sql`count(*) over ()`.mapWith(Number),
    })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(isOpenRequest(tx))
    .orderBy(reservations.expiresAt, reservations.id)
    .limit(MOST_NAMED);
  return { count: first[0]?.count ?? 0, first };
}
