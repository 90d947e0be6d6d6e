import { appCode, turnOnTwoStep } from '../../support/accounts';
import { PASSWORD } from '../../support/kervan';
import { expect, test } from '../support/fixtures';
import {
  button,
  confirmAction,
  expectAccessible,
  field,
  openDrawer,
  pageHeading,
} from '../support/screen';

test.use({ sharesKervan: true });

const kindOf = (href) => href.replace(/[\da-f-]{36}/g, 'id').replace(/\?(?!section=|tab=).*/, '');

async function navigate(page, href) {
  await page.evaluate((to) => window.__TSR_ROUTER__.navigate({ href: to }), href);
  await page.waitForFunction(() => window.__TSR_ROUTER__.state.status === 'idle');
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
}

function linksOn(page) {
  return page
    .locator('main a[href^="/"]:not([target], [download])')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
}

for (const name of ['onboarding', 'content', 'payouts', 'support']) {
  test(`${name}@demo.test is offered no page that refuses them`, async ({ page, openAs }) => {
    const refused = new Set();
    page.on('response', (reply) => {
      if (reply.status() === 403) refused.add(`${kindOf(page.url())} asks ${kindOf(reply.url())}`);
    });
    await openAs(`${name}@demo.test`, '/');
    await expect(page.getByRole('region', { name: 'Work waiting' })).toBeVisible();

    // One page of each kind that the links lead to. A map's loop also reaches what is added to it.
    const found = new Map([['/', { href: '/' }]]);
    for (const { href, from } of found.values()) {
      await navigate(page, href);
      if (page.url().includes('/not-authorized')) refused.add(`${from} links to ${kindOf(href)}`);
      for (const link of await linksOn(page)) {
        if (!found.has(kindOf(link)) && !/^\/(logout|account|s\/|api\/)/.test(link))
          found.set(kindOf(link), { href: link, from: kindOf(href) });
      }
    }
    expect([...refused]).toEqual([]);
    expect([...found.keys()]).toContain('/organizations/id');
  });
}

test('a manager requires two-step sign-in, and their staff set it up before anything else', async ({
  page,
  kervan,
  openAs,
}) => {
  const manager = { ...kervan.as('supplier@demo.test'), email: 'supplier@demo.test' };
  await openAs(manager.email, '/organization-staff');
  await button(page, 'Require it').click();
  await button(page.getByRole('dialog'), 'Require it').click();
  await expect(page.getByRole('dialog')).toContainText('first turn on two-step sign-in');

  // Turning it on signs out every other device, so the page takes over this session.
  await turnOnTwoStep(kervan, manager);
  await page.goto('/api/health');
  await page.evaluate(
    (token) => localStorage.setItem('kervan-token', token),
    await manager.token(),
  );
  await page.goto('/organization-staff');
  await confirmAction(page, 'Require it');
  await expect(button(page, 'Make it optional')).toBeVisible();

  await openAs('driver@demo.test', '/crew/');
  await expect(pageHeading(page, 'Set up two-step sign-in')).toBeVisible();

  await openAs('sales@demo.test', '/reservations');
  await expect(pageHeading(page, 'Set up two-step sign-in')).toBeVisible();
  const dialog = await openDrawer(page, 'Turn on');
  await field(dialog, 'Current password').fill(PASSWORD);
  await button(dialog, 'Continue').click();
  await field(dialog, 'Code from the app').fill(
    appCode(await field(dialog, 'Key').inputValue(), kervan.clock.now()),
  );
  await button(dialog, 'Turn on').click();
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  await button(dialog, 'I have kept them').click();
  await expect(button(page, 'Turn off')).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Open Kervan' }).click();
  await expect(page.getByRole('link', { name: 'New reservation' })).toBeVisible();
});
