import { addAdmin, addSupplier } from '../../support/people';
import { addPackage, addTour, booking, priceInput, seatsLeft } from '../../support/tours';
import { test as base, expect } from '../support/fixtures';
import {
  button,
  choose,
  confirmDelete,
  expectAccessible,
  field,
  openDrawer,
  openSection,
  pageHeading,
  paste,
  row,
  saveDrawer,
  snackbar,
} from '../support/screen';

const test = base.extend({
  supplier: async ({ kervan }, use) => use(await addSupplier(kervan, await addAdmin(kervan))),
  tour: async ({ supplier }, use) =>
    use(await addTour(supplier, { product: { multiplePackages: true } })),
  open: ({ openAs, supplier, tour }, use) =>
    use((section) => openAs(supplier.email, `/products/${tour.id}/editor?section=${section}`)),
});
test.use({ demo: false });

test('the rate grid takes a block from a spreadsheet, and a rate with conditions', async ({
  page,
  supplier,
  tour,
  open,
}) => {
  await addPackage(supplier, tour, { name: 'Deluxe', code: 'DELUXE', ordinal: 2 });
  await open('prices');
  await page.getByRole('link', { name: 'Summer' }).click();
  const drawer = page.getByRole('dialog').first();
  const corner = field(drawer, 'Standard · Adult');

  await paste(corner, '1\t2\t3\n');
  await expect(drawer).toContainText('a block of 1 × 3 cells does not fit');
  await paste(corner, '210\tfree\n');
  await expect(drawer).toContainText('“free” is not an amount');
  await expect(corner).toHaveValue('200.00');
  await paste(corner, '210\t170,50\r\n€1.250,00\t\r\n');
  await expect(field(drawer, 'Deluxe · Adult')).toHaveValue('1,250.00');

  await button(drawer, 'Add a rate for Standard').click();
  await field(page, 'For parties of at least').fill('4');
  await button(page, 'Done').click();
  await field(drawer, 'Standard · 4+ guests · Adult').fill('190');
  await expectAccessible(page);
  await saveDrawer(drawer);
  const [{ rates }] = (await supplier.get(`/products/${tour.id}/price-contracts`)).items;
  expect(
    rates.map(({ guestType, minParty, amount }) => `${amount} ${guestType} ${minParty}`).sort(),
  ).toEqual(['125000 ADULT 1', '17050 CHILD 1', '19000 ADULT 4', '21000 ADULT 1']);
});

test('the timeline shows gaps and overlaps, a contract is copied, and a product duplicated', async ({
  page,
  supplier,
  tour,
  open,
}) => {
  const peak = { name: 'Peak', startDate: '2027-07-01', endDate: '2027-07-31', priority: 5 };
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(tour.packageId, { ADULT: 25_000 }, peak),
  );
  await open('prices');
  const dialog = await openDrawer(page, 'Copy to next season: Summer');
  await field(dialog, 'Change the prices by').fill('12.5');
  await button(dialog, 'Copy').click();
  await expect(
    page.getByRole('figure', { name: 'Seasons from today' }).getByRole('listitem'),
  ).toHaveText([
    '1 Jul 2027 – 31 Jul 2027: Overlap, where the higher priority wins',
    '1 Nov 2027 – 31 Mar 2028: Not covered, so not on sale (Standard)',
  ]);

  await button(await openDrawer(page, 'Duplicate'), 'Duplicate').click();
  await expect(pageHeading(page, `${tour.name} (copy)`)).toContainText('Draft');
  await openSection(page, 'Price contracts');
  await page.getByRole('link', { name: 'Summer 2028' }).click();
  await expect(field(page, 'Standard · Adult')).toHaveValue('225.00');
});

test('the calendar shows each day’s load, and a cell opens its guests, sets its price and capacity, or starts a booking', async ({
  page,
  supplier,
  tour,
  openAs,
}) => {
  await supplier.post('/reservations', booking(tour));
  // A page of products that is no longer there gives way to the last one.
  await openAs(supplier.email, '/calendar?date=2027-05-14&page=2');
  const day = (number) => page.getByRole('button', { name: `, ${number} May 2027:` });
  await expect(page.getByRole('rowheader')).toHaveText([tour.name]);
  await expect(day(14)).toHaveText('2/20 €200');
  await expectAccessible(page);

  await day(13).press('ArrowRight');
  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('link', { name: 'Ayşe Öz' })).toBeVisible();
  await dialog.getByRole('tab', { name: 'Price' }).click();
  for (const price of ['250', '260']) {
    await field(dialog, 'Adult').fill(price);
    await button(dialog, 'Set the day’s price').click();
    await expect(dialog).toContainText(`18 left, from €${price}.00`);
    await expect(field(dialog, 'Adult')).toHaveValue(`${price}.00`);
    await expect(button(dialog, 'Set the day’s price')).toBeEnabled();
  }
  await expectAccessible(page);
  await button(dialog, 'Use the season’s price').click();
  await expect(field(dialog, 'Adult')).toHaveValue('200.00');

  await dialog.getByRole('tab', { name: 'Seats' }).click();
  await field(dialog, 'Capacity').fill('1');
  await button(dialog, 'Set the capacity').click();
  await expect(dialog).toContainText(/2 .*(sold|taken)/);
  await field(dialog, 'Capacity').fill('5');
  await button(dialog, 'Set the capacity').click();
  await expect(dialog).toContainText('5 (set for this departure)');
  await button(dialog, 'Close for sale').click();
  await expect(snackbar(page, 'Reservations that still stand on them: 1')).toBeVisible();
  await button(dialog, 'Reopen').click();
  await expect(dialog.getByRole('link', { name: 'New reservation' })).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await seatsLeft(supplier, tour)).toBe(3);

  const drawer = await openDrawer(page, 'Change departures');
  await choose(drawer, 'Product', tour.name);
  await field(drawer, 'From').fill('10/05/2027');
  await field(drawer, 'To').fill('12/05/2027');
  await button(drawer, 'Apply').click();
  await expect(snackbar(page, 'Departures changed: 3')).toBeVisible();
  await page.goto(`/products/${tour.id}/editor?section=calendar&date=2027-05-12`);
  await page.getByText('Week', { exact: true }).click();
  await expect(page.getByRole('grid').getByRole('button')).toHaveText([
    ...Array(3).fill('0 Closed'),
    '0/20 €200',
    '2/5 €200',
    '0/20 €200',
    '0/20 €200',
  ]);
  await day(14).click();
  await dialog.getByRole('link', { name: 'New reservation' }).click();
  await expect(field(page, 'Product')).toHaveValue(tour.name);
  await expect(field(page, 'Date')).toHaveValue('14/05/2027');
});

test('trying a booking shows each line’s contract, or every reason with its fix', async ({
  page,
  supplier,
  tour,
  open,
}) => {
  const website = { name: 'Web offer', channel: 'WEBSITE' };
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(tour.packageId, { ADULT: 18_000 }, website),
  );
  await open('try');
  await expect(row(page, '2 × Adult')).toContainText('€200.00 · Summer');
  await choose(page, 'Channel', 'Website');
  await expect(row(page, '2 × Adult')).toContainText('€180.00 · Web offer');
  await expect(row(page, 'Total')).toContainText('€360.00');

  await field(page, 'Date').fill('14/12/2027');
  const fixes = page.getByRole('link', { name: 'Fix this' });
  await expect(fixes).toHaveCount(2);
  await page.getByRole('listitem').filter({ hasText: 'price' }).getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'Price contracts' })).toBeVisible();
});

test('removing what a reservation needs is refused, with the list', async ({
  page,
  supplier,
  tour,
  open,
}) => {
  const { reference } = await supplier.post('/reservations', booking(tour));
  await open('guests');
  const dialog = await confirmDelete(page.getByRole('button', { name: /^Delete.*Adult/ }));
  await expect(dialog).toContainText(reference);
  await page.keyboard.press('Escape');

  await openSection(page, 'Quota contracts');
  await page.getByRole('link', { name: 'Daily' }).click();
  await field(page, 'Start time 1').fill('07:00');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toContainText(reference);
  await expect(field(page, 'Start time 1')).toHaveValue('07:00');
});
