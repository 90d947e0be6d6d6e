import { acceptTerms } from '../../support/dealings';
import { addListedTour } from '../../support/desk';
import { addAdmin, addSupplier } from '../../support/people';
import { addLiveSite, openMarketplace, setOf } from '../../support/storefront';
import { expect, test } from '../support/fixtures';
import { expectAccessible, row } from '../support/screen';

test.use({ demo: false });

test('the portal says where a published product is off sale, and why', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  await openMarketplace(admin);
  await addLiveSite(supplier, { name: 'Lira Tours', currencies: ['TRY'] });
  const tour = await addListedTour(supplier, admin, {
    price: { channel: 'WEBSITE' },
    quota: { weekdays: [1, 2, 3, 4, 5] },
  });
  const set = await supplier.post('/product-sets', setOf());
  await supplier.post(`/product-sets/${set.id}/items`, { productId: tour.id });
  const ofCurrency = 'Lira Tours: Its prices are not in a currency of the website (TRY).';
  const ofChannel = 'Marketplace: Its prices are only for other channels.';
  const notice = page.getByRole('status').filter({ hasText: 'Published, but off sale' });

  await openAs(supplier.email, '/access-control');
  await expect(notice).toContainText(ofCurrency);
  await expectAccessible(page);
  await notice.getByRole('link', { name: tour.name }).click();
  await page.getByRole('link', { name: 'Quota contracts' }).click();
  await expect(notice).toContainText(`Desk, ${ofChannel}`);
  await expect(page.getByRole('figure').getByRole('listitem')).toHaveText([
    '5 Apr 2027 – 31 Oct 2027, Sat, Sun: Not covered, so not on sale (Standard)',
  ]);

  await page.goto('/products');
  await expect(row(page, tour.name)).toContainText(ofCurrency);
  await page.goto('/sales-channels/marketplace/products');
  await expect(row(page, tour.name)).toContainText(ofChannel);
  await page.goto(`/product-set/${set.id}/item`);
  await expect(page.getByRole('note')).toHaveText('Too few to be shown: 0 / 1 (Lira Tours)');

  await admin.post(`/organizations/${supplier.organizationId}/ban`, { reason: 'Fraud' });
  await openAs(admin.email, '/sales-channels/websites');
  await expect(row(page, 'Lira Tours')).toContainText('Suspended');
  await expect(row(page, 'Lira Tours').getByRole('link', { name: 'Open' })).toBeHidden();
});
