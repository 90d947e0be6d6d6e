import { addAdmin, addSupplier } from '../../support/people';
import { expect, test } from '../support/fixtures';
import { button, choose, field, listed, openDrawer, row, saveDrawer } from '../support/screen';

test.use({ demo: false });

test('a new IBAN waits for an admin, who also drafts an organization', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await openAs(supplier.email, `/organizations/${supplier.organizationId}`);
  const drawer = await openDrawer(page, 'Edit');
  await field(drawer, 'IBAN for payouts').fill('TR33 0006 1005 1978 6457 8413 26');
  await saveDrawer(drawer);
  await expect(page.getByRole('status', { name: 'wait for the platform’s review' })).toContainText(
    'TR33 0006 1005 1978 6457 8413 26',
  );

  await openAs(admin.email, '/organizations');
  await page.getByRole('link', { name: 'New organization' }).click();
  await field(drawer, 'Company name').fill('Mardin Walks');
  await choose(drawer, 'Organization type', 'Travel agent');
  await choose(drawer, 'Company type', 'Limited');
  await choose(drawer, 'City', 'Mardin', 'mardin');
  const typed = {
    'Tax office': 'Mardin',
    'Tax number': '1234567890',
    'First name': 'Mert',
    'Last name': 'Öz',
    'Job title': 'Owner',
    'E-mail': 'mert@example.test',
    Phone: '5321234567',
  };
  for (const [label, value] of Object.entries(typed)) await field(drawer, label).fill(value);
  await button(drawer, 'Create and invite the manager').click();
  await expect(row(page, 'Mardin Walks')).toContainText('Draft');

  await page.getByRole('checkbox', { name: 'Change to review' }).click();
  await expect(listed(page)).toHaveCount(1);
  await listed(page).click();
  await button(page, 'Approve the change').click();
  await expect(page.getByText('TR33 0006 1005 1978 6457 8413 26')).toBeVisible();
});
