import { expect, test } from '../support/fixtures';
import {
  button,
  confirmDelete,
  expectAccessible,
  field,
  openSection,
  pageHeading,
  snackbar,
} from '../support/screen';

test.use({ sharesKervan: true });

const SUPPLIER = 'supplier@demo.test';

async function editorOf(kervan, code, query = '') {
  const [{ id }] = (await kervan.as(SUPPLIER).get('/products', { q: code })).items;
  return `/products/${id}/editor${query}`;
}

test('the snackbars and the delete dialog say what is required of them', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, '/products/new/editor');
  await button(page, 'Save').click();
  await expect(snackbar(page, 'Please fill in all fields')).toBeVisible();
  await expect(field(page, 'Name')).toHaveAccessibleDescription('This field is required');

  await field(page, 'Name').fill('<b>Hike</b> & "swim"');
  await field(page, 'Code').fill('BOAT');
  await button(page, 'Save').click();
  await expect(field(page, 'Code')).toHaveAccessibleDescription(
    'Another of your products has this code.',
  );
  await field(page, 'Code').fill('HIKE');
  await page.route(
    '**/api/v1/products',
    (route) => route.fulfill({ status: 502, body: 'Bad gateway' }),
    { times: 1 },
  );
  await button(page, 'Save').click();
  await expect(snackbar(page, 'An error occurred, please try again later')).toBeVisible();
  await button(page, 'Save').click();
  await expect(snackbar(page, 'Saved successfully')).toBeVisible();
  await expect(pageHeading(page, '<b>Hike</b> & "swim"')).toBeVisible();

  await field(page, 'Name').fill('Hike');
  await button(page, 'Save').click();
  await expect(snackbar(page, 'Edited successfully')).toBeVisible();

  await button(page, 'Delete').click();
  const dialog = page.getByRole('dialog', { name: 'Please Confirm Deletion' });
  await expect(dialog).toContainText('Are you sure you want to delete?');
  await button(dialog, 'Delete').click();
  await expect(snackbar(page, 'Deleted successfully')).toBeVisible();
  await expect(page).toHaveURL('/products');
});

test('a form warns before dropping changes, and keeps them when someone else has saved first', async ({
  page,
  kervan,
  openAs,
}) => {
  const editor = await editorOf(kervan, 'IHLARA');
  await openAs(SUPPLIER, editor);
  await field(page, 'Name').fill('Mine');
  await openSection(page, 'Packages');
  await button(page, 'Keep editing').click();

  await kervan
    .as(SUPPLIER)
    .put(editor.replace('/editor', ''), { name: 'Theirs', code: 'IHLARA', version: 1 });
  await button(page, 'Save').click();
  await expect(
    page.getByText('Someone else changed this record after you opened it'),
  ).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('Mine');
  await button(page, 'Save mine over it').click();
  await expect(pageHeading(page, 'Mine')).toBeVisible();

  await openSection(page, 'History');
  await expect(page.getByRole('listitem').first()).toContainText(
    'Name: before: Theirs → after: Mine',
  );
});

test('a record in use is refused with what uses it', async ({ page, kervan, openAs }) => {
  await openAs(SUPPLIER, await editorOf(kervan, 'BOAT', '?section=packages'));
  const dialog = await confirmDelete(button(page, 'Delete With lunch'));
  await expect(dialog).toContainText('Price contract “Regular season”');
  await expect(dialog).toContainText(/Reservation \w{6}/);
});

test('the calendar starts on Monday and lists 100 years back and 52 ahead, unless it is limited', async ({
  page,
  kervan,
  openAs,
}) => {
  await openAs(SUPPLIER, await editorOf(kervan, 'IHLARA', '?section=quotas&contract=new'));
  const years = async () =>
    (await page.locator('select').last().locator('option').allTextContents()).map(Number);

  await button(page, 'Open the calendar').first().click();
  await expect(page.getByRole('columnheader').first()).toHaveText('Mo');
  expect([Math.min(...(await years())), Math.max(...(await years()))]).toEqual([1927, 2079]);
  await expectAccessible(page);
  await button(page, '19 April 2027').click();
  await expect(field(page, 'Start date')).toHaveValue('19/04/2027');

  await button(page, 'Open the calendar').nth(1).click();
  await expect(button(page, '18 April 2027')).toBeDisabled();
  expect(Math.min(...(await years()))).toBe(2027);
});

test('a time is shown on the 24-hour clock or the 12-hour one', async ({
  page,
  kervan,
  openAs,
}) => {
  const editor = await editorOf(kervan, 'IHLARA', '?section=quotas&contract=new');
  for (const [clock, typed, shown] of [
    ['24', '2:30 pm', '14:30'],
    ['12', '1430', /^2:30\spm$/],
  ]) {
    page.once('dialog', (dialog) => dialog.accept());
    await openAs(SUPPLIER, editor, { clock });
    await field(page, 'Start time 1').fill(typed);
    await page.keyboard.press('Tab');
    await expect(field(page, 'Start time 1')).toHaveValue(shown);
    page.removeAllListeners('dialog');
  }
});
