import { expect } from '@playwright/test';
import { PASSWORD } from '../../support/kervan';
import { violationsOn } from './axe';

export async function expectAccessible(page) {
  expect(await violationsOn(page)).toEqual([]);
}

/** The page is accessible, and does not scroll sideways on a phone 390 pixels wide. */
export async function expectFitForPhone(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
}

/** The input with exactly this label, with or without the star of a required field. */
export function field(scope, label) {
  const escaped = label.replace(/[^\p{L}\d ]/gu, '\\$&');
  return scope
    .getByLabel(new RegExp(`^${escaped}( \\*)?$`))
    .and(scope.locator('input, textarea, select'));
}

export async function openSetting(page, name) {
  await page.getByRole('link', { name: 'Settings', exact: true }).click();
  await page.getByRole('main').getByRole('link', { name, exact: true }).click();
}

export function button(scope, name) {
  return scope.getByRole('button', { name, exact: true });
}

/** Picks an option of a select or a picker, typing `search` first if it is given. */
export async function choose(scope, label, option, search?) {
  const input = field(scope, label);
  await input.click();
  if (search) await input.fill(search);
  await input.page().getByRole('option', { name: option }).first().click();
}

/** The table row that holds this text. */
export function row(scope, text) {
  return scope.getByRole('row').filter({ hasText: text });
}

/** The page's title, with the status badges beside it. */
export function pageHeading(page, name) {
  return page.getByRole('heading', { level: 1, name }).locator('..');
}

export async function openDrawer(page, label) {
  await button(page, label).click();
  const drawer = page.getByRole('dialog');
  await expect(drawer).toBeVisible();
  return drawer;
}

export async function saveDrawer(drawer) {
  await button(drawer, 'Save').click();
  await expect(drawer).toBeHidden();
}

export function openSection(page, name) {
  return page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();
}

/** Stops the page's clock. From then on its timers run only by `page.clock.runFor`. */
export async function stopClock(page) {
  // Far enough ahead not to be passed already on a slow machine.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);
}

/** Lets React draw what is due, with no help from a timer, before a test says that nothing changed. */
export function afterRendering(page) {
  return page.evaluate(async () => {
    for (let turn = 0; turn < 10; turn++) {
      const { port1, port2 } = new MessageChannel();
      port2.postMessage(null);
      await new Promise((resolve) => (port1.onmessage = resolve));
    }
  });
}

export function consoleErrors(page) {
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

export function stored(page, key) {
  return page.evaluate((name) => localStorage.getItem(name), key);
}

export function snackbar(page, text) {
  return page.locator('.mantine-Notification-root').filter({ hasText: text });
}

export async function signIn(page, email, password = PASSWORD) {
  await field(page, 'E-mail').fill(email);
  await field(page, 'Password').fill(password);
  await button(page, 'Sign in').click();
}

/** Presses a delete button and answers the dialog. */
export async function confirmDelete(trigger) {
  await trigger.click();
  const dialog = trigger.page().getByRole('dialog', { name: 'Please Confirm Deletion' });
  await button(dialog, 'Delete').click();
  return dialog;
}

/** Saves the page's form, and waits until the server has it. */
export async function saveForm(page) {
  await expect(page.getByText('Unsaved changes')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText('Unsaved changes')).toBeHidden();
}

/** Presses an action's button, and its namesake in the dialog that asks to confirm it. */
export async function confirmAction(scope, label, reason?) {
  await button(scope, label).click();
  const dialog = (scope.page?.() ?? scope).getByRole('dialog');
  if (reason) await field(dialog, 'Reason').fill(reason);
  await button(dialog, label).click();
  await expect(dialog).toBeHidden();
}

/** The links in a list's first column, in order. */
export function listed(page) {
  return page.locator('tbody td:first-child a');
}

export function openTab(page, name) {
  return page.locator('main nav').getByRole('link', { name }).click();
}

export function openLocale(page, name) {
  return page.getByRole('tab', { name }).click();
}

export function paste(input, text) {
  return input.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}
