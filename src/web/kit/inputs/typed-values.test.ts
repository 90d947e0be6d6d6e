import { expect, test } from 'vitest';
import { readDate, yearRange } from './date-text';
import { readHundredths } from './hundredths';
import { readTime } from './time-text';

test.each([
  ['1.250,50', 'tr', 125_050],
  ['1,250.50', 'en', 125_050],
  ['0,1', 'tr', 10],
  ['19.99', 'en', 1999],
  // The other language's way is refused, never misread.
  ['12.50', 'tr', undefined],
  ['12,50', 'en', undefined],
  ['1e3', 'en', undefined],
])('the amount %s in %s reads as %s', (text, language, expected) => {
  expect(readHundredths(text, language)).toBe(expected);
});

test.each([
  ['5.4.2027', '2027-04-05'],
  ['05042027', '2027-04-05'],
  ['01/01/1900', '1900-01-01'],
  ['31/12/2100', '2100-12-31'],
  ['31/12/1899', undefined],
  ['01/01/2101', undefined],
  ['29/02/2027', undefined],
])('the date %s reads as %s', (text, expected) => {
  expect(readDate(text)).toBe(expected);
});

test('the list of years stays within 1900 and 2100', () => {
  expect([yearRange(1990, {}), yearRange(2060, {})]).toEqual([
    [1900, 2042],
    [1960, 2100],
  ]);
});

test.each([
  ['9', '09:00'],
  ['12 am', '00:00'],
  ['ÖS 2:30', '14:30'],
  ['24:00', undefined],
  ['13 pm', undefined],
])('the time %s reads as %s', (text, expected) => {
  expect(readTime(text)).toBe(expected);
});
