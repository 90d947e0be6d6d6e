import { sql, type SQL } from 'drizzle-orm';
import { averageOf, BEST_RATING } from '../../../shared/channels/guest-reviews/rating';
import { GUEST_TEXTS } from '../../../shared/guest-texts/catalogues';
import type { Locale } from '../../../shared/language';
import { REVIEWS_ON_A_PAGE, type ShownReviews } from '../../../storefront/guest-reviews';
import type { Transaction } from '../../platform/context';
import { rowsOf } from '../../platform/db/rows';
import { found } from '../../platform/refusal';
import { ratingOf } from '../../schema/guest-reviews';
import type { Fields } from './visit';

/**
 * A product's rating on the visited website, and the page of its reviews that the query names, or
 * else the nearest. It is one statement, sent at once, so it can share a round trip.
 */
export async function shownReviewsOf(
  { db }: Transaction,
  productId: string | SQL,
  query: Fields,
): Promise<ShownReviews> {
  const asked = /^[1-9]\d{0,5}$/.test(query.reviews ?? '') ? Number(query.reviews) : 1;
  const size = sql.raw(String(REVIEWS_ON_A_PAGE));
  return found(
    await rowsOf<ShownReviews>(
      db,
      sql`select rating, page, to_json(array(
          select json_build_object('id', id, 'rating', shown.rating, 'author', author, 'text', text,
            'locale', locale, 'travelMonth', to_char(travel_date, 'YYYY-MM'), 'answer', shown_answer)
          from guest_reviews shown
          where product_id = ${productId} and status = 'SHOWN' and (on_marketplace or (select website_owner()) is not null)
          order by created_at desc, id desc limit ${size} offset (page - 1) * ${size}
        )) as reviews
        from (select ${ratingOf(productId)} as rating offset 0) totals,
          lateral (select least(${asked}::int, (coalesce((rating ->> 'count')::int, 1) - 1) / ${size} + 1) as page) nearest`,
    ),
  );
}

/** The properties that these reviews add to a schema.org Product. */
export function reviewDataOf({ rating, reviews }: ShownReviews, locale: Locale): object {
  if (!rating) return {};
  const scale = { bestRating: BEST_RATING, worstRating: 1 };
  return {
    aggregateRating: {
      '@type': 'AggregateRating',
      ratingValue: averageOf(rating),
      reviewCount: rating.count,
      ...scale,
    },
    review: reviews.map((each) => ({
      '@type': 'Review',
      author: { '@type': 'Person', name: each.author ?? GUEST_TEXTS[locale].guestReviews.aGuest },
      reviewRating: { '@type': 'Rating', ratingValue: each.rating, ...scale },
      reviewBody: each.text ?? undefined,
    })),
  };
}
