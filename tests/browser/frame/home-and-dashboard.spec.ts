import { expect, test } from '../support/fixtures';
import { button, consoleErrors, expectAccessible } from '../support/screen';

test.use({ sharesKervan: true });

const SUPPLIER = 'supplier@demo.test';

test('a figure of the home page opens the parties that it counts, and the roles fold away', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, '/access-control');
  const cash = page.getByRole('link', { name: /to collect/ }).first();
  const [counted] = (await cash.innerText()).match(/\d+ reservations?/);
  const today = page.getByRole('table', { name: 'Today’s departures' });
  await expect(today.getByRole('row').filter({ hasText: /\w time/ })).toHaveText([
    /Kreuzberg.*Berlin time/,
  ]);
  const roles = page.getByRole('table', { name: 'What each role may do' });
  await expect(roles).toBeHidden();
  await button(page, 'Show the roles').click();
  await expect(roles).toBeVisible();
  await expectAccessible(page);

  await cash.click();
  const notice = page.getByText(`Showing ${counted}: with something to collect`);
  await expect(notice).toBeVisible();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(parseInt(counted));
  await button(page, 'Show all').click();
  await expect(notice).toBeHidden();
});

test('the dashboard keeps one currency, and a figure or a bar opens the list that adds up to it', async ({
  page,
  openAs,
}) => {
  const errors = consoleErrors(page);
  await openAs(SUPPLIER, '/dashboard');
  const currencies = page.getByRole('radiogroup', { name: 'Currency' });
  await currencies.getByText('TRY').click();
  await page.reload();
  await expect(page.getByRole('application', { name: 'Net sales over time, TRY' })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('€');
  await expectAccessible(page);

  await currencies.getByText('EUR').click();
  await page.getByRole('combobox', { name: 'Period' }).selectOption('This year');
  await expect(page.getByText(/^1 Jan 2027/).first()).toBeVisible();
  const sales = page.getByRole('region', { name: 'Sales in EUR' });
  const figure = sales.getByRole('link', { name: /^Net sales/ });
  const amount = await figure.locator('strong').innerText();
  await figure.click();
  await expect(page.getByRole('definition')).toHaveText(amount);

  await page.goBack();
  await sales.getByRole('application').focus();
  await page.keyboard.press('ArrowRight');
  await expect(sales.getByRole('status')).toContainText('8 Jan 2027 – 14 Jan 2027');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/dashboard/sales?from=2027-01-08&to=2027-01-14&currency=EUR');

  await page.goBack();
  const cancellations = page.getByRole('link', { name: /^Cancellations/ });
  const count = await cancellations.locator('strong').innerText();
  await cancellations.click();
  await expect(page.getByText(new RegExp(`^1–\\d+ of ${count}$`))).toBeVisible();
  expect(errors).toEqual([]);
});
