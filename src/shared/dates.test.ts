import { expect, test } from 'vitest';
import { calendarDaysAfter, instantAt, localDateAt } from './dates';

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

test('the local date is that of the zone', () => {
  const moment = new Date('2027-04-05T21:30Z');
  expect([localDateAt(moment, 'Europe/Istanbul'), localDateAt(moment, 'UTC')]).toEqual([
    '2027-04-06',
    '2027-04-05',
  ]);
});
