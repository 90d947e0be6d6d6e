import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Home } from '../../../../shared/console/home/schemas';
import { groupedBy } from '../../../../shared/grouped-by';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { cancellationItems } from '../../../schema/departure-cancellations';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { canReach } from '../../messaging/outbox/queries';

/** The cancellations whose parties have yet to choose, the earliest deadline first. Whoever may move a party can answer for it. */
export async function choosingOf(
  tx: Transaction,
  organizationId: string,
): Promise<Home['choosing']> {
  if (!tx.actor.ability.can('update', 'Reservation')) return [];
  const rows = await tx.db
    .select({
      cancellationId: cancellationItems.cancellationId,
      productName: products.name,
      chooseBy: sql`${reservations.chooseBy}`.mapWith(reservations.chooseBy),
      email: reservations.contactEmail,
      phone: reservations.contactPhone,
    })
    .from(cancellationItems)
    .innerJoin(reservations, eq(reservations.id, cancellationItems.reservationId))
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(
      and(
        eq(cancellationItems.organizationId, organizationId),
        eq(cancellationItems.outcome, 'ASKED'),
        // Staff may have moved or cancelled it, which its item learns only at the next sweep.
        isNotNull(reservations.chooseBy),
      ),
    )
    .orderBy(reservations.chooseBy, cancellationItems.id);
  return [...groupedBy(rows, (row) => row.cancellationId)].map(([cancellationId, parties]) => ({
    cancellationId,
    productNames: [...new Set(parties.map(({ productName }) => productName))],
    chooseBy: found(parties).chooseBy,
    parties: parties.length,
    unreachable: parties.filter(({ email, phone }) => !canReach(tx, email, phone)).length,
  }));
}
