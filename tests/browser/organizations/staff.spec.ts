import { addAdmin, addSupplier } from '../../support/people';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  confirmAction,
  confirmDelete,
  field,
  listed,
  openSetting,
  row,
  saveDrawer,
} from '../support/screen';

test.use({ demo: false });

test('a manager invites by link, changes the role, deactivates and deletes, and the log has it all', async ({
  page,
  kervan,
  openAs,
}) => {
  const manager = await addSupplier(kervan, await addAdmin(kervan));
  const dialog = page.getByRole('dialog');
  await openAs(manager.email, '/organization-staff');
  await page.getByRole('link', { name: 'Invite staff' }).click();
  await field(dialog, 'First name').fill('Ali');
  await field(dialog, 'Last name').fill('Öz');
  await field(dialog, 'E-mail').fill('ali@example.test');
  await choose(dialog, 'Invite by', 'A link');
  await button(dialog, 'Invite').click();
  const link = new URL(await field(page, 'Link').inputValue());
  await kervan.anonymous.post('/auth/reset-password', {
    token: link.searchParams.get('token'),
    password: 'kervan-demo',
  });

  await page.goto(`/organizations/${manager.organizationId}/staff`);
  await page.getByRole('link', { name: 'Ali Öz' }).click();
  await choose(dialog, 'Role', 'Guide');
  await saveDrawer(dialog);
  await expect(row(page, 'Ali Öz')).toContainText('Guide');
  await confirmAction(row(page, 'Ali Öz'), 'Deactivate');
  await confirmDelete(button(page, 'Delete Ali Öz'));
  await expect(listed(page)).toHaveText(['Deniz Kaya']);

  await openSetting(page, 'Audit log');
  await choose(page, 'Kind of record', 'Staff');
  await expect(row(page, 'Ali Öz')).toHaveText([
    /Deleted/,
    /Deactivated/,
    /Role:.*Sales.*Guide/,
    /Invited/,
  ]);
});
