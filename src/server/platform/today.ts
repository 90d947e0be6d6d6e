import { localDateAt } from '../../shared/dates';
import type { Transaction } from './context';

/** The day of booking, and the day by which documents and contracts count. */
export function todayOf({ now, settings }: Pick<Transaction, 'now' | 'settings'>): string {
  return localDateAt(now, settings.timeZone);
}
