import { addDestination, picture } from '../../support/catalogue';
import { addAdmin } from '../../support/people';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  confirmDelete,
  expectAccessible,
  field,
  openDrawer,
  openTab,
  saveDrawer,
} from '../support/screen';

test.use({ demo: false });

test('dropped files upload with progress, a bad one says why, and the rest are arranged', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const { id } = await addDestination(admin);
  await openAs(admin.email, `/destinations/${id}/editor`);
  await openTab(page, 'File');
  const cards = page.getByRole('list', { name: 'Images and videos' }).getByRole('listitem');

  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/media', async (route) => {
    if (route.request().method() === 'POST') await released;
    await route.continue();
  });
  const png = [...(await picture().png().toBuffer())];
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of Object.entries(files))
        transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    { 'one.png': png, 'notes.png': [...Buffer.from('no picture')], 'two.png': png },
  );
  await page.getByText('Drop images here').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('progressbar', { name: /^Uploading/ })).toHaveCount(3);
  release();
  await expect(cards).toHaveText([/1\. one.pngMain/, /2\. two.pngGallery/]);
  await expect(page.getByRole('alert', { name: 'notes.png' })).toContainText('PNG');
  await expect
    .poll(() =>
      cards
        .first()
        .locator('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);

  await button(page, 'Make this the main one: two.png').click();
  await expect(cards.filter({ hasText: 'two.png' })).toContainText('Main');
  await button(page, 'Move later: one.png').click();
  await expect(cards).toHaveText([/two.png/, /one.png/]);
  let drawer = await openDrawer(page, 'Edit one.png');
  await choose(drawer, 'Media type', 'Hero');
  await field(drawer, 'Alt text').fill('A valley at dawn');
  await saveDrawer(drawer);
  await expect(page.getByRole('img', { name: 'A valley at dawn' })).toBeVisible();

  drawer = await openDrawer(page, 'Add a video link');
  await field(drawer, 'Link').fill('https://video.example/dawn');
  await saveDrawer(drawer);
  await cards.nth(2).dragTo(cards.first(), { sourcePosition: { x: 8, y: 8 } });
  await expect(cards).toHaveText([/video.example/, /two.png/, /one.pngHero/]);
  await expectAccessible(page);
  await confirmDelete(cards.nth(1).getByRole('button', { name: /^Delete/ }));
  await expect(cards).toHaveText([/video.example/, /one.png/]);
});
