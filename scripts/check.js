// The static checks. All of them run, so that one pass shows every fault.
import { ensureInstalled } from './steps/install.js';
import { fail, runTool } from './steps/run.js';

ensureInstalled();

const CHECKS = {
  'API types': ['tsx/dist/cli.mjs', 'scripts/api-types.ts'],
  formatting: ['prettier/bin/prettier.cjs', '--check', '--log-level=warn', '.'],
  'server types': ['typescript/bin/tsc', '-p', 'src/server'],
  'portal types': ['typescript/bin/tsc', '-p', 'src/web'],
  ESLint: ['eslint/bin/eslint.js', '--max-warnings=0', '.'],
  'import rules': ['dependency-cruiser/bin/dependency-cruise.mjs', 'src'],
  'unused code': ['knip/bin/knip.js'],
};

const failed = Object.entries(CHECKS).filter(([name, [script, ...args]]) => {
  console.log(`Checking ${name}…`);
  return !runTool(script, args);
});

if (failed.length > 0) fail(`Failed: ${failed.map(([name]) => name).join(', ')}.`);
