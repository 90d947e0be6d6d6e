import { called } from '../../support/catalogue';
import { addAdmin } from '../../support/people';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  confirmAction,
  confirmDelete,
  field,
  listed,
  openLocale,
  pageHeading,
  row,
  saveDrawer,
  saveForm,
} from '../support/screen';

test.use({ demo: false });

/** The list holds “Çay zeta” and “Dağ zeta”, and perhaps others. */
async function searchSortArchiveAndDelete(page) {
  await page.getByRole('searchbox').fill('ZETA');
  await expect(listed(page)).toHaveCount(2);
  await expect(async () => {
    await button(page, 'Name').click();
    await expect(page).toHaveURL(/sort=-name/, { timeout: 500 });
  }).toPass();
  await expect(listed(page)).toHaveText(['Dağ zeta', 'Çay zeta']);

  await confirmAction(row(page, 'Çay zeta'), 'Archive');
  await choose(page, 'Status', 'Archived');
  await expect(listed(page)).toHaveText(['Çay zeta']);
  await confirmDelete(page.getByRole('button', { name: /^Delete/ }));
  await expect(page.getByText('No data available')).toBeVisible();
}

for (const [address, path, add] of [
  ['/product-tags', '/product-tags', 'New tag'],
  ['/dictionary/place/categories', '/place-categories', 'New place category'],
]) {
  test(`${address} creates, translates, searches, sorts, archives, filters and deletes`, async ({
    page,
    kervan,
    openAs,
  }) => {
    const admin = await addAdmin(kervan);
    await admin.post(path, called('Dağ zeta'));
    await openAs(admin.email, address);
    const drawer = page.getByRole('dialog');
    await page.getByRole('link', { name: add }).click();
    await field(drawer, 'Name').fill('Çay zeta');
    await saveDrawer(drawer);

    await page.getByRole('searchbox').fill('cay z');
    await expect(listed(page)).toHaveText(['Çay zeta']);
    await listed(page).click();
    await openLocale(drawer, 'German');
    await field(drawer, 'Name').fill('Tee');
    await saveDrawer(drawer);
    await expect(page.getByRole('img', { name: 'German: has text' })).toBeVisible();

    await searchSortArchiveAndDelete(page);
  });
}

test('a product category is made under a main one, moved, found, archived and deleted', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const [first, second] = (await admin.get('/product-categories')).items;
  await admin.post('/product-categories', { ...called('Dağ zeta'), parentId: first.id });
  await openAs(admin.email, '/dictionary/product-categories');
  await page.getByRole('link', { name: 'New subcategory' }).click();
  await choose(page, 'Parent category', first.name);
  await field(page, 'Name').fill('Çay zeta');
  await saveForm(page);
  await expect(pageHeading(page, 'Çay zeta')).toContainText('Active');
  await choose(page, 'Parent category', second.name, second.name);
  await saveForm(page);

  await page.goto('/dictionary/product-categories');
  await expect(row(page, 'Çay zeta')).toContainText(second.name);
  await searchSortArchiveAndDelete(page);
});
