import type { ReactElement, ReactNode } from 'react';
import {
  averageOf,
  formatAverage,
  formatRating,
  type RatingTotals,
  starsOf,
} from '../shared/channels/guest-reviews/rating';
import { formatMonth } from '../shared/format';
import { GUEST_TEXTS } from '../shared/guest-texts/catalogues';
import type { GuestTexts } from '../shared/guest-texts/en';
import type { Locale } from '../shared/language';
import { useSite, type Query } from './site';

export const REVIEWS_ON_A_PAGE = 5;

export interface ShownReview {
  id: string;
  rating: number;
  author: string | null;
  text: string | null;
  locale: Locale;
  travelMonth: string;
  answer: string | null;
}

export interface ShownReviews {
  rating: RatingTotals | null;
  page: number;
  reviews: ShownReview[];
}

export function useReviewTexts(): GuestTexts['guestReviews'] {
  return GUEST_TEXTS[useSite().locale].guestReviews;
}

/** "★ 4.7 (3)", or nothing for a product with no reviews. */
export function Rating({ rating }: { rating: RatingTotals | null | undefined }): ReactNode {
  const { locale } = useSite();
  const words = useReviewTexts();
  if (!rating) return null;
  const average = averageOf(rating);
  const label = words.rated({ average: formatAverage(average, locale), count: rating.count });
  return (
    <span className="rating" role="img" aria-label={label}>
      {formatRating(average, rating.count, locale)}
    </span>
  );
}

export function GuestReview({
  review: { rating, author, text, locale: writtenIn, travelMonth, answer },
  operator,
}: {
  review: ShownReview;
  operator: string;
}): ReactElement {
  const { locale } = useSite();
  const words = useReviewTexts();
  return (
    <article className="guest-review">
      <p className="row">
        <span className="stars" role="img" aria-label={words.stars({ count: rating })}>
          {starsOf(rating)}
        </span>
        <strong dir="auto">{author ?? words.aGuest}</strong>
        <span className="quiet">
          {words.travelled({ month: formatMonth(travelMonth, locale) })}
        </span>
      </p>
      {text && (
        <p className="written" lang={writtenIn.toLowerCase()} dir="auto">
          {text}
        </p>
      )}
      {answer && (
        <div className="answer">
          <p className="quiet">{words.answerOf({ operator })}</p>
          <p className="written" dir="auto">
            {answer}
          </p>
        </div>
      )}
    </article>
  );
}

interface GuestReviewsProps {
  shown: ShownReviews;
  operator: string;
  /** The product's page, and what its address keeps when another page of reviews is opened. */
  path: string;
  query?: Query;
}

/** The section `#reviews` of a product's page, or nothing for a product with no reviews. */
export function GuestReviews({ shown, operator, path, query }: GuestReviewsProps): ReactNode {
  const { to } = useSite();
  const words = useReviewTexts();
  const { rating, page, reviews } = shown;
  if (!rating) return null;
  const linkTo = (other: number, name: string): ReactElement => (
    <a href={`${to(path, { ...query, reviews: other > 1 ? other : null })}#reviews`}>{name}</a>
  );
  return (
    <section className="stack guest-reviews" id="reviews">
      <div className="row">
        <h2>{words.title}</h2>
        <Rating rating={rating} />
      </div>
      <p className="quiet">{words.whose}</p>
      {reviews.map((review) => (
        <GuestReview key={review.id} review={review} operator={operator} />
      ))}
      {rating.count > REVIEWS_ON_A_PAGE && (
        <nav className="row apart" aria-label={words.title}>
          {page > 1 && linkTo(page - 1, words.newer)}
          {page * REVIEWS_ON_A_PAGE < rating.count && linkTo(page + 1, words.older)}
        </nav>
      )}
    </section>
  );
}
