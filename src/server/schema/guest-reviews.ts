import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { boolean, date, integer, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { RatingTotals } from '../../shared/channels/guest-reviews/rating';
import { GUEST_REVIEW_STATUSES } from '../../shared/channels/guest-reviews/states';
import { LOCALES } from '../../shared/language';
import { MOMENT, productKeyColumns, productPartColumns } from './columns';

export const guestReviews = pgTable('guest_reviews', {
  ...productPartColumns,
  reservationId: uuid().notNull(),
  /** The trip was booked on the marketplace. Any other review shows only on the supplier's websites. */
  onMarketplace: boolean().notNull(),
  travelDate: date().notNull(),
  locale: text({ enum: LOCALES }).notNull(),
  rating: integer().notNull(),
  author: text(),
  text: text(),
  status: text({ enum: GUEST_REVIEW_STATUSES }).notNull(),
  hiddenReason: text(),
  answer: text(),
  answeredAt: timestamp(MOMENT),
  /** While this is set, no answer shows, whatever the supplier writes next. */
  answerHiddenReason: text(),
  shownAnswer: text().generatedAlwaysAs(
    sql`case when answer_hidden_reason is null then answer end`,
  ),
  erasedAt: timestamp(MOMENT),
});
export type GuestReviewRow = typeof guestReviews.$inferSelect;

/** Whether a reservation's guest is to be asked for a review, or has been. */
export const guestReviewRequests = pgTable('guest_review_requests', {
  reservationId: uuid().primaryKey(),
  organizationId: uuid().notNull(),
  dueAt: timestamp(MOMENT),
  askedAt: timestamp(MOMENT),
  /** The guest is never asked, and any link that they have is dead. */
  isClosed: boolean().notNull().default(false),
  mails: integer().notNull().default(0),
  /** A marketplace guest's own address, which a trigger keeps when the supplier changes it. */
  bookedEmail: text(),
});
export type GuestReviewRequestRow = typeof guestReviewRequests.$inferSelect;

/** A product's shown reviews: one row for the marketplace, and one for its supplier's websites. */
export const productRatings = pgTable('product_ratings', {
  ...productKeyColumns,
  onMarketplace: boolean().notNull(),
  count: integer().notNull(),
  sum: integer().notNull(),
});

/** For a query in a visitor's scope: the product's rating on the visited website, if it has one. */
export function ratingOf(productId: SQLWrapper | string): SQL<RatingTotals | null> {
  return sql`(select json_build_object('count', rated.count, 'sum', rated.sum) from product_ratings rated
    where rated.product_id = ${productId} and rated.on_marketplace = (select website_owner() is null) and rated.count > 0)`;
}
