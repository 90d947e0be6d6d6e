// Runs every test that this machine can. With --require-all, a missing program is a failure.
import { stripVTControlCharacters } from 'node:util';
import { ensureBuilt } from './steps/build.js';
import { ensureInstalled } from './steps/install.js';
import { findChromium, findPostgres, findSeaweed } from './steps/programs.js';
import { fail, outcomeOfTool } from './steps/run.js';

const postgres = findPostgres();
const chromium = findChromium();

const leftOut = [
  !postgres && 'the tests on PostgreSQL: initdb and postgres (15 or later) are not installed',
  !chromium && 'the browser tests: Chromium is not on the PATH, and CHROMIUM_PATH is not set',
  !findSeaweed() && 'the tests of S3 storage: SeaweedFS (weed) is not on the PATH',
].filter(Boolean);
const omissions = leftOut.map((what) => `Left out ${what}.`).join('\n');

if (leftOut.length > 0 && process.argv.includes('--require-all')) fail(omissions);

ensureInstalled();
await ensureBuilt();

const projects = ['unit', ...(postgres ? ['postgres', 'pglite-core'] : ['pglite'])];
// Side by side, each uses the time that the other spends setting up or waiting.
const [vitest, browser] = await Promise.all([
  outcomeOfTool('vitest/vitest.mjs', ['run', ...projects.map((name) => `--project=${name}`)], {
    echo: true,
  }),
  chromium && outcomeOfTool('@playwright/test/cli.js', ['test']),
]);
if (browser) console.log(browser.output);

// Each tool ends with its failures. They are repeated last, where a cut log still has them.
const failures = [vitest, browser]
  .filter((run) => run && !run.passed)
  .map(({ output }) => stripVTControlCharacters(output).trimEnd().split('\n'))
  .map((lines) => [
    ...lines.slice(-60),
    ...lines.filter((line) => /^ FAIL |^\w*Error: /.test(line)).slice(0, 30),
  ])
  .map((lines) => lines.map((line) => line.slice(0, 300)).join('\n'));

console.log(
  `\n${omissions || 'Nothing was left out: PGlite, PostgreSQL, SeaweedFS and Chromium all ran.'}`,
);
if (failures.length > 0) fail(`Some tests failed.\n\n${failures.join('\n\n')}`);
