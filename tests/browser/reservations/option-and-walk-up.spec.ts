import { addAdmin, addSupplier } from '../../support/people';
import { addTour } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field, row } from '../support/screen';

test.use({ demo: false });

/** Opens the desk with a party of two, and leaves the focus on the way to take it. */
async function openDesk({ page, kervan, openAs }, date) {
  const manager = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(manager);
  await openAs(manager.email, `/reservations/new?productId=${tour.id}&date=${date}`);
  await field(page, 'Adult').fill('2');
  await field(page, 'Name').fill('Hiking Club');
  await button(page, 'More').press('Enter');
  await page.getByRole('radio', { name: 'Book it now' }).focus();
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a manager keeps an option by keyboard, extends it, and finds it in the list', async ({
  page,
  kervan,
  openAs,
}) => {
  await openDesk({ page, kervan, openAs }, '2027-05-14');
  await press(page, 'ArrowDown', 'ArrowDown', 'Tab');
  await page.keyboard.type('14/05/2027');
  await press(page, 'Enter');
  await expect(page.getByText('An option cannot last beyond its departure.')).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Kept until').fill('09/04/2027');
  await press(page, 'Enter');
  await expect(page.getByText('Its seats are kept until 9 Apr 2027, 17:00')).toBeVisible();

  await button(page, 'Extend the option').press('Enter');
  await field(page, 'Kept until').fill('12/04/2027');
  await press(page, 'Enter');
  await expect(page.getByText('Its seats are kept until 12 Apr 2027, 17:00')).toBeVisible();

  await page.goto('/reservations?status=CREATED&option=true');
  await expect(row(page, 'Hiking Club')).toContainText('Option');
});

test('a manager records a walk-up by keyboard after the start', async ({
  page,
  kervan,
  openAs,
}) => {
  await openDesk({ page, kervan, openAs }, '2027-04-05');
  await expect(page.getByText('It is too late to book this departure.')).toBeVisible();
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Tab');
  await page.keyboard.type('Came to the field');
  await expect(page.getByRole('radio', { name: /\d+ left$/ })).toBeChecked();
  await button(page, 'Record the walk-up · €400.00').press('Enter');
  await expect(page.getByText('Recorded as a walk-up')).toBeVisible();
  await expect(page.getByText('Came to the field')).toBeVisible();
});
