import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { readingInTurn } from './in-turn';

test('those that wait share the next run, and never one that has begun or has failed', async () => {
  const inTurn = readingInTurn();
  const begun = [];
  const work = () => new Promise((resolve, reject) => begun.push({ resolve, reject }));

  const first = inTurn('month', work).catch(() => 'failed');
  await setImmediate();
  const later = ['month', 'year', 'month'].map((key) => inTurn(key, work));
  for (const [count, end] of [
    [1, ({ reject }) => reject(new Error('lost'))],
    [2, ({ resolve }) => resolve('a month')],
    [3, ({ resolve }) => resolve('a year')],
  ]) {
    await setImmediate();
    expect(begun).toHaveLength(count);
    end(begun.at(-1));
  }
  expect(await Promise.all([first, ...later])).toEqual(['failed', 'a month', 'a year', 'a month']);
});
