import { addDestination } from '../../support/catalogue';
import { addAdmin } from '../../support/people';
import { startTranslators } from '../../support/translators';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  expectAccessible,
  field,
  openDrawer,
  openLocale,
  openTab,
  saveForm,
  snackbar,
} from '../support/screen';

test.use({ demo: false });

const content = {
  EN: { title: 'Caves', summary: 'Old caves', fullDescription: '<p>Very <strong>old</strong></p>' },
  DE: { title: 'Höhlen' },
};

async function openContent({ page, kervan, openAs }) {
  const admin = await addAdmin(kervan);
  const { id } = await addDestination(admin, { content });
  await openAs(admin.email, `/destinations/${id}/editor`);
  await openTab(page, 'Content');
  return async () => (await admin.get(`/destinations/${id}`)).content;
}

test('a provider’s texts are shown to edit and accept, and overwrite nothing unasked', async ({
  page,
  kervan,
  openAs,
}) => {
  const providers = await startTranslators();
  await providers.connect(kervan, { ...providers.deepl, ...providers.chat });
  const saved = await openContent({ page, kervan, openAs });

  let dialog = await openDrawer(page, 'Translate');
  await choose(dialog, 'Into', 'German');
  providers.next.push({ status: 456, body: { message: 'Quota exceeded' } });
  await button(dialog, 'Translate with DeepL').click();
  await expect(dialog.getByRole('alert', { name: 'Translation Failed' })).toContainText('quota');

  await button(dialog, 'Translate with DeepL').click();
  await expect(field(dialog, 'Title · German')).toHaveValue('DE:Caves');
  await expect(
    dialog.getByRole('checkbox', { name: 'Replace the present text' }),
  ).not.toBeChecked();
  await field(dialog, 'Summary · German').fill('Alte Höhlen');
  await expectAccessible(page);
  await button(dialog, 'Accept and save').click();
  await expect(snackbar(page, 'Translation Saved Successfully')).toBeVisible();
  expect((await saved()).DE).toEqual({
    title: 'Höhlen',
    summary: 'Alte Höhlen',
    fullDescription: '<p>DE:Very <strong>DE:old</strong></p>',
  });

  await openLocale(page, 'English');
  dialog = await openDrawer(page, 'Generate');
  await field(dialog, 'Brief').fill('Calm');
  await button(dialog, 'Write with local').click();
  await dialog.getByRole('group', { name: 'Summary' }).getByRole('checkbox').check();
  await button(dialog, 'Accept and save').click();
  await expect
    .poll(async () => (await saved()).EN)
    .toMatchObject({ title: 'Caves', summary: 'Calm: Ürgüp', metaTitle: 'Calm: Ürgüp' });
  providers.close();
});

test('with no provider, the dialogs still help, and a changed source marks its translations', async ({
  page,
  kervan,
  openAs,
}) => {
  const saved = await openContent({ page, kervan, openAs });

  let dialog = await openDrawer(page, 'Translate');
  await expect(dialog).toContainText('DEEPL_API_KEY');
  await expect(field(dialog, 'Title · English')).toHaveValue('Caves');
  await field(dialog, 'Title · Turkish').fill('Mağaralar');
  // Neither another language nor a stray key takes away what was typed.
  await expect(field(dialog, 'Into')).toBeDisabled();
  await page.keyboard.press('Escape');
  await button(dialog, 'Accept and save').click();
  await expect(snackbar(page, 'Translation Saved Successfully')).toBeVisible();
  expect((await saved()).TR).toEqual({ title: 'Mağaralar' });

  await openLocale(page, 'English');
  dialog = await openDrawer(page, 'Generate');
  await expect(dialog).toContainText('only lists this record’s saved facts');
  await button(dialog, 'Draft from the saved facts').click();
  await expect(field(dialog, 'Summary · New')).toHaveValue(/Ürgüp/);
  await button(dialog, 'Cancel').click();

  await field(page, 'Title').fill('Cave houses');
  await saveForm(page);
  await expect(page.getByRole('tab', { name: 'outdated' })).toHaveText(['Turkish', 'German']);
  await openLocale(page, 'German');
  await button(page, 'It is still right').click();
  await saveForm(page);
  await page.goto('/destinations?translation=OUTDATED');
  await expect(page.getByRole('img', { name: /outdated/ })).toHaveText(['TR']);
});
