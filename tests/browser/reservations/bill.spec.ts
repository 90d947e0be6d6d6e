import { acceptTerms } from '../../support/dealings';
import { addListedTour } from '../../support/desk';
import { addAdmin, addSupplier } from '../../support/people';
import { booking } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, openDrawer } from '../support/screen';

test.use({ demo: false });

test('the page names each adjustment, and a late cancellation bills the unpaid rest only if asked', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  const priceOverride = { total: 36_000, reason: 'Returning guests' };
  const { id } = await supplier.post(
    '/reservations',
    booking(await addListedTour(supplier, admin), {
      date: '2027-04-07',
      confirm: true,
      priceOverride,
    }),
  );
  const path = `/reservations/${id}`;
  await supplier.post(`${path}/payments`, { method: 'CASH', amount: 5000 });
  await supplier.post(`${path}/write-offs`, { amount: 6000, reason: 'Late pick-up' });

  await openAs(supplier.email, path);
  await expect(
    page.getByRole('row', { name: /Price override Returning guests.*40\.00/ }),
  ).toBeVisible();
  await expect(page.getByRole('row', { name: /Written off Late pick-up.*60\.00/ })).toBeVisible();

  const drawer = await openDrawer(page, 'Cancel reservation');
  const charged = drawer.getByRole('row', { name: 'Charged afterwards' });
  await expect(charged).toContainText('€50.00');
  await drawer.getByLabel('Bill the unpaid €100.00 of the cancellation charge').check();
  await expect(charged).toContainText('€150.00');
  await expectAccessible(page);
  await button(drawer, 'Cancel reservation').click();
  await expect(drawer).toBeHidden();
  await expect(page.getByRole('row', { name: 'Left to pay' })).toContainText('€100.00');
});
