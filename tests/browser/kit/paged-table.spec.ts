import { addAdmin, addSupplier } from '../../support/people';
import { setOf } from '../../support/storefront';
import { addTour, priceInput } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, field } from '../support/screen';

test.use({ demo: false });

test('a record’s own table has pages, and remembers their size', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier);
  for (let priority = 1; priority <= 6; priority++)
    await supplier.post(
      `/products/${tour.id}/price-contracts`,
      priceInput(tour.packageId, { ADULT: 100 }, { name: `Offer ${priority}`, priority }),
    );
  await openAs(supplier.email, `/products/${tour.id}/editor?section=prices`);
  const rows = page.getByRole('table', { name: 'Price contracts' }).locator('tbody tr');
  await expect(rows).toHaveCount(7);
  await field(page, 'Rows per page').selectOption('5');
  await page.reload();
  await expect(rows).toHaveCount(5);
  await button(page, 'Page 2').click();
  await expect(rows).toHaveCount(2);
});

test('a row that is moved off its page stays in sight', async ({ page, kervan, openAs }) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const set = await supplier.post('/product-sets', setOf());
  for (let number = 1; number <= 6; number++) {
    const { id } = await addTour(supplier, { product: { name: `Tour ${number}` } });
    await supplier.post(`/product-sets/${set.id}/items`, { productId: id });
  }
  await openAs(supplier.email, `/product-set/${set.id}/item`);
  const rows = page.locator('tbody tr');
  await field(page, 'Rows per page').selectOption('5');
  await button(page, 'Move later: Tour 5').click();
  await expect(rows).toHaveText([/Tour 5/]);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(rows).toHaveText([/Tour 1/, /Tour 2/, /Tour 3/, /Tour 4/, /Tour 5/]);
});
