import { expect, test } from 'vitest';
import { formatWithZone } from './format';

test.each([
  ['EN', /^5 Apr 2027, 12:00 \(Central European Time\)$/],
  ['TR', /12:00 \(Orta Avrupa Saati\)$/],
  ['DE', /12:00 \(Mitteleuropäische Zeit\)$/],
  ['RU', /12:00 \(Центральная Европа\)$/],
  ['PL', /12:00 \(czas środkowoeuropejski\)$/],
])('a deadline in %s names its time zone in that language', (locale, expected) => {
  expect(formatWithZone('2027-04-05T10:00Z', locale, 'Europe/Berlin')).toMatch(expected);
});
