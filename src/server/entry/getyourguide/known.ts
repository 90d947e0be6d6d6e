import { eachDate } from '../../../shared/dates';
import type { Days } from '../../../shared/offer/quota/schemas';
import type { Offered } from '../../domains/channels/reselling/departures';

/** What GetYourGuide last read or was told of an option, by which Kervan knows what is news to it. */

/** GetYourGuide wants to hear of every count below this, so no higher one is remembered. */
export const PLENTY = 7;

/** The start time under which a whole day is known. */
export const ALL_DAY = '00:00';

/**
 * Vacancies by start time. Null where Kervan cannot tell: after GetYourGuide's own bookings, which it
 * counts for itself, and from the start of a push until it is known to have arrived.
 */
type KnownDay = Record<string, number | null>;

/** By local date. */
export type Known = Record<string, KnownDay>;

export function countOf({ vacancies }: Offered): number {
  return Math.min(vacancies ?? PLENTY, PLENTY);
}

/** Has each of the days, since it is news when a day with no departure gets one. */
export function knownOf(departures: readonly Offered[], { from, to }: Days): Known {
  const known: Known = Object.fromEntries(eachDate(from, to).map((date) => [date, {}]));
  for (const departure of departures) {
    const day = known[departure.date];
    if (day) day[departure.time ?? ALL_DAY] = countOf(departure);
  }
  return known;
}

/** After a push that may or may not have arrived, only what it left unchanged is certain. */
export function eitherOf(known: Known, told: Known): Known {
  return Object.fromEntries(
    Object.entries(told).map(([date, is]) => {
      const was = known[date] ?? {};
      const day = { ...was, ...is };
      for (const time of Object.keys(day)) if (was[time] !== is[time]) day[time] = null;
      return [date, day];
    }),
  );
}
