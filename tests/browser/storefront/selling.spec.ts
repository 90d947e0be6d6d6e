import { expect } from '@playwright/test';
import { test } from '../support/fixtures';

test.use({ viewport: { width: 390, height: 844 }, javaScriptEnabled: false });

test('with no script, a phone picks a currency, keeps the booking bar in view and gets its total', async ({
  page,
  kervan,
}) => {
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).origin));
  await page.goto('/s/marketplace/en');
  await page.getByLabel('EUR: Currency').click();
  await page.getByRole('link', { name: 'US Dollar' }).click();
  await page.getByRole('link', { name: 'Cappadocia sunrise balloon flight' }).first().click();

  const bar = page.locator('.booking-bar');
  await expect(bar).toBeInViewport({ ratio: 1 });
  await expect(bar).toContainText(/≈\s\$\d+ per personCharged as €204\.00/);
  await page.getByRole('img', { name: /^Meeting point/ }).scrollIntoViewIfNeeded();
  await expect(bar).toBeInViewport({ ratio: 1 });

  await bar.getByRole('link', { name: 'See dates' }).click();
  const day = page.locator('.calendar a[title^="29 Apr 2027"]');
  await expect(day.locator('small')).toHaveCSS('font-size', '13px');
  await expect(day.locator('small')).toHaveText(/^≈\$\d+$/);
  await day.click();
  await page.getByLabel('Adult').selectOption('3');
  await page.getByRole('button', { name: 'Update the total' }).click();
  await expect(page.locator('.party-total')).toContainText('3 adults€612.00');
  expect([...hosts]).toEqual([kervan.url]);
});

test('with no script, a guest goes from the home page to a paid booking', async ({ page }) => {
  const press = (name) => page.getByRole('button', { name }).click();
  await page.goto('/s/marketplace/en');
  await page.getByRole('link', { name: 'open-air museum' }).first().click();
  await page.locator('.calendar a[title^="29 Apr 2027"]').click();
  await press('Next');
  await page.getByLabel('Full name').first().fill('Can Öder');
  await page.getByLabel('E-mail').fill('can@example.test');
  await page.getByLabel('I accept').check();
  for (const name of ['Go on to pay ₺1,020.00', 'Pay by card', 'Next', 'Approve', 'Next'])
    await press(name);
  await expect(page.getByText('Your booking is confirmed')).toBeVisible();
});

test.describe('with its script', () => {
  test.use({ javaScriptEnabled: true });

  test('a page keeps the chosen guests for another day and currency', async ({ page }) => {
    await page.goto('/s/marketplace/en/search?q=sunrise&date=2027-04-29');
    await page.getByRole('link', { name: 'Cappadocia sunrise balloon flight' }).click();
    await page.getByLabel('Adult').selectOption('3');
    await page.locator('.calendar a[title^="28 Apr 2027"]').click();
    await expect(page.getByLabel('28 Apr 2027 · Time')).toBeVisible();
    await expect(page.locator('.party-total')).toContainText('3 adults€612.00');
    await page.getByLabel('Child').selectOption('1');
    await page.getByLabel('EUR: Currency').click();
    await page.getByRole('link', { name: 'US Dollar' }).click();
    await expect(page.locator('.party-total')).toContainText(/3 adults, 1 child€775\.20 ≈\s\$/);
  });
});
