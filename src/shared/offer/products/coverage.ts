import { addDays, covers, type DateRange } from '../../dates';
import { sortedSet } from '../../fields';

export interface Stretch extends DateRange {
  /** How many seasons cover this stretch. */
  count: number;
}

/**
 * Cuts a range into stretches, each covered by a constant number of seasons. A count of zero is a
 * gap, and two or more is an overlap.
 */
export function coverage(seasons: readonly DateRange[], whole: DateRange): Stretch[] {
  const edges = seasons.flatMap(({ startDate, endDate }) => [startDate, addDays(endDate, 1)]);
  const starts = sortedSet([whole.startDate, ...edges]).filter((date) => covers(whole, date));

  const stretches: Stretch[] = [];
  starts.forEach((startDate, index) => {
    const next = starts[index + 1];
    const endDate = next ? addDays(next, -1) : whole.endDate;
    const count = seasons.filter((season) => covers(season, startDate)).length;
    const last = stretches.at(-1);
    if (last && Math.min(last.count, 2) === Math.min(count, 2)) last.endDate = endDate;
    else stretches.push({ startDate, endDate, count });
  });
  return stretches;
}
