import { expect, test } from 'vitest';
import { id } from '../../shared/fields';
import { orderedId } from './ordered-id';

test('an ordered id begins as the example of RFC 9562 does, and differs from others of its moment', () => {
  const moment = new Date('2022-02-22T19:22:22Z');
  const made = orderedId(moment);
  expect(id.parse(made)).toMatch(/^017f22e2-79b0-7/);
  expect(orderedId(moment)).not.toBe(made);
});

test('ids of one millisecond sort in the order in which they were made', () => {
  const moment = new Date('2027-05-01T09:00:00Z');
  const made = Array.from({ length: 300 }, () => orderedId(moment));
  expect(made.toSorted()).toEqual(made);
});
