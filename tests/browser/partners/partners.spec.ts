import { expect } from '@playwright/test';
import { resellerOf } from '../../support/octo';
import { addTour } from '../../support/tours';
import { viatorBooking, viatorOf } from '../../support/viator';
import { test } from '../support/fixtures';
import {
  button,
  choose,
  confirmAction,
  expectAccessible,
  field,
  listed,
  openDrawer,
  openTab,
  row,
  saveDrawer,
} from '../support/screen';

test('a manager connects a partner at a net price, and sees its call in the log', async ({
  page,
  kervan,
  openAs,
}) => {
  await openAs('supplier@demo.test', '/partner/connections/new');
  await choose(page, 'Partner', 'Demo Tickets Online');
  await field(page, 'Commission').fill('12.5');
  await choose(page, 'Add a net price for a product', /balloon/, 'balloon');
  await page.getByRole('textbox', { name: /Adult$/ }).fill('150');
  await page.getByRole('button', { name: /^Remove.*Child$/ }).click();
  await button(page, 'Save').click();
  const key = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');
  await expect(page.getByText(`Ends in ${key.slice(-4)}`)).toBeVisible();

  const [balloon] = await resellerOf(kervan, key).call('GET', '/products');
  expect(balloon.options[0].units.map(({ pricingFrom }) => pricingFrom[0].net)).toEqual([
    15_000, 14_000,
  ]);
  await openTab(page, 'Calls');
  await expect(row(page, 'GET /products')).toContainText('200');
  await confirmAction(page, 'Revoke');
  expect((await resellerOf(kervan, key).send('GET', '/products')).body.error).toBe('FORBIDDEN');
});

test('a manager connects Viator and tries it, then sees an update fail and scans Viator’s barcode', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = kervan.as('other@demo.test');
  const tour = await addTour(supplier, { quota: { startTimes: ['11:30'] } });
  await openAs('other@demo.test', '/partner/connections/new');
  await choose(page, 'Partner', 'Viator');
  await expect(field(page, 'Protocol')).toHaveValue('Viator');
  await field(page, 'Commission').fill('25');
  await button(page, 'Save').click();

  const credentials = { supplierId: 2002, key: 'a-key-that-viator-issued' };
  const drawer = await openDrawer(page, 'Enter credentials');
  await field(drawer, 'Supplier id').fill('2002');
  await field(drawer, 'Key').fill(credentials.key);
  await saveDrawer(drawer);
  await expect(page.getByText('Awaiting first call')).toBeVisible();

  await row(page, tour.packageId).getByRole('button', { name: /^Try/ }).click();
  await expect(page.getByRole('dialog')).toContainText(
    /Seats left: 20.*you get €150\.00.*Seats left: 19.*Seats left: 20/,
  );
  await page.keyboard.press('Escape');

  const viator = viatorOf(kervan, credentials);
  const date = '2027-04-05';
  const days = { startDate: date, endDate: date };
  await viator.v2('availability/calendar', { productOptionIds: [tour.packageId], ...days });
  // As long as one of Kervan's own references.
  const order = { BookingReference: '556677', TravelDate: date, time: '11:30' };
  await viator.v1('booking', viatorBooking(tour, order));
  await viator.v1(
    'booking',
    viatorBooking(tour, { ...order, BookingReference: '1', time: '03:00' }),
  );
  await expect
    .poll(async () => (await supplier.get('/connections')).items[0].undelivered)
    .toBeGreaterThan(0);
  await page.reload();
  await expect(page.getByText(/^The last call came on/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'See why' }).click();
  await expect(row(page, 'Availability changed').first()).toContainText('The demo calls nobody');
  await openTab(page, 'Calls');
  await expect(row(page, 'NOT_OPERATING')).toContainText('Failed');

  const [{ id }] = (await supplier.get('/reservations', { q: '556677' })).items;
  await page.goto(`/reservations/${id}`);
  await button(page, 'Cancel reservation').click();
  await expect(page.getByRole('dialog')).toContainText('Viator: Noor Haddad (556677)');

  await page.goto('/check-in');
  await field(page, 'Voucher code').fill('556677');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Noor Haddad · 2 guests')).toBeVisible();
  expect((await supplier.get(`/reservations/${id}`)).guests[0].attendance).toBe('CHECKED_IN');
});

test('a supplier accepts the suggested mappings, and the feed gains a code', async ({
  page,
  openAs,
}) => {
  await openAs('supplier@demo.test', '/partner/product-mapping');
  await expect(row(page, 'P-1002')).toContainText('Suggested: Kekova');
  await expect(row(page, 'P-1001 › STD')).toContainText('Standard flight');
  await page.getByRole('button', { name: /^Accept the suggestions/ }).click();
  await expect(page.getByRole('table').getByText('Unmapped')).toHaveCount(0);
  await button(row(page, 'P-1002'), 'Package').click();
  const drawer = page.getByRole('dialog');
  await field(drawer, 'Partner’s code').fill('LUNCH');
  await field(drawer, 'Partner’s name').fill('Lunch cruise');
  await choose(drawer, 'In Kervan: Package', 'With lunch');
  await saveDrawer(drawer);
  await expect(row(page, 'P-1002 › LUNCH')).toContainText('With lunch');

  await page.goto('/partner');
  await listed(page).first().click();
  await openTab(page, 'Catalogue feed');
  await expect(row(page, 'P-1001')).toContainText('AD, CH');
});
