import { expect, test } from '../support/fixtures';
import { field } from '../support/screen';

test.use({ sharesKervan: true });

test('both lines of a picker’s highlighted option are white, in light and dark', async ({
  page,
  openAs,
}) => {
  await openAs('supplier@demo.test', '/products/new/editor');
  await field(page, 'Destination').fill('nevs');
  const highlighted = page.locator('[data-combobox-selected]');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
    await expect(highlighted).toHaveCSS('color', 'rgb(255, 255, 255)');
    await expect(highlighted.getByText('Türkiye')).toHaveCSS('color', 'rgb(255, 255, 255)');
  }
});
