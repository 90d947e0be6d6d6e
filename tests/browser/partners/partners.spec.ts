import { expect } from '@playwright/test';
import { resellerOf } from '../../support/octo';
import { test } from '../support/fixtures';
import {
  button,
  choose,
  confirmAction,
  field,
  listed,
  openTab,
  row,
  saveDrawer,
} from '../support/screen';

test('a manager connects a partner at a net price, and sees its call in the log', async ({
  page,
  kervan,
  openAs,
}) => {
  await openAs('supplier@demo.test', '/partner/connections/new');
  await choose(page, 'Partner', 'Demo Tickets Online');
  await field(page, 'Commission').fill('12.5');
  await choose(page, 'Add a net price for a product', /balloon/, 'balloon');
  await page.getByRole('textbox', { name: /Adult$/ }).fill('150');
  await page.getByRole('button', { name: /^Remove.*Child$/ }).click();
  await button(page, 'Save').click();
  const key = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');
  await expect(page.getByText(`Ends in ${key.slice(-4)}`)).toBeVisible();

  const [balloon] = await resellerOf(kervan, key).call('GET', '/products');
  expect(balloon.options[0].units.map(({ pricingFrom }) => pricingFrom[0].net)).toEqual([
    15_000, 14_000,
  ]);
  await openTab(page, 'Calls');
  await expect(row(page, 'GET /products')).toContainText('200');
  await confirmAction(page, 'Revoke');
  expect((await resellerOf(kervan, key).send('GET', '/products')).body.error).toBe('FORBIDDEN');
});

test('a supplier accepts the suggested mappings, and the feed gains a code', async ({
  page,
  openAs,
}) => {
  await openAs('supplier@demo.test', '/partner/product-mapping');
  await expect(row(page, 'P-1002')).toContainText('Suggested: Kekova');
  await page.getByRole('button', { name: /^Accept the suggestions/ }).click();
  await expect(page.getByRole('table').getByText('Unmapped')).toHaveCount(0);
  await button(row(page, 'P-1002'), 'Package').click();
  const drawer = page.getByRole('dialog');
  await field(drawer, 'Partner’s code').fill('LUNCH');
  await field(drawer, 'Partner’s name').fill('Lunch cruise');
  await choose(drawer, 'In Kervan: Package', 'With lunch');
  await saveDrawer(drawer);
  await expect(row(page, 'P-1002 › LUNCH')).toContainText('With lunch');

  await page.goto('/partner');
  await listed(page).first().click();
  await openTab(page, 'Catalogue feed');
  await expect(row(page, 'P-1001')).toContainText('AD, CH');
});
