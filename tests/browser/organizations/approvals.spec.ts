import { picture, upload } from '../../support/catalogue';
import { addDocumentOf, D2, documentForm } from '../../support/dealings';
import { connectPartner } from '../../support/octo';
import { addAdmin, addSupplier } from '../../support/people';
import { editOrganization, IBANS, offerAgain, summarize } from '../../support/second-thoughts';
import { addTour, priceInput } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import {
  button,
  expectAccessible,
  field,
  openDrawer,
  pageHeading,
  row,
  saveDrawer,
  snackbar,
} from '../support/screen';

test.use({ demo: false });

const returnToTab = (page) =>
  page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
const change = (dialog, label) => dialog.getByRole('group', { name: label, exact: true });
const haveRead = (dialog) => field(dialog, 'I have read the changes');

test('a contract that is offered again while Accept is open is accepted only once the change is read', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  const { id } = await offerAgain(admin, supplier, { commissionRate: 1250 });
  await openAs(supplier.email, `/organizations/${supplier.organizationId}/contract/${id}/editor`);
  await button(page, 'Accept').click();
  const dialog = page.getByRole('dialog');
  const accept = button(dialog, 'Accept');
  await expect(accept).toBeEnabled();

  await offerAgain(admin, supplier, { commissionRate: 3000 });
  await returnToTab(page);
  await expect(change(dialog, 'Commission')).toContainText('Before12.5%Now30%');
  await expect(accept).toBeDisabled();
  await expectAccessible(page);
  await button(dialog, 'Go back').click();
  await expect(dialog).toBeHidden();
  await button(page, 'Accept').click();
  await haveRead(dialog).check();

  // With no refetch, it is the server that refuses.
  await offerAgain(admin, supplier, { commissionRate: 3500 });
  await accept.click();
  await expect(change(dialog, 'Commission')).toContainText('Before30%Now35%');
  await expect(accept).toBeDisabled();
  expect((await supplier.get(`/contracts/${id}`)).status).toBe('OFFERED');

  await haveRead(dialog).check();
  await accept.click();
  await expect(pageHeading(page, 'Contract #1')).toContainText('In force');
});

test('an admin is shown a changed IBAN and a changed listing, but not their own edit', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  const dialog = page.getByRole('dialog');
  await editOrganization(supplier, { iban: IBANS[0] });
  await openAs(admin.email, `/organizations/${supplier.organizationId}`);
  await expect(page.getByText('TR33 0006').first()).toBeVisible();
  await editOrganization(supplier, { iban: IBANS[1] });
  await returnToTab(page);
  await expect(page.getByText('TR32 0010').first()).toBeVisible();
  await field(await openDrawer(page, 'Edit'), 'Tax number').fill('4540536921');
  await saveDrawer(dialog);
  await page
    .getByRole('status')
    .getByRole('button', { name: /^Approve/ })
    .click();
  await expect(dialog.getByRole('group')).toHaveText([/BeforeTR33 0006.*NowTR32 0010/]);

  const tours = [await addTour(supplier), await addTour(supplier)];
  for (const { id } of tours) await supplier.post('/listings', { productId: id });
  await page.goto('/sales-channels/marketplace/products');
  await page.getByRole('checkbox', { name: 'Select all on this page' }).check();
  await summarize(supplier, tours[0], 'Cheaper by phone');
  await button(page, 'Approve (2)').click();
  await expect(dialog).toContainText('There is no photo');
  await button(dialog, 'Approve (2)').click();
  await expect(change(dialog, 'Summary (English)')).toContainText('NowCheaper by phone');
  await haveRead(dialog).check();
  await button(dialog, 'Approve (1)').click();
  await expect(snackbar(page, 'Approved for the marketplace')).toBeVisible();
  await expect(row(page, 'Ready for marketplace')).toHaveCount(2);
});

test('a reviewer is shown a document’s new date, and a new file of the same name', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  const { id, version } = await addDocumentOf(supplier, { ...D2, expirationDate: '2028-01-01' });
  await openAs(admin.email, `/documents?document=${id}`);
  await expect(field(page, 'Valid through')).toHaveValue('01/01/2028');

  const changed = { ...D2, expirationDate: '2038-01-01', version: String(version) };
  await supplier.send('PUT', `/documents/${id}/file`, { raw: documentForm(changed, '%PDF-1.6') });
  await returnToTab(page);
  await expect(field(page, 'Valid through')).toHaveValue('01/01/2038');
  await button(page, 'Approve').click();
  const dialog = page.getByRole('dialog', { name: /^Approve/ });
  await expect(dialog.getByRole('group')).toHaveText([
    /Before1 Jan 2028Now1 Jan 2038/,
    /NowA new file, belge.pdf/,
  ]);
  await haveRead(dialog).check();
  await button(dialog, 'Approve').click();
  await expect.poll(async () => (await admin.get(`/documents/${id}`)).status).toBe('APPROVED');
});

test('publishing shows a colleague’s price and image, and accepting shows a row that arrived', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = await addAdmin(kervan);
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier);
  const path = `/products/${tour.id}`;
  await supplier.post(`${path}/unpublish`);
  const dialog = page.getByRole('dialog');

  await openAs(supplier.email, `${path}/editor?section=media`);
  await page.locator('input[type=file]').setInputFiles({
    name: 'own.png',
    mimeType: 'image/png',
    buffer: await picture().png().toBuffer(),
  });
  await expect(page.getByText('1. own.png')).toBeVisible();
  const { id, version } = tour.priceContract;
  await supplier.put(`/price-contracts/${id}`, {
    ...priceInput(tour.packageId, { ADULT: 2000 }),
    version,
  });
  await upload(supplier, path, await picture({ width: 80 }).png().toBuffer());
  await button(page, 'Publish').click();
  await expect(change(dialog, 'Price contract')).toContainText(/Before.*€200.00.*Now.*€20.00/s);
  await expect(change(dialog, 'Image')).toHaveCount(1);
  await haveRead(dialog).check();
  await button(dialog, 'Publish').click();
  await expect(pageHeading(page, tour.name)).toContainText('Published');

  const { partner } = await connectPartner(admin, supplier);
  const addCode = (code) =>
    supplier.post('/mappings', { code, name: tour.name, partnerId: partner.id, kind: 'PRODUCT' });
  await addCode('P1');
  await page.goto('/partner/product-mapping');
  await expect(row(page, 'P1')).toContainText('Suggested');
  await addCode('P2');
  await returnToTab(page);
  await button(page, 'Accept the suggestions on this page (2)').click();
  await expect(change(dialog, 'Partner’s code')).toHaveText([/NowP2$/]);
  await expect(dialog.getByRole('button', { name: /^Accept/ })).toBeDisabled();
});
