import { expect, test } from 'vitest';
import { hasWords, searchedNumber } from './text';

test.each([
  ['#k7m2pd', true],
  ['# K7M2PD', true],
  ['oz ayse', true],
  ['#K7M2PX', false],
])('the search %s finds a party: %s', (search, expected) => {
  expect(hasWords('Ayşe Öz K7M2PD', search)).toBe(expected);
});

test.each([
  ['0 (532) 123-45-67', '5321234567'],
  ['0000000', undefined],
  ['2027-05', undefined],
  ['Room 1234567', undefined],
])('the search %s is for the number %s', (search, expected) => {
  expect(searchedNumber(search)).toBe(expected);
});
