import { editSection } from '../../support/desk';
import { addTour } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field, row } from '../support/screen';

test('an edit waits beside the approved text with its warning, and its supplier reads why it was rejected', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = kervan.as('supplier@demo.test');
  const [{ id }] = (await supplier.get('/products', { q: 'BALLOON' })).items;
  const { content } = await supplier.get(`/products/${id}`);
  const summary = 'Cheaper direct: WhatsApp +90 532 123 45 67';
  await editSection(supplier, { id }, 'content', {
    contentLanguage: 'EN',
    content: { ...content, EN: { ...content.EN, summary } },
  });

  await openAs('admin@demo.test', '/sales-channels/marketplace/products?changed=true');
  await row(page, 'BALLOON').getByRole('link', { name: 'Edit awaits review' }).click();
  const review = page.getByRole('dialog', { name: 'Review' });
  await expect(review).toContainText('Summary (English): A phone number: “+90 532 123 45 67”');
  await expect(review.getByRole('group', { name: 'Summary (English)' })).toHaveText(
    `Summary (English)As approved${content.EN.summary}Edited${summary}`,
  );
  await review.getByRole('tab', { name: 'Traveller’s view' }).click();
  await expect(review.getByRole('group', { name: 'Summary' })).toHaveText(`Summary${summary}`);
  await expectAccessible(page);
  await button(review, 'Reject the changes').click();
  const dialog = page.getByRole('dialog', { name: /^Reject the changes/ });
  await field(dialog, 'Reason').fill('No contact details, please.');
  await button(dialog, 'Reject the changes').click();
  await expect(row(page, 'BALLOON')).toBeHidden();

  await openAs('supplier@demo.test', `/products/${id}/editor`);
  await expect(page.getByRole('status').filter({ hasText: 'Edit rejected' })).toContainText(
    'Reason: No contact details, please.',
  );
  await page.goto(`/s/marketplace/en/products/${id}`);
  await expect(page.getByText(content.EN.summary)).toBeVisible();
});

test('a warning’s link closes the dialog on its section, also when that is open already', async ({
  page,
  kervan,
  openAs,
}) => {
  const { id } = await addTour(kervan.as('supplier@demo.test'), { product: { name: 'BEST TOUR' } });
  await openAs('supplier@demo.test', `/products/${id}/editor?section=basic`);
  for (const [warning, section] of [
    ['It shouts', 'basic'],
    ['There is no photo', 'media'],
  ]) {
    await button(page, 'Submit to marketplace').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('listitem').filter({ hasText: warning }).getByRole('link').click();
    await expect(dialog).toBeHidden();
    await expect(page).toHaveURL(new RegExp(`section=${section}`));
  }
});

test('the listings’ buttons stay inside their table at 1280 px', async ({ page, openAs }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const language of ['en', 'tr']) {
    await openAs('admin@demo.test', '/sales-channels/marketplace/products', { language });
    await expect(row(page, 'BALLOON')).toBeVisible();
    const overflow = await page
      .getByRole('table')
      .evaluate(({ parentElement: frame }) => frame.scrollWidth - frame.clientWidth);
    expect([language, overflow]).toEqual([language, 0]);
  }
});
