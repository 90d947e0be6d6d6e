import { serveOnLoopback } from '../../support/loopback';
import { addAdmin, addSupplier } from '../../support/people';
import { addLiveSite } from '../../support/storefront';
import { addTour } from '../../support/tours';
import { expect, test } from '../support/fixtures';
import { button, choose, field } from '../support/screen';

test.use({ demo: false, viewport: { width: 360, height: 740 } });

test('a pasted line shows the calendar on a listed site and leads to the checkout, and on another site stays a link', async ({
  page,
  context,
  kervan,
  openAs,
}) => {
  const supplier = await addSupplier(kervan, await addAdmin(kervan));
  const site = await addLiveSite(supplier);
  await addTour(supplier);
  let line = '';
  const answer = ({ url }) => [
    200,
    `<!doctype html><meta name="viewport" content="width=device-width"><title>Our tours</title>${
      url === '/framing' ? `<iframe src="${site.url}/en"></iframe>` : line
    }`,
    { 'content-type': 'text/html; charset=utf-8' },
  ];
  const servers = [await serveOnLoopback(answer), await serveOnLoopback(answer)];
  // Under another host name than Kervan's, the browser treats the frame as a third party.
  const [listed, unlisted] = servers.map(({ url }) => url.replace('127.0.0.1', 'localhost'));

  await openAs((await supplier.get('/auth/me')).email, '/sales-channels/widget');
  await field(page, 'Your sites').fill('*.example.com');
  await button(page, 'Save').click();
  await expect(page.getByText('List each site by its full name')).toBeVisible();
  await field(page, 'Your sites').fill(`${listed.replace('http://', '')}/tours`);
  await button(page, 'Save').click();
  await expect(field(page, 'Your sites')).toHaveValue(listed);
  await choose(page, 'Product', 'Sunrise');
  line = await field(page, 'The line to paste').inputValue();

  await page.goto(listed);
  const widget = page.frameLocator('iframe');
  const overflow = () =>
    widget
      .locator('html')
      .evaluate((root) => [
        root.scrollWidth - root.clientWidth,
        root.scrollHeight - root.clientHeight,
      ]);
  await widget.getByRole('link', { name: /\b14\b/ }).click();
  await expect(button(widget, 'Next')).toBeVisible();
  await expect.poll(overflow).toEqual([0, 0]);
  const [frame, next] = [page.locator('iframe'), button(widget, 'Next')];
  expect((await next.boundingBox()).x - (await frame.boundingBox()).x).toBeGreaterThan(12);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expect(page.getByRole('link')).toHaveCount(0);
  expect(await context.cookies()).toEqual([]);

  await widget.getByLabel(/^Adult/).selectOption('2');
  const [checkout] = await Promise.all([
    context.waitForEvent('page'),
    button(widget, 'Next').click(),
  ]);
  await expect(checkout.getByRole('heading', { level: 1 })).toHaveText('Complete your booking');
  expect((await supplier.get('/reservations', { status: 'CREATED' })).items).toMatchObject([
    { date: '2027-04-14', guestCount: 2, channel: 'WEBSITE' },
  ]);

  for (const address of [`${listed}/framing`, unlisted]) {
    const refusal = page.waitForEvent('requestfailed');
    await page.goto(address);
    expect((await refusal).failure().errorText).toBe('net::ERR_BLOCKED_BY_RESPONSE');
  }
  await expect(page.locator('iframe')).toBeHidden();
  await page.getByRole('link', { name: 'Book: Sunrise balloon flight' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sunrise balloon flight');
  await page.close();
  for (const server of servers) void server.close();
});
