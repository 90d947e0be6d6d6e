import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/steps/programs.js';

/** A page lives for seconds, which repays neither optimizing most of its code nor tidying its heap. */
const V8_FLAGS = [
  '--no-turbofan',
  '--invocation-count-for-maglev=5000',
  '--single-threaded',
  '--min-semi-space-size=64',
  '--max-semi-space-size=64',
  '--initial-old-space-size=256',
  '--no-memory-reducer',
  // The next test runs the same code.
  '--no-flush-bytecode',
];

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/global-setup.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  // These only catch a hang: no test measures speed.
  timeout: 400_000,
  expect: { timeout: 40_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    // The same layout, with a quarter of the pixels to paint.
    deviceScaleFactor: 0.5,
    actionTimeout: 40_000,
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic', `--js-flags=${V8_FLAGS.join(' ')}`],
    },
  },
});
