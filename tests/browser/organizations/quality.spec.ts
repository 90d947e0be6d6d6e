import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field, row } from '../support/screen';

test('an admin finds a supplier that cancels, writes to those like it, and sees that it has read', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = kervan.as('supplier@demo.test');
  const { organization } = await supplier.get('/auth/me');
  const query = { channel: 'MARKETPLACE', status: 'CONFIRMED', sort: '-startsAt' };
  const [{ id, reference }] = (await supplier.get('/reservations', query)).items;
  await supplier.post(`/reservations/${id}/cancel`);

  await openAs('support@demo.test', '/quality?flagged=true');
  await row(page, organization.name)
    .getByRole('link', { name: 'Past a threshold' })
    .first()
    .click();
  await expect(row(page, reference)).toBeVisible();
  await page.getByRole('link', { name: /^No-shows/ }).click();
  await expect(page.getByRole('heading', { name: 'Bookings of which nobody came' })).toBeVisible();

  await page.goto('/announcements?announcement=new');
  const text = 'Please keep your calendar up to date.';
  await field(page, 'Text').and(page.locator('textarea')).fill(text);
  await field(page, 'Only suppliers that are past a quality threshold').check();
  await field(page, 'Only suppliers that match this search').fill(organization.name);
  await expect(page.getByText('It goes to 1 supplier')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Send').click();
  await expect(row(page, text)).toContainText('0 / 1');

  const read = page.waitForResponse('**/messages/read');
  await openAs('supplier@demo.test', `/organizations/${organization.id}/messages`);
  await expect(page.getByRole('listitem').filter({ hasText: text })).toContainText('Announcement');
  await read;
  await openAs('support@demo.test', '/announcements');
  await expect(row(page, text)).toContainText('1 / 1');
});
