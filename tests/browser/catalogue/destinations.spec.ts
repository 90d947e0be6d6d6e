import { addDestination, firstId } from '../../support/catalogue';
import { addAdmin, addSupplier } from '../../support/people';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  confirmAction,
  confirmDelete,
  field,
  listed,
  openTab,
  pageHeading,
  row,
  saveForm,
} from '../support/screen';

test.use({ demo: false });

test('an admin creates, fills, publishes, finds and deletes a destination', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  await openAs(admin.email, '/destinations');
  await page.getByRole('link', { name: 'New destination' }).click();
  await field(page, 'Name').fill('Ürgüp');
  await field(page, 'Code').fill('URGUP');
  await choose(page, 'Parent destination', 'Nevşehir', 'nevsehir');
  await saveForm(page);
  await expect(pageHeading(page, 'Ürgüp')).toContainText('Draft');

  await openTab(page, 'Content');
  await field(page, 'Meta title').fill('Things to do in Ürgüp');
  await expect(page.getByRole('figure', { name: 'In a search result' })).toContainText(
    'Things to do in Ürgüp',
  );
  await page.getByRole('textbox', { name: 'Full description' }).click();
  await button(page, 'Bold').click();
  await page.keyboard.type('Caves & <wine>');
  await openTab(page, 'Map');
  await field(page, 'Coordinates').fill('38.6315, 34.912');
  await openTab(page, 'Categories');
  await choose(page, 'Categories', 'Aerial sightseeing', 'aerial');
  await saveForm(page);
  await button(page, 'Submit for review').click();
  await button(page, 'Publish').click();
  await expect(pageHeading(page, 'Ürgüp')).toContainText('Published');
  expect(
    await admin.get(`/destinations/${await firstId(admin, '/destinations', 'urgup')}`),
  ).toMatchObject({
    content: { EN: { fullDescription: '<p><strong>Caves &amp; &lt;wine&gt;</strong></p>' } },
    position: { latitude: 38.6315, longitude: 34.912 },
    categories: [{ name: 'Aerial sightseeing' }],
  });

  await page.goto('/destinations');
  for (const [typed, name] of Object.entries({
    istanbul: 'İstanbul',
    ISPARTA: 'Isparta',
    sanliurfa: 'Şanlıurfa',
  })) {
    await page.getByRole('searchbox').fill(typed);
    await expect(listed(page)).toHaveText([name]);
  }
  await page.getByRole('searchbox').fill('');
  await choose(page, 'Within', 'Nevşehir', 'nev');
  await button(page, 'Name').click();
  await button(page, 'Name').click();
  await expect(listed(page)).toHaveText(['Ürgüp', 'Nevşehir']);
  await choose(page, 'Type', 'City');
  await expect(listed(page)).toHaveText(['Ürgüp']);

  await listed(page).click();
  await confirmAction(page, 'Unpublish');
  await confirmDelete(button(page, 'Delete'));
  await page.getByRole('searchbox').fill('urgup');
  await expect(page.getByText('No data available')).toBeVisible();
});

test('a supplier proposes a destination, and reads why it was sent back', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await openAs(supplier.email, '/destinations/new/editor');
  await field(page, 'Name').fill('Avanos');
  await field(page, 'Code').fill('AVANOS');
  await saveForm(page);
  await button(page, 'Submit for review').click();
  await expect(pageHeading(page, 'Avanos')).toContainText('Pending approval');
  await expect(button(page, 'Publish')).toHaveCount(0);
  const proposal = page.url();

  await openAs(admin.email, '/destinations?status=PENDING_APPROVAL');
  await expect(row(page, 'Avanos')).toContainText('Peri Travel');
  await listed(page).click();
  await confirmAction(page, 'Send back', 'Put it under Nevşehir.');

  await openAs(supplier.email, proposal);
  await expect(page.getByRole('main')).toContainText('Put it under Nevşehir.');
});

test('featured categories are created, edited, filtered by both names, sorted and deleted', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  await admin.post('/featured-categories', {
    destinationId: (await addDestination(admin, { name: 'Çıralı' })).id,
    categoryId: await firstId(admin, '/product-categories', 'Water'),
    content: { EN: { name: 'Sea kayaks' } },
  });
  await openAs(admin.email, '/destinations/featured-categories/new/editor');
  await choose(page, 'Destination', 'Nevşehir', 'nev');
  await choose(page, 'Category', 'Aerial sightseeing', 'aerial');
  await field(page, 'Name').fill('Balloons');
  await saveForm(page);
  await expect(pageHeading(page, 'Balloons')).toBeVisible();
  await field(page, 'Name').fill('Balloon flights');
  await saveForm(page);

  await page.goto('/destinations/featured-categories');
  await expect(listed(page)).toHaveText(['Sea kayaks', 'Balloon flights']);
  await button(page, 'Name').click();
  await expect(listed(page)).toHaveText(['Balloon flights', 'Sea kayaks']);
  for (const [box, typed, name] of [
    ['Destination name', 'cirali', 'Sea kayaks'],
    ['Category name', 'AERIAL', 'Balloon flights'],
    ['Name or title', 'kayak', 'Sea kayaks'],
  ]) {
    await page.getByPlaceholder(box).fill(typed);
    await expect(listed(page)).toHaveText([name]);
    await page.getByPlaceholder(box).fill('');
    await expect(listed(page)).toHaveCount(2);
  }

  await page.getByRole('link', { name: 'Sea kayaks' }).click();
  await confirmDelete(button(page, 'Delete'));
  await expect(listed(page)).toHaveText(['Balloon flights']);
});
