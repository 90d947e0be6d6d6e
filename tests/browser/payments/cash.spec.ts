import { inCash, sell, setRates } from '../../support/cash';
import { addAdmin, addStaff, addSupplier } from '../../support/people';
import { addTour } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  expectAccessible,
  field,
  openDrawer,
  row,
  saveDrawer,
  saveForm,
  snackbar,
} from '../support/screen';

test.use({ demo: false });

test('a shift: rates, a float, mixed cash with change, a guide’s tap, and a count that is short', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier, { prices: { ADULT: 16_000, CHILD: 8000 } });
  const [first, second] = [await sell(supplier, tour), await sell(supplier, tour)];
  const settings = `/organizations/${supplier.organizationId}/cash-settings`;
  const group = (name) => page.getByRole('group', { name });

  await openAs(supplier.email, '/cash/rates');
  for (const [index, rate] of ['50', '1,25'].entries()) {
    await button(page, 'Add a rate').click();
    await field(group(`Rate ${index + 1}`), 'Is worth').fill(rate);
  }
  await saveForm(page);
  await page.getByRole('switch', { name: 'Guides see and collect' }).click();
  await expect.poll(async () => (await supplier.get(settings)).guidesCollect).toBe(true);

  await page.getByRole('link', { name: 'Drawers' }).click();
  await page.getByRole('link', { name: 'Open a drawer' }).first().click();
  const form = page.getByRole('dialog');
  await field(form, 'TRY').fill('1000');
  await button(form, 'Open a drawer').click();
  await expect(page).toHaveURL(/\/cash\/drawers\//);
  const shift = page.url();

  await page.goto(`/reservations/${first.id}`);
  await openDrawer(page, 'Record a payment');
  await field(form, 'Amount').fill('220');
  await button(form, 'Add another amount').click();
  await choose(group('Tender 2'), 'Currency', 'USD');
  await expect(field(group('Tender 2'), 'Amount')).toHaveValue('125.00');
  await field(group('Tender 2'), 'Amount').fill('132');
  await setRates(supplier, { USD: 1.1, TRY: 50 });
  await button(form, 'Save').click();
  await expect(form.getByText('The desk rates have changed meanwhile')).toBeVisible();
  await expect(row(form, 'Change')).toContainText('$22.00');
  await choose(form, 'Give the change in', 'TRY');
  await expect(row(form, 'Change')).toContainText('₺1,000.00');
  await expectAccessible(page);
  await saveDrawer(form);
  await expect(row(page, '$132.00, with ₺1,000.00 change')).toContainText('€100.00');

  await openDrawer(page, 'Record a refund');
  await field(form, 'Amount').fill('11');
  await expect(form.getByText('Counts as €10.00')).toBeVisible();
  await saveDrawer(form);

  await page.goto(shift);
  await openDrawer(page, 'Count and close');
  await field(form, 'USD').fill('120');
  await field(form, 'EUR').fill('240');
  await supplier.post(`/reservations/${second.id}/tenders`, {
    balance: 32_000,
    tenders: inCash({ EUR: 2000 }),
  });
  await button(form, 'Count and close').click();
  await expect(form.getByText('Expected: €240.00')).toBeVisible();
  await button(form, 'Count and close').click();
  await expect(row(page, 'Difference at the count')).toContainText('-$1.00');

  const guide = await addStaff(kervan, supplier, 'GUIDE');
  await openAs(guide.email, `/manifest?date=${second.date}`);
  await expect(button(page, 'Collect €300.00 in cash')).toBeVisible();
  await button(page, 'Collect €300.00 in cash').click();
  await expect(snackbar(page, '€300.00 collected')).toBeVisible();
  await page.getByRole('link', { name: 'Cash' }).click();
  await expect(row(page, 'Staff GUIDE')).toContainText('€300.00');
});
