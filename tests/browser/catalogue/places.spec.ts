import { once } from 'node:events';
import { createServer } from 'node:http';
import { addPlace, called, picture } from '../../support/catalogue';
import { addAdmin, addSupplier } from '../../support/people';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  confirmAction,
  confirmDelete,
  field,
  listed,
  pageHeading,
  saveForm,
} from '../support/screen';

test.use({ demo: false });

test('a supplier keeps a place of its own beside the shared ones', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await addPlace(admin, called('Zelve Museum'));
  await openAs(supplier.email, '/places');
  await page.getByRole('link', { name: 'New place' }).click();
  await field(page, 'Name').fill('Şato Hotel');
  await choose(page, 'Category', 'Hotel', 'hotel');
  await choose(page, 'Destination', 'Nevşehir', 'nev');
  await saveForm(page);
  await expect(pageHeading(page, 'Şato Hotel')).toContainText('Active');
  await field(page, 'Address').fill('Müze Caddesi 4');
  await saveForm(page);

  await page.goto('/places');
  await expect(listed(page)).toHaveText(['Şato Hotel', 'Zelve Museum']);
  await button(page, 'Name').click();
  await expect(listed(page)).toHaveText(['Zelve Museum', 'Şato Hotel']);
  await choose(page, 'Visible to', 'Everyone');
  await expect(listed(page)).toHaveText(['Zelve Museum']);
  await listed(page).click();
  await expect(field(page, 'Name')).not.toBeEditable();

  await page.goto('/places');
  await page.getByRole('searchbox').fill('muze cad');
  await expect(listed(page)).toHaveText(['Şato Hotel']);
  await listed(page).click();
  await confirmAction(page, 'Archive');
  await expect(pageHeading(page, 'Şato Hotel')).toContainText('Archived');
  await confirmDelete(button(page, 'Delete'));
  await expect(listed(page)).toHaveText(['Zelve Museum']);
});

const withTiles = test.extend({
  tiles: async ({}, use) => {
    const asked = [];
    const tile = await picture({ width: 256, height: 256 }).png().toBuffer();
    const server = createServer(({ url }, response) => asked.push(url) && response.end(tile));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ asked, url: `http://127.0.0.1:${server.address().port}/{z}/{x}/{y}.png` });
    server.close();
    server.closeAllConnections();
  },
  settings: ({ tiles }, use) => use({ MAP_TILE_URL: tiles.url }),
});

withTiles(
  'the map takes a click, a drag and pasted coordinates, and loads streets only when asked',
  async ({ page, kervan, openAs, tiles }) => {
    const admin = await addAdmin(kervan);
    const { id } = await addPlace(admin);
    await openAs(admin.email, `/places/${id}/editor`);
    const map = page.getByRole('application', { name: 'Map' });
    const marker = map.locator('.leaflet-marker-icon');
    const coordinates = field(page, 'Coordinates');
    const longitude = async () => Number((await coordinates.inputValue()).split(',')[1]);

    await expect(map).toContainText('Natural Earth');
    await map.click();
    await expect(coordinates).toHaveValue(/^3[89]\.?\d*, 3[45]\.?\d*$/);
    const clicked = await longitude();
    await marker.hover();
    const { x, y } = await marker.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 120, y + 13, { steps: 4 });
    await page.mouse.up();
    await expect.poll(longitude).toBeGreaterThan(clicked + 0.5);

    await coordinates.fill('somewhere');
    await button(page, 'Save').click();
    await expect(page.getByText('Write the latitude and the longitude')).toBeVisible();
    await coordinates.fill('https://maps.example/@36.2018,29.6377,15z');
    await saveForm(page);
    await expect(marker).toBeInViewport();
    expect((await admin.get(`/places/${id}`)).position).toEqual({
      latitude: 36.2018,
      longitude: 29.6377,
    });

    expect(tiles.asked).toEqual([]);
    await page.getByRole('switch', { name: 'Show streets' }).check();
    await expect(map.locator('.leaflet-tile-loaded').first()).toBeVisible();
    expect(tiles.asked[0]).toMatch(/^\/\d+\/\d+\/\d+\.png$/);
  },
);
