import { expect, test } from 'vitest';
import { readPosition } from '../map/position-text';
import { readComingDate, readDate, yearRange } from './date-text';
import { readHundredths, readWhole } from './hundredths';
import { readTime } from './time-text';

test.each([
  ['1.250,50', 'tr', 125_050],
  ['1,250.50', 'en', 125_050],
  ['0,1', 'tr', 10],
  ['19.99', 'en', 1999],
  ['1 250,50', 'tr', 125_050],
  ['12 50', 'en', undefined],
  // The other language's way is refused, never misread.
  ['12.50', 'tr', undefined],
  ['12,50', 'en', undefined],
  ['1e3', 'en', undefined],
])('the amount %s in %s reads as %s', (text, language, expected) => {
  expect(readHundredths(text, language)).toBe(expected);
});

test.each([
  ['+20', '%', 2000],
  ['+20 %', '%', 2000],
  ['-%5', '%', -500],
  ['%-5', '%', -500],
  ['−5', '%', -500],
  ['+-5', '%', undefined],
  ['%5%', '%', undefined],
  ['%', '%', undefined],
  ['50 eur', 'EUR', 5000],
  ['$50', '€', undefined],
])('%s, in a field for %s, reads as %s', (text, unit, expected) => {
  expect(readHundredths(text, 'en', [unit])).toBe(expected);
});

test.each([
  ['1.000', 'tr', 1000],
  ['1,000', 'en', 1000],
  ['+5', 'en', 5],
  ['1.000', 'en', undefined],
  ['1,00', 'tr', undefined],
])('the whole number %s in %s reads as %s', (text, language, expected) => {
  expect(readWhole(text, language)).toBe(expected);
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

test.each([
  ['2/1', '2027-01-01', '2027-01-02'],
  ['2/1', '2027-01-02', '2027-01-02'],
  ['2/1', '2027-01-03', '2028-01-02'],
  ['2.1.', '2027-12-31', '2028-01-02'],
  ['3112', '2027-12-31', '2027-12-31'],
  ['29/2', '2027-01-03', '2028-02-29'],
  ['29/2', '2028-03-01', '2032-02-29'],
  ['+1', '2027-12-31', '2028-01-01'],
  ['+1', '2028-02-28', '2028-02-29'],
  ['+0', '2027-04-05', '2027-04-05'],
  ['-1', '2028-01-01', '2027-12-31'],
  ['2/1/2027', '2027-04-05', '2027-01-02'],
  ['2027-05-14', '2027-04-05', '2027-05-14'],
  ['31/4', '2027-04-05', undefined],
  ['1/13', '2027-04-05', undefined],
  ['2/1/28', '2027-04-05', undefined],
  ['2', '2027-04-05', undefined],
  ['+', '2027-04-05', undefined],
  ['+1', '2100-12-31', undefined],
  ['2/1', '2100-12-31', undefined],
])('the coming date %s on %s reads as %s', (text, today, expected) => {
  expect(readComingDate(text, today)).toBe(expected);
});

test('a date that may be past, such as a birthday, needs its year', () => {
  expect(['2/1', '+1'].map(readDate)).toEqual([undefined, undefined]);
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

test.each([
  ['38.6431, 34.8289', 38.6431, 34.8289],
  ['38,6431 34,8289', 38.6431, 34.8289],
  ['-33.9;151.2', -33.9, 151.2],
  [`38°30'0"K 34°15'0"D`, 38.5, 34.25],
  ['https://maps.example.test/place/x/@38.1,34.1,17z/data=!3d38.2!4d34.2', 38.2, 34.2],
  ['https://maps.example.test/#map=15/38.3/34.3', 38.3, 34.3],
])('the position %s is read', (text, latitude, longitude) => {
  expect(readPosition(text)).toEqual({ latitude, longitude });
});

test.each(['38,64', '91, 34', 'Göreme'])('%s is no position', (text) => {
  expect(readPosition(text)).toBeUndefined();
});
