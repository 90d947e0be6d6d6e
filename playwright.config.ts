import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/steps/programs.js';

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
      args: [
        '--disable-gpu',
        '--disable-quic',
        // A page lives for seconds, which is too short to repay optimizing its code.
        '--js-flags=--no-opt --single-threaded-gc --min-semi-space-size=32 --no-memory-reducer',
      ],
    },
  },
});
