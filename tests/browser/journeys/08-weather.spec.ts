import { sumOf } from '../../../src/shared/money';
import { addPlatformBank, WITH_CARDS } from '../../support/cards';
import { acceptTerms } from '../../support/dealings';
import { addStormyDay } from '../../support/desk';
import { addAdmin, addSupplier } from '../../support/people';
import { seatsLeft } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, confirmAction, expectAccessible, row } from '../support/screen';

test.use({ ...WITH_CARDS, demo: false, viewport: { width: 390, height: 844 } });

test('journey 8: on a phone, an operator calls off a flight, moves those who fit and sees each result', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  const bank = await addPlatformBank(kervan, admin);
  const { tour } = await addStormyDay(kervan, admin, supplier, bank);

  await openAs(supplier.email, '/manifest?date=2027-06-12');
  await page.getByRole('link', { name: 'Cancel departure' }).click();
  await expect(
    page.getByText(
      '0 to move at the same price, 21 to cancel. Refunds to cards, sent by Kervan: €7,248.00.',
    ),
  ).toBeVisible();
  await page.getByLabel('Move as many as fit to…').selectOption({ label: '13 Jun 2027, 06:00' });
  await expect(page.getByText('21 to move at the same price, 0 to cancel.')).toBeVisible();
  await button(page, 'Cancel them all').click();
  await page.getByLabel('Spill over').uncheck();
  await page.getByLabel('Move as many as fit to…').selectOption({ label: '13 Jun 2027, 06:00' });
  await expect(
    page.getByText(
      '6 to move at the same price, 15 to cancel. Refunds to cards, sent by Kervan: €4,448.00.',
    ),
  ).toBeVisible();
  await expect(
    page
      .getByLabel('What happens to Guest 7')
      .getByRole('option', { name: '13 Jun 2027, 06:00 (0 left)' }),
  ).toBeDisabled();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await confirmAction(page, 'Cancel the departures');
  await expect(page.getByText('21 of 21 reservations done')).toBeVisible();
  await expect
    .poll(() =>
      sumOf([...bank.orders.values()].map(({ state, amount }) => (state === 'V' ? amount : 0))),
    )
    .toBe(444_800);
  await expect(page.getByText(/is still to be paid back|is on its way back/)).toBeHidden();
  await bank.close();
  await expect(row(page, 'Guest 6')).toContainText(/Moved.*13 Jun 2027/);
  await expect(row(page, 'Guest 7')).toContainText(/Cancelled.*€400.00/);
  expect(await seatsLeft(supplier, tour, '2027-06-13')).toBe(0);

  await page.goto('/manifest?date=2027-06-12');
  await expect(page.getByText('Nobody is travelling')).toBeVisible();
  await button(page, 'Next day').click();
  await expect(page.getByText('14 guests')).toBeVisible();
});
