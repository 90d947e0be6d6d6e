import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, inject, test } from 'vitest';
import { runCommand } from '../../../../tests/support/command';
import { counts } from '../../../../tests/support/sheets';
import { newPlace } from '../../../../tests/support/templates';

const folder = await mkdtemp(path.join(tmpdir(), 'kervan-import-'));
afterAll(() => rm(folder, { recursive: true }));
const place = await newPlace(inject('templates'), 'empty');
afterAll(place.discard);

test('`kervan import` prints its report, fails on a refused row, and keeps nothing of a dry run', async () => {
  const file = path.join(folder, 'bins.csv');
  await writeFile(file, 'Digits;Type;Remark\n990001;CREDIT;\n99;CREDIT;\n');
  const run = async (...flags) => {
    const { code, stdout } = await runCommand(
      ['import', 'bins', file, '--column', 'prefix=Digits', ...flags],
      place.variables,
    );
    return { code, ...JSON.parse(stdout) };
  };
  expect(await run('--dry-run')).toMatchObject({
    code: 1,
    ...counts({ created: 1, refused: 1 }),
    ignoredColumns: ['Remark'],
    rows: [{ row: 3, reasons: [expect.stringContaining('First digits')] }],
  });
  expect(await run()).toMatchObject({ code: 1, created: 1 });
  await writeFile(file, 'Digits\n990001\n');
  expect(await run()).toMatchObject({ code: undefined, ...counts({ unchanged: 1 }) });
}, 60_000);
