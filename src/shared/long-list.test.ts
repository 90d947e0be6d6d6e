import { expect, test } from 'vitest';
import { z } from 'zod';
import { longList, MOST_ISSUES } from './long-list';
import { validate } from './validation';

const item = z.strictObject({ name: z.string().trim(), size: z.int().min(1).default(1) });
const bodyWith = (listOf) =>
  z.strictObject({
    items: listOf(item)
      .min(1)
      .max(5000)
      .refine((items) => items.length % 2 === 1),
  });
const many = (length, each) => Array.from({ length }, () => each);
const answer = (listOf, items) => JSON.stringify(validate(bodyWith(listOf), { items }));

test.each([
  ['right items', many(4999, { name: ' Şile ' })],
  ['a fault in the last item', [...many(4998, { name: 'a' }), { name: 1 }]],
  ['a fault of the whole list', many(2, { name: 'a' })],
  ['more faults than are reported', many(4000, { name: 'a', size: 0 })],
  ['too many items', many(5001, {})],
  ['no items', []],
  ['no list', 'a'],
])('a long list answers as any list does to %s', (_what, items) => {
  expect(answer(longList, items)).toBe(answer(z.array, items));
});

test('it reads no further than the faults that are reported, and skips its own checks', () => {
  let read = 0;
  const list = longList(z.int().refine(() => ++read < 0)).refine(() => expect.unreachable());
  expect(validate(list, many(39_000, 0)).findings).toHaveLength(MOST_ISSUES);
  expect(read).toBe(MOST_ISSUES);
});

test('it is described as any list is', () => {
  expect(z.toJSONSchema(bodyWith(longList))).toEqual(z.toJSONSchema(bodyWith(z.array)));
});
