import { addAdmin, addSupplier } from '../../support/people';
import { addTour, booking } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, field, openDrawer, openTab, row } from '../support/screen';

test.use({ demo: false });

test('a supplier writes with a file; the admin reads it, makes a note, and bans after a preview', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await supplier.post('/reservations', booking(await addTour(supplier)));
  const thread = page.getByRole('list', { name: 'Messages' }).getByRole('listitem');
  const path = `/organizations/${supplier.organizationId}/messages`;

  await openAs(supplier.email, path);
  await field(page, 'Write a message').fill('Our <new> licence');
  await page.locator('input[type=file]').setInputFiles({
    name: 'belge.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from('%PDF-1.7'),
  });
  await button(page, 'Send').click();
  await expect(thread.first()).toContainText('Our <new> licence');
  await expect(field(page, 'Write a message')).toBeEmpty();

  await openAs(admin.email, '/organizations');
  await openTab(page, 'Messages (1)');
  await row(page, 'Our <new> licence').getByRole('link').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'belge.pdf').click(),
  ]);
  expect(download.suggestedFilename()).toBe('belge.pdf');
  await field(page, 'Write a message').fill('It looks forged');
  await page.getByRole('checkbox', { name: 'only admins' }).check();
  await button(page, 'Send').click();
  await expect(thread.first()).toContainText('Only admins see this');
  await expect(field(page, 'Write a message')).toBeEmpty();
  await expect(page.getByRole('checkbox', { name: 'only admins' })).toBeChecked();

  await openTab(page, 'Details');
  const dialog = await openDrawer(page, 'Ban');
  await expect(row(dialog, 'Holds that are released')).toContainText('1');
  await field(dialog, 'Reason').fill('The licence is not valid.');
  await button(dialog, 'Ban').click();
  await expect(dialog).toBeHidden();

  await openAs(supplier.email, path);
  await expect(thread).toHaveText([
    /Banned.*The licence is not valid/,
    /Read.*Our <new> licence/,
    /Contract offered/,
    /Approved/,
    /Submitted/,
  ]);
});
