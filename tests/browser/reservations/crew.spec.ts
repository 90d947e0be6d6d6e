import QRCode from 'qrcode';
import { addLink, addParty, addPublishedRun, linkedPhone } from '../../support/crew';
import { scanVoucherOf } from '../../support/desk';
import { addAdmin, addStaff, addSupplier } from '../../support/people';
import { connectViator } from '../../support/resellers';
import { addTour } from '../../support/tours';
import { viatorBooking, viatorOf } from '../../support/viator';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field } from '../support/screen';

test.use({ demo: false, viewport: { width: 390, height: 844 } });

const date = '2027-04-05';

/** All that the page has put in IndexedDB. */
function keptOn(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('keyval-store'));
    const store = database.transaction('keyval').objectStore('keyval');
    return JSON.stringify(await resultOf(store.getAll()));
  });
}

test('a driver’s phone opens its run with no signal, scans, and merges on reconnecting', async ({
  page,
  context,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier, { quota: { startTimes: ['11:30'] } });
  const book = (name) =>
    addParty(supplier, tour, date, name, {
      time: '11:30',
      contact: { name, phone: { number: '5550001122' } },
    });
  const [filmed, typed, tapped] = [await book('Filmed'), await book('Typed'), await book('Tapped')];
  const user = await addStaff(kervan, supplier, 'DRIVER');
  const run = await addPublishedRun(supplier, [filmed, typed, tapped], { userId: user.id });
  const link = await addLink(supplier, run.driverId, date);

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
  const standing = page.getByRole('status', { name: 'Connection' });
  const party = (name) => page.getByRole('listitem', { name, exact: true });

  await page.goto(`/crew/#${link.token}`);
  await expect(standing).toHaveText('In step · nothing waits');
  await expect(page.getByText('It opens with no signal.')).toBeVisible();
  await expect(page).toHaveURL('/crew/');

  await context.setOffline(true);
  const reloaded = async () => (await page.reload()).headers()['x-request-id'];
  const keptPage = await reloaded();
  await expect(standing).toContainText('No connection · nothing waits');
  await expect(page.getByRole('link', { name: 'Call Typed' })).toHaveAttribute(
    'href',
    'tel:+905550001122',
  );
  await expect(page.getByRole('link', { name: 'Map: Typed’s hotel' })).toHaveAttribute(
    'href',
    /query=Typed/,
  );
  await expect(page.locator('main')).not.toContainText('€');

  await button(page, 'Scan vouchers').click();
  await expect(page.getByRole('status', { name: 'Result of the scan' })).toContainText(
    'Filmed · 2 guests',
  );
  await button(page, 'Stop the camera').click();
  await expect(party('Filmed')).toContainText('Checked in');
  await field(page, 'Name or reference').fill(typed.reference.toLowerCase());
  await expect(party('Tapped')).toBeHidden();
  await button(page, 'Check in 2').click();
  await button(page, 'Clear').click();
  await button(party('Tapped'), 'Guests one by one, and no-shows').click();
  await button(party('Tapped'), 'Adult').first().click();
  await button(party('Tapped'), 'Mark as no-show').click();
  await expect(button(party('Tapped'), 'Undo no-show')).toBeVisible();
  await expectAccessible(page);

  // The server would have given this request an id of its own.
  expect([keptPage, await reloaded()]).toEqual([expect.any(String), keptPage]);
  await expect(standing).toContainText(/No connection · \d+ scans wait/);
  await expect(page.getByText('5 of 6 checked in')).toBeVisible();

  kervan.clock.advance(10 * 60_000);
  const colleague = await linkedPhone(kervan, supplier, run);
  await colleague.send(colleague.scan(filmed));
  await context.setOffline(false);
  await expect(standing).toHaveText('In step · nothing waits');
  await expect(page.getByRole('alert')).toContainText(
    `${filmed.reference} · FilmedChecked in on two devices`,
  );
  const { guests } = await supplier.get(`/reservations/${tapped.id}`);
  expect(guests.map(({ attendance }) => attendance)).toEqual(['CHECKED_IN', 'NO_SHOW']);
  expect(Date.parse(guests[0].attendanceAt)).toBeLessThan(kervan.clock.now().getTime());

  // The office hears of it, and revokes the link. The portal is not the service worker's.
  expect(await keptOn(page)).toContain('Tapped');
  await openAs(supplier.email, `/plan?date=${date}`);
  await expect(
    page.getByRole('alert').filter({ hasText: 'Checked in on two devices' }),
  ).toContainText(filmed.reference);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  await button(page, 'Crew links').click();
  await button(page, 'Make another').click();
  await expect(page.getByRole('link', { name: 'Send by WhatsApp' })).toHaveAttribute(
    'href',
    /wa\.me\/905321112233/,
  );
  await button(page, 'Revoke').click();
  await expect(page.getByText('will not be accepted')).toBeVisible();
  await button(page, 'Revoke').click();
  await expect(page.getByText('No link')).toBeVisible();
  await page.goto('/crew/');
  await expect(page.getByText('Your link no longer works')).toBeVisible();
  expect(await keptOn(page)).not.toContain('Tapped');

  // By sign-in, the run leaves the phone on signing out, and with no signal once the day is over.
  await openAs(user.email, '/access-control');
  await page.getByRole('main').getByRole('link', { name: 'My runs' }).click();
  await expect(standing).toHaveText('In step · nothing waits');
  expect(await keptOn(page)).toContain('Tapped');
  await context.setOffline(true);
  await context.clock.setSystemTime('2027-04-06T01:00:00+03:00');
  await page.reload();
  await expect(page.getByText('No runs on this phone')).toBeVisible();
  expect(await keptOn(page)).not.toContain('Tapped');
  await context.clock.setSystemTime(kervan.clock.now());
  await context.setOffline(false);
  await expect(standing).toHaveText('In step · nothing waits');
  expect(await keptOn(page)).toContain('Tapped');
  await page.goto('/logout');
  await expect(page).toHaveURL('/login');
  expect(await keptOn(page)).not.toContain('Tapped');
});

test('a reseller’s own barcode scans with no signal, and only once', async ({
  page,
  context,
  kervan,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier, { quota: { startTimes: ['11:30'] } });
  const order = {
    BookingReference: '700800900',
    TravelDate: date,
    time: '11:30',
    PickupPoint: 'Inn',
  };
  const viator = viatorOf(kervan, await connectViator(admin, supplier));
  await viator.v1('booking', viatorBooking(tour, order));
  const { items } = await supplier.get('/reservations');
  const run = await addPublishedRun(supplier, items);
  await page.goto(`/crew/#${(await addLink(supplier, run.driverId, date)).token}`);
  const standing = page.getByRole('status', { name: 'Connection' });
  await expect(standing).toHaveText('In step · nothing waits');

  await context.setOffline(true);
  for (const verdict of [/^Checked in.*Noor Haddad/, /^Already checked in/]) {
    await field(page, 'Name or reference').fill('BR-700800900');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status', { name: 'Result of the scan' })).toContainText(verdict);
  }
  await context.setOffline(false);
  await expect(standing).toHaveText('In step · nothing waits');
  const { guests } = await supplier.get(`/reservations/${items[0].id}`);
  expect(guests.map(({ attendance }) => attendance)).toEqual(['CHECKED_IN', 'CHECKED_IN']);
});
