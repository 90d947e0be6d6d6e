import { addAdmin, addSupplier } from '../../support/people';
import { addTour, booking } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field, openDrawer, snackbar } from '../support/screen';

test.use({ demo: false });

/** The next write loses its reply. With `arrives` off it is held back, and the result sends it late. */
async function loseNext(page, path, { arrives = true } = {}) {
  let lost;
  await page.route(`**/api/v1${path}`, async (route) => {
    if (lost || route.request().method() !== 'POST') return route.fallback();
    lost = route.request();
    if (arrives) await route.fetch();
    await route.abort();
  });
  return () => page.request.fetch(lost);
}

const isUnknown = (scope) => scope.getByText('It is not known whether this went through');

test('the desk’s reply is lost and a field is edited: there is one reservation, and a link to it', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier);
  await openAs(supplier.email, `/reservations/new?productId=${tour.id}&date=2027-05-14`);
  await field(page, 'Adult').fill('2');
  await field(page, 'Name').fill('Li');
  const confirm = page.getByRole('button', { name: /· €400\.00$/ });
  await loseNext(page, '/reservations');
  await confirm.click();
  await expect(isUnknown(page)).toBeVisible();

  await field(page, 'Name').fill('Li Wei');
  await confirm.click();
  const link = page.getByRole('link', { name: 'See what was saved' });
  await expect(link).toBeVisible();
  await expectAccessible(page);
  await confirm.click();
  await link.click();
  const { items } = await supplier.get('/reservations');
  await expect(page).toHaveURL(`/reservations/${items[0].id}`);
  expect(items).toMatchObject([{ name: 'Li' }]);
});

test('a payment is recorded once, whether its first attempt comes late, is repeated, or outlives a reload', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier);
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const path = `/reservations/${id}/tenders`;
  const recorded = async () =>
    (await supplier.get(`/reservations/${id}/payments`)).items.map(({ amount }) => amount / 100);
  const drawer = page.getByRole('dialog');
  async function save(amount) {
    await field(drawer, 'Amount').fill(amount);
    await button(drawer, 'Save').click();
  }
  async function saveAndLose(amount, options?) {
    await openDrawer(page, 'Record a payment');
    const sendLate = await loseNext(page, path, options);
    await save(amount);
    await expect(isUnknown(drawer)).toBeVisible();
    return sendLate;
  }
  await openAs(supplier.email, `/reservations/${id}`);

  const sendLate = await saveAndLose('10', { arrives: false });
  await save('11');
  await expect(drawer).toBeHidden();
  expect([(await sendLate()).status(), await recorded()]).toEqual([409, [11]]);

  await saveAndLose('20');
  await save('20');
  await expect(drawer).toBeHidden();
  expect(await recorded()).toEqual([11, 20]);

  await saveAndLose('30');
  page.on('dialog', (warning) => warning.accept());
  await page.reload();
  await save('30');
  await expect(drawer.getByText('Your earlier attempt went through')).toBeVisible();
  expect(await recorded()).toEqual([11, 20, 30]);
  await button(drawer, 'Send this as well').click();
  await expect(drawer).toBeHidden();
  expect(await recorded()).toEqual([11, 20, 30, 30]);
});

test('a payment that hangs, or cannot be asked about, is not sent again, and stops no other action', async ({
  page,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const tour = await addTour(supplier);
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const path = `/reservations/${id}/tenders`;
  const recorded = async () =>
    (await supplier.get(`/reservations/${id}/payments`)).items.map(({ amount }) => amount / 100);
  const drawer = page.getByRole('dialog');
  async function save(amount) {
    await field(drawer, 'Amount').fill(amount);
    await button(drawer, 'Save').click();
  }
  await openAs(supplier.email, `/reservations/${id}`);

  // The payment arrives, and its reply hangs. The user gives up on the drawer and starts again.
  await openDrawer(page, 'Record a payment');
  let sendReply;
  const hang = async (route) => {
    if (sendReply || route.request().method() !== 'POST') return route.fallback();
    const fetched = route.fetch();
    sendReply = async () => route.fulfill({ response: await fetched });
  };
  await page.route(`**/api/v1${path}`, hang);
  await save('10');
  await expect.poll(recorded).toEqual([10]);
  await button(drawer, 'Cancel').click();
  await button(page, 'Discard changes').click();
  await expect(drawer).toHaveCount(0);
  await openDrawer(page, 'Record a payment');
  await save('11');
  await expect(drawer.getByText('Your earlier attempt went through')).toBeVisible();
  expect(await recorded()).toEqual([10]);
  await sendReply();
  await expect(snackbar(page, 'Saved successfully')).toBeVisible();

  await loseNext(page, path);
  await button(drawer, 'Send this as well').click();
  await expect(isUnknown(drawer)).toBeVisible();
  await loseNext(page, '/idempotency-keys/close', { arrives: false });
  const asked = page.waitForEvent('requestfailed');
  await save('12');
  await asked;
  await expect(button(drawer, 'Save')).toBeEnabled();
  await expect(isUnknown(drawer)).toBeVisible();

  await button(drawer, 'Cancel').click();
  await button(page, 'Discard changes').click();
  await expect(drawer).toHaveCount(0);
  await button(page, 'Cancel reservation').click();
  await button(drawer, 'Cancel reservation').click();
  await expect
    .poll(async () => (await supplier.get(`/reservations/${id}`)).status)
    .toBe('CANCELLED');
  expect(await recorded()).toEqual([10, 11]);
});
