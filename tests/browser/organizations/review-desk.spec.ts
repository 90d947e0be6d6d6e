import { addDocumentOf } from '../../support/dealings';
import { editOrganization, summarize } from '../../support/second-thoughts';
import { expect, test } from '../support/fixtures';
import {
  button,
  choose,
  confirmDelete,
  consoleErrors,
  expectAccessible,
  field,
  row,
} from '../support/screen';

const heading = (page, name) => page.getByRole('heading', { level: 1, name });

/** A key works from a moment after its button appears. */
async function pressKey(page, letter) {
  await expect(page.locator(`[aria-keyshortcuts="${letter}"]`)).toBeEnabled();
  await page.keyboard.press(letter.toLowerCase());
}

test('an owner clears the queue by keyboard, with each decision in sight at 1280 px', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = kervan.as('admin@demo.test');
  const { items } = await admin.get('/review-items', { assignedTo: 'NOBODY', pageSize: 50 });
  const [taken] = (await admin.get('/review-items', { assignedTo: 'OTHERS' })).items;
  expect(new Set([...items, taken].map(({ kind }) => kind)).size).toBe(6);

  async function approve({ id, kind, name }) {
    await expect(page).toHaveURL(new RegExp(id));
    await expect(heading(page, name)).toBeVisible();
    const buttons = page.getByRole('region', { name: 'Decision' }).getByRole('button');
    await expect(buttons.last()).toBeInViewport({ ratio: 1 });
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    await expectAccessible(page);
    await pressKey(page, 'A');
    if (kind !== 'ORGANIZATION' && kind !== 'COMPANY_CHANGE') return;
    await expect(page.getByRole('dialog').getByRole('button', { name: /^Approve/ })).toBeFocused();
    await page.keyboard.press('Enter');
  }

  await page.setViewportSize({ width: 1280, height: 720 });
  await openAs('admin@demo.test', '/review-desk');
  await pressKey(page, 'N');
  for (const item of items) await approve(item);

  // Next leaves a colleague's item alone, but it can be opened and taken over.
  await row(page, taken.assignee.name).getByRole('link').click();
  await expect(page.getByText(`${taken.assignee.name} has this item.`)).toBeVisible();
  await expect(page.getByRole('group', { name: 'IBAN' })).toContainText('TR33 0006');
  await choose(page, 'Assignee', 'Nobody');
  await expect(page.getByText('has this item')).toBeHidden();
  await heading(page, taken.name).click();
  await approve(taken);

  await expect(page.getByText('Nothing waits for review.')).toBeVisible();
  const { id } = items.find(({ kind }) => kind === 'LISTING');
  expect((await admin.get(`/listings/${id}`)).status).toBe('CONFIRMED');
});

test('a key approves no text that came after the reading, and a rejection is made of saved reasons', async ({
  page,
  kervan,
  openAs,
}) => {
  const content = kervan.as('content@demo.test');
  const [{ id, name }] = (await content.get('/review-items', { kind: 'LISTING' })).items;
  const listing = await content.get(`/listings/${id}`);
  await openAs('content@demo.test', '/review-desk?kind=LISTING');
  await button(page, 'Next').click();
  await expect(page.getByRole('group', { name: 'Summary' })).toBeVisible();

  await summarize(kervan.as('supplier@demo.test'), { id: listing.productId }, 'Cheaper by phone');
  await pressKey(page, 'A');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Cheaper by phone');
  await expect(button(dialog, 'Approve and show')).toBeDisabled();
  await page.keyboard.press('n');
  await button(dialog, 'Go back').click();
  await expect(dialog).toBeHidden();
  await expect(heading(page, name)).toBeVisible();

  await pressKey(page, 'R');
  await expect(field(dialog, 'Reason')).toBeFocused();
  await page.keyboard.type('Say what a guest can expect.');
  await button(dialog, 'Save this reason').click();
  await expect(button(dialog, 'Say what a guest can expect.')).toBeVisible();
  await button(dialog, 'Please add at least one photo of your own.').click();
  await expectAccessible(page);
  const deletion = await confirmDelete(dialog.getByRole('button', { name: /^Delete Please take/ }));
  await expect(deletion).toBeHidden();
  await expect(dialog).not.toContainText('Please take out');
  await field(dialog, 'I have read the changes').check();
  await button(dialog, 'Reject').click();

  await expect(page).toHaveURL(/review-desk\?kind=LISTING$/);
  expect(await content.get(`/listings/${id}`)).toMatchObject({
    status: 'REJECTED',
    note: 'Say what a guest can expect.\nPlease add at least one photo of your own.',
  });
  await page.goBack();
  await expect(page.getByText('This does not wait for your review')).toBeVisible();
});

test('an assignee follows the bell to a PDF, and neither a second press nor a withdrawal approves a name', async ({
  page,
  kervan,
  openAs,
}) => {
  const admin = kervan.as('admin@demo.test');
  const supplier = kervan.as('supplier@demo.test');
  const organizationId = (await supplier.get('/auth/me')).organization.id;
  const me = await kervan.as('onboarding@demo.test').get('/auth/me');
  const path = `/organizations/${organizationId}`;
  const { name, legalTitle } = await supplier.get(path);
  const company = { ...supplier, organizationId };
  const document = await addDocumentOf(company);
  await admin.put(`/review-items/${document.id}/assignee`, { assigneeId: me.id });
  await editOrganization(company, { name: 'Call +90 532 123 45 67', legalTitle });

  // The headless shell has no viewer, so this goes as far as the frame that the page's policy allows.
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'pdfViewerEnabled', { value: true }),
  );
  const errors = consoleErrors(page);
  await openAs('onboarding@demo.test', '/review-desk');
  await page.getByRole('button', { name: /^Notifications/ }).click();
  await page.getByText(`A review was assigned to you: ${document.organization.name}`).click();
  await expect(page.locator('iframe')).toHaveAttribute('src', /^blob:/);
  await field(page, 'Assignee').focus();
  await pressKey(page, 'A');
  expect(errors).toEqual([]);

  // The queue's filter is of a kind outside this admin's duties, so Next ignores it too.
  await page.goto(`/review-desk/${organizationId}?kind=LISTING`);
  await expect(page.getByRole('group', { name: 'Company name' })).toContainText('Call +90 532');
  await expect(page.getByRole('note')).toContainText('may hold a phone number');
  await field(page, 'Keyboard shortcuts').focus();
  await pressKey(page, 'A');
  await page.keyboard.press('a');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Travellers read the name');
  await expect(dialog).not.toContainText('IBAN');

  const { version } = await supplier.get(path);
  await supplier.post(`${path}/pending-change/withdraw`, { version });
  await button(dialog, 'Approve the change').click();
  await expect(page.getByText('This does not wait for your review')).toBeVisible();
  expect((await supplier.get(path)).name).toBe(name);
  expect((await admin.get(`/documents/${document.id}`)).status).toBe('PENDING_APPROVAL');
  await pressKey(page, 'N');
  await expect(page.getByRole('region', { name: 'Decision' })).toBeVisible();
});
