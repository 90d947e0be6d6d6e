import { apiClient } from '../../support/client';
import { addApplicant } from '../../support/people';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, pageHeading, row, signIn, stored } from '../support/screen';

test.use({ sharesKervan: true });

const SUPPLIER = 'supplier@demo.test';

test('Ctrl K finds pages and records by keyboard, among what the user may see', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, '/access-control');
  await expect(button(page, 'Profile menu')).toBeVisible();
  const search = page.getByRole('combobox', { name: 'Search pages, actions and records' });

  await page.keyboard.press('Control+k');
  await search.fill('paragliding');
  await expect(page.getByText('Nothing found')).toBeVisible();
  await search.fill('cagla');
  await expect(page.getByRole('group', { name: 'Reservations' })).toContainText('Çağla Demo');
  await expectAccessible(page);
  await search.fill('kekova');
  await expect(page.getByRole('option').first()).toContainText('Kekova sunken city boat trip');
  await page.keyboard.press('Enter');
  await expect(pageHeading(page, 'Kekova')).toBeVisible();

  await page.keyboard.press('Meta+k');
  await search.fill('reserv');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/reservations');

  await openAs('admin@demo.test', '/');
  await expect(button(page, 'Search')).toBeVisible();
  await page.keyboard.press('Control+k');
  await search.fill('new reservation');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/reservations/new');
});

test('the bell tells of a real event, leads to it, and remembers what was read', async ({
  page,
  kervan,
  openAs,
}) => {
  await kervan.as('admin@demo.test').post('/notifications/read', {});
  await addApplicant(kervan, { name: 'Yeni Turizm' });
  await openAs('admin@demo.test', '/outbox');

  await button(page, 'Notifications, 1 unread').click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Yeni Turizm is waiting for review' }).click();
  await expect(pageHeading(page, 'Yeni Turizm')).toBeVisible();
  await expect(button(page, 'Notifications')).toBeVisible();
});

test('a user pins shortcuts, which outlast a reload and follow the language', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, '/access-control');
  await button(page, 'Shortcuts').click();
  await button(page, 'Choose pages').click();
  await page.getByRole('checkbox', { name: 'Reservations' }).check();
  await page.reload();

  await button(page, 'Language').click();
  await page.getByRole('menuitem', { name: 'Türkçe' }).click();
  await button(page, 'Kısayollar').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Rezervasyonlar' }).click();
  await expect(page).toHaveURL('/reservations');
  expect(await stored(page, 'kervan-language')).toBe('tr');
});

test('signing out revokes the token and leaves no token, rule or record behind', async ({
  page,
  kervan,
  openAs,
}) => {
  await openAs(SUPPLIER, '/products');
  await expect(row(page, 'Kekova')).toBeVisible();
  const token = await stored(page, 'kervan-token');
  await button(page, 'Profile menu').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();

  await expect(page).toHaveURL('/login');
  expect([await stored(page, 'kervan-token'), await stored(page, 'userAbilityRules')]).toEqual([
    null,
    null,
  ]);
  expect((await apiClient(kervan.url, { token }).refused.get('/auth/me')).status).toBe(401);

  // With the list's call held back, anything on the screen could only come from a cache.
  await page.route('**/api/v1/products?*', () => undefined);
  await signIn(page, 'other@demo.test');
  await page.getByRole('navigation').getByRole('link', { name: 'Products', exact: true }).click();
  await expect(page.getByRole('status', { name: 'Loading' })).toBeVisible();
  await expect(row(page, 'Kekova')).toHaveCount(0);
});
