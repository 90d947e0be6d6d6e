import { defineConfig } from 'vitest/config';

/** The same API tests run on each engine. Those that need several connections say so in their name. */
function onEngine(engine, exclude = []) {
  return {
    extends: true,
    test: {
      name: engine,
      include: ['src/server/**/*.test.ts', 'tests/**/*.test.ts'],
      exclude,
      globalSetup: 'tests/support/global-setup.ts',
    },
  };
}

export default defineConfig({
  test: {
    // Loading the server and PGlite costs more than most files' tests, so a worker does it once.
    isolate: false,
    maxWorkers: 2,
    // These only catch a hang: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/{shared,web}/**/*.test.ts'] } },
      onEngine('pglite', ['**/*.postgres.test.ts']),
      onEngine('postgres'),
    ],
  },
});
