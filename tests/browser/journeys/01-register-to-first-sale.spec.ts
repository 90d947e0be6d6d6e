import { addAdmin } from '../../support/people';
import {
  addLicense,
  APPLICANT,
  fillAccount,
  fillCompany,
  fillContact,
  nextTo,
  submitAsManager,
} from '../registration/steps';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  confirmAction,
  field,
  openDrawer,
  openSection,
  openSetting,
  pageHeading,
  row,
  saveDrawer,
} from '../support/screen';

test.use({ demo: false });

const EMAIL = APPLICANT.email;

async function fillSeason(drawer, name) {
  await field(drawer, 'Name').fill(name);
  await field(drawer, 'Start date').fill('01/04/2027');
  await field(drawer, 'End date').fill('31/10/2027');
}

test('journey 1: from registration to the first sale', async ({ page, kervan, openAs }) => {
  const admin = await addAdmin(kervan);
  const main = page.getByRole('main');

  await test.step('a supplier registers', async () => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Register your organization' }).click();
    await fillAccount(page);
    await nextTo(page, 'Account/Company Info');
    await fillCompany(page);
    await nextTo(page, 'Executive Responsible Manager');
    await fillContact(page, { phone: '532123456' });
    await button(page, 'Next').click();
    await expect(page.getByText('Phone number must be 10 digit.')).toBeVisible();
    await field(page, 'Phone').fill('0532 123 45 67');
    await nextTo(page, 'Personal');
    const dialog = await submitAsManager(page);
    await expect(dialog).toContainText('12 Apr 2027, 10:00');
    await dialog.getByRole('link', { name: 'Get started' }).click();
    await expect(main).toContainText('Your registration is being reviewed');
  });

  await test.step('an admin rejects it with a reason', async () => {
    kervan.clock.set('2027-04-07T11:00+03:00');
    await openAs(admin.email, '/');
    await page.getByRole('link', { name: 'Organizations to review 1' }).click();
    await expect(row(page, 'Peri Balloons')).toContainText('12 Apr 2027, 10:00');
    await page.getByRole('link', { name: 'Peri Balloons' }).click();
    await expect(main).toContainText('+90 532 123 45 67');
    await confirmAction(page, 'Reject', 'Please add your TÜRSAB licence.');
  });

  await test.step('the supplier finds its data kept, corrects it and submits again', async () => {
    kervan.clock.set('2027-04-08T10:00+03:00');
    await openAs(EMAIL, '/');
    await expect(main).toContainText('Please add your TÜRSAB licence.');
    await page.getByRole('link', { name: 'Open the organization' }).click();
    const drawer = await openDrawer(page, 'Edit');
    await expect(field(drawer, 'Tax office')).toHaveValue('Ürgüp Vergi Dairesi');
    await addLicense(drawer);
    await saveDrawer(drawer);
    await confirmAction(page, 'Submit for review');
    await expect(main).toContainText('Review due by 15 Apr 2027, 10:00');
  });

  await test.step('the admin approves, and each step’s e-mail is in the outbox', async () => {
    await openAs(admin.email, '/organizations');
    await page.getByRole('link', { name: 'Peri Balloons' }).click();
    await expect(main).toContainText('TÜRSAB · A-4821');
    await confirmAction(page, 'Approve');
    await openSetting(page, 'Outbox');
    await expect(row(page, 'We have received your application')).toHaveCount(2);
    await expect(row(page, 'Peri Balloons is approved')).toContainText('Not sent');
    await page.getByRole('link', { name: 'needs changes' }).click();
    await expect(page.getByRole('article')).toContainText('Please add your TÜRSAB licence.');
  });

  await test.step('a tour saved with no status is a draft', async () => {
    await openAs(EMAIL, '/products');
    await page.getByRole('link', { name: 'New product' }).first().click();
    await field(page, 'Name').fill('Sunrise balloon flight');
    await field(page, 'Code').fill('sunrise');
    await choose(page, 'Category', 'Aerial sightseeing', 'aerial');
    await choose(page, 'Destination', 'Nevşehir', 'nevsehir');
    await button(page, 'Save').click();
    await expect(pageHeading(page, 'Sunrise balloon flight')).toContainText('Draft');

    await openSection(page, 'Guest Detail');
    await saveDrawer(await openDrawer(page, 'Add guest type'));
    await openSection(page, 'Packages');
    let drawer = await openDrawer(page, 'Add package');
    await field(drawer, 'Name').fill('Standard');
    await field(drawer, 'Code').fill('STD');
    await saveDrawer(drawer);
    await button(row(page, 'Standard'), 'Publish').click();
    await expect(row(page, 'Standard')).toContainText('Published');

    await openSection(page, 'Quota contracts');
    drawer = await openDrawer(page, 'Add quota contract');
    await fillSeason(drawer, 'Daily');
    await field(drawer, 'Start time 1').fill('6');
    await field(drawer, 'Capacity').fill('20');
    await saveDrawer(drawer);
  });

  await test.step('it is published only once it has a price, and is submitted', async () => {
    await button(page, 'Publish').click();
    await expect(page.getByRole('dialog')).toContainText('It needs a price');
    await page.getByRole('dialog').getByRole('link', { name: 'Fix this' }).click();
    const drawer = await openDrawer(page, 'Add price contract');
    await fillSeason(drawer, 'Summer');
    await field(drawer, 'Standard · Adult').fill('200');
    await saveDrawer(drawer);
    await button(page, 'Publish').click();
    await confirmAction(page, 'Submit to marketplace');
    await expect(pageHeading(page, 'Sunrise balloon flight')).toContainText('Awaiting review');
  });

  await test.step('the admin approves it and shows it', async () => {
    await openAs(admin.email, '/sales-channels/marketplace/products');
    await confirmAction(row(page, 'SUNRISE'), 'Approve');
    await button(row(page, 'SUNRISE'), 'Show').click();
    await expect(row(page, 'SUNRISE')).toContainText('Shown');
    expect((await admin.get('/listings')).items).toMatchObject([{ status: 'CONFIRMED' }]);
  });

  async function startReservation() {
    await page.getByRole('navigation').getByRole('link', { name: 'Reservations' }).click();
    await page.getByRole('link', { name: 'New reservation' }).first().click();
    await choose(page, 'Product', 'Sunrise balloon flight');
    await field(page, 'Date').fill('14/05/2027');
    return page.getByRole('radio', { name: /^06:00/ });
  }

  await test.step('a reservation for two takes two seats, and gives them back', async () => {
    await openAs(EMAIL, '/');
    await expect(await startReservation()).toContainText('20 left');
    await field(page, 'Adult').fill('2');
    await expect(row(page, '2 × Adult')).toContainText('€200.00 · Summer');
    await expect(row(page, 'Total')).toContainText('€400.00');
    await field(page, 'Name').fill('Ayşe Öz');
    await button(page, 'More').click();
    await page.getByRole('radio', { name: 'Only hold the seats' }).check();
    await button(page, 'Hold the seats · €400.00').click();
    await expect(pageHeading(page, 'Ayşe Öz')).toContainText('On hold');
    await button(page, 'Confirm').click();
    await expect(pageHeading(page, 'Ayşe Öz')).toContainText('Confirmed');
    const reservation = page.url();

    await page.goto('/access-control');
    await expect(await startReservation()).toContainText('18 left');
    await page.goto(reservation);
    await confirmAction(page, 'Cancel reservation');
    await expect(pageHeading(page, 'Ayşe Öz')).toContainText('Cancelled');
    await page.goto('/access-control');
    await expect(await startReservation()).toContainText('20 left');
  });
});
