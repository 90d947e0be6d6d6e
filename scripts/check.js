// The static checks. All of them run, so that one pass shows every fault.
import { ensureInstalled } from './steps/install.js';
import { fail, outcomeOfTool } from './steps/run.js';

ensureInstalled();

const failed = [];

async function check(name, script, ...args) {
  const { passed, output } = await outcomeOfTool(script, args);
  console.log(passed ? `Passed: ${name}` : `Failed: ${name}\n${output}`);
  if (!passed) failed.push(name);
}

const TSC = '@typescript/native/bin/tsc';
const lint = (name, ...args) => check(name, 'oxlint/bin/oxlint', '--deny-warnings', ...args);

async function checkTypes() {
  await check('API types', 'tsx/dist/cli.mjs', 'scripts/api-types.ts');
  await check('server types', TSC, '-p', 'src/server');
  await check('portal types', TSC, '-p', 'src/web');
  await lint('lint with types', '--type-aware', '--ignore-pattern=*.{js,test.ts}', 'src');
  await check('import rules', 'dependency-cruiser/bin/dependency-cruise.mjs', 'src');
  await check('unused code', 'knip/bin/knip.js');
}

async function checkText() {
  await lint('lint');
  await check('formatting', 'oxfmt/bin/oxfmt', '--check');
}

await Promise.all([checkTypes(), checkText()]);

if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);
