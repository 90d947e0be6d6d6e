import { expect } from '@playwright/test';
import { turnOnTwoStep } from '../../support/accounts';
import { rowsOfRun } from '../../support/payouts';
import { test } from '../support/fixtures';
import {
  button,
  confirmAction,
  expectAccessible,
  field,
  listed,
  openDrawer,
  pageHeading,
  row,
} from '../support/screen';

test('finance closes a month and makes its run, an owner approves it, and the bank’s answer pays it', async ({
  page,
  kervan,
  openAs,
}) => {
  await openAs('payouts@demo.test', '/payments/payouts/month');
  await confirmAction(page, 'Close the month');
  await expect(page.getByRole('link', { name: /^No approved IBAN/ })).toBeVisible();
  await expectAccessible(page);
  await confirmAction(page, 'Make the run');
  await expect(page.getByText('another admin must approve it')).toBeVisible();
  await expect(button(page, 'Approve')).toBeHidden();
  const path = new URL(page.url()).pathname;

  // Turning two-step sign-in on signs out every other session, so the browser shares this one.
  const owner = { ...kervan.as('admin@demo.test'), email: 'admin@demo.test' };
  await openAs(owner.email, path);
  await expect(page.getByText('needs two-step sign-in')).toBeVisible();
  await page.evaluate((token) => localStorage.setItem('kervan-token', token), await owner.token());
  await turnOnTwoStep(kervan, owner);
  await page.reload();
  await confirmAction(page, 'Approve');
  await confirmAction(page, 'Issue the bank file');
  const downloading = page.waitForEvent('download');
  await button(page, 'ISO 20022 (XML)').click();
  expect((await downloading).suggestedFilename()).toMatch(/^KP-\w{6}\.xml$/);
  await expectAccessible(page);

  const [{ reference }] = await rowsOfRun(kervan.as('payouts@demo.test'), {
    id: path.split('/').at(-1),
  });
  await page.getByRole('link', { name: 'Import the bank’s answer' }).click();
  await page.locator('input[type=file]').setInputFiles({
    name: 'answer.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`Reference,Status,Bank reference\n${reference},Paid,EFT-21`),
  });
  await expect(row(page, reference)).toContainText('Pending');
  await page.getByRole('button', { name: /^Import/ }).click();
  await expect(pageHeading(page, 'answer.csv')).toContainText('Imported');
  await page.goto(path);
  await expect(pageHeading(page, 'Mar 2027')).toContainText('Answered');
  await expect(row(page, reference)).toContainText('EFT-21');
});

test('finance adds an adjustment, which the supplier reads and the reconciliation counts', async ({
  page,
  openAs,
}) => {
  await openAs('payouts@demo.test', '/payments/statements?due=CLOSE&currency=EUR&q=Anatolia');
  await listed(page).first().click();
  await expect(pageHeading(page, 'Mar 2027')).toBeVisible();
  const drawer = await openDrawer(page, 'Add an adjustment');
  await drawer.getByRole('radio', { name: 'Less' }).check();
  await field(drawer, 'Amount').fill('12.50');
  await field(drawer, 'Reason').fill('A guest’s taxi');
  await button(drawer, 'Add an adjustment').click();
  await expect(drawer).toBeHidden();

  await openAs('supplier@demo.test', new URL(page.url()).pathname);
  await expect(row(page, 'A guest’s taxi')).toContainText(/[-−]€12\.50/);
  await page.goto('/payments/reconciliation');
  await expect(page.getByText('Agrees to the cent')).toBeVisible();
  await expect(row(page, 'Adjustments')).toContainText(/[-−]€12\.50/);
});
