import { expect } from '@playwright/test';
import { test } from '../support/fixtures';
import { button, choose, confirmAction, field, row } from '../support/screen';

test('an admin accepts a changed listing, removes two in bulk, and fills a set by hand', async ({
  page,
  openAs,
}) => {
  await openAs('admin@demo.test', '/sales-channels/marketplace/products');
  await page.getByRole('link', { name: 'Changed since approval' }).click();
  await expect(page.getByRole('dialog').getByText('Images')).toBeVisible();
  await button(page, 'Accept the changes').click();
  await expect(page.getByRole('link', { name: 'Changed since approval' })).toBeHidden();

  for (const name of ['Kekova', 'museum']) await row(page, name).getByRole('checkbox').check();
  await confirmAction(page, 'Remove (2)');
  await expect(row(page, 'Kekova')).toContainText('Ready for marketplace');

  await page.goto('/product-set');
  await page.getByRole('link', { name: 'Tickets and transfers' }).click();
  await choose(page, 'Add a product', /balloon/, 'balloon');
  await button(row(page, 'balloon'), 'Hide').click();
  await expect(button(row(page, 'balloon'), 'Show')).toBeVisible();
  await page.goto('/s/marketplace/en');
  await expect(page.getByRole('heading', { name: 'Popular now' })).toBeVisible();
  await expect(page.getByText(/Kekova|Tickets and transfers/)).toHaveCount(0);
});

test('a visitor’s enquiry reaches the supplier, who answers it', async ({
  page,
  kervan,
  openAs,
}) => {
  await page.goto('/s/anatolia/en/contact');
  await page.getByLabel('Full name').fill('Ada Visitor');
  await page.getByLabel('E-mail').fill('ada@example.test');
  await page.locator('textarea').fill('Is there a <b>group</b> price?');
  await page.locator('main form button').click();
  await expect(page.getByRole('status')).toBeVisible();

  await openAs('supplier@demo.test', '/contacts/basic');
  await row(page, 'Ada Visitor').getByRole('link').first().click();
  const drawer = page.getByRole('dialog');
  await expect(drawer).toContainText('Is there a <b>group</b> price?');
  await field(drawer, 'Answer').fill('Yes, from ten guests.');
  await button(drawer, 'Send by e-mail').click();
  await expect
    .poll(
      async () =>
        (await kervan.sql(`select body from outbox where recipient = 'ada@example.test'`))[0]?.body,
    )
    .toContain('from ten guests');
});
