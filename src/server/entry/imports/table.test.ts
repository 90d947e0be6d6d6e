import { expect, test } from 'vitest';
import { PLATFORM } from '../../platform/workers/party';
import { readTableFile } from './table';

test('a file that travels to the worker and back in many parts has each row once, in order', async () => {
  const cells = Array.from({ length: 9000 }, (_, index) => [`${400_000 + index}`, 'ş'.repeat(70)]);
  const file = new Blob([['BIN;Bank', ...cells.map((row) => row.join(';'))].join('\n')]);
  const { rows, asJson } = await readTableFile(PLATFORM, 'bins', file);

  const parts = [...asJson()].map((part) => JSON.parse(part));
  const all = parts.flat();
  expect([parts.length > 2, rows.length]).toEqual([true, 9000]);
  expect(all.map((row) => row.cells)).toEqual(cells);
  const border = parts[0].length;
  for (const [start, end] of [
    [0, 100],
    [border - 1, border + 1],
    [border, 9500],
  ])
    expect(rows.slice(start, end)).toEqual(all.slice(start, end));
});
