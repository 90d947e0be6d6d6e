import { offerFirstAdmin } from '../../../src/server/domains/identity/admins/first-admin';
import { appCode, codeSentTo, tokenSentTo, turnOnTwoStep } from '../../support/accounts';
import { PASSWORD } from '../../support/kervan';
import { addAdmin } from '../../support/people';
import { expect, test } from '../support/fixtures';
import {
  button,
  confirmDelete,
  expectAccessible,
  field,
  openDrawer,
  openSetting,
  pageHeading,
  row,
  saveDrawer,
  signIn,
  snackbar,
  stored,
} from '../support/screen';

const SUPPLIER = 'supplier@demo.test';
const NEW = 'a-new-password';

async function choosePassword(page, token) {
  await page.goto(`/reset-password?token=${token}`);
  await field(page, 'New password').fill(NEW);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
}

test('a forgotten password is replaced through a link that works once', async ({
  page,
  kervan,
}) => {
  await page.goto('/login');
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await expect(pageHeading(page, 'Forgot your password?')).toBeVisible();
  await field(page, 'E-mail').fill(SUPPLIER);
  await button(page, 'Send the link').click();
  await expect(page.getByText(`If ${SUPPLIER} has an account`)).toBeVisible();

  const token = await tokenSentTo(kervan, SUPPLIER);
  await choosePassword(page, token);
  await expect(page).toHaveURL('/access-control');
  await page.goto(`/reset-password?token=${token}`);
  await expect(page.getByText('This link has expired or has already been used.')).toBeVisible();
});

test('a user confirms their address, edits their profile and changes their password', async ({
  page,
  kervan,
  openAs,
}) => {
  const email = 'overdue@demo.test';
  await openAs(email, '/');
  await page.getByRole('link', { name: 'Confirm your e-mail address' }).click();
  await button(page, 'Send a code').click();
  await field(page, 'Code').fill('12345');
  await button(page, 'Confirm').click();
  await expect(page.getByText('Must be 6 characters, all digits')).toBeVisible();
  await field(page, 'Code').fill(await codeSentTo(kervan, email));
  await button(page, 'Confirm').click();
  await expect(page.getByText('Confirmed', { exact: true })).toBeVisible();

  await field(page, 'Current password').fill('wrong');
  await field(page, 'New password').fill(NEW);
  await button(page, 'Change password').click();
  await expect(page.getByText('This is not your password')).toBeVisible();
  await field(page, 'Current password').fill(PASSWORD);
  await button(page, 'Change password').click();
  await expect(snackbar(page, 'Your password is changed')).toBeVisible();
  await expect(field(page, 'New password')).toBeEmpty();

  await page.getByRole('link', { name: 'Profile' }).click();
  await field(page, 'Display name').fill('Işıl Öz');
  await button(page, 'Save').click();
  await expect(snackbar(page, 'Edited successfully')).toBeVisible();
  expect((await kervan.as(email, NEW).get('/auth/me')).name).toBe('Işıl Öz');
});

test('a user signs out another device, turns on two-step sign-in, and gets in with a recovery code', async ({
  page,
  kervan,
  openAs,
}) => {
  const elsewhere = kervan.as(SUPPLIER);
  await elsewhere.get('/auth/me');
  await openAs(SUPPLIER, '/account/security');
  await button(row(page, 'Unknown device'), 'Sign out').click();
  await expect(page.locator('tbody tr')).toHaveCount(1);
  expect((await elsewhere.refused.get('/auth/me')).status).toBe(401);

  const dialog = await openDrawer(page, 'Turn on');
  await field(dialog, 'Current password').fill(PASSWORD);
  await button(dialog, 'Continue').click();
  await expect(dialog.getByRole('img', { name: 'QR code' })).toBeVisible();
  await field(dialog, 'Code from the app').fill(
    appCode(await field(dialog, 'Key').inputValue(), kervan.clock.now()),
  );
  await button(dialog, 'Turn on').click();
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  await expectAccessible(page);
  const code = await dialog.getByRole('listitem').first().textContent();

  await page.goto('/logout');
  await signIn(page, SUPPLIER);
  await field(page, 'Code').fill('000000');
  await button(page, 'Sign in').click();
  await expect(page.getByRole('alert')).toContainText('This code is wrong');
  await field(page, 'Code').fill(code);
  await button(page, 'Sign in').click();
  await expect(page).toHaveURL('/access-control');
});

test.describe('on a new installation', () => {
  test.use({ demo: false });

  test('a reset link does not get past the second step', async ({ page, kervan }) => {
    const admin = await addAdmin(kervan);
    const { recoveryCodes } = await turnOnTwoStep(kervan, admin);
    await kervan.anonymous.post('/auth/forgot-password', { email: admin.email });
    await choosePassword(page, await tokenSentTo(kervan, admin.email));
    await field(page, 'Code').fill('000000');
    await button(page, 'Sign in').click();
    await expect(page.getByRole('alert')).toContainText('This code is wrong');
    expect(await stored(page, 'kervan-token')).toBeNull();
    await field(page, 'Code').fill(recoveryCodes[0]);
    await button(page, 'Sign in').click();
    await expect(pageHeading(page, 'Welcome, Ada')).toBeVisible();
  });

  test('the printed link makes the first admin, who invites a second', async ({ page, kervan }) => {
    await page.goto(await kervan.system.transaction(offerFirstAdmin));
    await field(page, 'Name').fill('Ada');
    await field(page, 'E-mail').fill('ada@example.test');
    await field(page, 'New password').fill(PASSWORD);
    await button(page, 'Save').click();
    await expect(page.getByRole('region', { name: 'Set-up' })).toContainText(
      'Approve the first organization',
    );

    await openSetting(page, 'Admins');
    await expect(await confirmDelete(button(page, 'Delete Ada'))).toContainText('The last owner');
    await button(page, 'Cancel').click();
    await page.getByRole('link', { name: 'Invite an admin' }).click();
    await field(page, 'Name').fill('İlker');
    await field(page, 'E-mail').fill('ilker@example.test');
    await button(page, 'Send invitation').click();
    await expect(page.getByText('Choose at least one duty')).toBeVisible();
    await field(page, 'Content').check();
    await button(page, 'Send invitation').click();
    await expect(row(page, 'İlker')).toContainText('Invited');

    await page.getByRole('link', { name: 'İlker' }).click();
    await field(page, 'Finance').check();
    await expectAccessible(page);
    await saveDrawer(page.getByRole('dialog'));
    await expect(row(page, 'İlker')).toContainText('Content, Finance');

    await choosePassword(page, await tokenSentTo(kervan, 'ilker@example.test'));
    await expect(pageHeading(page, 'Welcome, İlker')).toBeVisible();
    await button(page, 'Payments').click();
    await page.getByRole('menuitem', { name: 'Statements', exact: true }).click();
    await page.getByRole('link', { name: 'Settings', exact: true }).click();
    await expect(page.getByRole('link', { name: 'Banks' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Admins' })).toBeHidden();
  });
});
