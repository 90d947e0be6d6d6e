import { addTour, booking } from '../../support/tours';
import { visitorOf } from '../../support/storefront';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field, openDrawer, row, saveDrawer } from '../support/screen';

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

  const scripted = await browser.newPage();
  await scripted.goto(kervan.url + held.path);
  await button(scripted, 'Remove the code').click();
  await scripted.getByText('Do you have a promo code?').click();
  await scripted.getByLabel('Promo code').fill('ilkbahar');
  await scripted.keyboard.press('Enter');
  await expect(scripted.getByRole('button', { name: '€357.00' })).toBeVisible();
  await scripted.close();

  await page.reload();
  await expect(page.getByText('1 of 5')).toBeVisible();
  await expect(row(page, '14 May 2027')).toBeVisible();
  await expectAccessible(page);
});

test('staff give a code to a reservation that exists, and take it away', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = kervan.as('supplier@demo.test');
  const { id } = await supplier.post(
    '/reservations',
    booking(await addTour(supplier), { confirm: true }),
  );
  await openAs('supplier@demo.test', `/reservations/${id}`);
  const drawer = await openDrawer(page, 'Promo code');
  await field(drawer, 'Promo code').fill('fair');
  await expect(drawer.getByText('This code ended on')).toBeVisible();
  await field(drawer, 'Promo code').fill('gift50');
  await expect(drawer.getByText('€350.00').first()).toBeVisible();
  await saveDrawer(drawer);
  await expect(row(page, 'GIFT50').first()).toContainText('€50.00');

  await openDrawer(page, 'Promo code');
  await field(drawer, 'Promo code').clear();
  await saveDrawer(drawer);
  expect(await supplier.get(`/reservations/${id}`)).toMatchObject({
    charged: 40_000,
    promoCode: null,
  });
});
