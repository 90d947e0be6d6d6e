import { readFile } from 'node:fs/promises';
import { picture } from '../../support/catalogue';
import { acceptTerms, textOfPdf } from '../../support/dealings';
import { addAdmin, addSupplier } from '../../support/people';
import { addDraft, addTour } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  confirmAction,
  field,
  openDrawer,
  openTab,
  pageHeading,
  row,
  saveDrawer,
  saveForm,
  snackbar,
} from '../support/screen';

test.use({ demo: false });

const follow = (page, name) => page.locator('main').getByRole('link', { name }).first().click();

test('an admin changes the standard terms and drafts a successor, which the manager accepts and downloads', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  await openAs(admin.email, '/standard-terms');
  await field(page, 'Commission').fill('12.5');
  await saveForm(page);

  const list = `/organizations/${supplier.organizationId}/contract`;
  await page.goto(list);
  await follow(page, 'New contract');
  await expect(field(page, 'Commission')).toHaveValue('12.5');
  await field(page, 'Start date').fill('01/06/2027');
  await button(page, 'Add a category').click();
  await choose(page, 'Category 1', 'Cruises', 'crui');
  await field(page, 'Rate 1').fill('10');
  await button(page, 'Save').click();
  await confirmAction(page, 'Offer');

  await openAs(supplier.email, list);
  await follow(page, 'Read it');
  await expect(page.getByText('Cruises: 10%')).toBeVisible();
  await confirmAction(page, 'Accept');
  await expect(pageHeading(page, 'Contract #2')).toContainText('Accepted');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download PDF').click(),
  ]);
  expect(await textOfPdf(await readFile(await download.path()))).toContain('Commission 12.5%');
  await page.goBack();
  await expect(row(page, 'Contract #1')).toContainText('5 Apr 2027 – 31 May 2027');
});

test('a new rule takes a product off sale, until its licence is uploaded and approved on the review page', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await addTour(supplier);
  await openAs(admin.email, '/documents');
  const rule = await openDrawer(page, 'Add a rule');
  await choose(rule, 'Category', 'Aerial sightseeing', 'aerial');
  await choose(rule, 'Any one of these', 'TÜRSAB');
  await page.keyboard.press('Tab');
  await saveDrawer(rule);

  await openAs(supplier.email, '/documents');
  await expect(page.getByText('1 product is off sale')).toBeVisible();
  await follow(page, 'Upload a document');
  const drawer = page.getByRole('dialog');
  await page.locator('input[type=file]').setInputFiles({
    name: 'scan.png',
    mimeType: 'image/png',
    buffer: await picture().png().toBuffer(),
  });
  await choose(drawer, 'Kind', 'TÜRSAB');
  await button(drawer, 'Send for review').click();
  await expect(field(drawer, 'Number')).toBeFocused();
  await field(drawer, 'Number').fill('A-1234');
  await field(drawer, 'Issuing authority').fill('Bakanlık');
  await field(drawer, 'Issue date').fill('01/02/2027');
  await button(drawer, 'Send for review').click();
  await expect(row(page, 'A-1234')).toContainText('Waiting for review');

  await openAs(admin.email, `/organizations/${supplier.organizationId}`);
  await follow(page, 'TÜRSAB (A-1234)');
  await expect(drawer.getByRole('img', { name: 'TÜRSAB (A-1234)' })).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
  await button(drawer, 'Approve').click();
  await expect(snackbar(page, 'Document approved')).toBeVisible();
  await button(drawer, 'Close').click();
  await expect(page.getByRole('region', { name: 'Licences' })).toContainText('A-1234');
  await openTab(page, 'Documents');
  await expect(row(page, 'A-1234')).toContainText('Approved');
  await expect(page.getByText('off sale')).toBeHidden();
});

test('an admin makes a package and gives it, and the manager sees its limit reached', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await addDraft(supplier);
  await openAs(admin.email, '/saas-packages');
  await follow(page, 'New package');
  const drawer = page.getByRole('dialog');
  await field(drawer, 'Name').fill('Solo');
  await field(drawer, 'Price').fill('1,250.50');
  await field(drawer, 'Products').fill('1');
  await saveDrawer(drawer);
  await expect(row(page, 'Solo')).toContainText('₺1,250.50');

  await page.goto(`/organizations/${supplier.organizationId}/saas-packages`);
  await follow(page, 'Add or change a package');
  await choose(drawer, 'Package', 'Solo');
  await expect(drawer).toContainText('To be charged₺1,250.50');
  await saveDrawer(drawer);

  const seat = { name: 'Seat', type: 'ADD_ON', limits: { staff: 1 } };
  await admin.post('/saas-packages', { ...seat, price: 900, currency: 'EUR', period: 'MONTHLY' });
  await follow(page, 'Add or change a package');
  await choose(drawer, 'Package', 'Solo', 'Solo');
  await expect(drawer).toContainText('already has this package');
  await choose(drawer, 'Package', 'Seat', 'Seat');
  await expect(drawer).toContainText('To be charged€9.00');
  await saveDrawer(drawer);

  await openDrawer(page, 'Change quantity');
  await field(drawer, 'Quantity').fill('3');
  await expect(drawer).toContainText('To be charged€18.00');
  await saveDrawer(drawer);

  await openDrawer(page, 'End');
  await expect(drawer).toContainText('To be credited€27.00');
  await button(drawer, 'End').click();
  await expect(row(page, 'Seat')).toBeHidden();

  await openAs(supplier.email, '/saas-packages');
  await expect(page.getByRole('group', { name: 'Products' })).toContainText(
    /1 of 1.*The limit is reached/,
  );
});

test('a manager rewords an SMS with a live preview, is told of a mistake, and goes back to the default', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  await openAs(supplier.email, '/templates/sms');
  await page.locator('main label', { hasText: 'German' }).click();
  await follow(page, 'Reminder before the start');
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('Erinnerung an K7M2PD');

  await field(page, 'Body').fill('Hallo {{ nmae }}');
  await expect(preview).toContainText('This message has no variable “nmae”');
  await field(page, 'Body').fill('Hallo ');
  await button(page, 'Reference').click();
  await expect(preview).toContainText(/Hallo K7M2PD.*About 1 SMS part/);
  await saveForm(page);
  await expect(pageHeading(page, 'Reminder')).toContainText('Your own');
  await button(page, 'Send me a trial').click();
  await expect(snackbar(page, 'the trial was not sent')).toBeVisible();
  await confirmAction(page, 'Restore the default');
  await expect(field(page, 'Body')).toHaveValue(/^Erinnerung/);

  await openAs(admin.email, '/templates/email?template=password_reset');
  await field(page, 'Subject').fill('For ');
  await button(page, 'Recipient’s name').click();
  await expect(preview).toContainText('For Ayşe Demo');
  await saveForm(page);
  await page.goto('/outbox?channel=SMS');
  await expect(row(page, 'Hallo K7M2PD')).toContainText('Not sent');
});
