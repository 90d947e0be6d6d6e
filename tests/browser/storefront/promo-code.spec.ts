import { visitorOf } from '../../support/storefront';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field, row } from '../support/screen';

test('a supplier makes a code, a guest with no JavaScript uses it, and the code’s page shows the hold', async ({
  page,
  browser,
  kervan,
  openAs,
}) => {
  await openAs('supplier@demo.test', '/promo-codes/new/editor');
  await field(page, 'Code').fill('İlkbahar');
  await field(page, 'Amount').check();
  await page.getByRole('textbox', { name: 'Amount' }).fill('50');
  await field(page, 'Marketplace').check();
  await field(page, 'Most uses').fill('5');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'ILKBAHAR' })).toBeVisible();

  const supplier = kervan.as('supplier@demo.test');
  const { id } = (await supplier.get('/products', { q: 'BALLOON' })).items.find(
    ({ code }) => code === 'BALLOON',
  );
  const [{ id: packageId }] = (await supplier.get(`/products/${id}/packages`)).items;
  const held = await visitorOf(kervan).hold(
    { url: '/s/marketplace' },
    { id, packageId },
    { time: '05:30' },
  );
  const guest = await browser.newPage({
    javaScriptEnabled: false,
    viewport: { width: 390, height: 844 },
  });
  await guest.goto(kervan.url + held.path);
  await guest.getByLabel('E-mail').fill('li@example.test');
  await guest.getByText('Do you have a promo code?').click();
  await guest.getByLabel('Promo code').fill('ilkbahar');
  await button(guest, 'Apply').click();
  await expect(guest.getByRole('button', { name: '€357.00' })).toBeVisible();
  await expect(guest.getByLabel('E-mail')).toHaveValue('li@example.test');
  await guest.close();

  await page.reload();
  await expect(page.getByText('1 of 5')).toBeVisible();
  await expect(row(page, '14 May 2027')).toBeVisible();
  await expectAccessible(page);
});
