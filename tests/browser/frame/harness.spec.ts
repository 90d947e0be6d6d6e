import { violationsOn } from '../support/axe';
import { expect, test } from '../support/fixtures';

test.use({ sharesKervan: true });

test('the check of accessibility finds faint text and a button with no name', async ({ page }) => {
  await page.goto('/login');
  await page.getByRole('heading', { level: 1 }).evaluate((heading) => {
    heading.insertAdjacentHTML(
      'afterend',
      `<p style="color: #767676; background: #fff">Just dark enough</p>
      <p style="color: #777; background: #fff">Just too faint</p>
      <p style="color: rgb(0 0 0 / 30%); background: #fff">Sheer</p>
      <button style="height: 2rem"></button>`,
    );
  });
  await page.evaluate(() => document.documentElement.removeAttribute('lang'));
  expect(await violationsOn(page, ['form'])).toMatchObject([
    { id: 'button-name' },
    { id: 'color-contrast', html: expect.stringContaining('Just too faint') },
    { id: 'color-contrast', html: expect.stringContaining('Sheer') },
    { id: 'html-has-lang' },
  ]);
});

test.describe('a test finds nothing that the one before it left', () => {
  test.describe.configure({ mode: 'default' });

  for (const turn of ['first', 'second']) {
    test(turn, async ({ page, kervan }) => {
      await page.goto('/api/health');
      const found = await page.evaluate(async () => ({
        stored: localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
        cookie: document.cookie,
        width: innerWidth,
        isDark: matchMedia('(prefers-color-scheme: dark)').matches,
        status: (await fetch('/api/settings')).status,
        day: new Date().toISOString().slice(0, 10),
      }));
      const day = kervan.clock.now().toISOString().slice(0, 10);
      expect(found).toEqual({
        stored: 0,
        cookie: '',
        width: 1440,
        isDark: false,
        status: 200,
        day,
      });

      // The code is refused if it is taken.
      await kervan.as('supplier@demo.test').post('/products', { name: 'Left', code: 'LEFT' });
      await page.evaluate(async () => {
        localStorage.left = sessionStorage.left = document.cookie = 'left=1';
        await new Promise((resolve) => (indexedDB.open('left').onsuccess = resolve));
      });
      await page.setViewportSize({ width: 390, height: 844 });
      await page.emulateMedia({ colorScheme: 'dark' });
      await page.route('**/api/settings', (route) => route.fulfill({ status: 500 }));
      await page.clock.setSystemTime('2030-01-01');
    });
  }
});
