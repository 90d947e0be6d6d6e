import { and, eq, sql } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { type GuestReviewRow, productRatings } from '../../../schema/guest-reviews';

/** A supplier's websites count every review, and the marketplace only those of its own bookings. Always locked in this order. */
function placesOf({ onMarketplace }: GuestReviewRow): boolean[] {
  return onMarketplace ? [false, true] : [false];
}

export async function addToRating({ db }: Transaction, review: GuestReviewRow): Promise<void> {
  const { organizationId, productId, rating } = review;
  await db
    .insert(productRatings)
    .values(
      placesOf(review).map((onMarketplace) => ({
        organizationId,
        productId,
        onMarketplace,
        count: 1,
        sum: rating,
      })),
    )
    .onConflictDoUpdate({
      target: [productRatings.productId, productRatings.onMarketplace],
      set: { count: sql`${productRatings.count} + 1`, sum: sql`${productRatings.sum} + ${rating}` },
    });
}

export async function takeFromRating({ db }: Transaction, review: GuestReviewRow): Promise<void> {
  const { count, sum, productId, onMarketplace } = productRatings;
  for (const place of placesOf(review))
    await db
      .update(productRatings)
      .set({ count: sql`${count} - 1`, sum: sql`${sum} - ${review.rating}` })
      .where(and(eq(productId, review.productId), eq(onMarketplace, place)));
}

/** For `kervan check`: the stored ratings that do not follow from the shown reviews. */
export const ratingDifferences = sql`
  select format('Product %s counts %s reviews with %s stars on %s, and its reviews say %s and %s',
    product_id, coalesce(stored.count, 0), coalesce(stored.sum, 0),
    case when on_marketplace then 'the marketplace' else 'its supplier''s websites' end,
    coalesce(shown.count, 0), coalesce(shown.sum, 0))
  from product_ratings stored full join (
    select product_id, place as on_marketplace, count(*), sum(rating)
    from guest_reviews, unnest(array[false, true]) place
    where status = 'SHOWN' and (guest_reviews.on_marketplace or not place) group by 1, 2
  ) shown using (product_id, on_marketplace)
  where (coalesce(stored.count, 0), coalesce(stored.sum, 0)) <> (coalesce(shown.count, 0), coalesce(shown.sum, 0))`;
