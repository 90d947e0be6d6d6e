import { after, HOUR, localDateAt, MINUTE } from '../../dates';

/** Guests gather before a pick-up or a start, and some come late. */
const MARGIN = 2 * HOUR;

/** A transfer that is booked for a minute waits for a flight, which may be hours late. */
const MARGIN_AFTER_A_MINUTE = 6 * HOUR;

interface Trip {
  date: string;
  timeZone: string;
  openingDate: string | null;
  startsAt: Date;
  lastEntryAt: Date;
  pickUp: { minutesBefore: number } | null;
}

/** When a scan checks the party in. Either end may lie beyond midnight. */
export function checkInHours({ startsAt, lastEntryAt, openingDate, pickUp }: Trip): {
  opensAt: Date;
  closesAt: Date;
} {
  return {
    opensAt: after(startsAt, -Math.max(0, pickUp?.minutesBefore ?? 0) * MINUTE - MARGIN),
    closesAt: after(lastEntryAt, openingDate ? MARGIN_AFTER_A_MINUTE : MARGIN),
  };
}

/** The day of travel is its local date, and whatever of the check-in hours lies outside that. */
export function dayOf(
  trip: Trip,
  now: Date,
  today = localDateAt(now, trip.timeZone),
): 'past' | 'today' | 'coming' {
  const { opensAt, closesAt } = checkInHours(trip);
  if (trip.date > today && now < opensAt) return 'coming';
  return trip.date < today && now > closesAt ? 'past' : 'today';
}
