import { addDays } from '../../../shared/dates';
import { localDate } from '../../../shared/fields';
import type { Language } from '../../../shared/language';

export const FIRST_DATE = '1900-01-01';
export const LAST_DATE = '2100-12-31';
const YEARS_BACK = 100;
const YEARS_AHEAD = 52;

const DAY_FIRST = /^(\d{1,2})[./\s-](\d{1,2})[./\s-](\d{4})$/;
/** A phone's number pad has no separators. */
const DIGITS_ONLY = /^(\d\d)(\d\d)(\d{4})$/;

/** Reads a date written day first, as both languages do, or as `YYYY-MM-DD`. */
export function readDate(text: string): string | undefined {
  const [, day = '', month = '', year] = DAY_FIRST.exec(text) ?? DIGITS_ONLY.exec(text) ?? [];
  const date = year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : text;
  return localDate.safeParse(date).data;
}

const WITHOUT_YEAR = /^(\d{1,2})[./\s-](\d{1,2})[./-]?$|^(\d\d)(\d\d)$/;
const DAYS_AWAY = /^[+-]\d{1,3}$/;
/** No more years than this lie between two leap days. */
const YEARS_TO_TRY = 8;

/** Also reads `2/1` as the next 2 January, today included, and `+1` as tomorrow. */
export function readComingDate(text: string, today: string): string | undefined {
  if (DAYS_AWAY.test(text)) return readDate(addDays(today, Number(text)));
  const [day, month] = WITHOUT_YEAR.exec(text)?.slice(1).filter(Boolean) ?? [];
  if (!day) return readDate(text);
  for (let ahead = 0; ahead <= YEARS_TO_TRY; ahead++) {
    const date = readDate(`${day}/${month}/${parseInt(today) + ahead}`);
    if (date && date >= today) return date;
  }
  return undefined;
}

export function writeDate(date: string, language: Language): string {
  if (readDate(date) !== date) return date;
  return date
    .split('-')
    .reverse()
    .join(language === 'tr' ? '.' : '/');
}

/** The first and last year of the calendar's list. */
export function yearRange(
  thisYear: number,
  limits: { minDate?: string; maxDate?: string },
): [number, number] {
  const first = limits.minDate ? parseInt(limits.minDate) : thisYear - YEARS_BACK;
  const last = limits.maxDate ? parseInt(limits.maxDate) : thisYear + YEARS_AHEAD;
  return [Math.max(first, parseInt(FIRST_DATE)), Math.min(last, parseInt(LAST_DATE))];
}
