import { and, eq, isNull } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { AgentNotice } from '../../../../shared/channels/agent-portal/reservation-schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { filter, listPage } from '../../../platform/lists';
import { agentNotices } from '../../../schema/agent-portal';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';

/** The notices that nobody at the agent has ticked off, newest first. */
export async function listNotices(
  tx: Transaction,
  query: { page: number; pageSize: number; reservationId?: string },
): Promise<Page<AgentNotice>> {
  const { id, reference, room, date, time, currency, contactName } = reservations;
  const rows = tx.db
    .select({
      notice: agentNotices,
      reservation: { id, reference, room, date, time, currency, name: contactName },
      product: products.name,
    })
    .from(agentNotices)
    .innerJoin(reservations, eq(id, agentNotices.reservationId))
    .innerJoin(products, eq(products.id, reservations.productId))
    .where(
      and(
        owned(tx, agentNotices.organizationId),
        isNull(agentNotices.doneAt),
        filter(id, query.reservationId),
      ),
    );
  const { items, total } = await listPage(tx, rows, {
    query: { ...query, sort: '-ordinal' },
    sorts: { ordinal: agentNotices.ordinal },
    id: agentNotices.id,
  });
  return {
    items: items.map(({ notice, reservation, product }) => ({
      ...notice,
      currency: reservation.currency,
      reservation: { ...reservation, product },
    })),
    total,
  };
}
