import { addAdmin, addSupplier } from '../../support/people';
import { addResource } from '../../support/resources';
import { addTour, booking, party } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field, openTab, row } from '../support/screen';

test.use({ demo: false });

test('journey 16: a manager gives a flight its baskets, and cannot take one out from under its guests', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier, { quota: { capacity: 80 } });
  await addResource(supplier, { name: 'Red basket' });
  await supplier.post(
    '/reservations',
    booking(tour, { guests: party({ ADULT: 25 }), confirm: true }),
  );

  await openAs(supplier.email, '/resources/new');
  await field(page, 'Kind').click();
  await page.getByRole('option', { name: 'Basket' }).click();
  await field(page, 'Name').fill('Blue basket');
  await field(page, 'Capacity').fill('20');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Blue basket' })).toBeVisible();

  await page.goto('/resources/needs?need=new');
  const drawer = page.getByRole('dialog');
  await field(drawer, 'Product').click();
  await page.getByRole('option', { name: tour.name }).click();
  await button(drawer, 'Choose all').click();
  await field(drawer, 'For how long').fill('2 h');
  await expectAccessible(page);
  await button(drawer, 'Save').click();
  await expect(row(page, tour.name)).toContainText('Blue basket, Red basket');

  await page.goto('/resources/day?date=2027-05-14');
  await expect(page.getByText(/06:00 – 08:00 · Sold · .* · 5 guests/)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Blue basket' }).click();
  await openTab(page, 'Days off');
  await button(page, 'Add a day off or a repair').click();
  await field(page, 'First day').fill('14.05.2027');
  await button(page, 'Save').click();
  await expect(page.getByText('would have 5 guests too many').first()).toBeVisible();
  await expectAccessible(page);
});
