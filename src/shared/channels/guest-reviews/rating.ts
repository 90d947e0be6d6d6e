import { formatNumber, INTL_LOCALES, numberFormat } from '../../format';
import type { Language, Locale } from '../../language';

export const BEST_RATING = 5;

/** How many shown reviews there are, at least one, and the sum of their stars. */
export interface RatingTotals {
  count: number;
  sum: number;
}

/** To one decimal, with a half rounded up. */
export function averageOf({ count, sum }: RatingTotals): number {
  return Math.round((10 * sum) / count) / 10;
}

export function formatAverage(average: number, language: Language | Locale): string {
  return numberFormat(INTL_LOCALES[language], { minimumFractionDigits: 1 }).format(average);
}

/** "4.7 (3)" in English, and "4,7 (3)" in the other languages. */
export function formatRating(average: number, count: number, language: Language | Locale): string {
  return `${formatAverage(average, language)} (${formatNumber(count, language)})`;
}

export function starsOf(rating: number): string {
  return '★'.repeat(rating).padEnd(BEST_RATING, '☆');
}
