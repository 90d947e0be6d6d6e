import { DEMO_BANK } from '../../../src/server/demo/bank/demo-bank';
import { expect } from '@playwright/test';
import { sendRefunds } from '../../../src/server/domains/payments/transactions/due-cards';
import { DAY } from '../../../src/shared/dates';
import { test } from '../support/fixtures';
import {
  button,
  choose,
  confirmAction,
  consoleErrors,
  expectAccessible,
  field,
  listed,
  openDrawer,
  pageHeading,
  row,
  saveForm,
} from '../support/screen';

test('a guest pays in instalments, is declined once, pays again, and is refunded', async ({
  page,
  kervan,
  openAs,
}) => {
  const errors = consoleErrors(page);
  const supplier = kervan.as('supplier@demo.test');
  const [museum] = (await supplier.get('/products', { q: 'MUSEUM' })).items;
  await page.goto(`/s/marketplace/en/products/${museum.id}?date=2027-04-29`);
  await page.getByLabel('Adult').selectOption('2');
  await button(page.locator('#book'), 'Next').click();
  await page.getByLabel('Full name').first().fill('Can Öder');
  await page.getByLabel('E-mail').fill('can@example.test');
  await page.getByLabel('I accept').check();
  await button(page, 'Go on to pay ₺2,040.00').click();

  await page.getByLabel('For instalments').fill('999001');
  await button(page, 'Show instalments').click();
  await page.getByLabel('₺2,131.80 in 6 instalments').check();
  for (const verdict of ['Decline it', 'Approve the payment']) {
    await expectAccessible(page);
    await button(page, 'Pay by card').click();
    await expect(page.getByRole('heading', { name: 'Demo bank' })).toBeVisible();
    await expect(page.getByText('₺2,131.80')).toBeVisible();
    await button(page, verdict).click();
    await expect(
      page.getByText(verdict === 'Decline it' ? 'did not go through' : 'Your booking is confirmed'),
    ).toBeVisible();
  }

  kervan.clock.advance(DAY);
  await openAs('supplier@demo.test', '/payments/transactions?q=can@example.test');
  await expect(row(page, 'The bank declined it.')).toContainText('Failed');
  await row(page, 'Done').getByRole('link').nth(1).click();
  const drawer = await openDrawer(page, 'Refund to the card');
  await field(drawer, 'Amount').fill('2040');
  await field(drawer, 'Reason').fill('The museum is closed');
  // The worst moment for the bank to answer: after the page has read the reservation, and before its cards.
  const payments = page.getByRole('region', { name: 'Payments' });
  kervan.services.jobs = { ...kervan.services.jobs, send: async () => undefined };
  await page.route(
    '**/card-transactions',
    async (route) => {
      await expect(payments).toContainText('Card refund open');
      await kervan.runJob(sendRefunds);
      await route.continue();
    },
    { times: 1 },
  );
  await button(drawer, 'Refund to the card').click();
  await expect(row(page, 'Refund · Online')).toContainText(/₺2,131.80.*₺2,040.00/);
  await expect(payments).toContainText('Refunded');
  expect(errors).toEqual([]);
});

test('a manager adds a terminal, tests it and tries a card', async ({ page, openAs }) => {
  await openAs('other@demo.test', '/payments/vposConfig/new/editor');
  await choose(page, 'Bank', 'Akbank', 'Akb');
  const typed = {
    Name: 'Our POS',
    'Address of the payment page': 'http://127.0.0.1/pos',
    'Address of the API': `${DEMO_BANK}/fim/api`,
    'Client ID': 'DEMO-1',
    'API user': 'demo',
    'Store key': 'demo-store-key',
    'API password': 'demo-api-password',
  };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  await button(page, 'Add instalments').click();
  await field(page, 'Surcharge').fill('2.5');
  await button(page, 'Save').click();
  await expect(page.getByText('must be an HTTPS address on the public internet')).toBeVisible();
  await field(page, 'Address of the payment page').fill(`${DEMO_BANK}/fim/est3Dgate`);
  await saveForm(page);
  await button(page, 'Test the connection').click();
  await expect(page.getByText('The gateway answers')).toBeVisible();
  await expect(field(page, 'Store key')).toHaveValue('');

  await page.getByRole('link', { name: 'Trial payment' }).click();
  await expect(button(page, 'Go to the gateway’s page')).toBeVisible();
  const trials = page.url();
  await button(page, 'Go to the gateway’s page').click();
  await expect(button(page, 'Approve the payment')).toBeVisible();
  await page.goto(trials);
  await button(page, 'Ask the bank').press('Enter');
  await expect(page.getByText('The bank was asked')).toBeVisible();
  await expect(button(page, 'Ask the bank')).toBeEnabled();
  await expect(button(page, 'Ask the bank')).toBeFocused();

  await button(page, 'Go to the gateway’s page').click();
  await button(page, 'Approve the payment').click();
  await expect(page.getByText('The payment and its refund both worked.')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/payments/vposConfig');
  await field(page, 'First digits').fill('999007');
  await button(page, 'Try').click();
  await expect(page.getByText('It is the card’s own bank.')).toBeVisible();
  await expect(row(page, '3 instalments')).toContainText('₺1,025.00');
});

test('an admin closes a month, follows a line to its reservation, and marks the payout paid', async ({
  page,
  openAs,
}) => {
  await openAs('admin@demo.test', '/payments/statements?due=CLOSE&currency=EUR&q=Anatolia');
  await listed(page).first().click();
  await confirmAction(page, 'Close the month');
  const drawer = await openDrawer(page, 'Mark as paid');
  await field(drawer, 'Bank reference').fill('EFT-77');
  await button(drawer, 'Mark as paid').click();
  await expect(pageHeading(page, 'Mar 2027')).toContainText('Paid');
  await page.getByRole('link', { name: /^Commission \(/ }).click();
  await expect(page.getByRole('table', { name: 'Behind the lines' })).not.toContainText(
    'Marketplace sales',
  );
  await listed(page).first().click();
  await expect(page.getByRole('region', { name: 'Payments' })).toContainText('Online');
});
