import { FEATURES } from '../../../src/web/app/features';
import { expect, test } from '../support/fixtures';
import { consoleErrors, expectAccessible } from '../support/screen';

const declared = (routes, parent = '') =>
  routes.flatMap((route) => [
    { ...route, path: parent + route.path },
    ...declared(route.children ?? [], parent + route.path),
  ]);
const ROUTES = declared(FEATURES.flatMap(({ routes }) => routes));

/** The two passes differ in more than language, so that each page is also seen dark and narrow. */
const PASSES = [
  { language: 'en', theme: 'light', viewport: { width: 1440, height: 900 } },
  { language: 'tr', theme: 'dark', viewport: { width: 390, height: 844 } },
];

/** Names and examples, which read the same in both languages. */
const UNIVERSAL =
  /Kervan|kervan-demo|Demo|Ctrl|PostgreSQL|PGlite|Türkiye|Türkçe|English|Русский|Deutsch|Polski|example\.com|Europe\/\w+|\w+@demo\.test|xx|Leaflet|Natural Earth|DeepL|Meta|Spa|SaaS|endif|NestPay|iyzico|^Platform$|^(Advantage|Bankkart|Bonus|CardFinans|Maximum|Paraf|Sağlam|World)$/g;

/** What a missing text, a raw code or an unformatted value looks like. Settings are named as they are. */
const RAW =
  /undefined|\[object|\bNaN\b|\bnull\b|Invalid Date|\b[a-z]+\.[a-z]+[A-Z]\w+|\b(?!SMTP_|MAIL_|DATABASE_|DEEPL_|AI_|S3_|MAP_|NETGSM_|TWILIO_)[A-Z]+_[A-Z_]+\b|[\da-f]{8}-[\da-f]{4}-/;

function listBehind(segment, address) {
  if (segment === 'product-set') return '/product-sets';
  if (segment === 'vposConfig') return '/vpos-configs';
  return segment === 'contract' ? `${address}s` : `/${segment}`;
}

/** An `$id` is that of the first record in the API list that is named like the segment before it. */
async function addressesOf({ path, params = {} }, admin) {
  let addresses = [''];
  const segments = path.split('/').slice(1);
  for (const [index, segment] of segments.entries()) {
    const rule = params[segment.slice(1)];
    let values = [segment];
    if (Array.isArray(rule)) values = rule;
    else if (segment.startsWith('$')) {
      const [{ id }] = (
        await admin.get(
          listBehind(segments[index - 1], addresses[0]),
          segments[index - 1] === 'organizations' && { q: 'Anatolia' },
        )
      ).items;
      values = rule === 'idOrNew' ? [id, 'new'] : [id];
    }
    addresses = addresses.flatMap((start) => values.map((value) => `${start}/${value}`));
  }
  return addresses;
}

function textsOn(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [document.title];
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement.closest('style, noscript'))
        texts.push(walker.currentNode.data);
    }
    for (const name of ['aria-label', 'placeholder', 'title', 'alt']) {
      for (const element of document.querySelectorAll(`[${name}]:not(textarea[aria-hidden])`))
        texts.push(element.getAttribute(name));
    }
    return texts.map((text) => text.trim());
  });
}

/** A page's sections and tabs: the links that change only its query. */
function viewsOf(page) {
  return page
    .locator('main nav a')
    .evaluateAll((links) =>
      links
        .filter((link) => link.pathname === location.pathname && link.dataset.current !== 'true')
        .map((link) => link.getAttribute('href')),
    );
}

async function walk({ page, openAs }, email, address, { viewport, ...preferences }) {
  const texts = [];
  async function inspect(where) {
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    await expect(page.locator('html')).toHaveAttribute('lang', preferences.language);
    await expectAccessible(page);
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      `the width of ${where}`,
    ).toBeLessThanOrEqual(viewport.width);
    texts.push(...(await textsOn(page)));
  }

  await page.setViewportSize(viewport);
  await openAs(email, address, preferences);
  await inspect(address);
  for (const href of await viewsOf(page)) {
    const link = page.locator(`main nav a[href="${href}"]`);
    await link.click();
    await expect(link).toHaveAttribute('data-current', 'true');
    await inspect(href);
  }
  return texts;
}

/** Texts that a Turkish page shares with the English one, and that did not come from the data. */
function untranslated(english, turkish, data) {
  const isInterface = (text) =>
    text
      .replace(UNIVERSAL, '')
      .match(/\p{L}\p{Ll}{3,}/gu)
      ?.some((word) => !data.includes(word));
  return [...new Set(turkish.filter((text) => english.includes(text) && isInterface(text)))];
}

test('the check for untranslated text tells the interface from data', () => {
  const texts = ['Save', 'Kekova · Kervan'];
  expect(untranslated(texts, texts, 'Kekova')).toEqual(['Save']);
  expect(
    ['products.emptyTitle', 'PENDING_APPROVAL', 'Kaydet'].filter((text) => RAW.test(text)),
  ).toHaveLength(2);
});

for (const route of ROUTES) {
  test(`${route.path} opens cleanly in both languages`, async ({ page, kervan, openAs }) => {
    const errors = consoleErrors(page);
    const hosts = new Set();
    let data = '';
    page.on(
      'request',
      (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).origin),
    );
    page.on('response', async (response) => {
      if (!/\/api\/v1\//.test(response.url())) return;
      const body = await response.text().catch(() => '');
      data += body.replace(/"\w+":/g, '');
    });
    const forClients = route.path === '/access-control';
    const email =
      route.access === 'guest' ? null : `${forClients ? 'supplier' : 'admin'}@demo.test`;

    for (const address of await addressesOf(route, kervan.as('admin@demo.test'))) {
      const english = await walk({ page, openAs }, email, address, PASSES[0]);
      expect(english).not.toContain('Page Not Found');
      const turkish = await walk({ page, openAs }, email, address, PASSES[1]);
      const settings = await page.locator('meta[name="kervan-settings"]').getAttribute('content');
      expect(untranslated(english, turkish, data + settings)).toEqual([]);
      expect([...english, ...turkish].filter((text) => RAW.test(text))).toEqual([]);
    }
    expect(errors).toEqual([]);
    expect([...hosts]).toEqual([kervan.url]);
  });
}
