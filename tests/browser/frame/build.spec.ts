import { gzipSync } from 'node:zlib';
import { expect, test } from '../support/fixtures';
import { afterRendering, button, field, stopClock } from '../support/screen';

test.use({ sharesKervan: true });

const SUPPLIER = 'supplier@demo.test';

test('the sign-in screen needs at most 250 kB of gzipped JavaScript, no feature’s code, and only Kervan’s own font', async ({
  page,
  kervan,
}) => {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto('/login', { waitUntil: 'networkidle' });
  await expect(field(page, 'E-mail')).toBeVisible();

  const scripts = await Promise.all(
    responses.filter((each) => each.url().endsWith('.js')).map((each) => each.body()),
  );
  const size = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  test.info().annotations.push({ type: 'gzipped bytes', description: String(size) });
  expect(size).toBeGreaterThan(100_000);
  expect(size).toBeLessThanOrEqual(250_000);
  expect(scripts.join().match(/\/api\/v1\/(?!auth\/|idempotency-keys)[\w-]+/g)).toBeNull();

  expect(responses.map((each) => each.url()).filter((url) => url.endsWith('.woff2'))).toEqual(
    expect.arrayContaining([expect.stringContaining(`${kervan.url}/assets/inter-`)]),
  );
  const faces = await page.evaluate(() =>
    [...document.fonts].map(({ style, weight }) => `${style} ${weight}`),
  );
  expect(new Set(faces)).toEqual(new Set(['normal 100 900', 'italic 100 900']));
});

test('the manifest is fetched one second after the browser is idle', async ({ page }) => {
  await page.addInitScript(() => {
    window.requestIdleCallback = (callback) => (window.becomeIdle = callback);
  });
  await page.goto('/login');
  await expect(field(page, 'E-mail')).toBeVisible();
  await stopClock(page);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));

  await page.evaluate(() => window.becomeIdle());
  await page.clock.runFor(999);
  await afterRendering(page);
  expect(fetched).toEqual([]);
  const [response] = await Promise.all([
    page.waitForResponse('**/builds/meta/*.json'),
    page.clock.runFor(1),
  ]);
  expect(await response.json()).toMatchObject({ version: expect.any(String) });
});

test('the hourly check offers a newer build, and never discards a form', async ({
  page,
  openAs,
}) => {
  await openAs(SUPPLIER, '/products/new/editor');
  await field(page, 'Name').fill('Half typed');
  const offer = page.getByText('A new version of Kervan is ready.');
  let checks = 0;
  page.on('request', (request) => (checks += Number(request.url().endsWith('latest.json'))));

  await page.clock.fastForward('55:00');
  await afterRendering(page);
  expect(checks).toBe(0);
  await Promise.all([page.waitForResponse('**/latest.json'), page.clock.fastForward('05:00')]);
  await afterRendering(page);
  await expect(offer).toBeHidden();

  await page.route('**/latest.json', (route) => route.fulfill({ json: { id: 'newer' } }));
  await page.clock.fastForward('01:00:00');
  await expect(offer).toBeVisible();
  const warning = page.waitForEvent('dialog').then(async (dialog) => {
    await dialog.dismiss();
    return dialog.type();
  });
  await button(page, 'Reload').click({ noWaitAfter: true });
  expect(await warning).toBe('beforeunload');
  await expect(field(page, 'Name')).toHaveValue('Half typed');
});

test('a module that fails to load reloads the page, but not again for that path within 10 seconds', async ({
  page,
  kervan,
  openAs,
}) => {
  const start = kervan.clock.now().getTime();
  await page.route('**/assets/reservation-list-*.js', (route) => route.abort());
  let loads = 0;
  page.on(
    'request',
    (request) => (loads += Number(request.url() === `${kervan.url}/reservations`)),
  );

  async function loadsAt(elapsed) {
    loads = 0;
    await page.clock.setFixedTime(start + elapsed);
    await openAs(SUPPLIER, '/reservations');
    await page.waitForLoadState('networkidle');
    await expect(page.getByRole('heading', { name: 'Oops! Something went wrong.' })).toBeVisible();
    return loads;
  }
  expect([await loadsAt(0), await loadsAt(9999), await loadsAt(10_000)]).toEqual([2, 1, 2]);
});
