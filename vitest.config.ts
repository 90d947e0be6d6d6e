import { execFileSync } from 'node:child_process';
import { defineConfig } from 'vitest/config';

const UNIT_TESTS = ['src/{shared,storefront,web}/**/*.test.ts', 'tests/structure/*.test.ts'];
const API_TESTS = ['src/server/**/*.test.ts', 'tests/{guarantees,journeys,releases}/*.test.ts'];

/** Tests that need several connections say so in their name. */
const POSTGRES_ONLY = ['**/*.postgres.test.ts'];

/** What can differ between the engines, and one call of each route. */
const ENGINE_TESTS = [
  'tests/journeys/*.test.ts',
  'tests/guarantees/{access,backup,disk,reopening,schema,tenancy}.test.ts',
  'src/server/platform/{context,lists}.test.ts',
  'src/server/domains/console/audit/history-index.test.ts',
  'src/server/entry/exports/downloads.test.ts',
  'src/server/entry/octo/demo.test.ts',
];

/** A worker collects garbage less often, and optimizes only code that runs for long. */
const V8_OPTIONS = [
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--initial-old-space-size=768',
  '--single-threaded-gc',
  '--interrupt-budget=500000',
  '--wasm-tiering-budget=20000000',
];

/** V8's options come and go, and Node does not start with one that it lacks. */
const knownOptions = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
const isKnown = (option) => knownOptions.includes(`  ${option.split('=')[0]} (`);

function project(name, options) {
  return {
    extends: true,
    // React renders as it does in `kervan serve`. Its development build is several times slower.
    oxc: { jsx: { development: false } },
    test: {
      name,
      include: API_TESTS,
      globalSetup: 'tests/support/global-setup.ts',
      env: { NODE_ENV: 'production' },
      ...options,
    },
  };
}

export default defineConfig({
  test: {
    // Loading the server and PGlite costs more than most files' tests, so a worker does it once.
    isolate: false,
    // Each further worker loads and optimizes the server's code again.
    maxWorkers: 2,
    execArgv: V8_OPTIONS.filter(isKnown),
    // These only catch a hang: no test measures speed.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    projects: [
      { extends: true, test: { name: 'unit', include: UNIT_TESTS } },
      project('postgres'),
      project('pglite-core', {
        include: ENGINE_TESTS,
        exclude: POSTGRES_ONLY,
        provide: { oneCallOfEachRoute: true },
      }),
      // For a machine without PostgreSQL.
      project('pglite', { exclude: POSTGRES_ONLY }),
    ],
  },
});
