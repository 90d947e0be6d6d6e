import { DAY } from '../../../src/shared/dates';
import { addDocumentOf, D2 } from '../../support/dealings';
import { addAdmin, addStaff, addSupplier } from '../../support/people';
import { expect, test } from '../support/fixtures';
import { button, choose, field, row, saveDrawer, snackbar } from '../support/screen';

test.use({ demo: false });

test('an invitation says what became of it, and a promotion reaches the open menu', async ({
  page,
  kervan,
  openAs,
}) => {
  const manager = await addSupplier(kervan, await addAdmin(kervan));
  const person = { firstName: 'Ali', lastName: 'Öz', staffRole: 'SALES' };
  await manager.post(`/organizations/${manager.organizationId}/staff`, {
    ...person,
    email: 'ali@example.test',
  });
  kervan.clock.advance(7 * DAY);

  await openAs(manager.email, '/organization-staff');
  await expect(row(page, 'Ali Öz')).toContainText('Invitation expired');
  await button(row(page, 'Ali Öz'), 'E-mail again').click();
  await expect(page.getByText('The invitation was not sent')).toBeVisible();
  await expect(row(page, 'Ali Öz')).toContainText('Invited');
  await page.getByRole('link', { name: 'Invite staff' }).click();
  await choose(page.getByRole('dialog'), 'Role', 'Finance');
  await expect(page.getByRole('dialog')).toContainText('Manage virtual POS terminals');
  // On a phone the fields are stacked, and the role's tasks must come right after the role.
  await expect(page.getByRole('dialog')).toContainText(/Phone.*Role.*This role may/s);

  const seller = await addStaff(kervan, manager, 'SALES');
  const payments = page.getByRole('button', { name: 'Payments' });
  await openAs(seller.email, '/access-control');
  await expect(page.getByText('Your role is Sales')).toBeVisible();
  await expect(payments).toBeHidden();
  await manager.put(`/staff/${seller.id}`, { ...person, staffRole: 'MANAGER', version: 1 });
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect(payments).toBeVisible();
});

test('a rejected file is replaced, and an admin corrects the date after approving', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const manager = await addSupplier(kervan, admin);
  const { id } = await addDocumentOf(manager, { ...D2, expirationDate: '2072-08-31' });
  await admin.post(`/documents/${id}/reject`, { reason: 'The scan is blurred.' });
  const drawer = page.getByRole('dialog');

  await openAs(manager.email, `/documents?document=${id}`);
  await page.locator('input[type=file]').setInputFiles({
    name: 'sharp.pdf',
    mimeType: 'application/pdf',
    buffer: Buffer.from('%PDF-1.7'),
  });
  await button(drawer, 'Send for review again').click();
  await expect(row(page, 'D2-1')).toContainText('Waiting for review');

  await openAs(admin.email, `/organizations/${manager.organizationId}/documents?document=${id}`);
  await expect(button(drawer, 'sharp.pdf')).toBeVisible();
  await button(drawer, 'Approve').click();
  await expect(snackbar(page, 'Document approved')).toBeVisible();
  await field(drawer, 'Valid through').fill('31/08/2027');
  await saveDrawer(drawer);
  await expect(page.getByRole('region', { name: 'Licences' })).toContainText('31 Aug 2027');
});
