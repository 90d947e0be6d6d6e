import { DAYS_TO_REVIEW } from '../../../../shared/channels/guest-reviews/rules';
import { after, DAY, localDateAt } from '../../../../shared/dates';
import { formatDate } from '../../../../shared/format';
import type { Sending } from '../../../../shared/messaging/outbox/schemas';
import type { Transaction } from '../../../platform/context';
import type { GuestReviewRequestRow } from '../../../schema/guest-reviews';
import type { ReservationRow } from '../../../schema/reservations';
import { tripValues } from '../../booking/reservations/announce';
import { tripFactsOf } from '../../booking/vouchers/trip-facts';
import { marketplaceId, privateUrl } from '../../messaging/links/links';
import { sendMessage } from '../../messaging/templates/send';

export function reviewDeadlineOf(askedAt: Date): Date {
  return after(askedAt, DAYS_TO_REVIEW * DAY);
}

/** Mails the link with which a review is written. */
export async function mailReviewLink(
  tx: Transaction,
  row: ReservationRow,
  { bookedEmail, askedAt }: GuestReviewRequestRow,
): Promise<Sending> {
  const { id, locale, organizationId, contactEmail } = row;
  const trip = await tripFactsOf(tx, row, locale);
  const email = bookedEmail ?? contactEmail;
  const lastWholeDay = after(reviewDeadlineOf(askedAt ?? tx.now), -DAY);
  return sendMessage(
    tx,
    'guest_review_request',
    {
      ...tripValues(row, trip, locale),
      // The name may have changed with the address.
      name: email === contactEmail ? row.contactName : '',
      organization: trip.organization.name,
      deadline: formatDate(localDateAt(lastWholeDay, row.timeZone), locale),
      link: privateUrl(tx, row.websiteId ?? (await marketplaceId(tx)), locale, 'review', id),
    },
    {
      email,
      locale,
      organizationId,
      reservationId: id,
      isKeptFromOrganization: row.channel === 'MARKETPLACE',
    },
  );
}
