import { addAgent } from '../../support/agents';
import { addAdmin, addSupplier } from '../../support/people';
import { addTour, booking, party } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field, openTab, row } from '../support/screen';

test.use({ demo: false });

test('journey 15: a manager keeps seats for an agent, and the desk sells them only for it', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier);
  const agent = await addAgent(supplier, { name: 'Cave Hotel' });
  await supplier.post(
    '/reservations',
    booking(tour, { guests: party({ ADULT: 16 }), confirm: true }),
  );

  await openAs(supplier.email, `/agents/${agent.id}`);
  await openTab(page, 'Allotments');
  await button(page, 'Add an allotment').click();
  const drawer = page.getByRole('dialog');
  await field(drawer, 'Product').click();
  await page.getByRole('option', { name: tour.name }).click();
  await field(drawer, 'Seats').fill('6');
  await field(drawer, 'Start date').fill('01.05.2027');
  await field(drawer, 'End date').fill('31.05.2027');
  await expectAccessible(page);
  await button(drawer, 'Save').click();
  await expect(row(page, tour.name)).toContainText('until 48 hours before');
  await expect(page.getByText('14 May 2027, 06:00 (2 short)')).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/reservations/new?productId=${tour.id}&date=2027-05-14`);
  await expect(page.getByRole('radio', { name: /06:00.*Sold out/ })).toBeVisible();
  await field(page, 'Adult').fill('2');
  await expect(page.getByText('4 are kept for Cave Hotel until')).toBeVisible();
  await button(page, 'More').click();
  await field(page, 'Agent').click();
  await page.getByRole('option', { name: 'Cave Hotel' }).click();
  await expect(page.getByRole('radio', { name: /06:00.*4 left/ })).toBeVisible();
});
