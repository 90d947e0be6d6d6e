import { addAdmin, addApplicant } from '../../support/people';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible } from '../support/screen';

test.use({ demo: false });

test('an applicant sees what it may send and store, and approval opens the trials', async ({
  page,
  kervan,
  openAs,
}) => {
  const applicant = await addApplicant(kervan);
  const organization = `/organizations/${applicant.organizationId}`;
  await openAs(applicant.email, organization);
  await expect(page.getByRole('group', { name: 'Invitations by e-mail' })).toContainText('0 of 5');
  await expect(page.getByRole('group', { name: 'Images, documents' })).toContainText(
    '0 MB of 100 MB',
  );
  await expectAccessible(page);

  await page.goto('/imports?kind=subscribers');
  await expect(page.getByText('only an approved organization can send these')).toBeVisible();
  await page.goto('/templates/email?template=enquiry_answer&locale=EN');
  await expect(page.getByText('used only while your organization is approved')).toBeVisible();
  await expect(button(page, 'Send me a trial')).toHaveCount(0);

  await (await addAdmin(kervan)).post(`${organization}/approve`);
  await page.reload();
  await button(page, 'Send me a trial').click();
  await expect(page.getByText('Trial e-mails: 49 of 50 left today.')).toBeVisible();
});
