import { test as base, expect } from '@playwright/test';
import { freePort } from '../../../scripts/steps/free-port.js';
import { serversOn } from './servers';
import { IDLE_PAGE, reusedTab } from './tab';

export { expect };

export const test = base.extend({
  /** `test.use({ demo: false })` starts from an empty installation. */
  demo: [true, { option: true }],
  /** More environment variables for the server. */
  settings: [{}, { option: true }],
  /** For tests that mostly read, and do not mind the sign-ins of the tests before them. */
  sharesKervan: [false, { option: true }],

  servers: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, use, { parallelIndex }) => {
      // Nothing else picks a port in this range, so it stays free between two tests.
      const first = 10_100 + parallelIndex * 100;
      const servers = serversOn(await freePort(first, first + 100));
      await use(servers);
      await servers.close();
    },
    { scope: 'worker' },
  ],

  tab: [({ browser }, use) => use(reusedTab(browser)), { scope: 'worker' }],

  kervan: async ({ servers, demo, settings, sharesKervan }, use) => {
    await use(await servers.take({ demo, settings, sharesKervan }));
    await servers.giveBack();
  },

  baseURL: ({ kervan }, use) => use(kervan.url),

  /** The browser's day is the server's. An uncaught error in a page fails the test. */
  page: async ({ tab, kervan, _combinedContextOptions }, use) => {
    const page = await tab.take(_combinedContextOptions);
    const uncaught = [];
    page.context().on('weberror', (failure) => uncaught.push(failure.error().message));
    await page.clock.setSystemTime(kervan.clock.now());
    await use(page);
    await tab.giveBack(test.info().status !== 'passed');
    expect(uncaught).toEqual([]);
  },

  context: ({ page }, use) => use(page.context()),

  /** Signs in without the form, in place of whoever was signed in, and opens a page. Null is nobody. */
  openAs: async ({ page, kervan }, use) => {
    await use(async (email, path, preferences = {}) => {
      const token = email ? await kervan.as(email).token() : '';
      if (page.url() !== kervan.url + IDLE_PAGE) await page.goto(IDLE_PAGE);
      await page.evaluate(
        (stored) => {
          for (const [name, value] of Object.entries(stored)) {
            localStorage.setItem(`kervan-${name}`, value);
          }
        },
        { ...preferences, token },
      );
      await page.goto(path);
    });
  },
});
