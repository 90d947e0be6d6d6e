import { expect } from '@playwright/test';
import { test } from '../support/fixtures';
import { button, confirmAction, expectAccessible, listed } from '../support/screen';

test('an admin reverses the test payments of a closed statement, which then cannot pay them out', async ({
  page,
  kervan,
  openAs,
}) => {
  // Outside the demo, the demo's payments are what a real installation may hold: test money.
  kervan.services.settings.isDemo = false;
  await openAs('admin@demo.test', '/payments/statements?due=PAY&q=Anatolia');
  await listed(page).first().click();
  await expect(page.getByText('no real money came in')).toBeVisible();
  await expect(button(page, 'Mark as paid')).toBeHidden();
  await expectAccessible(page);
  await confirmAction(page, 'Reverse test payments');
  await expect(page.getByRole('link', { name: /^Test payments reversed after/ })).toBeVisible();
  await expect(page.getByText('no real money came in')).toBeHidden();
});
