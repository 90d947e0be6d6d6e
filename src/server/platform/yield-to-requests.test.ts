import { afterEach, expect, test, vi } from 'vitest';
import { flatMapYielding } from './yield-to-requests';

afterEach(() => vi.restoreAllMocks());

/** What is seen of a loop whose every item takes so long, by other work that is waiting. */
async function orderOfWork(msForEach) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const order = [];
  // A request that has just arrived is read only in the event loop's next turn.
  setImmediate(() => setImmediate(() => order.push('other')));
  const results = await flatMapYielding([1, 2, 3], (item) => {
    now += msForEach;
    order.push(item);
    return item === 2 ? [] : [item, item];
  });
  expect(results).toEqual([1, 1, 3, 3]);
  return [...order];
}

test('a slow loop lets waiting work run', async () => {
  expect(await orderOfWork(6)).toEqual([1, 2, 'other', 3]);
});

test('a quick loop runs to its end', async () => {
  expect(await orderOfWork(1)).toEqual([1, 2, 3]);
});
