import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field } from '../support/screen';
import {
  addLicense,
  APPLICANT,
  fillAccount,
  fillCompany,
  fillContact,
  nextTo,
  submitAsManager,
} from './steps';

async function optionsOf(page, label) {
  await field(page, label).click();
  await expect(page.getByRole('option').first()).toBeVisible();
  const names = await page.getByRole('option').allTextContents();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('option')).toHaveCount(0);
  return names;
}

test('the form offers every type, and the 81 provinces in Turkish', async ({ page }) => {
  await page.goto('/register?step=company');
  expect(await optionsOf(page, 'Organization type')).toHaveLength(8);
  expect(await optionsOf(page, 'Company type')).toHaveLength(3);
  const provinces = await optionsOf(page, 'City');
  expect(provinces).toHaveLength(81);
  expect(provinces).toEqual(expect.arrayContaining(['İstanbul', 'Şanlıurfa', 'Iğdır']));
  await button(page, 'Add a licence').click();
  expect(await optionsOf(page, 'Licence type')).toHaveLength(13);
});

test('a step marks its faults at the fields and stays open', async ({ page }) => {
  await page.goto('/register');
  await fillAccount(page, { name: 'Al', email: 'al@', password: 'short' });
  await button(page, 'Next').click();

  await expect(field(page, 'Name')).toBeFocused();
  await expect(field(page, 'Name')).toHaveAccessibleDescription('Must be at least 3 characters');
  await expect(field(page, 'E-mail')).toHaveAccessibleDescription(
    'Please enter a valid email address.',
  );
  await expect(page.getByText('Must be at least 8 characters')).toBeVisible();
  await expectAccessible(page);
});

test('a refusal ends in the error dialog, which leads to the field, with nothing lost', async ({
  page,
}) => {
  await page.goto('/register');
  await fillAccount(page, { email: 'supplier@demo.test' });
  await nextTo(page, 'Account/Company Info');
  await fillCompany(page);
  await addLicense(page);
  await nextTo(page, 'Executive Responsible Manager');
  await fillContact(page);
  await nextTo(page, 'Personal');
  await fillContact(page, { firstName: 'Ece' });
  await button(page, 'Submit application').click();

  const dialog = page.getByRole('dialog', { name: 'Error!' });
  await expect(dialog).toContainText('Please check the following conditions.');
  await expect(dialog).toContainText('An account with this e-mail address already exists.');
  await expectAccessible(page);
  await button(dialog, 'E-mail').click();
  await expect(field(page, 'E-mail')).toBeFocused();
  await field(page, 'E-mail').fill(APPLICANT.email);

  await nextTo(page, 'Account/Company Info');
  await expect(field(page, 'Licence number')).toHaveValue('A-4821');
  await nextTo(page, 'Executive Responsible Manager');
  await nextTo(page, 'Personal');
  await expect(field(page, 'First name')).toHaveValue('Ece');
  await submitAsManager(page);
});

test('a reload keeps all that was typed but the password, and there is a way to sign in', async ({
  page,
}) => {
  await page.goto('/register');
  await fillAccount(page);
  await nextTo(page, 'Account/Company Info');
  await fillCompany(page);
  await page.reload();

  await expect(field(page, 'City')).toHaveValue('Nevşehir');
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(
    APPLICANT.password,
  );
  await page.getByRole('link', { name: 'Sign in' }).click();
  await expect(page).toHaveURL('/login');
});

test('a double click goes one step on, and two presses of the last button send once', async ({
  page,
}) => {
  const sent = [];
  page.on('request', (call) => call.url().endsWith('/registrations') && sent.push(call));
  await page.goto('/register');
  await fillAccount(page);
  await nextTo(page, 'Account/Company Info');
  await fillCompany(page);
  await nextTo(page, 'Executive Responsible Manager');
  await fillContact(page);
  await button(page, 'Next').dblclick({ delay: 50 });
  await field(page, 'Same as manager').check();

  // Both presses come before the button is redrawn as busy.
  await button(page, 'Submit application').evaluate((last) => [last.click(), last.click()]);
  await expect(page.getByRole('dialog')).toHaveAccessibleName('We have your application');
  expect(sent).toHaveLength(1);
});
