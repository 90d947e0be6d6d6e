import { addDays, instantAt, localDateAt, localTimeAt, withOffset } from '../../../shared/dates';
import type { Days } from '../../../shared/offer/quota/schemas';
import type { When } from '../../../shared/offer/quota/when';
import type { Offered } from '../../domains/channels/reselling/departures';

/** GetYourGuide names a departure by its moment, and a whole day by its midnight. */

export function dateTimeOf({ date, time }: When, timeZone: string): string {
  const text = withOffset(instantAt(date, time ?? '00:00', timeZone), timeZone);
  // Where the clocks skip midnight, a whole day is still named by it.
  return time ? text : `${date}T00:00:00${text.slice(19)}`;
}

export function dateIn(dateTime: string): string {
  return dateTime.slice(0, 10);
}

/** The local days that two moments may lie on, whatever offset they were written with. */
export function daysAround(from: string, to = from): Days {
  return { from: addDays(dateIn(from), -1), to: addDays(dateIn(to), 1) };
}

/** `around` are the departures of `daysAround`. */
export function whenOf(dateTime: string, around: readonly Offered[], timeZone: string): When {
  const moment = new Date(dateTime);
  const isMidnight = dateTime.startsWith('T00:00', 10);
  const { date, time } = around.find((each) =>
    each.time === null
      ? isMidnight && each.date === dateIn(dateTime)
      : each.startsAt.getTime() === moment.getTime(),
  ) ?? { date: localDateAt(moment, timeZone), time: localTimeAt(moment, timeZone) };
  return { date, time };
}
