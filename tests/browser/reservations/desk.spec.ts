import { readFile } from 'node:fs/promises';
import QRCode from 'qrcode';
import { addPlace } from '../../support/catalogue';
import { acceptTerms, textOfPdf } from '../../support/dealings';
import { addListedTour, editSection, scanVoucherOf } from '../../support/desk';
import { addAdmin, addStaff, addSupplier } from '../../support/people';
import { addPackage, booking, priceInput } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  confirmDelete,
  expectAccessible,
  field,
  listed,
  openDrawer,
  pageHeading,
  row,
  saveDrawer,
} from '../support/screen';

test.use({ demo: false });

async function openShop(kervan, options?) {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  return { supplier, tour: await addListedTour(supplier, admin, options) };
}

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (
    let presses = 0;
    presses < 20 && !(await target.evaluate((element) => element === document.activeElement));
    presses++
  )
    await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
}

test('a reservation is taken by keyboard alone, on the next free departure, with a pick-up and an overridden price', async ({
  page,
  kervan,
  openAs,
}) => {
  const { supplier, tour } = await openShop(kervan, { quota: { capacity: 3 } });
  const hotel = await addPlace(supplier, { content: { EN: { name: 'Cave Hotel' } } });
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: [{ placeId: hotel.id, minutesBefore: 45 }],
  });
  await supplier.post('/reservations', booking(tour, { confirm: true }));
  const typeInto = async (label, text) => {
    await tabTo(page, field(page, label));
    await page.keyboard.type(text);
  };

  await openAs(supplier.email, '/reservations/new');
  await typeInto('Product', 'sunr');
  await expect(page.getByRole('option', { name: 'Sunrise' })).toHaveAttribute(
    'data-combobox-selected',
  );
  await page.keyboard.press('Enter');
  await typeInto('Date', '14/05/2027');
  await typeInto('Adult', '2');
  await expect(page.getByText('only 1 is left')).toBeVisible();
  await button(page, '15 May 2027, 06:00').press('Enter');
  await expect(page.getByText('Takes 2 of the 3 left')).toBeVisible();
  await typeInto('Name', 'Li');
  await typeInto('Pick-up or meeting point', 'cave');
  await page.keyboard.press('Enter');
  await tabTo(page, button(page, 'More'));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('switch', { name: 'Override the price' }));
  await page.keyboard.press('Space');
  await typeInto('New total', '350');
  await typeInto('Reason for the price', 'Regular');
  await expect(button(page, 'Confirm reservation · €350.00')).toBeVisible();
  await page.keyboard.press('Enter');

  await expect(pageHeading(page, 'Li')).toContainText('Confirmed');
  await expect(page.getByText('Cave Hotel, 15 May 2027, 05:15')).toBeVisible();
  await expect(row(page, 'Price override')).toContainText('Regular-€50.00');
});

test('a child who was moved across a birthday keeps an add-on when other extras change', async ({
  page,
  kervan,
  openAs,
}) => {
  const { supplier, tour } = await openShop(kervan);
  const lunch = await addPackage(supplier, tour, { name: 'Lunch', code: 'LUNCH', type: 'ADD_ON' });
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(lunch.id, { ADULT: 2000, CHILD: 1000 }, { name: 'Lunch' }),
  );
  const { id, version } = await supplier.post(
    '/reservations',
    booking(tour, {
      guests: [{ type: 'ADULT' }, { birthDate: '2015-05-15' }],
      extras: [{ packageId: lunch.id, guestType: 'CHILD', quantity: 1 }],
      confirm: true,
    }),
  );
  await supplier.post(`/reservations/${id}/changes`, {
    version,
    departure: { packageId: tour.packageId, date: '2027-05-15', time: '06:00' },
  });
  await openAs(supplier.email, `/reservations/${id}`);

  const drawer = await openDrawer(page, 'Edit guests and extras');
  await expect(field(drawer, 'Lunch · Child')).toHaveValue('1');
  await field(drawer, 'Lunch · Adult').fill('1');
  await expect(row(drawer, 'Charged afterwards')).toContainText('€390.00');
  await saveDrawer(drawer);
  expect((await supplier.get(`/reservations/${id}`)).charged).toBe(39_000);
});

test('a reservation is paid, enlarged, moved, partly cancelled and refunded, and then found in a saved view', async ({
  page,
  kervan,
  openAs,
}) => {
  const { supplier, tour } = await openShop(kervan);
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  await supplier.post('/reservations', booking(tour, { contact: { name: 'Other' } }));
  await openAs(supplier.email, `/reservations/${id}`);
  const payments = page.getByRole('region', { name: 'Payments' });

  let drawer = await openDrawer(page, 'Edit guests and extras');
  await button(drawer, 'Add a guest').click();
  await field(drawer, 'Guest’s name').last().fill('Zofia');
  await expect(row(drawer, 'Charged afterwards')).toContainText('€600.00');
  await expectAccessible(page);
  await saveDrawer(drawer);

  drawer = await openDrawer(page, 'Edit contact and pick-up');
  await field(drawer, 'E-mail').fill('ayse@example.test');
  await choose(drawer, 'Guest’s language', 'Turkish');
  await saveDrawer(drawer);

  await saveDrawer(await openDrawer(page, 'Record a payment'));
  await expect(row(payments, 'Left to pay')).toContainText('€0.00');

  drawer = await openDrawer(page, 'Move');
  await field(drawer, 'Date').fill('07/04/2027');
  await expect(row(drawer, 'Charged afterwards')).toContainText('€600.00');
  await button(drawer, 'Move').click();
  await expect(page.getByRole('region', { name: 'Trip' })).toContainText('7 Apr 2027, 06:00');
  await page.getByText('Reservation changed').click();
  await expect(page.getByText('Ekteki bilet öncekinin yerine geçer')).toBeVisible();

  drawer = await openDrawer(page, 'Cancel reservation');
  await expect(row(drawer, 'Refund due')).toContainText('€300.00');
  for (const name of ['Guest 1', 'Guest 2']) await drawer.getByRole('checkbox', { name }).uncheck();
  await expect(row(drawer, 'Refund due')).toContainText('€100.00');
  await expectAccessible(page);
  await button(drawer, 'Cancel 1 guest').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Zofia' })).toContainText('Cancelled');

  await saveDrawer(await openDrawer(page, 'Record a refund'));
  await expect(row(payments, 'Refund · Cash')).toContainText('€100.00');
  drawer = await openDrawer(page, 'Ledger');
  await expect(row(drawer, 'Supplier’s cash').last()).toContainText('€100.00');
  await button(drawer, 'Close').click();

  await button(page, 'Write a note').click();
  await field(page, 'Write a note').fill('Afraid of <heights>');
  await button(page, 'Add the note').click();
  await expect(page.getByRole('region', { name: 'Notes' }).getByText('Deniz Kaya')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Voucher').click(),
  ]);
  expect(await textOfPdf(await readFile(await download.path()))).toContain('Toplam €500,00');

  await page.getByRole('navigation').getByRole('link', { name: 'Reservations' }).click();
  await button(page, 'More filters').click();
  await choose(page, 'Payment', /^Paid/);
  drawer = await openDrawer(page, 'Save this view');
  await field(drawer, 'Name').fill('Settled');
  await saveDrawer(drawer);
  await page.goto('/reservations');
  await expect(listed(page)).toHaveCount(2);
  await page.getByRole('link', { name: 'Settled' }).click();
  await expect(listed(page)).toHaveText(['Ayşe Öz']);
  await confirmDelete(button(page, 'Delete Settled'));
  await expect(page.getByRole('link', { name: 'Settled' })).toBeHidden();
});

test('a guide on a phone taps names, scans with a hand scanner and with the camera, and sees no price', async ({
  page,
  kervan,
  openAs,
}) => {
  const { supplier, tour } = await openShop(kervan, { quota: { startTimes: ['11:00'] } });
  const reserve = (name, date = '2027-04-05') =>
    supplier.post(
      '/reservations',
      booking(tour, { date, time: '11:00', confirm: true, contact: { name } }),
    );
  const [scanned, filmed, tomorrows] = [
    await reserve('Scanned'),
    await reserve('Filmed'),
    await reserve('Early', '2027-04-06'),
  ];
  await reserve('Tapped');

  // The far end of the camera's wire: a stream that shows the voucher's code.
  await page.addInitScript(
    (picture) => {
      navigator.mediaDevices.getUserMedia = async () => {
        const image = Object.assign(new Image(), { src: picture });
        await image.decode();
        const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 480 });
        setInterval(() => canvas.getContext('2d').drawImage(image, 0, 0, 480, 480), 100);
        return canvas.captureStream();
      };
    },
    await QRCode.toDataURL(await scanVoucherOf(supplier, filmed), { scale: 12 }),
  );
  await page.setViewportSize({ width: 390, height: 844 });
  await openAs((await addStaff(kervan, supplier, 'GUIDE')).email, '/manifest');

  const tapped = page.getByRole('listitem', { name: 'Tapped' });
  await button(tapped, '1 · Adult').click();
  await expect(page.getByText('1 of 6 checked in')).toBeVisible();
  await button(tapped, 'Mark as no-show').click();
  await expect(button(tapped, '2 · Adult · No-show')).toBeVisible();
  await tapped.getByText('Tapped').click();
  await expect(page.getByText('2 of 6 checked in')).toBeVisible();
  await expect(tapped).toContainText('Balance open');
  await expect(page.locator('main')).not.toContainText('€');

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('banner').or(button(page, 'PDF'))).toHaveCount(0);
  await expect(tapped).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  await page.getByRole('link', { name: 'Scan vouchers' }).click();
  await expect(field(page, 'Voucher code')).toBeFocused();
  const verdict = page.locator('main').getByRole('status').first();
  for (const [reservation, words] of [
    [scanned, /^Checked inScanned/],
    [scanned, /^Already checked in.*Already in since 10:\d\d: 2 × Adult/],
    [tomorrows, /^For another day.*6 Apr 2027/],
  ]) {
    await page.keyboard.type(`${await scanVoucherOf(supplier, reservation)}\n`);
    await expect(verdict).toHaveText(words);
  }
  await button(page, 'Use the camera').click();
  await expect(verdict).toHaveText(/^Checked inFilmed/);
  await expectAccessible(page);

  await expect(field(page, 'Voucher code')).not.toHaveAttribute('inputmode');
  await field(page, 'Voucher code').fill(`#${tomorrows.reference.toLowerCase()}`);
  await button(page, 'Check').click();
  await expect(page.getByRole('listitem', { name: 'Early' })).toBeVisible();
});

test('on a phone, typing replaces a prefilled amount, and a new pick-up time asks about booked guests', async ({
  page,
  kervan,
  openAs,
}) => {
  const { supplier, tour } = await openShop(kervan);
  const hotel = await addPlace(supplier);
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: [{ placeId: hotel.id, minutesBefore: 45 }],
  });
  const { id } = await supplier.post(
    '/reservations',
    booking(tour, { confirm: true, pickUpPlaceId: hotel.id }),
  );
  await page.setViewportSize({ width: 390, height: 844 });
  await openAs(supplier.email, `/reservations/${id}`);

  const drawer = await openDrawer(page, 'Record a payment');
  await expect(field(drawer, 'Amount')).toBeFocused();
  await page.keyboard.type('50');
  await expect(field(drawer, 'Amount')).toHaveValue('50');
  await field(drawer, 'Amount').clear();
  await button(drawer, 'Save').click();
  const snackbar = page.getByRole('alert').filter({ hasText: 'Please fill in all fields' });
  const [above, below] = [await snackbar.boundingBox(), await button(drawer, 'Save').boundingBox()];
  expect(above.y + above.height).toBeLessThan(below.y);
  await field(drawer, 'Amount').fill('€50');
  await saveDrawer(drawer);

  await page.goto(`/products/${tour.id}/editor?section=points`);
  await field(page, 'Minutes before the start').click();
  await page.keyboard.type('60');
  const dialog = await openDrawer(page, 'Save');
  await expect(dialog).toContainText('05:15 → 05:00');
  await expectAccessible(page);
  await button(dialog, 'Move them and tell the guests').click();
  await expect(page.getByText('Edited successfully')).toBeVisible();
  expect((await supplier.get(`/reservations/${id}`)).pickUp.at).toBe('2027-05-14T02:00:00.000Z');
});
