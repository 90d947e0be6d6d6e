import { expect, test } from 'vitest';
import { acceptTerms } from '../../../../../tests/support/dealings';
import { addListedTour } from '../../../../../tests/support/desk';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addLiveSite, openMarketplace, visitorOf } from '../../../../../tests/support/storefront';
import { addTour } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const [supplier, other] = [await addSupplier(kervan, admin), await addSupplier(kervan, admin)];
await acceptTerms(supplier);
const [market, site] = [await openMarketplace(admin), await addLiveSite(supplier)];
const tour = await addListedTour(supplier, admin, { product: { name: 'Sun & <b>"sea"' } });
const { open } = visitorOf(kervan);

const pathOf = (client) => `/organizations/${client.organizationId}/widget`;
const path = pathOf(supplier);
const lineOf = ({ id }) => supplier.get(`${path}/line`, { productId: id, locale: 'EN' });
const framed = ({ id }) => open(`/widget/en/${id}?framed=1`);
const ancestorsOf = ({ headers }) =>
  /frame-ancestors ([^;]*)/.exec(headers['content-security-policy'])[1];

async function set({ id }, origins = ['example.test'], client = supplier) {
  const { version } = await client.get(pathOf(client));
  return client.put(pathOf(client), { websiteId: id, origins, version });
}

test('until a website is chosen there is no line and no widget', async () => {
  const { websiteId, websites } = await supplier.get(path);
  expect([websiteId, websites.map(({ id }) => id)]).toEqual([null, [site.id, market.id]]);
  await expect(lineOf(tour)).rejects.toThrow('widget_without_website');
  expect((await framed(tour)).status).toBe(404);
});

test('typed addresses are kept as origins, once each, and a change is in the audit log', async () => {
  const saved = await set(site, ['Example.test/tours', 'https://example.test', 'localhost:8080']);
  expect(saved.origins).toEqual(['https://example.test', 'http://localhost:8080']);
  expect(ancestorsOf(await framed(tour))).toBe("'self' https://example.test http://localhost:8080");
  const [{ changes }] = (await supplier.get('/audit', { subject: 'Widget' })).items;
  expect(changes).toContainEqual({ field: 'website', before: null, after: site.name });

  await set(site, []);
  expect(ancestorsOf(await framed(tour))).toBe("'self'");
  const stale = { websiteId: site.id, origins: [], version: saved.version };
  expect((await supplier.refused.put(path, stale)).code).toBe('stale_version');
});

test('a bad address, another’s website and another’s product are refused', async () => {
  await expect(set(site, ['a.test; script-src *'])).rejects.toThrow(/422.*a\.test; script-src/);
  await expect(set(await addLiveSite(other))).rejects.toThrow('unknown_website');
  await set(market, ['other.test'], other);
  await expect(lineOf(await addTour(other))).rejects.toThrow('404');
});

test('a pasted line follows the choice of website, and the marketplace’s prices include the fee', async () => {
  await set(site);
  const { line } = await lineOf(tour);
  expect(line).toContain('>Book: Sun &#38; &#60;b&#62;&#34;sea&#34;</a>');
  const own = await framed(tour);
  expect([own.html.includes('€200'), own.headers['set-cookie']]).toEqual([true, undefined]);
  expect((await open(/href="(.*?)"/.exec(line)[1])).path).toContain(`/s/${site.slug}/en/products/`);

  await set(market);
  expect((await lineOf(tour)).line).toBe(line);
  const listed = await framed(tour);
  expect([listed.html.includes('€204'), listed.html.includes('€200')]).toEqual([true, false]);
  // The marketplace is shared, and each product has only its own supplier's sites.
  expect(ancestorsOf(listed)).toBe("'self' https://example.test");
  expect((await open(own.path)).status).toBe(404);
});

test('a product that the website does not sell shows nothing of itself', async () => {
  await set(market);
  const unlisted = await addTour(supplier, { product: { name: 'Secret tour' } });
  expect([(await lineOf(tour)).isOnSale, (await lineOf(unlisted)).isOnSale]).toEqual([true, false]);
  const { html } = await framed(unlisted);
  expect([html.includes('Nothing is on offer'), html.includes('Secret')]).toEqual([true, false]);
});

test('deleting its website stops the widget, and moves no sale to the marketplace', async () => {
  const spare = await addLiveSite(supplier);
  await set(spare);
  await supplier.delete(`/websites/${spare.id}`);
  expect(await supplier.get(path)).toMatchObject({
    websiteId: null,
    origins: ['https://example.test'],
  });
  expect((await framed(tour)).status).toBe(404);
});
