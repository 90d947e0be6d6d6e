import { addDays, weekdayOf } from '../../../../shared/dates';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { INTL_LOCALES } from '../../../../shared/format';
import type { Language } from '../../../../shared/language';

export const VIEWS = ['month', 'week'] as const;
export type View = (typeof VIEWS)[number];

export interface Period extends Days {
  /** A day of the period before, and one of the period after. */
  earlier: string;
  later: string;
}

function firstOfMonth(date: string): string {
  return `${date.slice(0, 8)}01`;
}

export function periodAround(date: string, view: View): Period {
  const from = view === 'week' ? addDays(date, 1 - weekdayOf(date)) : firstOfMonth(date);
  const later = view === 'week' ? addDays(from, 7) : firstOfMonth(addDays(from, 31));
  return { from, to: addDays(later, -1), earlier: addDays(from, -1), later };
}

export function periodText({ from, to }: Period, view: View, language: Language): string {
  const parts = {
    ...(view === 'week' && { day: 'numeric' as const }),
    month: view === 'week' ? 'short' : 'long',
    year: 'numeric',
    timeZone: 'UTC',
  } as const;
  return new Intl.DateTimeFormat(INTL_LOCALES[language], parts).formatRange(
    new Date(from),
    new Date(to),
  );
}
