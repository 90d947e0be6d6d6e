import { addFlightOfThirty, DAY_AFTER, linkOf } from '../../support/choices';
import { addAdmin, addSupplier } from '../../support/people';
import { expect, test } from '../support/fixtures';
import { button, confirmAction, expectFitForPhone, row } from '../support/screen';

const viewport = { width: 390, height: 844 };
test.use({ demo: false, viewport });

test('journey 19: on phones, staff let the guests choose, and the party that comes second takes what is left', async ({
  page,
  browser,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const { tour, ids } = await addFlightOfThirty(kervan, supplier);
  await openAs(
    supplier.email,
    `/departure-cancellations?productId=${tour.id}&date=2027-04-06&time=06:00`,
  );
  await button(page, 'Let the guests choose').click();
  await page.getByLabel('9 Apr 2027', { exact: true }).uncheck();
  await expect(page.getByText(/0 to cancel. 6 to choose by 6 Apr 2027/)).toBeVisible();
  await expectFitForPhone(page);
  await confirmAction(page, 'Cancel the departures');
  await expect(row(page, 'Guest 6')).toContainText('Guest is choosing');
  const progress = page.url();
  await page.goto(`/reservations/${ids[5]}`);
  await expect(button(page, 'Record a payment')).toBeVisible();
  await expect(button(page, 'Payment link')).toHaveCount(0);

  const withoutScript = await browser.newContext({ viewport, javaScriptEnabled: false });
  const first = await withoutScript.newPage();
  await first.goto(await linkOf(kervan, ids[0]));
  await page.goto(await linkOf(kervan, ids[1]));
  await expect(page.getByText('Bad weather')).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expectFitForPhone(page);
  for (const party of [first, page]) {
    await party.getByLabel('7 April').check();
    await button(party, 'Move my booking').click();
  }
  await expect(first.getByText('Your booking has moved')).toBeVisible();
  await withoutScript.close();

  await expect(page.getByRole('alert')).toContainText('Here is what is left');
  await expect(page.getByRole('radio')).toHaveCount(1);
  await page.getByLabel('8 April').check();
  await button(page, 'Move my booking').click();
  await expect(page.getByText('Your booking has moved')).toBeVisible();
  await expectFitForPhone(page);
  expect(await supplier.get(`/reservations/${ids[1]}`)).toMatchObject({
    date: DAY_AFTER,
    total: 120_000,
  });

  await page.goto(progress);
  await expect(page.getByText('2 of 6 parties have answered')).toBeVisible();
  await expect(row(page, 'Guest 2')).toContainText(/Moved.*8 Apr 2027.*Chosen by the guest/);
  await expectFitForPhone(page);
});
