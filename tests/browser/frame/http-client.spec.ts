import { freePort } from '../../../scripts/steps/free-port.js';
import { launchKervan } from '../../support/kervan';
import { expect, test } from '../support/fixtures';
import {
  afterRendering,
  button,
  consoleErrors,
  field,
  row,
  signIn,
  stopClock,
  stored,
} from '../support/screen';

test.use({ sharesKervan: true });

const SUPPLIER = 'supplier@demo.test';
const PRODUCTS = '**/api/v1/products?*';

const goToProducts = (page) =>
  page.getByRole('navigation').getByRole('link', { name: 'Products', exact: true }).click();

test('every call carries the token, the language and Accept', async ({ page, openAs }) => {
  const call = page.waitForRequest(PRODUCTS);
  await openAs(SUPPLIER, '/products', { language: 'tr' });
  expect((await call).headers()).toMatchObject({
    authorization: `Bearer ${await stored(page, 'kervan-token')}`,
    'accept-language': 'tr',
    accept: 'application/json',
  });
});

test('where the browser blocks storage, the login page opens and says why nobody can sign in', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  });
  await page.goto('/login');
  await signIn(page, SUPPLIER);
  await expect(page.getByText('does not let this site store data')).toBeVisible();
});

test('the base address is a setting of the running server, not of the build', async ({
  page,
  kervan,
}) => {
  const port = await freePort();
  const API_BASE_URL = `http://localhost:${port}`;
  const split = await launchKervan(JSON.parse(process.env.KERVAN_TEST_TEMPLATES), {
    demo: true,
    settings: { PORT: String(port), API_BASE_URL },
  });
  try {
    const call = page.waitForRequest('**/auth/login');
    await page.goto(`${split.url}/login`);
    await signIn(page, SUPPLIER);
    await expect(page).toHaveURL(`${split.url}/access-control`);
    expect((await call).url()).toBe(`${API_BASE_URL}/api/v1/auth/login`);
    expect(split.url).not.toBe(kervan.url);
    await page.close();
  } finally {
    await split.close();
  }
});

test('a call with no token goes to /api/login, and a 401 to /api/logout', async ({
  page,
  kervan,
  openAs,
}) => {
  const errors = consoleErrors(page);
  await openAs(SUPPLIER, '/products');
  await expect(row(page, 'Kekova')).toBeVisible();
  await page.evaluate(() => localStorage.removeItem('kervan-token'));
  await Promise.all([page.waitForRequest('**/api/login?*'), button(page, 'Code').click()]);
  await expect(page).toHaveURL(/\/login\?to=%2Fproducts/);
  expect(errors).toContain('There is no access token.');

  await signIn(page, SUPPLIER);
  await expect(row(page, 'Kekova')).toBeVisible();
  await kervan.sql('delete from sessions');
  await Promise.all([page.waitForRequest('**/api/logout?*'), button(page, 'Name').click()]);
  await expect(page).toHaveURL(/\/login/);
  expect(await stored(page, 'kervan-token')).toBeNull();
});

test('a wrong password stays on the form, with the server’s words in the user’s language', async ({
  page,
  openAs,
}) => {
  const errors = consoleErrors(page);
  await openAs(null, '/login', { language: 'tr' });
  await field(page, 'E-posta').fill(SUPPLIER);
  await field(page, 'Şifre').fill('yanlış');
  await button(page, 'Giriş yap').click();

  await expect(page.getByRole('alert')).toHaveText('E-posta adresi veya şifre hatalı.');
  await expect(field(page, 'E-posta')).toHaveValue(SUPPLIER);
  expect(errors).toContain('Response error 401 invalid_credentials');
});

test('a call gives up after 50,000 ms, with “Service error”', async ({ page }) => {
  await page.goto('/login');
  await expect(field(page, 'E-mail')).toBeVisible();
  await page.route('**/auth/login', () => undefined);
  await stopClock(page);
  await Promise.all([page.waitForRequest('**/auth/login'), signIn(page, SUPPLIER)]);

  await page.clock.runFor(49_999);
  const errors = consoleErrors(page);
  await afterRendering(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.clock.runFor(1);
  await expect.poll(() => errors.join()).toContain('Response error');
  await page.clock.resume();
  await expect(page.getByRole('alert')).toHaveText('Service error');
});

test('a call that cannot be made logs “Request error”, and a list that failed offers to try again', async ({
  page,
  openAs,
}) => {
  const errors = consoleErrors(page);
  await openAs(SUPPLIER, '/access-control');
  await expect(page.getByRole('table').first()).toBeVisible();
  await page.evaluate(() => localStorage.setItem('kervan-language', 'no\nheader'));
  await goToProducts(page);
  await expect(page.getByRole('alert')).toContainText('An error occurred, please try again later');
  expect(errors.join()).toContain('Request error');

  await page.evaluate(() => localStorage.removeItem('kervan-language'));
  await button(page, 'Try again').click();
  await expect(row(page, 'Kekova')).toBeVisible();
});
