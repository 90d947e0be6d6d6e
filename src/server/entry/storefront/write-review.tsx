import { shortNameOf } from '../../../shared/channels/guest-reviews/rules';
import { guestReviewInput } from '../../../shared/channels/guest-reviews/schemas';
import { monthOf } from '../../../shared/dates';
import { GUEST_TEXTS } from '../../../shared/guest-texts/catalogues';
import type { Locale } from '../../../shared/language';
import { Notice } from '../../../storefront/parts';
import { addressOf, type Link } from '../../../storefront/site';
import { OwnReview, ReviewByMail, ReviewForm } from '../../../storefront/write-review';
import { findReservation } from '../../domains/booking/reservations/record';
import { tripFactsOf } from '../../domains/booking/vouchers/trip-facts';
import {
  chanceToReview,
  mailLinkAgain,
  reviewedDateOf,
  writeReview,
} from '../../domains/channels/guest-reviews/write';
import { privatePath, readPrivatePath } from '../../domains/messaging/links/links';
import type { Transaction } from '../../platform/context';
import type { ReservationRow } from '../../schema/reservations';
import { checked, refusedForm } from './forms';
import type { Answer, Fields, Handler, Visit } from './visit';

/**
 * For the guest's own page. A supplier's staff can reach that page, by a payment link for one, so
 * for a marketplace booking it leads to a page that can only mail the real link to the guest.
 */
export async function reviewLinkOf(
  tx: Transaction,
  row: ReservationRow,
  locale: Locale,
): Promise<Link | null> {
  if (row.startsAt > tx.now) return null;
  const { kind } = await chanceToReview(tx, row.id);
  if (kind === 'CLOSED') return null;
  const { write, see } = GUEST_TEXTS[locale].guestReviews;
  return {
    name: kind === 'OPEN' ? write : see,
    path: privatePath(tx, row.channel === 'MARKETPLACE' ? 'review-by-mail' : 'review', row.id),
  };
}

function pageOf(
  { context, site: { locale }, query }: Visit,
  id: string,
  { mayWrite }: { mayWrite: boolean },
): Promise<Answer> {
  return context.reading(async (tx) => {
    const row = await findReservation(tx, id);
    const chance = await chanceToReview(tx, id);
    const { title, organization } = await tripFactsOf(tx, row, locale);
    const date =
      chance.kind === 'CLOSED'
        ? row.date
        : chance.kind === 'OPEN'
          ? reviewedDateOf(row, chance.request, tx.now)
          : chance.review.travelDate;
    const trip = { title, date, operator: organization.name };
    const words = GUEST_TEXTS[locale].guestReviews;
    const isOfNoWebsite = row.channel === 'DESK';
    const page = {
      title: words.ask,
      isPrivate: true,
      ...(isOfNoWebsite && {
        site: { name: trip.operator, logo: null, licenseNumber: null, mode: 'OFFLINE' as const },
      }),
    };
    switch (chance.kind) {
      case 'CLOSED':
        return { ...page, body: <Notice title={words.title} text={words.closed} /> };
      case 'WRITTEN': {
        const { travelDate, shownAnswer, hiddenReason } = chance.review;
        const review = { ...chance.review, travelMonth: monthOf(travelDate), answer: shownAnswer };
        return {
          ...page,
          body: <OwnReview trip={trip} review={review} hiddenReason={hiddenReason} />,
        };
      }
      case 'OPEN': {
        const isSamePerson = (chance.request.bookedEmail ?? row.contactEmail) === row.contactEmail;
        const wasSent = query.sent === undefined ? undefined : query.sent === 'yes';
        const body = mayWrite ? (
          <ReviewForm trip={trip} author={isSamePerson ? shortNameOf(row.contactName) : ''} />
        ) : (
          <ReviewByMail trip={trip} wasSent={wasSent} />
        );
        return { ...page, body };
      }
    }
  });
}

async function save({ context, site }: Visit, id: string, form: Fields): Promise<undefined> {
  const input = checked(guestReviewInput, { ...form, rating: form.rating ?? '' });
  await context.transaction((tx) => writeReview(tx, id, { ...input, locale: site.locale }));
}

export const review: Handler = async (visit, token) => {
  const id = readPrivatePath(visit.context, 'review', token);
  const refused = visit.form && (await save(visit, id, visit.form).catch(refusedForm(visit)));
  if (visit.form && !refused) return { redirect: addressOf(visit.site, `/review/${token}`) };
  return { ...(await pageOf(visit, id, { mayWrite: true })), ...refused };
};

export const reviewByMail: Handler = async (visit, token) => {
  const id = readPrivatePath(visit.context, 'review-by-mail', token);
  if (!visit.form) return pageOf(visit, id, { mayWrite: false });
  const sent = (await visit.context.transaction((tx) => mailLinkAgain(tx, id))) ? 'yes' : 'no';
  return { redirect: addressOf(visit.site, `/review-by-mail/${token}`, { sent }) };
};
