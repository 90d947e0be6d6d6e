import { and, eq, sql } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { partnerRequests } from '../../../schema/partners';
import type { ReservationRow } from '../../../schema/reservations';

export const loggedCallTexts: TypedTexts = {
  table: partnerRequests,
  columns: ['body', 'error', 'error_tr'],
  where: sql`path like '%bookings%'`,
  record: mentionOf(
    'PARTNER_CALLS',
    sql`connection_id`,
    sql`(select name from partners join connections on partners.id = partner_id where connections.id = stored.connection_id)`,
    sql`'/partner/connections/' || connection_id`,
  ),
};

/** The log hides contacts, but keeps any field of a partner's that Kervan does not know. */
export async function eraseLoggedCalls({ db }: Transaction, rows: ReservationRow[]): Promise<void> {
  for (const { id, organizationId, partnerId, partnerUuid } of rows) {
    if (!partnerId) continue;
    await db
      .update(partnerRequests)
      .set({ body: null })
      .where(
        and(
          eq(partnerRequests.organizationId, organizationId),
          sql`${partnerRequests.path} like '%bookings%'`,
          sql`concat(${partnerRequests.path}, ${partnerRequests.body}) ilike ${`%${partnerUuid ?? id}%`}`,
        ),
      );
  }
}
