import { eq } from 'drizzle-orm';
import type { GuestReviewInput } from '../../../../shared/channels/guest-reviews/schemas';
import { guestReviewStates } from '../../../../shared/channels/guest-reviews/states';
import { addDays, localDateAt } from '../../../../shared/dates';
import type { Locale } from '../../../../shared/language';
import { defineMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { created } from '../../../platform/records';
import { found } from '../../../platform/refusal';
import {
  type GuestReviewRequestRow,
  guestReviewRequests,
  type GuestReviewRow,
  guestReviews,
} from '../../../schema/guest-reviews';
import type { ReservationRow } from '../../../schema/reservations';
import { lockReservation } from '../../booking/reservations/record';
import { notify } from '../../messaging/notifications/notify';
import { tellStaff } from '../../messaging/templates/send';
import { readProduct } from '../../offer/products/record';
import { mailReviewLink, reviewDeadlineOf } from './link';
import { addToRating } from './ratings';
import { aboutGuestReview, pageOfGuestReview } from './record';

/** What a guest does by their link. */

/** The request, and the two more that its guest can ask for. */
const MOST_MAILS = 3;

const newReview = defineMessage<{ product: string; rating: number }>('guest_review_received', {
  en: ({ product, rating }) => `New review, ${rating} out of 5: ${product}`,
  tr: ({ product, rating }) => `Yeni değerlendirme, 5 üzerinden ${rating}: ${product}`,
});

export type Chance =
  | { kind: 'OPEN'; request: GuestReviewRequestRow }
  | { kind: 'WRITTEN'; review: GuestReviewRow }
  | { kind: 'CLOSED' };

/** Having been asked is all that counts, so no later no-show mark or cancellation can silence a guest. */
export async function chanceToReview(tx: Transaction, reservationId: string): Promise<Chance> {
  const [stored] = await tx.db
    .select({ request: guestReviewRequests, review: guestReviews })
    .from(guestReviewRequests)
    .leftJoin(guestReviews, eq(guestReviews.reservationId, guestReviewRequests.reservationId))
    .where(eq(guestReviewRequests.reservationId, reservationId));
  if (!stored?.request.askedAt || stored.request.isClosed) return { kind: 'CLOSED' };
  if (stored.review) return { kind: 'WRITTEN', review: stored.review };
  const isInTime = tx.now < reviewDeadlineOf(stored.request.askedAt);
  return isInTime ? { kind: 'OPEN', request: stored.request } : { kind: 'CLOSED' };
}

/** A reservation can be moved to a coming day after its guest was asked about the day before. */
export function reviewedDateOf(
  { date, startsAt, timeZone }: ReservationRow,
  { askedAt }: GuestReviewRequestRow,
  now: Date,
): string {
  return askedAt && startsAt > now ? addDays(localDateAt(askedAt, timeZone), -1) : date;
}

async function announce(tx: Transaction, review: GuestReviewRow): Promise<void> {
  const { organizationId, rating } = review;
  const { name: product } = await readProduct(tx, review.productId);
  const link = pageOfGuestReview(review);
  await notify(tx, newReview({ product, rating }), {
    audience: 'ORGANIZATION',
    organizationId,
    subject: 'GuestReview',
    link,
  });
  await tellStaff(tx, { organizationId }, 'guest_review_received', () => ({
    product,
    rating: String(rating),
    link: tx.settings.publicUrl + link,
  }));
}

/** A second time, or too late, it does nothing. */
export async function writeReview(
  tx: Transaction,
  reservationId: string,
  input: GuestReviewInput & { locale: Locale },
): Promise<void> {
  const row = await lockReservation(tx, reservationId);
  const { organizationId, productId, channel, reference } = row;
  const chance = await chanceToReview(tx, reservationId);
  if (chance.kind !== 'OPEN') return;
  const review = found(
    await tx.db
      .insert(guestReviews)
      .values({
        ...input,
        ...created(tx),
        organizationId,
        productId,
        reservationId,
        onMarketplace: channel === 'MARKETPLACE',
        travelDate: reviewedDateOf(row, chance.request, tx.now),
        status: guestReviewStates.initial,
      })
      .returning(),
  );
  await recordHistory(tx, aboutGuestReview({ ...review, reference }), {
    action: 'write',
    after: { rating: review.rating },
  });
  await announce(tx, review);
  await addToRating(tx, review);
}

/** For a guest who has lost the request. Says whether another is on its way. */
export async function mailLinkAgain(tx: Transaction, reservationId: string): Promise<boolean> {
  const row = await lockReservation(tx, reservationId);
  const chance = await chanceToReview(tx, reservationId);
  if (chance.kind !== 'OPEN' || chance.request.mails >= MOST_MAILS) return false;
  await tx.db
    .update(guestReviewRequests)
    .set({ mails: chance.request.mails + 1 })
    .where(eq(guestReviewRequests.reservationId, reservationId));
  return (await mailReviewLink(tx, row, chance.request)) === 'QUEUED';
}
