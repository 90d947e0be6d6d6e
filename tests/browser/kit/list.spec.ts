import { editSection } from '../../support/desk';
import { addTour, booking } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, choose, expectAccessible, field, row, snackbar } from '../support/screen';

test.use({ sharesKervan: true });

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

test('a list remembers one user’s page size and columns, and the address wins', async ({
  page,
  openAs,
}) => {
  const heading = (name) => page.getByRole('columnheader', { name, exact: true });
  await openAs(SUPPLIER, '/reservations');
  await field(page, 'Rows per page').selectOption('20');
  await button(page, 'Columns').click();
  await field(page, 'Guests').uncheck();
  await field(page, 'Left to pay').check();

  await page.goto('/reservations');
  await expect(rows(page)).toHaveCount(20);
  await expect(heading('Left to pay')).toBeVisible();
  await expect(heading('Guests')).toBeHidden();
  await page.goto('/reservations?pageSize=5');
  await expect(rows(page)).toHaveCount(5);

  await openAs('admin@demo.test', '/reservations');
  await expect(rows(page)).toHaveCount(10);
  await expect(heading('Guests')).toBeVisible();
});

test('requests are previewed, added up and confirmed together, each as it was seen', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = kervan.as(SUPPLIER);
  const tour = await addTour(supplier);
  await editSection(supplier, tour, 'booking-rules', { confirmation: 'ON_REQUEST' });
  const made = [];
  for (const name of ['Zeb Ada', 'Zeb Bora', 'Zeb Cem']) {
    const { id } = await supplier.post(
      '/reservations',
      booking(tour, { contact: { name }, flight: 'ZZ 77' }),
    );
    made.push(await supplier.post(`/reservations/${id}/request`));
  }
  await openAs(SUPPLIER, '/reservations?q=zz77&sort=name');
  await expect(page.getByRole('group', { name: 'Totals' })).toContainText('Left to pay€1,200.00');

  const dialog = page.getByRole('dialog');
  await button(row(page, 'Zeb Ada'), 'Quick look').press('Enter');
  await expect(dialog).toContainText('FlightZZ 77');
  await button(dialog, 'Next row').press('Enter');
  await expect(dialog).toContainText('Zeb Bora');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(row(page, 'Zeb Ada'), 'Quick look')).toBeFocused();

  const tickAll = page.getByRole('checkbox', { name: 'Select all on this page' });
  await tickAll.check();
  await page.getByRole('searchbox').fill('zeb ada');
  await expect(rows(page)).toHaveCount(1);
  await page.getByRole('searchbox').fill('zeb');
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByRole('group', { name: 'Selected rows' })).toBeHidden();

  await tickAll.check();
  await expectAccessible(page);
  const [, { id, version }] = made;
  await supplier.put(`/reservations/${id}`, {
    contact: { name: 'Zeb Bora' },
    locale: 'EN',
    version,
  });
  await button(page, 'Confirm (3)').click();
  await button(dialog, 'Confirm (3)').click();
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Zeb' })).toHaveText([
    /Ada.*Done/,
    /Bora.*changed since you selected it/,
    /Cem.*Done/,
  ]);
  await page.keyboard.press('Escape');
  await expect(rows(page)).toHaveText([/Confirmed/, /Awaiting confirmation/, /Confirmed/]);
});

test('reservations are cancelled together, each only for the refund that was shown', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = kervan.as(SUPPLIER);
  const tour = await addTour(supplier);
  const pay = (id, amount) =>
    supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount });
  const ids = [];
  for (const name of ['Zeb Ada', 'Zeb Bora', 'Zeb Cem']) {
    const { id } = await supplier.post(
      '/reservations',
      booking(tour, { contact: { name }, confirm: true }),
    );
    await pay(id, 10_000);
    ids.push(id);
  }
  await openAs(SUPPLIER, '/reservations?q=zeb&sort=name');
  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await supplier.post(`/reservations/${ids[2]}/cancel`, { refund: 'NONE' });
  await button(page, 'Cancel reservations (3)').click();

  const dialog = page.getByRole('dialog');
  const parties = dialog.getByRole('listitem').filter({ hasText: 'Zeb' });
  await dialog.getByRole('radio', { name: 'No refund' }).check();
  await expect(dialog).toContainText('There is nothing to refund.');
  await dialog.getByRole('radio', { name: /^In full/ }).check();
  await expect(dialog).toContainText('To refund in all: €200.00');
  await expect(parties).toHaveText([/€100\.00/, /€100\.00/, /changed since you selected it/]);
  await expectAccessible(page);

  await pay(ids[1], 5000);
  await field(dialog, 'Reason').fill('The group withdrew');
  await button(dialog, 'Cancel reservations (3)').click();
  await expect(parties).toHaveText([
    /Ada.*Done/,
    /Bora.*A payment or a refund/,
    /Cem.*Needs a look/,
  ]);
  expect(await Promise.all(ids.map((id) => supplier.get(`/reservations/${id}`)))).toMatchObject([
    { status: 'CANCELLED', balance: -10_000, statusReason: 'The group withdrew' },
    { status: 'CONFIRMED' },
    { status: 'CANCELLED', balance: 0 },
  ]);
});

test('deleting several rows asks as deleting one does, and says “Deleted successfully” only if all went', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = kervan.as('admin@demo.test');
  const tags = [];
  for (const name of ['Zeb one', 'Zeb two', 'Zeb three'])
    tags.push(await admin.post('/product-tags', { content: { EN: { name } } }));
  await openAs('admin@demo.test', '/product-tags?q=zeb');
  const dialog = page.getByRole('dialog', { name: 'Please Confirm Deletion' });

  for (const name of ['Zeb one', 'Zeb two']) await row(page, name).getByRole('checkbox').check();
  await button(page, 'Delete (2)').click();
  await admin.delete(`/product-tags/${tags[0].id}`);
  await button(dialog, 'Delete (2)').click();
  await expect(dialog).toContainText('Needs a look');
  await expect(rows(page)).toHaveCount(1);
  expect(await snackbar(page, 'Deleted successfully').count()).toBe(0);
  await page.keyboard.press('Escape');

  await row(page, 'Zeb three').getByRole('checkbox').check();
  await button(page, 'Delete (1)').click();
  await expect(dialog).toContainText('Are you sure you want to delete?');
  await button(dialog, 'Delete (1)').click();
  await expect(snackbar(page, 'Deleted successfully')).toBeVisible();
});
