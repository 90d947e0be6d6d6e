import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { sumOf } from '../../../src/shared/money';
import { GUEST, visitorOf } from '../../support/storefront';
import { addTour, seatsLeft } from '../../support/tours';
import { test } from '../support/fixtures';
import { button, consoleErrors, expectFitForPhone, row } from '../support/screen';

test.use({ viewport: { width: 390, height: 844 }, locale: 'de-DE' });

test('a traveller books in German on a phone, and the supplier finds the reservation and the seats taken', async ({
  page,
  kervan,
  openAs,
}) => {
  const errors = consoleErrors(page);
  const scripts = new Map();
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script')
      scripts.set(response.url(), response.body());
  });
  const supplier = kervan.as('supplier@demo.test');
  const [balloon] = (await supplier.get('/products', { q: 'BALLOON' })).items;
  const [{ id: packageId }] = (await supplier.get(`/products/${balloon.id}/packages`)).items;
  const before = await seatsLeft(supplier, { packageId }, '2027-04-29');

  await page.goto('/s/marketplace');
  await expectFitForPhone(page);
  await page.getByRole('link', { name: 'Nevşehir', exact: true }).click();
  await expectFitForPhone(page);
  await page.getByRole('link', { name: 'Ballonfahrt bei Sonnenaufgang' }).first().click();
  await page.locator('.calendar a[title^="29.04.2027"]').click();
  await page.getByLabel('Erwachsene').selectOption('2');
  await expect(page.locator('.party-total')).toContainText('408,00');
  await expectFitForPhone(page);
  await button(page.locator('#book'), 'Weiter').click();

  await expect(page.getByRole('timer')).toContainText(/1[45]:\d\d/);
  await page.getByLabel('Vor- und Nachname').first().fill('Jürgen Weiß');
  await page.getByLabel('E-Mail').fill('juergen@example.test');
  await page.getByLabel('Abholung oder Treffpunkt').selectOption({ index: 1 });
  await page.getByLabel('Ich akzeptiere').check();
  await expectFitForPhone(page);
  await page.getByRole('button', { name: /Zahlungspflichtig buchen: 408,00/ }).click();
  await expect(page.getByText('einen Link an juergen@example.test')).toBeVisible();
  await expectFitForPhone(page);
  await page.getByRole('link', { name: 'Link aus der E-Mail öffnen' }).click();
  await expect(page.getByRole('heading', { name: 'Bestätigen Sie Ihre Buchung' })).toBeVisible();
  await expectFitForPhone(page);
  await page.getByRole('button', { name: /Zahlungspflichtig buchen: 408,00/ }).click();
  await expect(page.getByRole('heading', { name: 'Ihre Buchung ist bestätigt' })).toBeVisible();
  await expect(page.getByText(/Sie zahlen 408,00\s€ vor Ort/)).toBeVisible();
  await expectFitForPhone(page);

  await page.emulateMedia({ colorScheme: 'dark' });
  for (const path of [
    '',
    '/search?q=ballon',
    '/contact',
    '/subscribe',
    '/pages/terms',
    `/products/${balloon.id}`,
  ]) {
    await page.goto(`/s/marketplace/de${path}`);
    await expectFitForPhone(page);
  }
  const sizes = (await Promise.all(scripts.values())).map((bytes) => gzipSync(bytes).length);
  expect([sizes.length, sumOf(sizes) <= 50_000, errors]).toEqual([1, true, []]);

  await openAs('supplier@demo.test', '/reservations?q=juergen');
  await expect(row(page, 'Jürgen Weiß')).toContainText('Confirmed');
  expect(await seatsLeft(supplier, { packageId }, '2027-04-29')).toBe(before - 2);
});

test('the supplier sees a hold that waits for its guest’s link, and then when the guest confirmed', async ({
  page,
  kervan,
  openAs,
}) => {
  const tour = await addTour(kervan.as('supplier@demo.test'));
  const guest = visitorOf(kervan);
  const waiting = await (await guest.hold({ url: '/s/anatolia' }, tour)).submit('book', GUEST);

  await openAs('supplier@demo.test', '/reservations?q=juergen');
  await expect(row(page, 'Jürgen Weiß')).toContainText('e-mail link open until');
  await row(page, 'Jürgen Weiß').getByRole('link').first().click();
  await expect(page.getByText('Waiting for the guest to confirm by e-mail')).toBeVisible();

  const [link] = /[^"]+\/book\/[^"]+/.exec(waiting.html);
  await (await guest.open(link)).submit('confirm');
  await page.reload();
  await expect(page.getByText('Confirmed by e-mail link')).toBeVisible();
});
