import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('every promise in docs/guarantees.md names tests that exist', () => {
  const rows = readFileSync('docs/guarantees.md', 'utf8')
    .split('\n\n')
    .filter((block) => block.startsWith('| Promise'))
    .flatMap((table) => table.trim().split('\n').slice(2));
  const isProven = (row) =>
    row
      .split('|')
      .at(-2)
      .split(',')
      .map((cell) => cell.trim().replaceAll('`', ''))
      .every(
        (name) =>
          /\.(test|spec)\.tsx?$/.test(name) &&
          existsSync(name.includes('/') ? name : `tests/guarantees/${name}`),
      );
  expect(rows.length).toBeGreaterThan(100);
  expect(rows.filter((row) => !isProven(row))).toEqual([]);
});
