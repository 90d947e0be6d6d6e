import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';

test('no folder under src has more than 20 subfolders', () => {
  const counts = new Map();
  for (const entry of readdirSync('src', { recursive: true, withFileTypes: true }))
    if (entry.isDirectory()) counts.set(entry.parentPath, (counts.get(entry.parentPath) ?? 0) + 1);
  expect(counts.size).toBeGreaterThan(30);
  expect([...counts].filter(([, count]) => count > 20)).toEqual([]);
});
