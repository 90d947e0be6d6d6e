import { and, isNull, sql, type SQL } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { guestReviewRequests } from '../../../schema/guest-reviews';
import { packages } from '../../../schema/products';
import { isTravelling, reservations } from '../../../schema/reservations';
import { nobodyCame } from '../../booking/reservations/attendance';

/** Conditions for a query on `reservations` that joins `guest_review_requests`. */

const { id, organizationId, lastEntryAt, timeZone } = reservations;

/** Where the request goes. */
export const ASKED_ADDRESS = sql<
  string | null
>`coalesce(${guestReviewRequests.bookedEmail}, ${reservations.contactEmail})`;

/** 10:00 on the day after the trip ends, by which time staff have marked who came. */
export const ASKING_MOMENT = sql`instant_at(
  ((${lastEntryAt} + interval '1 minute' * coalesce(
    (select trip.duration_minutes from ${packages} trip where trip.id = ${reservations.packageId}), 0
  )) at time zone ${timeZone})::date + interval '1 day 10 hours', ${timeZone})`;

const PAID_ONLY_WITH_TEST_MONEY = sql`(
  exists (select from card_transactions card
    where card.reservation_id = ${id} and card.is_test and card.kind = 'PAYMENT' and card.status = 'SUCCEEDED')
  and not exists (select from payments paid left join card_transactions card on card.id = paid.card_transaction_id
    where paid.reservation_id = ${id} and paid.kind = 'PAYMENT' and card.is_test is not true))`;

export function isToBeAsked({ settings }: Transaction): SQL | undefined {
  return and(
    isNull(reservations.expiresAt),
    isTravelling,
    // A reseller's guest is the reseller's to write to, and an imported one has never heard from Kervan.
    isNull(reservations.partnerId),
    isNull(reservations.importKey),
    sql`${ASKED_ADDRESS} is not null`,
    sql`exists (select from organizations supplier where supplier.id = ${organizationId} and supplier.status = 'APPROVED')`,
    // Confirmed ones only, since a manager can invite any guest's address.
    sql`not exists (select from users staff
      where staff.organization_id = ${organizationId} and staff.email_confirmed_at is not null
        and mailbox_of(staff.email) = mailbox_of(${ASKED_ADDRESS}))`,
    sql`not ${nobodyCame}`,
    // All of a demo's money is test money.
    settings.isDemo ? undefined : sql`not ${PAID_ONLY_WITH_TEST_MONEY}`,
  );
}

/** The same person has been asked about another booking of this product and day. A desk booking never stands in for one on the marketplace. */
export const WAS_ASKED_ABOUT_THE_DAY = sql<boolean>`exists (
  select from reservations other join guest_review_requests asked on asked.reservation_id = other.id
  where other.organization_id = ${organizationId} and other.date = ${reservations.date}
    and other.product_id = ${reservations.productId} and asked.asked_at is not null
    and (other.channel = 'MARKETPLACE' or ${reservations.channel} <> 'MARKETPLACE')
    and mailbox_of(coalesce(asked.booked_email, other.contact_email)) = mailbox_of(${ASKED_ADDRESS}))`;
