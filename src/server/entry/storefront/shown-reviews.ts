import { sql, type SQL } from 'drizzle-orm';
import { averageOf, BEST_RATING } from '../../../shared/channels/guest-reviews/rating';
import { GUEST_TEXTS } from '../../../shared/guest-texts/catalogues';
import type { Locale } from '../../../shared/language';
import { REVIEWS_ON_A_PAGE, type ShownReviews } from '../../../storefront/guest-reviews';
import { ratingOf } from '../../schema/guest-reviews';
import type { Fields } from './visit';

export function reviewsPageIn({ reviews = '' }: Fields): string {
  return /^[1-9]\d{0,5}$/.test(reviews) ? reviews : '1';
}

/** For a query on products: the rating on the visited website, and a page of the reviews, or else the nearest. */
export function shownReviews(asked: string): SQL<ShownReviews> {
  const size = sql.raw(String(REVIEWS_ON_A_PAGE));
  return sql`(select json_build_object('rating', rating, 'page', page, 'reviews', array(
      select json_build_object('id', shown.id, 'rating', shown.rating, 'author', author, 'text', text,
        'locale', locale, 'travelMonth', to_char(travel_date, 'YYYY-MM'), 'answer', shown_answer)
      from guest_reviews shown
      where product_id = products.id and shown.status = 'SHOWN' and (on_marketplace or (select website_owner()) is not null)
      order by shown.created_at desc, shown.id desc limit ${size} offset (page - 1) * ${size}))
    from (select ${ratingOf(sql`products.id`)} as rating offset 0) totals,
      lateral (select least(${asked}::int, (coalesce((rating ->> 'count')::int, 1) - 1) / ${size} + 1) as page) nearest)`;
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
