import { localDateAt } from '../../shared/dates';
import type { Transaction } from './context';

/**
 * Today's date in the platform's time zone. It is the day of booking, and the day on which
 * documents and agreements must be valid.
 */
export function todayOf({ now, settings }: Pick<Transaction, 'now' | 'settings'>): string {
  return localDateAt(now, settings.timeZone);
}
