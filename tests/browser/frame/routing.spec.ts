import { smtpMailer } from '../../../src/server/providers/mail/smtp';
import { startMailServer } from '../../support/mail-server';
import { expect, test } from '../support/fixtures';
import { button, expectAccessible, row, signIn, stored } from '../support/screen';

test.use({ sharesKervan: true });

const ADMIN = 'admin@demo.test';
const SUPPLIER = 'supplier@demo.test';

const title = (page) => page.getByRole('heading', { level: 1 });

test('the root leads an admin to the launch page, a client home, and anyone else to sign in with the query kept', async ({
  page,
  openAs,
}) => {
  await page.goto('/?from=fair&n=1');
  await expect(page).toHaveURL('/login?from=fair&n=1');
  await openAs(SUPPLIER, '/');
  await expect(page).toHaveURL('/access-control');
  await expect(page.getByRole('table', { name: 'Today’s departures' })).toContainText('Kekova');

  await openAs(ADMIN, '/');
  const counts = page.getByRole('region', { name: 'Work waiting' }).getByRole('link');
  await expect(counts.first()).toHaveText('Reviews overdue 1');
  await expect(counts.filter({ hasText: / 0$/ })).toHaveCount(0);
  await page.getByRole('button', { name: /^Show all/ }).click();
  await expect(counts.last()).toHaveText('Failed jobs 0');
  await counts.first().click();
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['Demo Boğaziçi Rehberlik']);
});

test('a page that needs a user asks for one and then opens, but only on this origin', async ({
  page,
  openAs,
}) => {
  await page.goto('/reservations?status=CONFIRMED');
  await signIn(page, SUPPLIER);
  await expect(page).toHaveURL('/reservations?status=CONFIRMED');

  await openAs(null, '/api/login?to=//elsewhere.invalid&n=1');
  await expect(page).toHaveURL('/login?n=1');
  await page.goto('/login?to=//elsewhere.invalid');
  await signIn(page, SUPPLIER);
  await expect(page).toHaveURL('/access-control');
});

test('guards keep clients from admins’ pages, and the signed-in from those for guests', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, '/test');
  await expect(page).toHaveURL('/not-authorized');
  for (const path of ['/forgot-password', '/login', '/register']) {
    await page.goto(path);
    await expect(page).toHaveURL('/access-control');
  }
  for (const path of ['/not-authorized', '/pages/misc/not-authorized']) {
    await openAs(null, path);
    await expect(title(page)).toHaveText('You are not authorized');
  }
});

test('the two old addresses lead to the profile tab and the account tab', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, '/pages/user-profile');
  await expect(page.getByRole('region', { name: 'Profile' })).toBeVisible();
  await page.goto('/pages/account-settings');
  await expect(page.getByRole('region', { name: 'E-mail address' })).toBeVisible();
});

test('an unknown route, a malformed id and another organization’s record are all not found', async ({
  page,
  kervan,
  openAs,
}) => {
  const [theirs] = (await kervan.as('other@demo.test').get('/reservations')).items;
  for (const path of ['/no/such/page', '/products/7/editor', `/reservations/${theirs.id}`]) {
    await openAs(SUPPLIER, path);
    await expect(title(page)).toHaveText('Page Not Found');
    await expect(page.getByText("We couldn't find the page you are looking for.")).toBeVisible();
    await expect(page.getByText(`Page not found: ${path}`)).toBeVisible();
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to Home' }).click();
  await expect(page).toHaveURL('/access-control');
});

test('any other error gets the apology with no stack, unless its message contains 404', async ({
  page,
  openAs,
}) => {
  let detail = 'The disk is full';
  await page.route('**/api/v1/auth/me', (route) =>
    route.fulfill({ status: 500, json: { status: 500, detail } }),
  );
  await openAs(SUPPLIER, '/products');
  await expect(page.getByRole('main')).toHaveText(
    "Oops! Something went wrong.We are working on it and we'll get it fixed as soon as we canBack to Home",
  );

  detail = 'The upstream said 404';
  await page.reload();
  await expect(title(page)).toHaveText('Page Not Found');
});

test('stored rules only draw the interface, and a changed role redraws it at the next request', async ({
  page,
  kervan,
  openAs,
}) => {
  await openAs('sales@demo.test', '/products', {});
  const link = page.getByRole('navigation').getByRole('link', { name: 'Reservations' });
  await expect(link).toBeVisible();
  expect(JSON.parse(await stored(page, 'userAbilityRules'))[0]).toMatchObject({
    action: ['read'],
    subject: expect.arrayContaining(['AclDemo']),
  });

  await kervan.sql(`update users set staff_role = 'GUIDE' where email = 'sales@demo.test'`);
  await link.click();
  await expect(page).toHaveURL('/not-authorized');

  await page.evaluate(() =>
    localStorage.setItem('userAbilityRules', '[{"action": "manage", "subject": "all"}]'),
  );
  await page.goto('/outbox');
  await expect(page).toHaveURL('/not-authorized');
});

test('diagnostics report on the database and the jobs, and try the mail server', async ({
  page,
  kervan,
  openAs,
}) => {
  const { settings, received, close } = await startMailServer();
  kervan.services.providers.mail = smtpMailer({ url: settings.SMTP_URL, from: settings.MAIL_FROM });
  await openAs(ADMIN, '/test');
  await expect(page.getByRole('region', { name: 'Database' })).toContainText('Working');
  await expect(row(page, 'Deliver e-mail')).toBeVisible();

  // While its request is under way, a button keeps the focus and ignores a second press.
  const send = button(page, 'Send me a trial e-mail');
  const underWay = new Promise(
    (resolve) => void page.route('**/api/v1/diagnostics/providers/*/trial', resolve, { times: 1 }),
  );
  await send.press('Enter');
  await expect(send).toBeDisabled();
  await page.keyboard.press('Enter');
  await (await underWay).continue();
  await expect(page.getByText('The mail server accepted the trial e-mail.')).toBeVisible();
  await expect(send).toBeFocused();
  expect(received).toMatchObject([{ to: [ADMIN] }]);
  close();
});
