import { test as base, expect } from '@playwright/test';
import { launchKervan } from '../../support/kervan';

export { expect };

export const test = base.extend({
  /** `test.use({ demo: false })` starts from an empty installation. */
  demo: [true, { option: true }],
  /** More environment variables for the server. */
  settings: [{}, { option: true }],

  /** Each test has a Kervan of its own. */
  kervan: async ({ demo, settings }, use) => {
    const templates = JSON.parse(process.env.KERVAN_TEST_TEMPLATES);
    const kervan = await launchKervan(templates, { demo, settings });
    await use(kervan);
    await kervan.close();
  },

  baseURL: ({ kervan }, use) => use(kervan.url),

  /** The browser's day is the server's. An uncaught error in a page fails the test. */
  context: async ({ context, kervan }, use) => {
    const uncaught = [];
    context.on('weberror', (failure) => uncaught.push(failure.error().message));
    await context.clock.setSystemTime(kervan.clock.now());
    await use(context);
    expect(uncaught).toEqual([]);
  },

  /** Signs in without the form, in place of whoever was signed in, and opens a page. Null is nobody. */
  openAs: async ({ page, kervan }, use) => {
    await use(async (email, path, preferences = {}) => {
      const token = email ? await kervan.as(email).token() : '';
      await page.goto('/api/health');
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
