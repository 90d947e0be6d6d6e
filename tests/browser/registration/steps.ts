import { expect } from '@playwright/test';
import { PASSWORD } from '../../support/kervan';
import { button, choose, field } from '../support/screen';

/** What the steps type, unless they are told otherwise. Each leaves its step open. */
export const APPLICANT = {
  name: 'Deniz Kaya',
  email: 'deniz@peri.example.test',
  password: PASSWORD,
  company: 'Peri Balloons',
};

export async function fillAccount(page, changes = {}) {
  const { name, email, password } = { ...APPLICANT, ...changes };
  await field(page, 'Name').fill(name);
  await field(page, 'E-mail').fill(email);
  await field(page, 'Password').fill(password);
}

export async function fillCompany(page, { company = APPLICANT.company } = {}) {
  await field(page, 'Company name').fill(company);
  await choose(page, 'Organization type', 'Tour operator');
  await choose(page, 'Company type', 'Limited or joint-stock company');
  await choose(page, 'City', 'Nevşehir', 'nevsehir');
  await field(page, 'Tax office').fill('Ürgüp Vergi Dairesi');
  await field(page, 'Tax number').fill('1234567890');
}

/** Works in the registration form and in the organization's editor. */
export async function addLicense(scope, { type = 'TÜRSAB', number = 'A-4821' } = {}) {
  await button(scope, 'Add a licence').click();
  const license = scope.getByRole('group', { name: /^Licence \d+$/ }).last();
  await choose(license, 'Licence type', type);
  await field(license, 'Licence number').fill(number);
  await field(license, 'Issuing authority').fill('Ministry of Culture and Tourism');
  await field(license, 'Issue date').fill('01/03/2024');
  await field(license, 'Expiry date').fill('31/08/2029');
}

export async function fillContact(page, changes = {}) {
  const { firstName = 'Deniz', email = APPLICANT.email, phone = '0532 123 45 67' } = changes;
  await field(page, 'First name').fill(firstName);
  await field(page, 'Last name').fill('Kaya');
  await field(page, 'Job title').fill('General manager');
  await field(page, 'E-mail').fill(email);
  await field(page, 'Phone').fill(phone);
}

function stepHeading(page, title) {
  return page.getByRole('heading', { level: 2, name: title, exact: true });
}

/** Presses Next, and waits for the step that should follow. */
export async function nextTo(page, title) {
  await button(page, 'Next').click();
  await expect(stepHeading(page, title)).toBeVisible();
}

/** From the last step, as the manager. Gives the success dialog. */
export async function submitAsManager(page) {
  await field(page, 'Same as manager').check();
  await button(page, 'Submit application').click();
  const dialog = page.getByRole('dialog', { name: 'We have your application' });
  await expect(dialog).toBeVisible();
  return dialog;
}
