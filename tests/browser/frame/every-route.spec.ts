import { FEATURES } from '../../../src/web/app/features';
import { violationsOn } from '../support/axe';
import { expect, test } from '../support/fixtures';
import { consoleErrors } from '../support/screen';

test.use({ sharesKervan: true });

const declared = (routes, parent = '') =>
  routes.flatMap((route) => [
    { ...route, path: parent + route.path },
    ...declared(route.children ?? [], parent + route.path),
  ]);
const ROUTES = declared(FEATURES.flatMap(({ routes }) => routes));

const ADMIN = 'admin@demo.test';
const forAdmin = ROUTES.filter(
  ({ access, path }) =>
    !['guest', 'agent'].includes(access) && !['/access-control', '/logout'].includes(path),
);

const AGENT = 'agent@demo.test';
const forAgent = [
  { path: '/access-control' },
  ...ROUTES.filter(({ access }) => access === 'agent'),
  { path: '/account/profile' },
];

/** Loading the portal costs more than looking at a page, so each visit goes through several. */
const VISITS = [
  { email: null, routes: ROUTES.filter(({ access }) => access === 'guest') },
  { email: 'supplier@demo.test', routes: [{ path: '/access-control' }] },
  { email: AGENT, routes: forAgent },
  { email: ADMIN, routes: [{ path: '/logout' }] },
  ...Array.from({ length: Math.ceil(forAdmin.length / 12) }, (_, index) => ({
    email: ADMIN,
    routes: forAdmin.slice(index * 12, (index + 1) * 12),
  })),
];

/** The two passes differ in more than language, so that each page is also seen dark and narrow. */
const PASSES = [
  { language: 'en', theme: 'light', viewport: { width: 1440, height: 900 } },
  { language: 'tr', theme: 'dark', viewport: { width: 390, height: 844 } },
];

/** Names and examples, which read the same in both languages. */
const UNIVERSAL =
  /Kervan|kervan-demo|Demo|Ctrl|PostgreSQL|PGlite|Türkiye|Türkçe|English|Русский|Deutsch|Polski|example\.com|Europe\/\w+|\w+@demo\.test|xx|Leaflet|Natural Earth|DeepL|Meta|Spa|SaaS|endif|NestPay|iyzico|GetYourGuide|Viator|\b(product|option)Id\b|^Platform$|^(Advantage|Bankkart|Bonus|CardFinans|Maximum|Paraf|Sağlam|World)$/g;

/** What a missing text, a raw code or an unformatted value looks like. Settings are named as they are. */
const RAW =
  /undefined|\[object|\bNaN\b|\bnull\b|Invalid Date|\b[a-z]+\.[a-z]+[A-Z]\w+|\b(?!SMTP_|MAIL_|DATABASE_|DEEPL_|AI_|S3_|MAP_|NETGSM_|TWILIO_)[A-Z]+_[A-Z_]+\b|[\da-f]{8}-[\da-f]{4}-/;

/** The API's lists whose names differ from the portal's. */
const LISTS = {
  accounts: '/agent-accounts',
  payouts: '/payout-runs',
  'product-set': '/product-sets',
  'review-desk': '/review-items',
  vposConfig: '/vpos-configs',
};

function listBehind(segment, address) {
  return LISTS[segment] ?? (segment === 'contract' ? `${address}s` : `/${segment}`);
}

/** An `$id` is that of the first record in the API list that is named like the segment before it. */
async function addressesOf({ path, params = {} }, reader) {
  let addresses = [''];
  const segments = path.split('/').slice(1);
  for (const [index, segment] of segments.entries()) {
    const rule = params[segment.slice(1)];
    let values = [segment];
    if (Array.isArray(rule)) values = rule;
    else if (segment.startsWith('$')) {
      const [{ id }] = (
        await reader.get(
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

/** Leaves out the ids that a manager is to copy for a reseller. */
function textsOn(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [document.title];
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement.closest('style, noscript, [data-copyable]'))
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

/** Goes to an address as a link does, without loading the portal again. */
async function navigate(page, href) {
  await page.evaluate((to) => window.__TSR_ROUTER__.navigate({ href: to }), href);
  await page.waitForFunction(() => {
    const { status, location, resolvedLocation } = window.__TSR_ROUTER__.state;
    return status === 'idle' && resolvedLocation.href === location.href;
  });
}

/** Selects the frame around the page, if it has been checked with these same links and words. */
function frameSeenBefore(page) {
  return page.evaluate(() => {
    const selector = ':is(header, footer, nav):not(main *, [role="dialog"] *, :has(main))';
    const parts = [...document.querySelectorAll(selector)];
    const looks = parts.map((part) => [
      part.textContent,
      part.querySelectorAll('*').length,
      part.querySelector('[aria-current]')?.tagName,
    ]);
    window.framesSeen ??= new Set();
    if (parts.length > 0 && window.framesSeen.has(String(looks))) return [selector];
    window.framesSeen.add(String(looks));
    return [];
  });
}

/** The texts of the open page, and of each of its sections and tabs. */
async function inspect(page, { language, viewport }) {
  const texts = [];
  async function inspectView() {
    // An `expect` would describe the whole page each time that it is too early.
    await page.getByRole('heading', { level: 1 }).waitFor();
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    expect(await violationsOn(page, await frameSeenBefore(page))).toEqual([]);
    const { lang, width } = await page.evaluate(() => ({
      lang: document.documentElement.lang,
      width: document.documentElement.scrollWidth,
    }));
    expect(lang).toBe(language);
    expect(width, `the width of ${page.url()}`).toBeLessThanOrEqual(viewport.width);
    texts.push(...(await textsOn(page)));
  }

  await inspectView();
  for (const href of await viewsOf(page)) {
    await navigate(page, href);
    await expect(page.locator(`main nav a[href="${href}"]`)).toHaveAttribute(
      'data-current',
      'true',
    );
    await inspectView();
  }
  return texts;
}

const sectionOf = (url) => new URL(url, 'http://portal').pathname.split('/')[1];

/** What the portal asks for once, and then shows in any section. */
const KEPT_REPLIES = /\/api\/v1\/(auth\/me|countries)\b/;

/** Gives the values that the API has sent to the pages of an address's section. */
function watchData(page) {
  const replies = [];
  page.on('request', (request) => {
    if (!request.url().includes('/api/v1/')) return;
    const body = request.response().then((response) => response.text());
    replies.push({
      section: KEPT_REPLIES.test(request.url()) ? null : sectionOf(page.url()),
      body: body.catch(() => ''),
    });
  });
  return async (address) => {
    const own = replies.filter(({ section }) => [null, sectionOf(address)].includes(section));
    return (await Promise.all(own.map(({ body }) => body))).join().replace(/"\w+":/g, '');
  };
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

for (const { email, routes } of VISITS) {
  const paths = routes.map(({ path }) => path).join(', ');
  test(`these open cleanly in both languages: ${paths}`, async ({ page, kervan, openAs }) => {
    const errors = consoleErrors(page);
    const dataOf = watchData(page);
    const hosts = new Set();
    page.on(
      'request',
      (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).origin),
    );
    const reader = kervan.as(email === AGENT ? AGENT : ADMIN);
    const addresses = (await Promise.all(routes.map((route) => addressesOf(route, reader)))).flat();

    const texts = { en: {}, tr: {} };
    for (const { viewport, ...preferences } of PASSES) {
      await page.setViewportSize(viewport);
      await openAs(email, addresses[0], preferences);
      for (const address of addresses) {
        await test.step(`${address} in ${preferences.language}`, async () => {
          if (address !== addresses[0]) await navigate(page, address);
          texts[preferences.language][address] = await inspect(page, { viewport, ...preferences });
          expect(errors).toEqual([]);
        });
      }
    }

    const settings = await page.locator('meta[name="kervan-settings"]').getAttribute('content');
    for (const address of addresses) {
      const [english, turkish] = [texts.en[address], texts.tr[address]];
      expect(english, address).not.toContain('Page Not Found');
      const data = (await dataOf(address)) + settings;
      expect(untranslated(english, turkish, data), address).toEqual([]);
      expect(
        [...english, ...turkish].filter((text) => RAW.test(text)),
        address,
      ).toEqual([]);
    }
    expect([...hosts]).toEqual([kervan.url]);
  });
}
