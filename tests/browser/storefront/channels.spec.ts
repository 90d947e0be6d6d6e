import { expect } from '@playwright/test';
import { test } from '../support/fixtures';
import { button, choose, confirmAction, field, row } from '../support/screen';

test('an admin accepts a changed listing, removes two in bulk, and fills a set by hand', async ({
  page,
  openAs,
}) => {
  await openAs('admin@demo.test', '/sales-channels/marketplace/products');
  await page.getByRole('link', { name: 'Edit awaits review' }).click();
  await expect(page.getByRole('dialog').getByText('Images', { exact: true })).toBeVisible();
  await button(page, 'Accept the changes').click();
  await expect(page.getByRole('link', { name: 'Edit awaits review' })).toBeHidden();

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

test('an admin is told while the marketplace is offline', async ({ page, kervan, openAs }) => {
  const admin = kervan.as('admin@demo.test');
  const [site] = (await admin.get('/websites', { q: 'marketplace' })).items;
  await admin.post(`/websites/${site.id}/unpublish`);
  await openAs('admin@demo.test', '/sales-channels/marketplace/products');
  await expect(page.getByText('The marketplace’s website is offline')).toBeVisible();
});

test('a new website’s address follows its name until another is typed', async ({
  page,
  openAs,
}) => {
  await openAs('supplier@demo.test', '/sales-channels/websites/new');
  await field(page, 'Name').fill('Işık & Göreme Turları');
  await expect(field(page, 'Short address')).toHaveValue('isik-goreme-turlari');
  await field(page, 'Short address').fill('isik');
  await field(page, 'Name').fill('Işık Turları');
  await expect(field(page, 'Short address')).toHaveValue('isik');
});
