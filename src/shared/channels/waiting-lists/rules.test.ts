import { expect, test } from 'vitest';
import { after, MINUTE } from '../../dates';
import { listEndOf, offerEndOf } from './rules';

const start = new Date('2027-05-14T03:00:00Z');
const cutoff = after(start, -60 * MINUTE);
const listEnd = listEndOf({ lastEntryAt: start, slot: { contract: { cutoffMinutes: 60 } } });

test('a list closes 10 minutes before the cut-off', () => {
  expect(listEnd).toEqual(after(cutoff, -10 * MINUTE));
});

test.each([
  [3 * 24 * 60, 720],
  [3 * 24 * 60 - 1, 120],
  [24 * 60, 120],
  [24 * 60 - 1, 30],
  [11, 11],
])('%i minutes before the cut-off, an offer is held for %i', (left, held) => {
  const now = after(cutoff, -left * MINUTE);
  expect(offerEndOf(listEnd, now)).toEqual(after(now, held * MINUTE));
});
