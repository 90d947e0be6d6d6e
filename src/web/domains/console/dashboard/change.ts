import { countDays } from '../../../../shared/dates';

/** From this length on, the hours that today still has left weigh little. */
const LONG_PERIOD_DAYS = 7;

/**
 * How far sales differ from those of the period before, in basis points rounded to a whole per cent.
 * It is 0 while much of the period is still to come, since a part would be set against a whole.
 */
export function salesChange(
  { now, before }: { now: number; before: number },
  { from, to }: { from: string; to: string },
  today: string,
): number {
  const isComparable = to < today || (to === today && countDays(from, to) >= LONG_PERIOD_DAYS);
  return isComparable && before > 0 ? Math.round((100 * (now - before)) / before) * 100 : 0;
}
