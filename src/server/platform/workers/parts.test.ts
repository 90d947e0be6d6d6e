import { randomBytes } from 'node:crypto';
import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { ReceivedFiles, sendFiles } from './parts';

const MEGABYTE = 1024 * 1024;
const large = randomBytes(3 * MEGABYTE + 1);

async function travel(value, files = new ReceivedFiles()) {
  const sizes = [];
  const rest = await sendFiles(value, async (part) => {
    sizes.push(serialize(part).length);
    files.add(part);
  });
  return { arrived: files.putInto(rest), longest: Math.max(...sizes, serialize(rest).length) };
}

test.each([
  ['a PDF', large, (value) => value],
  ['an upload', { bytes: new File([large], 'photo.png') }, ({ bytes }) => bytes],
  ['an image’s size', { sizes: { web: Buffer.from('a'), full: large } }, ({ sizes }) => sizes.full],
  ['a table’s rows', { parts: [Buffer.from('[]'), large] }, ({ parts }) => parts[1]],
])('%s arrives whole, in messages of about a megabyte', async (_name, value, fileIn) => {
  const { arrived, longest } = await travel(value);
  expect(large.equals(fileIn(arrived))).toBe(true);
  expect(longest).toBeLessThan(1.01 * MEGABYTE);
});

test('the rest of a value stays as it is, and nothing is left of the task before', async () => {
  const files = new ReceivedFiles();
  await travel([large, large], files);
  const value = {
    empty: Buffer.alloc(0),
    short: Buffer.from('short'),
    at: new Date(0),
    names: new Map([['a', 1]]),
    rows: [{ cells: [1, null] }, undefined],
  };
  expect((await travel(value, files)).arrived).toStrictEqual(value);
});
