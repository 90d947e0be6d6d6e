import { addDays } from '../../dates';

/** The central bank publishes no rates on holidays, and the longest holiday lasts nine days. */
export const USABLE_DAYS = 10;
/** Long enough that a long weekend causes no warning about old rates. */
const FRESH_DAYS = 4;

/** The last day on which a rate of this date converts a price. */
export function lastUsableDay(date: string): string {
  return addDays(date, USABLE_DAYS);
}

export function ageOfRate(date: string, today: string): 'FRESH' | 'AGEING' | 'EXPIRED' {
  if (today > lastUsableDay(date)) return 'EXPIRED';
  return today > addDays(date, FRESH_DAYS) ? 'AGEING' : 'FRESH';
}
