import { expect, test } from 'vitest';
import { readDuration, writeDuration } from './duration-text';

test.each([
  ['90', 90],
  ['1:30', 90],
  ['1h30', 90],
  ['1 Saat 30 dk', 90],
  ['2 gün', 2880],
  ['1.5 h', undefined],
  ['3 weeks', undefined],
  ['1 30', undefined],
])('the duration %s reads as %s minutes', (text, minutes) => {
  expect(readDuration(text)).toBe(minutes);
});

test('a duration reads back as it is written, in both languages', () => {
  for (const minutes of [0, 1, 60, 61, 1440, 1501, 525_600]) {
    expect(readDuration(writeDuration(minutes, 'en'))).toBe(minutes);
    expect(readDuration(writeDuration(minutes, 'tr'))).toBe(minutes);
  }
});
