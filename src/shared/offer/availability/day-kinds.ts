import {
  addDays,
  after,
  ALL_WEEKDAYS,
  covers,
  type DateRange,
  localDateAt,
  MINUTE,
  weekdayOf,
} from '../../dates';
import type { AllotmentTerms } from '../quota/allotments';
import { dateInPoolKey } from '../quota/rules';
import type { Offer } from './on-sale';

/**
 * Sorts a product's days into kinds, so that a calendar need ask `assessSale` about only one day of
 * each kind. Days of one kind have the same departures, prices and room, for guests with no birth
 * date. A day with anything of its own is its own kind. `one-answer.test.ts` holds this.
 *
 * `moreSeasons` are other ranges of days that the caller's answer depends on.
 */
export function dayKinds(
  offer: Offer & { datesInUse: readonly string[]; allotments: readonly AllotmentTerms[] },
  now: Date,
  moreSeasons: readonly DateRange[] = [],
): (date: string) => string {
  const { quotaContracts, priceContracts, allotments, product } = offer;
  const seasons = [...quotaContracts, ...priceContracts, ...allotments, ...moreSeasons];
  const singular = new Set([
    ...offer.datesInUse,
    ...Array.from(offer.overrides.keys(), dateInPoolKey),
    ...quotaContracts.flatMap(({ closedDates }) => closedDates),
    ...allotments.flatMap(({ skippedDates }) => skippedDates),
  ]);
  // An allotment's release divides the days as a cut-off does.
  const longestCutoff = Math.max(
    0,
    ...quotaContracts.map(({ cutoffMinutes }) => cutoffMinutes),
    ...allotments.map(({ releaseHours }) => releaseHours * 60),
  );
  // One day more, for a night on which the clocks go back past midnight.
  const lastNearCutoff = addDays(
    localDateAt(after(now, longestCutoff * MINUTE), product.timeZone),
    1,
  );

  // Weekdays that no contract, rate or allotment tells apart count as the first of them.
  const weeks = [...quotaContracts, ...priceContracts.flatMap(({ rates }) => rates), ...allotments];
  const firstAlike = ALL_WEEKDAYS.map((day) =>
    ALL_WEEKDAYS.find((other) =>
      weeks.every(({ weekdays }) => weekdays?.includes(day) === weekdays?.includes(other)),
    ),
  );

  return (date) => {
    if (date <= lastNearCutoff || singular.has(date)) return date;
    let kind = String(firstAlike[weekdayOf(date) - 1]);
    seasons.forEach((season, index) => {
      if (covers(season, date)) kind += ` ${index}`;
    });
    return kind;
  };
}
