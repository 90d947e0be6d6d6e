import { expect, test } from 'vitest';
import { averageOf, formatRating } from './rating';
import { shortNameOf } from './rules';

test.each([
  [3, 14, 'EN', '4.7 (3)'],
  [3, 14, 'TR', '4,7 (3)'],
  [1, 5, 'EN', '5.0 (1)'],
  [20, 87, 'EN', '4.4 (20)'],
  [1200, 5000, 'DE', '4,2 (1.200)'],
])('%i reviews with %i stars read in %s as %s', (count, sum, locale, text) => {
  expect(formatRating(averageOf({ count, sum }), count, locale)).toBe(text);
});

test.each([
  ['Anna Maria Schmidt', 'Anna S.'],
  [' Işıl  Öztürk ', 'Işıl Ö.'],
  ['Li', 'Li'],
  ['anna@example.test', ''],
  ['Room 204', 'Room'],
])('the name suggested for “%s” is “%s”', (name, suggested) => {
  expect(shortNameOf(name)).toBe(suggested);
});
