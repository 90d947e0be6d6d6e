import { beforeEach, expect, test } from 'vitest';
import { firstId } from '../../../../../tests/support/catalogue';
import { START } from '../../../../../tests/support/clock';
import { acceptTerms, withD2 } from '../../../../../tests/support/dealings';
import { addListedTour } from '../../../../../tests/support/desk';
import { connectPartner } from '../../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import {
  addLiveSite,
  cardsIn,
  BEHIND_PROXY,
  editSite,
  GUEST,
  openMarketplace,
  visitorOf,
} from '../../../../../tests/support/storefront';
import { addTour, booking, priceInput } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { slugKey } from '../../../../storefront/slugs';

const kervan = await useKervan(BEHIND_PROXY);
const admin = await addAdmin(kervan);
const market = await openMarketplace(admin);
const { open } = visitorOf(kervan);

const ONE_DAY = { startDate: '2027-05-14', endDate: '2027-05-14' };

beforeEach(() => kervan.clock.set(START));

async function addShop(company?) {
  const supplier = await addSupplier(kervan, admin, company);
  const site = await addLiveSite(supplier);
  const search = async (query = {}) => {
    const { html } = await open(`${site.url}/en/search?${new URLSearchParams(query)}`);
    return cardsIn(html).map(({ name, text }) => `${name} ${/([^ ]+)\.00\b/.exec(text)[1]}`);
  };
  return { supplier, site, search };
}

async function whereOffSale(client, { id }) {
  const { items } = await client.get('/off-sale', { productIds: id });
  return items.flatMap(({ places }) =>
    places.map(({ channel, reasons }) => `${channel} ${reasons.map(({ code }) => code)}`),
  );
}

const close = (supplier, { id }, from, to = from) =>
  supplier.post(`/products/${id}/departure-changes`, { change: 'CLOSE', from, to });

test.each([
  ['nothing', {}, () => {}, []],
  [
    'a price for the desk alone',
    { price: { channel: 'DESK' } },
    () => {},
    ['MARKETPLACE other_channels', 'WEBSITE other_channels'],
  ],
  [
    'a currency that the website lacks',
    {},
    ({ supplier, site }) => editSite(supplier, site, { currencies: ['TRY'] }),
    ['WEBSITE other_currency'],
  ],
  [
    'an expired licence',
    {},
    () => kervan.clock.set('2027-09-01T09:00:00+03:00'),
    ['DESK', 'MARKETPLACE', 'WEBSITE'].map((each) => `${each} license_expired`),
  ],
  [
    'a ban',
    {},
    ({ supplier }) =>
      admin.post(`/organizations/${supplier.organizationId}/ban`, { reason: 'Fraud' }),
    // A ban also removes the listing, so the product is no longer meant for the marketplace.
    ['DESK', 'WEBSITE'].map((each) => `${each} organization_not_approved`),
  ],
  ['no agreement', { isAgreed: false }, () => {}, ['MARKETPLACE no_agreement']],
  [
    'a season that has ended',
    { price: ONE_DAY },
    () => kervan.clock.set('2027-05-15T09:00:00+03:00'),
    ['DESK', 'MARKETPLACE', 'WEBSITE'].map((each) => `${each} missing_price`),
  ],
  [
    'closing its only day',
    { quota: ONE_DAY },
    ({ supplier, tour }) => close(supplier, tour, '2027-05-14'),
    ['DESK', 'MARKETPLACE', 'WEBSITE'].map((each) => `${each} no_open_departure`),
  ],
])('the portal, the storefronts and a quote agree after %s', async (_, options, change, places) => {
  const { supplier, site } = await addShop(withD2());
  if (options.isAgreed !== false) await acceptTerms(supplier);
  const categoryId = await firstId(admin, '/product-categories', 'Transportation');
  const tour = await addListedTour(supplier, admin, { ...options, product: { categoryId } });
  await change({ supplier, site, tour });

  expect((await whereOffSale(admin, tour)).sort()).toEqual(places);
  for (const [channel, { url }] of Object.entries({ WEBSITE: site, MARKETPLACE: market })) {
    const sells = !places.some((each) => each.startsWith(channel) || each.startsWith('DESK'));
    expect((await open(`${url}/en/products/${tour.id}`)).status).toBe(sells ? 200 : 404);
    expect((await open(`${url}/sitemap.xml`)).html.includes(slugKey(tour.id))).toBe(sells);
    const { items } = await admin.get(`/packages/${tour.packageId}/departures`, {
      ...{ from: '2027-05-14', to: '2027-09-05', channel },
    });
    // A quote knows no website, and so no website's currencies.
    expect(items.some(({ onSale }) => onSale)).toBe(
      sells || places.includes(`${channel} other_currency`),
    );
  }
});

test('a supplier is told of all its own products that are off sale, and of no others', async () => {
  const [{ supplier, site }, other] = [await addShop(), await addShop()];
  await addTour(supplier);
  const prepaid = await addTour(supplier, { product: { orderType: 'PURCHASE' } });
  expect(await supplier.get('/off-sale')).toMatchObject({
    total: 1,
    items: [
      {
        id: prepaid.id,
        places: [{ website: { id: site.id, name: site.name }, reasons: [{ code: 'no_terminal' }] }],
      },
    ],
  });
  expect(await whereOffSale(other.supplier, prepaid)).toEqual([]);
  expect((await admin.refused.get('/off-sale')).status).toBe(422);

  await editSite(supplier, site, { productIds: [] });
  expect((await supplier.get('/off-sale')).total).toBe(0);
});

test('a product is off sale for partners only where a connection includes it', async () => {
  const supplier = await addSupplier(kervan, admin);
  const forDesk = () => addTour(supplier, { price: { channel: 'DESK' } });
  const [connected, apart, priced] = [await forDesk(), await forDesk(), await addTour(supplier)];
  await connectPartner(admin, supplier, { productIds: [connected.id, priced.id] });
  expect(await whereOffSale(supplier, connected)).toEqual(['PARTNER other_channels']);
  expect(await whereOffSale(supplier, apart)).toEqual([]);
  expect(await whereOffSale(supplier, priced)).toEqual([]);
});

test('a banned supplier’s website is not live', async () => {
  const { supplier, site } = await addShop();
  expect((await admin.get(`/websites/${site.id}`)).isLive).toBe(true);
  await admin.post(`/organizations/${supplier.organizationId}/ban`, { reason: 'Fraud' });
  const { items } = await admin.get('/websites', { organizationId: supplier.organizationId });
  expect(items).toMatchObject([{ status: 'PUBLISHED', isLive: false }]);
});

test('a price that is always outranked is not advertised', async () => {
  const { supplier, search } = await addShop();
  const tour = await addTour(supplier, { product: { name: 'Tour' }, prices: { ADULT: 5000 } });
  const dearer = priceInput(tour.packageId, { ADULT: 7000 }, { priority: 1 });
  const { id, version } = await supplier.post(`/products/${tour.id}/price-contracts`, dearer);
  expect(await search()).toEqual(['Tour €70']);

  await supplier.put(`/price-contracts/${id}`, { ...dearer, version, endDate: '2027-10-30' });
  expect(await search()).toEqual(['Tour €50']);
  expect(await search({ date: '2027-05-14' })).toEqual(['Tour €70']);
  await close(supplier, tour, '2027-10-31');
  expect(await search()).toEqual(['Tour €70']);
});

test('prices in different currencies are compared by their worth', async () => {
  await admin.post('/exchange-rates', { currency: 'EUR', date: '2027-04-05', rate: 50_000_000 });
  const { supplier, search } = await addShop();
  const priced = (name, ADULT, currency) =>
    addTour(supplier, { product: { name }, prices: { ADULT }, price: { currency } });
  await priced('Dear', 90_000, 'TRY');
  await priced('Middle', 1000, 'EUR');
  const mixed = await priced('Cheap', 5000, 'EUR');
  await supplier.post(
    `/products/${mixed.id}/price-contracts`,
    priceInput(mixed.packageId, { ADULT: 40_000 }, { ...ONE_DAY, currency: 'TRY', priority: 1 }),
  );
  expect(await search({ sort: 'price' })).toEqual(['Cheap ₺400', 'Middle €10', 'Dear ₺900']);
});

test('the date filter leaves out days that are closed, full or past', async () => {
  const { supplier, search } = await addShop();
  const tour = await addTour(supplier, { quota: { capacity: 2 } });
  await close(supplier, tour, '2027-05-13');
  await supplier.post('/reservations', booking(tour, { confirm: true }));
  const counts = [];
  for (const day of ['04-04', '04-05', '04-06', '05-13', '05-14', '05-15'])
    counts.push((await search({ date: `2027-${day}` })).length);
  expect(counts).toEqual([0, 0, 1, 0, 0, 1]);
});

test('a guest who holds the last seats checks out, even if the day is closed meanwhile', async () => {
  const { supplier, site, search } = await addShop();
  const tour = await addTour(supplier, { quota: { ...ONE_DAY, capacity: 2 } });
  const checkout = await visitorOf(kervan).hold(site, tour);
  expect(await search()).toEqual([]);
  expect(await whereOffSale(supplier, tour)).toEqual(['DESK all_sold_out', 'WEBSITE all_sold_out']);
  expect((await open(`${site.url}/en/products/${tour.id}`)).status).toBe(200);

  await close(supplier, tour, '2027-05-14');
  await checkout.submit('book', GUEST);
  expect((await supplier.get('/reservations')).items).toMatchObject([
    { status: 'PENDING_CONFIRMATION' },
  ]);
});
