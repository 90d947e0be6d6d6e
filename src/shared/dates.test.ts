import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import {
  calendarDaysAfter,
  eachDate,
  instantAt,
  inUtcSeconds,
  localDateAt,
  withOffset,
} from './dates';

test.each([
  ['2027-03-27', '09:00', '2027-03-27T08:00:00.000Z'],
  ['2027-03-28', '09:00', '2027-03-28T07:00:00.000Z'],
  // A time that does not occur moves on by the gap; one that occurs twice means the first.
  ['2027-03-28', '02:30', '2027-03-28T01:30:00.000Z'],
  ['2027-10-31', '02:30', '2027-10-31T00:30:00.000Z'],
])('%s %s in Berlin is %s', (date, time, expected) => {
  expect(instantAt(date, time, 'Europe/Berlin').toISOString()).toBe(expected);
});

test('calendar days keep the time of day across a clock change', () => {
  const due = calendarDaysAfter(new Date('2027-03-25T10:00+01:00'), 7, 'Europe/Berlin');
  expect(due).toEqual(new Date('2027-04-01T10:00+02:00'));
});

test.each([
  ['2027-04-05T00:00:00.000Z', '2027-04-05T00:00:00Z'],
  ['2027-04-05T09:05:07.999Z', '2027-04-05T09:05:07Z'],
  ['2028-02-29T23:59:59.999Z', '2028-02-29T23:59:59Z'],
  ['1969-12-31T23:59:10.500Z', '1969-12-31T23:59:10Z'],
])('%s in whole seconds is %s', (moment, expected) => {
  expect(inUtcSeconds(new Date(moment))).toBe(expected);
});

test('the local date is that of the zone', () => {
  const moment = new Date('2027-04-05T21:30Z');
  expect([localDateAt(moment, 'Europe/Istanbul'), localDateAt(moment, 'UTC')]).toEqual([
    '2027-04-06',
    '2027-04-05',
  ]);
});

test.each([
  'Europe/Berlin',
  'America/Santiago',
  'Australia/Lord_Howe',
  'Pacific/Kiritimati',
  'America/St_Johns',
  'UTC',
])('every day of a year in %s has the moments that Temporal gives', (zone) => {
  for (const date of eachDate('2027-01-01', '2027-12-31'))
    for (const time of ['00:00', '02:15', '23:30']) {
      const exact = Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(zone);
      const moment = instantAt(date, time, zone);
      expect([moment.getTime(), localDateAt(moment, zone), withOffset(moment, zone)]).toEqual([
        exact.epochMilliseconds,
        exact.toPlainDate().toString(),
        exact.toString({ timeZoneName: 'never' }),
      ]);
    }
});
