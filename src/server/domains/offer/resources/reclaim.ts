import { and, eq, exists, notExists } from 'drizzle-orm';
import { type DepartureKey, poolKey } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import { departureDate, departureTime } from '../../../schema/departure-of';
import { reservations } from '../../../schema/reservations';
import { resourceClaims, resourceNeeds } from '../../../schema/resources';
import { partsOf, type ProductKey } from '../products/record';
import { isUpcoming } from '../products/uses';
import { claimResources } from './claims';

/**
 * A cancelled departure gives up its resources, but a party whose move fails stays on it. If it is to
 * leave after all, that party gets resources again, or the change is refused. The caller has locked
 * the product.
 */
export async function reclaimResources(
  tx: Transaction,
  key: ProductKey,
  departures: readonly DepartureKey[],
): Promise<void> {
  const { db } = tx;
  const { id, organizationId, packageId } = reservations;
  const unclaimed = await db
    .select({ id, organizationId, packageId, date: departureDate, time: departureTime })
    .from(reservations)
    .where(
      and(
        partsOf(reservations, key),
        isUpcoming(tx),
        exists(db.select().from(resourceNeeds).where(eq(resourceNeeds.packageId, packageId))),
        notExists(db.select().from(resourceClaims).where(eq(resourceClaims.reservationId, id))),
      ),
    )
    .orderBy(id);
  const leaving = new Set(departures.map(poolKey));
  for (const row of unclaimed) if (leaving.has(poolKey(row))) await claimResources(tx, row);
}
