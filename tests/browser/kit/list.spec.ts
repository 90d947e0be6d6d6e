import { expect, test } from '../support/fixtures';
import { button, choose, field, row } from '../support/screen';

const SUPPLIER = 'supplier@demo.test';

const rows = (page) => page.locator('tbody tr');

test('a list keeps its search, filter, sort and page in the address', async ({ page, openAs }) => {
  await openAs(SUPPLIER, '/reservations');
  await expect(rows(page)).toHaveCount(10);
  await page.getByRole('searchbox').fill('demo');
  await expect(page).toHaveURL(/q=demo/);
  await choose(page, 'Status', 'Confirmed');
  await button(page, 'Contact').click();
  await button(page, 'Page 2').click();
  await expect(page).toHaveURL('/reservations?q=demo&status=CONFIRMED&sort=name&page=2');
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const shown = await rows(page).allTextContents();

  await page.reload();
  await expect(rows(page)).toHaveText(shown);
  await rows(page).first().getByText('Confirmed').click();
  await expect(page).toHaveURL(/reservations\/[\da-f-]{36}$/);
});

test('the page sizes are 5 to 100 and All, which loads on scrolling and cuts nothing off', async ({
  page,
  kervan,
  openAs,
}) => {
  await kervan.sql(
    `insert into outbox (channel, locale, kind, recipient, subject, body, status, created_at, updated_at)
     select 'EMAIL', 'EN', 'test', 'many@example.test', 'Message ' || n, '', 'SENT', now(), now() from generate_series(1, 130) n`,
  );
  await openAs('admin@demo.test', '/outbox?q=many');
  const size = field(page, 'Rows per page');
  await expect(size.getByRole('option')).toHaveText(['5', '10', '20', '25', '50', '100', 'All']);
  await expect(size).toHaveValue('10');
  await size.selectOption('5');
  await expect(rows(page)).toHaveCount(5);

  await size.selectOption('All');
  await expect(rows(page)).toHaveCount(100);
  await rows(page).last().scrollIntoViewIfNeeded();
  await expect(rows(page)).toHaveCount(130);
});

test('a list with no matches says “Veri bulunamadı” in Turkish, and offers to clear', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, '/products?q=yok&status=nonsense&page=-1', { language: 'tr' });
  await expect(page.getByText('Veri bulunamadı')).toBeVisible();
  await button(page, 'Filtreleri temizle').click();
  await expect(row(page, 'Kekova')).toBeVisible();
});
