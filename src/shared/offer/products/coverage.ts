import { addDays, ALL_WEEKDAYS, countDays, covers, weekdayOf, type DateRange } from '../../dates';
import { sortedSet } from '../../fields';

interface Season extends DateRange {
  weekdays: readonly number[];
  priority: number;
}

export interface Stretch extends DateRange {
  /** The weekdays in this stretch that one priority covers, that none does, and that several do. */
  covered: number[];
  gap: number[];
  overlap: number[];
}

function weekdaysIn({ startDate, endDate }: DateRange): number[] {
  const length = Math.min(ALL_WEEKDAYS.length, countDays(startDate, endDate));
  return sortedSet(Array.from({ length }, (_, day) => weekdayOf(addDays(startDate, day))));
}

/**
 * Cuts a range into stretches in which each weekday is covered in one way. Seasons of equal priority
 * are no overlap: they can share a day only with different start times, and then both apply.
 */
export function coverage(seasons: readonly Season[], whole: DateRange): Stretch[] {
  const edges = seasons.flatMap(({ startDate, endDate }) => [startDate, addDays(endDate, 1)]);
  const starts = sortedSet([whole.startDate, ...edges]).filter((date) => covers(whole, date));

  const stretches: (DateRange & { week: ('gap' | 'covered' | 'overlap')[] })[] = [];
  starts.forEach((startDate, index) => {
    const next = starts[index + 1];
    const endDate = next ? addDays(next, -1) : whole.endDate;
    const current = seasons.filter((season) => covers(season, startDate));
    const week = ALL_WEEKDAYS.map((weekday) => {
      const running = current.filter(({ weekdays }) => weekdays.includes(weekday));
      const { size } = new Set(running.map(({ priority }) => priority));
      return size === 0 ? 'gap' : size === 1 ? 'covered' : 'overlap';
    });
    const last = stretches.at(-1);
    if (last?.week.join() === week.join()) last.endDate = endDate;
    else stretches.push({ startDate, endDate, week });
  });

  return stretches.map(({ week, ...days }) => {
    const those = (kind: string): number[] =>
      weekdaysIn(days).filter((weekday) => week[weekday - 1] === kind);
    return { ...days, covered: those('covered'), gap: those('gap'), overlap: those('overlap') };
  });
}
