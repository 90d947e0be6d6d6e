import { setRates } from '../../support/cash';
import { addPlace } from '../../support/catalogue';
import { addCode } from '../../support/promo-codes';
import { editSection } from '../../support/desk';
import { addAdmin, addSupplier } from '../../support/people';
import { addPackage, addTour, ADULT, booking, CHILD, INFANT } from '../../support/tours';
import { addTransfer } from '../../support/transfers';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  expectAccessible,
  field,
  pageHeading,
  row,
  snackbar,
} from '../support/screen';

test.use({ demo: false });

test('a booking with cash takes 12 Tab stops, even with packages, times, extras and a pick-up to choose', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier, {
    product: { multiplePackages: true },
    guestTypes: [ADULT, CHILD, INFANT],
    quota: { startTimes: ['06:00', '08:00'] },
  });
  await addPackage(supplier, tour, { name: 'Wide basket', code: 'WIDE' });
  await addPackage(supplier, tour, { name: 'Photos', code: 'PHOTOS', type: 'EXTRA_SERVICE' });
  await supplier.post('/agents', { name: 'Kaya Hotel', commissionRate: 2000 });
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: [{ placeId: (await addPlace(supplier)).id }],
  });
  const contact = { name: 'Işıl Yılmaz', email: 'isil@example.test' };
  await supplier.post('/reservations', booking(tour, { date: '2027-04-06', contact }));
  const { keyboard } = page;
  let stops = 1;
  async function tabTo(target) {
    await expect(target).toBeEnabled();
    await keyboard.press('Tab');
    stops++;
    await expect(target).toBeFocused();
  }

  await openAs(supplier.email, '/reservations/new');
  await expect(field(page, 'Product')).toBeFocused();
  await keyboard.type('sunr');
  await expect(page.getByRole('option')).toHaveAttribute('data-combobox-selected');
  await keyboard.press('Enter');
  await tabTo(field(page, 'Package'));
  await tabTo(field(page, 'Date'));
  await keyboard.type('+2');
  await keyboard.press('ArrowDown');
  await expect(button(page, '7 Apr 2027, 40 left, from €200.00')).toBeFocused();
  await expectAccessible(page);
  await keyboard.press('ArrowLeft');
  await expect(page.locator(':focus')).toHaveText(/6\s*38\s*€200/);
  await keyboard.press('Enter');
  await expect(field(page, 'Date')).toHaveValue('06/04/2027');
  await expect(field(page, 'Date')).toBeFocused();
  await tabTo(page.getByRole('radio', { name: '06:00 18 left' }));
  await keyboard.press('ArrowRight');
  await tabTo(field(page, 'Adult'));
  for (const key of ['2', 'ArrowRight', 'ArrowUp']) await keyboard.press(key);
  await tabTo(field(page, 'Name'));
  await keyboard.type('yilm');
  await expect(page.getByRole('option', { name: /^Işıl Yılmaz/ })).toBeVisible();
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'Enter']) await keyboard.press(key);
  await tabTo(field(page, 'Phone'));
  await keyboard.press('Shift+Tab');
  await expect(field(page, 'Dial code')).toBeFocused();
  await keyboard.press('Tab');
  await tabTo(field(page, 'E-mail'));
  await tabTo(field(page, 'Pick-up or meeting point'));
  await tabTo(button(page, 'More'));
  await tabTo(page.getByRole('radio', { name: 'Not now' }));
  await keyboard.press('ArrowRight');
  await tabTo(button(page, 'Confirm reservation · €560.00'));
  expect(stops).toBe(12);
  await keyboard.press('Enter');
  await keyboard.press('Enter');

  await expect(pageHeading(page, 'Işıl Yılmaz')).toContainText('Confirmed');
  await expect(row(page, 'Payment · Cash')).toContainText('€560.00');
  expect(
    (await supplier.get('/reservations', { q: contact.email, status: 'CONFIRMED' })).items,
  ).toMatchObject([{ date: '2027-04-06', time: '08:00', guestCount: 3, paymentState: 'PAID' }]);
  await addTour(supplier, {
    product: { name: 'Wine tasting' },
    guestTypes: [ADULT],
    prices: { ADULT: 100 },
  });
  await page.getByRole('link', { name: 'Book another for this guest' }).click();
  await choose(page, 'Product', 'Wine');
  await expect(page.getByText('has no such guest type: 1 × Child')).toBeVisible();
  await choose(page, 'Product', 'Sunrise', 'sunr');
  await expect(field(page, 'Child')).toHaveValue('1');
  await expect(field(page, 'E-mail')).toHaveValue(contact.email);

  await addCode(supplier, { code: 'AGAIN' });
  await field(page, 'Date').fill('14/5');
  await page.getByRole('radio', { name: /^06:00/ }).click();
  await button(page, 'More').click();
  await field(page, 'Promo code').fill('again');
  await page.getByRole('radio', { name: 'Cash' }).check();
  await button(page, 'Confirm reservation · €504.00').click();
  await expect(row(page, 'Payment · Cash')).toContainText('€504.00');
});

test('a transfer’s return is filled in the other way round, and paid in lira with change', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  await setRates(supplier);
  const airport = await addPlace(supplier, { content: { EN: { name: 'Airport' } } });
  const [outward, back] = [
    await addTransfer(supplier),
    await addTransfer(supplier, { product: { name: 'To the airport' } }),
  ];
  for (const [transfer, points] of [
    [outward, { transferType: 'MEETING_POINT', meetingPoints: [{ placeId: airport.id }] }],
    [back, { transferType: 'PICK_UP', endPlaceId: airport.id }],
  ]) {
    await editSection(supplier, transfer, 'booking-rules', { questions: ['HOTEL', 'FLIGHT'] });
    await editSection(supplier, transfer, 'points', points);
  }
  const { id, reference } = await supplier.post(
    '/reservations',
    booking(outward, { time: '12:00', hotel: 'Cave Hotel', flight: 'TK1', confirm: true }),
  );

  await openAs(supplier.email, `/reservations/${id}`);
  await page.getByRole('link', { name: 'Book the return trip' }).click();
  await expect(field(page, 'Date')).toBeFocused();
  // Tab is pressed before the day's departures have come.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/departures?*', (route) => released.then(() => route.continue()));
  await page.keyboard.type('20/5');
  await page.keyboard.press('Tab');
  release();
  await expect(field(page, 'Time')).toBeFocused();
  await page.keyboard.type('1500');
  await field(page, 'Flight number').fill('TK2');
  await page.getByRole('radio', { name: 'Another amount' }).check();
  await choose(page, 'Currency', 'TRY');
  await field(page, 'Amount').fill('2000');
  await expect(row(page, 'Change')).toContainText('500.00');
  await expectAccessible(page);
  await button(page, 'Confirm reservation · €30.00').dblclick();

  await expect(snackbar(page, /Give .*500\.00 in change/)).toBeVisible();
  const { items } = await supplier.get('/reservations', { productId: back.id });
  expect(items).toMatchObject([{ date: '2027-05-20', guestCount: 2, paymentState: 'PAID' }]);
  expect(await supplier.get(`/reservations/${items[0].id}`)).toMatchObject({
    hotel: 'Cave Hotel',
    note: `Return of ${reference}: Cave Hotel → Airport`,
  });
});
