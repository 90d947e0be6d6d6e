import { and, eq, inArray, isNotNull, isNull, or, sql, type SQL } from 'drizzle-orm';
import { DAYS_TO_REVIEW } from '../../../../shared/channels/guest-reviews/rules';
import { after, DAY } from '../../../../shared/dates';
import { defineMessage } from '../../../../shared/message';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { updateWithEntry } from '../../../platform/edit-record';
import { ERASED } from '../../../platform/erasure/mentions';
import { eraseReasons } from '../../../platform/erasure/platform-records';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { guestReviewRequests as requests, guestReviews } from '../../../schema/guest-reviews';
import { products } from '../../../schema/products';
import { isTravelling, reservations } from '../../../schema/reservations';
import { notify } from '../../messaging/notifications/notify';
import { guestReviewKind, lockGuestReview, pageOfGuestReview } from './record';

const erasedBySupplier = defineMessage<{ reference: string; rating: number }>(
  'guest_review_erased',
  {
    en: ({ reference, rating }) =>
      `A supplier has erased the guest of ${reference}, and with them the words of a review with ${rating} out of 5`,
    tr: ({ reference, rating }) =>
      `Bir tedarikçi ${reference} misafirinin verilerini sildi; 5 üzerinden ${rating} puanlı değerlendirmenin metni de silindi`,
  },
);

const erasedBeforeWriting = defineMessage<{ reference: string }>('guest_erased_before_review', {
  en: ({ reference }) =>
    `A supplier has erased the guest of ${reference}, who could still have written a review`,
  tr: ({ reference }) =>
    `Bir tedarikçi, değerlendirme yazma süresi dolmamış olan ${reference} misafirinin verilerini sildi`,
});

export const guestReviewTexts: TypedTexts = {
  table: guestReviews,
  columns: ['author', 'text', 'answer', 'hidden_reason', 'answer_hidden_reason'],
  hasVersion: true,
  record: mentionOf(
    'GUEST_REVIEW',
    sql`stored.id`,
    sql`(select reference from reservations booked where booked.id = stored.reservation_id)`,
    sql`'/guest-reviews?review=' || stored.id`,
  ),
};

/** The requests of these reservations, and those that went to this address before a supplier changed it. */
function areTheirs(tx: Transaction, email: string, reservationIds: string[]): SQL | undefined {
  return and(
    owned(tx, requests.organizationId),
    or(inArray(requests.reservationId, reservationIds), eq(requests.bookedEmail, email)),
  );
}

export function guestReviewsBy(
  tx: Transaction,
  email: string,
  reservationIds: string[],
): Promise<Record<string, unknown>[]> {
  const { rating, author, text, status, hiddenReason, answer, createdAt } = guestReviews;
  const written = { rating, author, text, status, hiddenReason, answer, createdAt };
  return tx.db
    .select({ reference: reservations.reference, product: products.name, ...written })
    .from(requests)
    .innerJoin(guestReviews, eq(guestReviews.reservationId, requests.reservationId))
    .innerJoin(reservations, eq(reservations.id, requests.reservationId))
    .innerJoin(products, eq(products.id, guestReviews.productId))
    .where(areTheirs(tx, email, reservationIds))
    .orderBy(createdAt);
}

/** A supplier could erase each guest who seemed unhappy, so the admins hear of every review that it forestalls. */
async function reportUnwritten(tx: Transaction, reservationIds: string[]): Promise<void> {
  const since = after(tx.now, -DAYS_TO_REVIEW * DAY).toISOString();
  const { id, organizationId, reference } = reservations;
  const silenced = await tx.db
    .select({ id, organizationId, reference })
    .from(reservations)
    .leftJoin(requests, eq(requests.reservationId, id))
    .leftJoin(guestReviews, eq(guestReviews.reservationId, id))
    .where(
      and(
        inArray(id, reservationIds),
        eq(reservations.channel, 'MARKETPLACE'),
        or(isTravelling, isNotNull(requests.askedAt)),
        sql`coalesce(${requests.askedAt}, ${reservations.lastEntryAt}) > ${since}`,
        sql`${requests.isClosed} is not true`,
        isNull(guestReviews.id),
      ),
    );
  for (const row of silenced)
    await notify(tx, erasedBeforeWriting({ reference: row.reference }), {
      audience: 'ADMINS',
      organizationId: row.organizationId,
      subject: 'Reservation',
      link: `/reservations/${row.id}`,
    });
}

/**
 * Closes the person's links, and takes their name and words, and the answers, out of their reviews.
 * The stars stay, or a supplier could mend its rating by erasing a guest. Gives the number of reviews.
 */
export async function eraseFromGuestReviews(
  tx: Transaction,
  email: string,
  reservationIds: string[],
): Promise<number> {
  const isTheirs = areTheirs(tx, email, reservationIds);
  const asked = tx.db.select({ id: requests.reservationId }).from(requests).where(isTheirs);
  // A review is written under its reservation's lock.
  const locked = await tx.db
    .select({ id: reservations.id })
    .from(reservations)
    .where(inArray(reservations.id, asked))
    .orderBy(reservations.id)
    .for('no key update');
  const ids = locked.map(({ id }) => id);
  if (organizationIdOf(tx)) await reportUnwritten(tx, [...ids, ...reservationIds]);
  await tx.db
    .update(requests)
    .set({ isClosed: true, dueAt: null, bookedEmail: null })
    .where(inArray(requests.reservationId, ids));

  const written = await tx.db
    .select({ id: guestReviews.id })
    .from(guestReviews)
    .where(inArray(guestReviews.reservationId, ids));
  for (const { id } of written) {
    const row = await lockGuestReview(tx, id);
    const erased = {
      author: null,
      text: null,
      answer: null,
      answeredAt: null,
      answerHiddenReason: null,
      hiddenReason: row.hiddenReason && ERASED,
      erasedAt: tx.now,
    };
    await eraseReasons(tx, [id]);
    await updateWithEntry(tx, guestReviewKind, row, erased, { action: 'erase' });
    if (row.onMarketplace && row.text && organizationIdOf(tx))
      await notify(tx, erasedBySupplier({ reference: row.reference, rating: row.rating }), {
        audience: 'ADMINS',
        organizationId: row.organizationId,
        subject: 'GuestReview',
        link: pageOfGuestReview(row),
      });
  }
  return written.length;
}
