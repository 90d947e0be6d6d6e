import { expect, test } from 'vitest';
import { addPlace, called, eventOf, firstId } from '../../../../tests/support/catalogue';
import { acceptTerms } from '../../../../tests/support/dealings';
import { addListedTour, editSection } from '../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import {
  addLiveSite,
  BEHIND_PROXY,
  cardsIn,
  editSite,
  goLive,
  openMarketplace,
  pageOf,
  setOf,
  siteOf,
  visitorOf,
} from '../../../../tests/support/storefront';
import { addDraft, addTour } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { slugKey } from '../../../storefront/slugs';

const kervan = await useKervan(BEHIND_PROXY);
const admin = await addAdmin(kervan);
const market = await openMarketplace(admin);
const { open, post } = visitorOf(kervan, { 'accept-language': 'en' });

async function addTrader(options?) {
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  const tour = await addListedTour(supplier, admin, options);
  return { supplier, tour, listing: (await supplier.get('/listings')).items[0] };
}

async function addEventFor(tour) {
  const { id } = await admin.post(
    '/events',
    eventOf((await addPlace(admin)).id, { productIds: [tour.id] }),
  );
  return admin.post(`/events/${id}/publish`);
}

test.each([
  ['removing a listing', ({ listing }) => admin.post(`/listings/${listing.id}/remove`)],
  [
    'a ban',
    ({ supplier }) =>
      admin.post(`/organizations/${supplier.organizationId}/ban`, { reason: 'Fraud' }),
  ],
  ['unpublishing', ({ supplier, tour }) => supplier.post(`/products/${tour.id}/unpublish`)],
])('%s takes a product off every page, set and sitemap', async (_, end) => {
  const trader = await addTrader();
  const { tour } = trader;
  const set = await admin.post('/product-sets', setOf());
  await admin.post(`/product-sets/${set.id}/items`, { productId: tour.id });
  await admin.post(`/product-sets/${set.id}/publish`);
  const featured = await admin.post('/featured-categories', {
    ...called(),
    destinationId: tour.destination.id,
    categoryId: tour.category.id,
  });
  const paths = [
    'en',
    'de/search',
    `ru/destinations/${tour.destination.id}`,
    `pl/featured/${featured.id}`,
    `tr/events/${(await addEventFor(tour)).id}`,
    'sitemap.xml',
  ];
  const showing = async () => {
    const pages = await Promise.all(paths.map((path) => open(`${market.url}/${path}`)));
    expect(pages.map(({ status }) => status)).toEqual(paths.map(() => 200));
    return paths.filter((_path, index) => pages[index].html.includes(slugKey(tour.id)));
  };

  expect(await showing()).toEqual(paths);
  await end(trader);
  expect(await showing()).toEqual([]);
  expect((await open(`${market.url}/en/products/${tour.id}`)).status).toBe(404);
  expect((await visitorOf(kervan).hold(market, tour)).status).toBe(404);
  await admin.delete(`/featured-categories/${featured.id}`);
});

test('a supplier’s site has only its own products that are on sale, chosen and in its currencies', async () => {
  const { supplier, tour } = await addTrader();
  const [other, draft, inLira] = [
    (await addTrader()).tour,
    await addDraft(supplier),
    await addTour(supplier, { price: { currency: 'TRY' } }),
  ];
  const site = await addLiveSite(supplier);
  const shown = async () => {
    const { html } = await open(`${site.url}/en/search`);
    const all = [tour, other, draft, inLira];
    const listed = all.filter(({ id }) => html.includes(id));
    for (const each of all)
      expect((await open(`${site.url}/en/products/${each.id}`)).status).toBe(
        listed.includes(each) ? 200 : 404,
      );
    return listed;
  };
  expect(await shown()).toEqual([tour, inLira]);
  await editSite(supplier, site, { currencies: ['TRY'] });
  expect(await shown()).toEqual([inLira]);
  await editSite(supplier, site, { productIds: [tour.id] });
  expect(await shown()).toEqual([tour]);
});

test('search finds by words, place, category and day, and sorts by price', async () => {
  const supplier = await addSupplier(kervan, admin);
  const balloon = await addTour(supplier, { prices: { ADULT: 100, CHILD: 50 } });
  const boat = await addTour(supplier, {
    product: {
      name: 'Işıklı tekne',
      destinationId: await firstId(supplier, '/destinations', 'Antalya'),
    },
    quota: { weekdays: [1] },
  });
  const site = await addLiveSite(supplier);
  const found = async (query) =>
    cardsIn((await open(`${site.url}/tr/search?${new URLSearchParams(query)}`)).html).map(
      ({ id }) => id,
    );
  expect(await found({ q: 'isikli antalya' })).toEqual([boat.id]);
  expect(
    await found({ destination: balloon.destination.id, category: balloon.category.id }),
  ).toEqual([balloon.id]);
  expect(await found({ date: '2027-05-14' })).toEqual([balloon.id]);
  expect(await found({ sort: 'price', date: 'soon', page: '-1', destination: "'" })).toEqual([
    balloon.id,
    boat.id,
  ]);
  expect(await found({ q: '%\0' })).toEqual([]);
});

test('a page’s head comes from its content, and a supplier’s text stays text', async () => {
  const { supplier, tour } = await addTrader();
  const attack = '</script><script>alert(1)</script>';
  await editSection(supplier, tour, 'content', {
    contentLanguage: 'EN',
    content: {
      EN: {
        title: attack,
        summary: `"${attack}`,
        fullDescription: '<p onclick="alert(1)">Fly</p><script>alert(1)</script>',
      },
      DE: { title: 'Ballonfahrt' },
    },
  });
  const site = await addLiveSite(supplier, { name: '<i>Site</i>', locales: ['DE', 'EN'] });
  const path = `/products/script-script-alert-1-script-${slugKey(tour.id)}`;
  const { html, headers } = await open(`${site.url}/en${path}?date=2027-05-14`);
  expect(html).not.toMatch(/<script>|onclick|<i>|Summer|Daily|commission/);
  expect(headers['content-security-policy']).toContain("script-src 'self';");
  expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(html)[1])).toMatchObject({
    name: attack,
    offers: { lowPrice: '200.00', priceCurrency: 'EUR' },
  });
  expect(html).toContain(`rel="canonical" href="${site.url}/en${path}"`);
  expect([...html.matchAll(/hrefLang="([\w-]+)"/g)].map((match) => match[1])).toEqual([
    'de',
    'en',
    'x-default',
  ]);

  expect(
    await visitorOf(kervan, { 'accept-language': 'ru' }).open(`${site.url}/ru${path}`),
  ).toMatchObject({
    path: `/s/${site.slug}/de/products/ballonfahrt-${slugKey(tour.id)}`,
    heading: 'Ballonfahrt',
  });
  expect((await visitorOf(kervan, { 'accept-language': 'fr, en-GB' }).open(site.url)).path).toBe(
    `/s/${site.slug}/en`,
  );
});

test('a site goes live only with its legal pages, and until then only its preview shows it', async () => {
  const { supplier, tour } = await addTrader();
  const site = await supplier.post('/websites', siteOf());
  const draft = await supplier.post('/pages', pageOf(site.id, { footerOrdinal: 1 }));
  expect(
    (await supplier.refused.post(`/websites/${site.id}/publish`)).errors.map(({ code }) => code),
  ).toEqual(['missing_terms', 'missing_privacy']);
  for (const path of [site.url, `/s/_${site.id}/en`, `${site.previewUrl}x`, '/s/none/en'])
    expect((await open(path)).status).toBe(404);
  expect((await open(draft.previewUrl)).html).toMatch(/noindex.*Preview\..*<h1>A page/);
  expect((await visitorOf(kervan).hold({ url: site.previewUrl }, tour)).status).toBe(404);

  await goLive(supplier, site);
  expect((await open(site.url)).html).not.toContain(draft.slug);
  expect((await open(`${site.url}/en/pages/${draft.slug}`)).status).toBe(404);
  await supplier.post(`/pages/${draft.id}/publish`);
  expect((await open(site.url)).html).toContain(`/en/pages/${draft.slug}`);
  const [terms] = (await supplier.get('/pages', { websiteId: site.id, q: 'terms' })).items;
  expect((await supplier.refused.post(`/pages/${terms.id}/unpublish`)).code).toBe(
    'legal_page_needed',
  );
  expect((await post(`${site.url}/en/contact`, { message: 'x'.repeat(200_000) })).status).toBe(413);
});

test('a domain works once an admin has approved it, and serves the storefront alone', async () => {
  const { supplier, tour } = await addTrader();
  const site = await addLiveSite(supplier, { domain: 'https://Tours.Example.test/' });
  const there = visitorOf(kervan, { host: 'tours.example.test', 'accept-language': 'en' });
  expect((await there.open('/en')).html).not.toContain(tour.id);

  await admin.post(`/websites/${site.id}/domain`, { approved: true, version: site.version });
  expect((await there.open('/')).html).toContain(
    `href="/en/products/sunrise-balloon-flight-${slugKey(tour.id)}"`,
  );
  expect((await there.open('/robots.txt')).html).toMatch(
    /Sitemap: http:\/\/tours\.example\.test:\d+\/sitemap\.xml/,
  );
  expect((await there.hold({ url: '' }, tour)).heading).toBe('Complete your booking');
  for (const path of [
    '/login',
    '/api/v1/products',
    '/api/docs',
    '/api/settings',
    '/s/marketplace/en',
  ])
    expect(await there.open(path)).toMatchObject({
      status: 404,
      heading: 'This page does not exist',
    });

  const rival = await addLiveSite((await addTrader()).supplier, { domain: 'tours.example.test' });
  expect(
    (
      await admin.refused.post(`/websites/${rival.id}/domain`, {
        approved: true,
        version: rival.version,
      })
    ).code,
  ).toBe('domain_taken');
  expect((await editSite(supplier, site, { domain: 'other.example.test' })).domainApproved).toBe(
    false,
  );
});

test('an admin previews a submitted product, acts on many at once, and accepts only the changes that were shown', async () => {
  const { supplier, listing: shown } = await addTrader();
  const tour = await addTour(supplier);
  const { id, previewUrl } = await supplier.post('/listings', { productId: tour.id });
  expect((await open(previewUrl)).html).toMatch(/<h1>Sunrise balloon flight.*€204/);
  expect(
    (await admin.post('/listings/bulk', { ids: [id, shown.id], action: 'approve' })).items.map(
      ({ ok }) => ok,
    ),
  ).toEqual([true, false]);
  await admin.post(`/listings/${id}/show`);

  const retitle = (title) =>
    editSection(supplier, tour, 'content', { contentLanguage: 'EN', content: { EN: { title } } });
  await retitle('Cheaper by phone');
  const flagged = async () =>
    (
      await admin.get('/listings', { changed: true, organizationId: supplier.organizationId })
    ).items.map((each) => each.id);
  expect(await flagged()).toEqual([id]);
  const { items, fingerprint } = await admin.get(`/listings/${id}/changes`);
  expect(items).toEqual([{ field: 'content.EN.title', before: [], after: ['Cheaper by phone'] }]);
  await retitle('At sunrise');
  expect((await admin.refused.post(`/listings/${id}/changes/accept`, { fingerprint })).code).toBe(
    'stale_version',
  );
  await admin.post(`/listings/${id}/changes/accept`, {
    fingerprint: (await admin.get(`/listings/${id}/changes`)).fingerprint,
  });
  expect(await flagged()).toEqual([]);
});
