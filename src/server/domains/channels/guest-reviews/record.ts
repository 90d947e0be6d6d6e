import { and, eq, sql } from 'drizzle-orm';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import type { NamedKind } from '../../../platform/edit-record';
import type { HistorySubject } from '../../../platform/history';
import { found } from '../../../platform/refusal';
import { type GuestReviewRow, guestReviews } from '../../../schema/guest-reviews';
import { reservations } from '../../../schema/reservations';

export type LockedReview = GuestReviewRow & { reference: string };

export async function lockGuestReview(tx: Transaction, id: string): Promise<LockedReview> {
  const { row, reference } = found(
    await tx.db
      .select({
        row: guestReviews,
        reference: sql<string>`(select reference from ${reservations} booked where booked.id = reservation_id)`,
      })
      .from(guestReviews)
      .where(and(eq(guestReviews.id, id), owned(tx, guestReviews.organizationId)))
      .for('no key update'),
  );
  return { ...row, reference };
}

/** The history knows a review by its reservation, and keeps none of its words, so that the guest can be erased. */
export function aboutGuestReview({ id, organizationId, reference }: LockedReview): HistorySubject {
  return { subject: 'GuestReview', id, name: reference, organizationId };
}

export const guestReviewKind: NamedKind<typeof guestReviews, LockedReview> = {
  table: guestReviews,
  about: aboutGuestReview,
};

export function pageOfGuestReview({ id }: Pick<GuestReviewRow, 'id'>): string {
  return `/guest-reviews?review=${id}`;
}
