import { readdirSync } from 'node:fs';
import { matchesGlob } from 'node:path';
import { expect, test } from 'vitest';
import vitest from '../../vitest.config';

test('every test file is run by Vitest or by Playwright', () => {
  const files = ['bench', 'scripts', 'src', 'tests']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.(test|spec)\.\w+$/.test(file));
  const patterns = [
    ...new Set(vitest.test.projects.flatMap((project) => project.test.include)),
    'tests/browser/**/*.spec.ts',
  ];
  expect(files.length).toBeGreaterThan(100);
  expect(files.filter((file) => !patterns.some((each) => matchesGlob(file, each)))).toEqual([]);
});
