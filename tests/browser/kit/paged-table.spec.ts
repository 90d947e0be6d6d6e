import { addAdmin, addSupplier } from '../../support/people';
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
