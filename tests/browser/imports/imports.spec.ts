import { expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { test } from '../support/fixtures';
import { button, expectAccessible, row } from '../support/screen';

const upload = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

async function download(page, menu, item) {
  await button(page, menu).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: item, exact: true }).click();
  return readFile(await (await saving).path(), 'utf8');
}

test('a supplier imports a file with bad rows, fixes them and imports again', async ({
  page,
  openAs,
}) => {
  await openAs('supplier@demo.test', '/places');
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await upload(
    page,
    'Otel;Destinasyon;Enlem;Boylam\nZirve Konak;Nevşehir;38,6;34,8\nZirve Han;Nevşeir;;\nZirve Ev;Antalya;kuzey;30',
  );
  await page.getByRole('combobox', { name: /^Name/ }).selectOption('Otel');
  await page.getByRole('textbox', { name: /^Category/ }).fill('Hotel');
  await button(page, 'Preview').click();
  await expect(row(page, 'Zirve Han')).toContainText('Destination: “Nevşeir” is not known');
  await expectAccessible(page);
  await button(page, 'Import 1 row').click();
  await expect(row(page, 'Zirve Konak')).toContainText('Created');

  const refused = await download(page, 'Refused rows', 'CSV');
  await page.getByRole('link', { name: 'Import another file' }).click();
  await upload(
    page,
    refused.replace('Otel', 'Ad').replaceAll('Nevşeir', 'Nevşehir').replaceAll('kuzey', '36.9'),
  );
  await expect(row(page, 'Zirve Han')).toContainText('Category: This field is required');
  await button(page, 'Change').click();
  await page.getByRole('textbox', { name: /^Category/ }).fill('Otel');
  await button(page, 'Preview').click();
  await button(page, 'Import 2 rows').click();
  await expect(page.getByRole('link', { name: 'Created 2' })).toBeVisible();

  await page.goto('/places?q=zirve');
  await expect(page.getByText('1–3 of 3')).toBeVisible();
  expect((await download(page, 'Export', 'CSV')).match(/^Zirve \w+/gm).sort()).toEqual([
    'Zirve Ev',
    'Zirve Han',
    'Zirve Konak',
  ]);
});

test('a value with two meanings is asked about', async ({ page, openAs }) => {
  await openAs('supplier@demo.test', '/imports?kind=rates');
  await upload(
    page,
    'Product;Season;From;To;Currency;VAT;Package;Guest type;Price\nBALLOON;Far;03/04/2031;2031-12-31;EUR;20;Standard;Adult;1.250',
  );
  await page.getByRole('button', { name: /^3 Apr/ }).click();
  await expect(page.getByText('“03/04/2031” in row 2')).toBeHidden();
  await page.getByRole('button', { name: /^1250 / }).click();
  await expect(button(page, 'Import 1 row')).toBeVisible();
});

test('a rate shows old beside new, and changes its contract only when that is allowed', async ({
  page,
  openAs,
}) => {
  await openAs('supplier@demo.test', '/imports?kind=rates');
  const file = (cells) =>
    `Product;Season;From;To;Currency;VAT;Package;Guest type;Price;Channel\nBALLOON;Later;2032-01-01;2032-12-31;EUR;20;Standard;Adult;${cells}`;
  await upload(page, file('200;'));
  await button(page, 'Import 1 row').click();
  await page.getByRole('link', { name: 'Import another file' }).click();
  await upload(page, file('210;Website'));
  await expect(row(page, 'Later')).toContainText('would change the whole contract');
  await expect(row(page, 'Later')).toContainText('Channel: All channels → Website');
  await page.getByRole('checkbox', { name: /^Allow the import/ }).click();
  await expect(row(page, 'Later')).toContainText('Price: €200.00 → €210.00');
  await expect(button(page, 'Import 1 row')).toBeVisible();
  await expectAccessible(page);
});
