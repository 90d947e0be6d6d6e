import { Temporal } from 'temporal-polyfill';
import { rememberedByValue } from './remembered';

/** Local dates are `YYYY-MM-DD` and local times `HH:MM`, so text order is time order. */

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const MINUTES_IN_A_DAY = DAY / MINUTE;

function inZone(moment: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(moment.getTime()).toZonedDateTimeISO(timeZone);
}

export function after(moment: Date, milliseconds: number): Date {
  return new Date(moment.getTime() + milliseconds);
}

const midnightOf = rememberedByValue((date: string) => Date.parse(date));

const dateOfMidnight = rememberedByValue((milliseconds: number) =>
  new Date(milliseconds).toISOString().slice(0, 10),
);

/** A zone's offset at the start of a day of UTC, counted from 1970. */
const offsetsIn = rememberedByValue((timeZone: string) =>
  rememberedByValue((day: number) => inZone(new Date(day * DAY), timeZone).offsetNanoseconds / 1e6),
);

/**
 * A zone's offset in milliseconds, unless its clocks change within a day or so. Temporal is slow,
 * and a calendar asks about thousands of moments, so Temporal gets only those near a change.
 */
function steadyOffset(milliseconds: number, timeZone: string): number | undefined {
  if (Number.isNaN(milliseconds)) return undefined;
  const offsetOn = offsetsIn(timeZone);
  const day = Math.floor(milliseconds / DAY);
  const offset = offsetOn(day - 1);
  return offset === offsetOn(day + 2) && offset % MINUTE === 0 ? offset : undefined;
}

export function localDateAt(moment: Date, timeZone: string): string {
  const offset = steadyOffset(moment.getTime(), timeZone);
  return offset === undefined
    ? inZone(moment, timeZone).toPlainDate().toString()
    : dateOfMidnight(Math.floor((moment.getTime() + offset) / DAY) * DAY);
}

/**
 * When the clocks change, a time that occurs twice means its first occurrence, and a time that is
 * skipped moves forward by the length of the gap.
 */
export function instantAt(date: string, time: string, timeZone: string): Date {
  const onTheClock = midnightOf(date) + minuteOfDay(time) * MINUTE;
  const offset = steadyOffset(onTheClock, timeZone);
  if (offset !== undefined) return new Date(onTheClock - offset);
  const local = Temporal.PlainDateTime.from(`${date}T${time}`);
  return new Date(
    local.toZonedDateTime(timeZone, { disambiguation: 'compatible' }).epochMilliseconds,
  );
}

/** The same wall-clock time, some calendar days later. */
export function calendarDaysAfter(moment: Date, days: number, timeZone: string): Date {
  return new Date(inZone(moment, timeZone).add({ days }).epochMilliseconds);
}

export function addDays(date: string, days: number): string {
  return dateOfMidnight(midnightOf(date) + days * DAY);
}

/** How many days an inclusive range has. */
export function countDays(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY + 1;
}

export function eachDate(from: string, to: string): string[] {
  return Array.from({ length: Math.max(0, countDays(from, to)) }, (_, day) => addDays(from, day));
}

/** 1 for Monday to 7 for Sunday. */
export function weekdayOf(date: string): number {
  return new Date(midnightOf(date)).getUTCDay() || 7;
}

export interface DateRange {
  startDate: string;
  endDate: string;
}

export function covers({ startDate, endDate }: DateRange, date: string): boolean {
  return startDate <= date && date <= endDate;
}

/** The days that two inclusive ranges share, if any. */
export function overlap(a: DateRange, b: DateRange): DateRange | undefined {
  const startDate = a.startDate > b.startDate ? a.startDate : b.startDate;
  const endDate = a.endDate < b.endDate ? a.endDate : b.endDate;
  return startDate <= endDate ? { startDate, endDate } : undefined;
}

export const ALL_WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

/** Whole years on a day. Someone born on 29 February has their birthday on 1 March. */
export function ageOn(date: string, birthDate: string): number {
  return parseInt(date) - parseInt(birthDate) - Number(date.slice(5) < birthDate.slice(5));
}

/** The same day some years later. 29 February becomes the 28th where there is none. */
export function addYears(date: string, years: number): string {
  return Temporal.PlainDate.from(date).add({ years }).toString();
}

export function localTimeAt(moment: Date, timeZone: string): string {
  return inZone(moment, timeZone).toPlainTime().toString({ smallestUnit: 'minute' });
}

/** How many minutes after midnight a local time is on the clock. */
export function minuteOfDay(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

const clockAt = rememberedByValue((minutes: number) =>
  new Date(minutes * MINUTE).toISOString().slice(11, 16),
);

/** The reverse of `minuteOfDay`. Past midnight, the clock begins again. */
export function timeOfMinute(minutes: number): string {
  return clockAt(minutes);
}

/** As YYYY-MM. */
export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function monthAfter(month: string): string {
  return monthOf(addDays(`${month}-28`, 4));
}

/** The same day of the month some months later, or the last day if that month is too short. */
export function addMonths(date: string, months: number): string {
  return Temporal.PlainDate.from(date).add({ months }).toString();
}

/** ISO 8601 with no milliseconds. */
export function inUtcSeconds(moment: Date): string {
  // A calendar writes thousands, and `toISOString` is slow.
  const milliseconds = moment.getTime();
  const midnight = Math.floor(milliseconds / DAY) * DAY;
  const seconds = Math.floor((milliseconds - midnight) / 1000);
  const second = seconds % 60;
  return `${dateOfMidnight(midnight)}T${clockAt((seconds - second) / 60)}:${second < 10 ? '0' : ''}${second}Z`;
}

/** ISO 8601 with the zone's offset. */
export function withOffset(moment: Date, timeZone: string): string {
  const offset = steadyOffset(moment.getTime(), timeZone);
  if (offset === undefined)
    return inZone(moment, timeZone).toString({ timeZoneName: 'never', smallestUnit: 'second' });
  const local = after(moment, offset).toISOString().slice(0, 19);
  return `${local}${offset < 0 ? '-' : '+'}${timeOfMinute(Math.abs(offset) / MINUTE)}`;
}
