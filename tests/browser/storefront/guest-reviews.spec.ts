import { GUEST_TEXTS } from '../../../src/shared/guest-texts/catalogues';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, field, row } from '../support/screen';

test('a guest reviews without JavaScript, the supplier answers, and an admin hides the answer', async ({
  browser,
  page,
  kervan,
  openAs,
}) => {
  const supplier = kervan.as('supplier@demo.test');
  const [{ body }] = await kervan.sql(
    `select body from outbox where kind = 'guest_review_request' and organization_id = $1
      and reservation_id not in (select reservation_id from guest_reviews) limit 1`,
    [(await supplier.get('/auth/me')).organization.id],
  );
  const words = GUEST_TEXTS.EN.guestReviews;
  const phone = await browser.newPage({
    javaScriptEnabled: false,
    viewport: { width: 390, height: 844 },
  });
  await phone.goto(
    /\/s\/_\S+/.exec(body)[0].replace(/(.*)\/\w\w\/review/, `${kervan.url}$1/en/review`),
  );
  await phone.getByRole('radio', { name: '2 stars out of 5' }).check();
  await phone.getByLabel(words.yourText).fill('The bus was <late>.');
  await button(phone, words.send).click();
  await expect(phone.getByRole('status')).toHaveText(words.thanks);

  await openAs('supplier@demo.test', '/guest-reviews');
  await row(page, 'The bus was <late>.').getByRole('link').first().click();
  const drawer = page.getByRole('dialog');
  await field(drawer, 'Answer').fill('We are sorry.');
  await expectAccessible(page);
  const address = page.url();
  await button(drawer, 'Publish answer').click();
  await expect(row(page, 'The bus was <late>.')).toContainText('Answered');
  await phone.reload();
  await expect(phone.getByRole('article')).toContainText('We are sorry.');

  await openAs('content@demo.test', address);
  await button(page, 'Hide answer').click();
  const question = page.getByRole('dialog', { name: /^Hide answer/ });
  await field(question, 'Reason').fill('Not an answer');
  await button(question, 'Hide answer').click();
  await expect(button(page, 'Show answer')).toBeVisible();
  await phone.reload();
  await expect(phone.getByRole('article')).not.toContainText('We are sorry.');
  await phone.close();
});
