import { addDays, HOUR, instantAt } from '../../../../shared/dates';
import type { RunRow } from '../../../schema/runs';

/** A transfer that waits for a flight may run hours late. */
const AFTER_THE_END = 6 * HOUR;

/** A run stays on its crew's phones until its day is over, or for longer if it ends late. */
export function keptUntil(run: Pick<RunRow, 'date' | 'timeZone' | 'endsAt'>): Date {
  const midnight = instantAt(addDays(run.date, 1), '00:00', run.timeZone);
  return new Date(Math.max(midnight.getTime(), run.endsAt.getTime() + AFTER_THE_END));
}
