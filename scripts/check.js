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

async function checkAllButLint() {
  await check('formatting', 'prettier/bin/prettier.cjs', '--check', '--log-level=warn', '.');
  await check('server types', 'typescript/bin/tsc', '-p', 'src/server');
  await check('portal types', 'typescript/bin/tsc', '-p', 'src/web');
  await check('import rules', 'dependency-cruiser/bin/dependency-cruise.mjs', 'src');
  await check('unused code', 'knip/bin/knip.js');
}

await check('API types', 'tsx/dist/cli.mjs', 'scripts/api-types.ts');
// ESLint takes as long as the others together.
await Promise.all([
  check('ESLint', 'eslint/bin/eslint.js', '--max-warnings=0', '.'),
  checkAllButLint(),
]);

if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);
