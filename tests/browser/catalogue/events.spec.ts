import { addPlace, called, eventOf, firstId } from '../../support/catalogue';
import { addAdmin, addSupplier } from '../../support/people';
import { addTour } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  confirmAction,
  confirmDelete,
  field,
  listed,
  openTab,
  pageHeading,
  saveForm,
} from '../support/screen';

test.use({ demo: false, timezoneId: 'Pacific/Auckland' });

test('an event is made in its venue’s zone, given tickets, found, archived and deleted', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const tour = await addTour(await addSupplier(kervan, admin));
  const venue = await addPlace(admin, called('Uçhisar Castle'));
  await admin.post('/events', eventOf(venue.id, called('Wine fair')));
  await openAs(admin.email, '/events');
  await page.getByRole('link', { name: 'New event' }).click();
  await choose(page, 'Venue', 'Uçhisar Castle');
  await field(page, 'Organizer').fill('Kaya Müzik');
  await field(page, 'Start date').fill('14/08/2027');
  await field(page, 'Start time').fill('21:00');
  await field(page, 'End date').fill('14/08/2027');
  await field(page, 'End time').fill('23:30');
  await field(page, 'Name').fill('Jazz night');
  await saveForm(page);
  await expect(pageHeading(page, 'Jazz night')).toContainText('Draft');
  await openTab(page, 'Tickets');
  await choose(page, 'Products', tour.name);
  await saveForm(page);
  await button(page, 'Publish').click();
  await expect(pageHeading(page, 'Jazz night')).toContainText('Published');
  expect(await admin.get(`/events/${await firstId(admin, '/events', 'jazz')}`)).toMatchObject({
    startsAt: '2027-08-14T18:00:00.000Z',
    products: [{ id: tour.id }],
  });

  await page.goto('/events');
  await expect(listed(page)).toHaveText(['Wine fair', 'Jazz night']);
  await button(page, 'Name').click();
  await expect(listed(page)).toHaveText(['Jazz night', 'Wine fair']);
  await choose(page, 'Status', 'Draft');
  await expect(listed(page)).toHaveText(['Wine fair']);
  await page.goto('/events');
  await page.getByRole('searchbox').fill('muzik');
  await expect(listed(page)).toHaveText(['Jazz night']);
  await expect(page.locator('tbody')).toContainText('14 Aug 2027, 21:00');

  await listed(page).click();
  await confirmAction(page, 'Archive');
  await confirmDelete(button(page, 'Delete'));
  await expect(listed(page)).toHaveText(['Wine fair']);
});
