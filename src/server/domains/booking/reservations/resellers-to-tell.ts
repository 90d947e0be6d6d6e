import { and, eq, inArray, isNotNull, ne } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { connections, partners } from '../../../schema/partners';
import { reservations } from '../../../schema/reservations';

/**
 * The resellers that staff must tell of a change themselves, by reservation. Only OCTO has a way to
 * say that the supplier has changed a booking. A hold is no booking yet.
 */
export async function resellersToTell(
  { db }: Transaction,
  reservationIds: string[],
): Promise<Map<string, string>> {
  const rows = await db
    .select({ id: reservations.id, name: partners.name })
    .from(reservations)
    .innerJoin(partners, eq(partners.id, reservations.partnerId))
    .innerJoin(
      connections,
      and(
        eq(connections.partnerId, partners.id),
        eq(connections.organizationId, reservations.organizationId),
      ),
    )
    .where(
      and(
        inArray(reservations.id, reservationIds),
        isNotNull(reservations.confirmedAt),
        ne(connections.protocol, 'OCTO'),
      ),
    );
  return new Map(rows.map(({ id, name }) => [id, name]));
}
