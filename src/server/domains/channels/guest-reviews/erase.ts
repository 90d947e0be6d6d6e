import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import { defineMessage } from '../../../../shared/message';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { ERASED } from '../../../platform/erasure/mentions';
import { eraseReasons } from '../../../platform/erasure/platform-records';
import { mentionOf, type TypedTexts } from '../../../platform/erasure/typed-texts';
import { recordHistory } from '../../../platform/history';
import { edited } from '../../../platform/records';
import { guestReviewRequests as requests, guestReviews } from '../../../schema/guest-reviews';
import { products } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';
import { notify } from '../../messaging/notifications/notify';
import { aboutGuestReview, lockGuestReview, pageOfGuestReview } from './record';

const erasedBySupplier = defineMessage<{ reference: string; rating: number }>(
  'guest_review_erased',
  {
    en: ({ reference, rating }) =>
      `A supplier has erased the guest of ${reference}, and with them the words of a review with ${rating} out of 5`,
    tr: ({ reference, rating }) =>
      `Bir tedarikçi ${reference} misafirinin verilerini sildi; 5 üzerinden ${rating} puanlı değerlendirmenin metni de silindi`,
  },
);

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
    await tx.db
      .update(guestReviews)
      .set({
        author: null,
        text: null,
        answer: null,
        answeredAt: null,
        answerHiddenReason: null,
        hiddenReason: row.hiddenReason && ERASED,
        erasedAt: tx.now,
        ...edited(tx, row),
      })
      .where(eq(guestReviews.id, id));
    await eraseReasons(tx, [id]);
    await recordHistory(tx, aboutGuestReview(row), { action: 'erase' });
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
