import { expect, test } from '../support/fixtures';
import { afterRendering, button, expectAccessible, stopClock, stored } from '../support/screen';

test.use({ sharesKervan: true });

const HOME = '/access-control';
const SUPPLIER = 'supplier@demo.test';

const navigation = (page) => page.getByRole('navigation', { name: 'Main navigation' });
const opener = (page) => button(page, 'Open navigation');
const resize = (page, width) => page.setViewportSize({ width, height: 900 });

async function openAppearance(page) {
  await button(page, 'Profile menu').click();
  await page.getByRole('menuitem', { name: 'Appearance' }).click();
  return page.getByRole('dialog', { name: 'Appearance' });
}

test('the default layout has every part, and the blank layout none', async ({ page, openAs }) => {
  await openAs('admin@demo.test', '/organizations');
  const header = page.getByRole('banner');
  for (const name of [/^Search/, /^Notifications/, 'Shortcuts', 'Theme', 'Profile menu']) {
    await expect(header.getByRole('button', { name })).toBeVisible();
  }
  await expect(header).toHaveCSS('position', 'sticky');
  await expect(page.getByRole('contentinfo')).toHaveCSS('position', 'static');

  for (const [email, path] of [
    ['admin@demo.test', '/'],
    ['admin@demo.test', '/not-authorized'],
    [null, '/forgot-password'],
  ]) {
    await openAs(email, path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(navigation(page).or(button(page, 'Profile menu'))).toHaveCount(0);
  }
});

test('the navigation is grouped, and shows only what the user may open', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, HOME);
  const links = navigation(page).getByRole('link');
  await expect(links.filter({ hasText: 'Reservations' })).toBeVisible();
  await button(navigation(page), 'Sales channels').click();
  await expect(links.filter({ hasText: 'Websites' })).toBeVisible();
  await button(navigation(page), 'Payments').click();
  await expect(links.filter({ hasText: 'Websites' })).toBeHidden();
  await links.filter({ hasText: 'Statements' }).click();
  await page.reload();
  await expect(links.filter({ hasText: 'Statements' })).toHaveAttribute('aria-current', 'page');
  expect(await links.count()).toBeLessThanOrEqual(16);

  await links.filter({ hasText: 'Settings' }).click();
  await expect(page.getByRole('main')).not.toContainText('Outbox');
  await page.getByRole('main').getByRole('link', { name: 'Staff' }).click();
  await expect(page.getByRole('table', { name: 'Staff' })).toBeVisible();
  await expect(links.filter({ hasText: 'Settings' })).toHaveAttribute('aria-current', 'page');
  await openAs('guide@demo.test', HOME);
  await expect(navigation(page)).toContainText('Products');
  await expect(navigation(page)).not.toContainText('Reservations');
});

test('the navigation is alongside at 1280 px, and a drawer at 1279', async ({ page, openAs }) => {
  await resize(page, 1280);
  await openAs(SUPPLIER, HOME);
  await expect(navigation(page)).toBeVisible();
  await expect(opener(page)).toBeHidden();

  await resize(page, 1279);
  await expect(navigation(page)).toBeHidden();
  await opener(page).click();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('link', { name: 'Reservations' }).click();
  await expect(page).toHaveURL('/reservations');
  await expect(navigation(page)).toBeHidden();
});

test('horizontal navigation is sticky, and turns vertical 500 ms after the screen narrows', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, HOME, { 'nav-layout': 'horizontal' });
  const bar = page.getByRole('banner').getByRole('navigation');
  await button(bar, 'More').click();
  await page.getByRole('menuitem', { name: 'Content' }).click();
  await page.getByRole('menuitem', { name: 'Places' }).click();
  await expect(page.getByRole('table', { name: 'Places' })).toBeVisible();

  await stopClock(page);
  await page.evaluate(() => {
    window.narrowed = new Promise(
      (resolve) => (matchMedia('(min-width: 1280px)').onchange = () => resolve(true)),
    );
  });
  await resize(page, 1279);
  await page.evaluate(() => window.narrowed);
  await afterRendering(page);
  await page.clock.runFor(499);
  await afterRendering(page);
  await expect(bar).toBeVisible();
  await page.clock.runFor(1);
  await expect(opener(page)).toBeVisible();

  await resize(page, 1280);
  await expect(bar).toBeVisible();
});

test.describe('on a mobile device', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 15; Pixel Tablet) Chrome/140.0' });

  test('the navigation is vertical, however wide the screen', async ({ page, openAs }) => {
    await openAs(SUPPLIER, HOME, { 'nav-layout': 'horizontal' });
    await expect(button(page, 'Collapse navigation')).toBeVisible();
    await expect(page.getByRole('banner').getByRole('navigation')).toHaveCount(0);
  });
});

test('each choice of appearance takes effect, and is kept under the app’s prefix', async ({
  page,
  openAs,
}) => {
  await resize(page, 1920);
  await openAs(SUPPLIER, HOME);
  await expect(page.getByRole('table').first()).toBeVisible();
  const look = () =>
    page.evaluate(() => {
      const style = (selector) => getComputedStyle(document.querySelector(selector));
      return {
        content: style('main').width,
        navigation: style('[data-collapsed]').width,
        navigationColour: style('[data-collapsed]').backgroundColor,
        blur: style('header').backdropFilter,
        border: style('main section').borderTopWidth,
      };
    });
  expect(await look()).toEqual({
    content: '1280px',
    navigation: '240px',
    navigationColour: 'rgb(255, 255, 255)',
    blur: 'blur(10px)',
    border: '0px',
  });

  const drawer = await openAppearance(page);
  for (const name of ['Wide', 'Bordered']) await drawer.getByText(name, { exact: true }).click();
  for (const name of ['Collapsed navigation', 'Semi-dark navigation', 'Navbar blur'])
    await drawer.getByRole('switch', { name }).click();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole('table').first()).toBeVisible();

  expect(await look()).toEqual({
    content: '1859px',
    navigation: '61px',
    navigationColour: 'rgb(12, 43, 45)',
    blur: 'none',
    border: '1px',
  });
  expect(await page.evaluate(() => Object.keys(localStorage).sort())).toEqual([
    ...[
      'color-scheme',
      'content-width',
      'nav-collapsed',
      'navbar-blur',
      'semi-dark',
      'skin',
      'token',
    ].map((name) => `kervan-${name}`),
    'userAbilityRules',
  ]);
});

test('the theme follows the device until one is chosen, and is in place before any of the app has run', async ({
  page,
}) => {
  const scheme = (name) =>
    expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', name);
  await page.goto('/login');
  await scheme('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await scheme('dark');
  await page.emulateMedia({ colorScheme: 'light' });
  await button(page, 'Theme').click();
  await page.getByRole('menuitem', { name: 'Dark' }).click();
  await scheme('dark');
  expect(await stored(page, 'kervan-theme')).toBe('dark');

  await page.route('**/assets/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.locator('#root')).toBeEmpty();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(19, 25, 25)');
});

test('the scroll-to-top button appears past 200 px', async ({ page, openAs }) => {
  await openAs(SUPPLIER, '/reservations?pageSize=50');
  await expect(page.getByRole('table')).toBeVisible();
  const scrollTo = (top) =>
    page.evaluate(
      (y) =>
        new Promise((resolve) => {
          addEventListener('scroll', () => resolve(true), { once: true });
          window.scrollTo(0, y);
        }),
      top,
    );

  await scrollTo(200);
  await afterRendering(page);
  await expect(button(page, 'Scroll to top')).toBeHidden();
  await scrollTo(201);
  await button(page, 'Scroll to top').click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test('the loading bar waits 200 ms, runs for 2000, hides after 500 and resets after 400', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, HOME);
  await expect(page.getByRole('table').first()).toBeVisible();
  const bar = page.locator('#loading-bar');
  async function becomes(before, milliseconds, after) {
    await afterRendering(page);
    await page.clock.runFor(milliseconds - 1);
    await afterRendering(page);
    await expect(bar).toHaveAttribute('data-phase', before);
    await page.clock.runFor(1);
    await expect(bar).toHaveAttribute('data-phase', after);
  }

  await expect(bar).toHaveAttribute('data-phase', 'idle');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/reservation-list-*.js', (route) => held.then(() => route.continue()));
  await stopClock(page);
  await navigation(page).getByRole('link', { name: 'Reservations' }).click();

  await becomes('idle', 200, 'running');
  await expect(bar).toHaveCSS('height', '3px');
  await expect(bar).toHaveCSS('transition-duration', '2s');
  release();
  await expect(bar).toHaveAttribute('data-phase', 'complete');
  await becomes('complete', 500, 'fading');
  await becomes('fading', 400, 'idle');
});
