import { and, eq, sql, type SQL } from 'drizzle-orm';
import { GUEST_TEXTS } from '../../../../shared/guest-texts/catalogues';
import { FILING_ZONE } from '../../../../shared/operations/uetds/schemas';
import type { Transaction } from '../../../platform/context';
import { isTravelling, type ReservationRow, reservations } from '../../../schema/reservations';
import { privatePath } from '../../messaging/links/links';
import { lacksDetails, partyOf } from './people';

/** The guests' own form, and who is offered it. */

/** The page belongs to no website, since the guests of a desk, an agent or a reseller have none. */
export const DETAILS_BASE = '/s/_';

export function detailsLinkOf(tx: Transaction, { id, locale }: ReservationRow): string {
  return `${tx.settings.publicUrl}${DETAILS_BASE}/${locale.toLowerCase()}${privatePath(tx, 'passengers', id)}`;
}

/** A line for a message that someone sends from their own phone. */
export function invitationOf(tx: Transaction, row: ReservationRow): string {
  return `${GUEST_TEXTS[row.locale].site.passengersInvite}: ${detailsLinkOf(tx, row)}`;
}

/** The confirmed reservations, still to come, whose guests the supplier will drive in Türkiye. */
export function willBeDriven(now: Date): SQL | undefined {
  const { id, pickUp, productId, packageId } = reservations;
  return and(
    isTravelling,
    eq(reservations.timeZone, FILING_ZONE),
    sql`${reservations.lastEntryAt} > ${now.toISOString()}`,
    sql`(coalesce(${pickUp} ->> 'kind' = 'PICK_UP',
        (select transfer_type <> 'MEETING_POINT' from products where products.id = ${productId}))
      or exists (select from run_seats seat where seat.reservation_id = ${id} and seat.kind = 'RIDE')
      or exists (select from resource_needs need where need.package_id = ${packageId} and need.kind = 'VEHICLE'))`,
  );
}

/** For a supplier that has U-ETDS switched on: whether to offer this reservation's guests the form. */
export async function owesDetails(tx: Transaction, { id }: ReservationRow): Promise<boolean> {
  const driven = await tx.db.$count(
    reservations,
    and(eq(reservations.id, id), willBeDriven(tx.now)),
  );
  return driven > 0 && lacksDetails(await partyOf(tx, id));
}
