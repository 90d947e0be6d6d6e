// What is asked. A case's `prepare` gives a function that makes the request of each turn, and its
// `answer` picks from a reply what all sides must agree on. `share` is the aim beside the baseline,
// and `times` the aim beside release 0.1.0.
import assert from 'node:assert/strict';
import { booking } from '../tests/support/tours';
import { day } from './load.js';
import { awake, CONNECTIONS } from './measure.js';

const API = '/api/v1';

function requestOf({ token }, method, path, body) {
  return {
    method,
    path,
    body: body && JSON.stringify(body),
    headers: {
      'octo-capabilities': 'octo/pricing',
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    },
  };
}

/** A supplier's `products` are an operator's and a plain one by turns. */
const inTurn = (list, turn) => list[turn % list.length];

const field = (name) => (text) => JSON.parse(text)[name] ?? assert.fail(`No ${name} in ${text}`);

function pageIn(text) {
  const { items, total } = JSON.parse(text);
  assert(items.length > 0, 'The list is empty');
  return { ids: items.map(({ id }) => id), total };
}

function list(who, path) {
  return {
    prepare:
      ({ cast }) =>
      () =>
        requestOf(cast[who], 'GET', API + path),
    answer: pageIn,
  };
}

function dashboard(who, query = '') {
  // Older builds have no agents or promo codes, and list the departures that Home now has.
  const notInBoth = ['byAgent', 'discounts', 'departures'];
  const answer = (text) =>
    JSON.parse(text, (key, value) => (notInBoth.includes(key) ? undefined : value));
  return { ...list(who, `/dashboard${query}`), answer };
}

function slotsIn(text) {
  return JSON.parse(text).map(
    ({ id, localDate, status, vacancies, unitPricing, unitPricingFrom }) => [
      id ?? localDate,
      status,
      vacancies,
      (unitPricing ?? unitPricingFrom).map(({ retail, net }) => [retail, net]),
    ],
  );
}

function availability(who, path, { id, packageId }, days) {
  const span = { localDateStart: day(1), localDateEnd: day(days) };
  return requestOf(who, 'POST', `/octo${path}`, { productId: id, optionId: packageId, ...span });
}

/** The products that a page lists. Older builds have their ids in the links. */
function productsIn(html) {
  const ids = new Set(html.match(/(?<=\/products\/|data-id=")[\da-f-]{36}/g));
  assert(ids.size > 0, 'The page has no products');
  return [...ids];
}

/** Where a side has each of these pages, so that no redirect is measured. */
function addressesOn(side, paths) {
  return awake(side, async () => {
    const addresses = [];
    for (const path of paths) {
      const reply = await fetch(side.servers[0].url + path, { method: 'HEAD', redirect: 'manual' });
      addresses.push(reply.headers.get('location') ?? path);
    }
    return addresses;
  });
}

function storefront(site, path) {
  return {
    prepare:
      ({ cast }) =>
      () =>
        requestOf({}, 'GET', cast[site] + path),
    answer: productsIn,
  };
}

const hold = ({ writer }, product, offset) =>
  requestOf(writer, 'POST', `${API}/reservations`, booking(product, { date: day(offset) }));

const READING = [
  {
    name: 'list',
    title: 'An admin’s product list, with its total',
    share: 0.7,
    times: 3,
    inPair: true,
    ...list('admin', '/products?sort=name'),
  },
  {
    name: 'deep-page',
    title: 'The page in its middle',
    share: 0.7,
    times: 2,
    prepare:
      ({ cast }) =>
      () =>
        requestOf(cast.admin, 'GET', `${API}/products?sort=name&page=${cast.middlePage}`),
    answer: pageIn,
  },
  {
    name: 'search',
    title: 'A search of it, which 4% match',
    share: 0.7,
    times: 1.5,
    ...list('admin', '/products?sort=name&q=ekov'),
  },
  {
    name: 'supplier-list',
    title: 'A supplier’s products',
    share: 0.4,
    times: 1.5,
    ...list('reader', '/products?sort=name'),
  },
  {
    name: 'detail',
    title: 'One of them',
    share: 0.2,
    times: 2,
    inPair: true,
    prepare:
      ({ cast: { reader } }) =>
      (turn) =>
        requestOf(reader, 'GET', `${API}/products/${inTurn(reader.products, turn).id}`),
    answer: field('code'),
  },
  {
    name: 'supplier-reservations',
    title: 'A supplier’s reservations',
    ...list('reader', '/reservations'),
  },
  {
    name: 'supplier-search',
    title: 'A search of them for a surname',
    ...list('reader', '/reservations?q=nowak'),
  },
  {
    name: 'supplier-letter',
    title: 'A search of them for one letter',
    ...list('reader', '/reservations?q=k'),
  },
  { name: 'supplier-dashboard', title: 'A supplier’s dashboard', ...dashboard('reader') },
  {
    name: 'admin-reservations',
    title: 'An admin’s reservations',
    times: 10,
    ...list('admin', '/reservations'),
  },
  {
    name: 'admin-search',
    title: 'A search of them for an e-mail address',
    ...list('admin', '/reservations?q=guest4242@'),
  },
  {
    name: 'admin-letter',
    title: 'A search of them for one letter',
    ...list('admin', '/reservations?q=k'),
  },
  {
    name: 'admin-unpaid',
    title: 'Those in the commonest payment state',
    ...list('admin', '/reservations?paymentState=UNPAID'),
  },
  {
    name: 'admin-listings',
    isTodays: true,
    title: 'An admin’s listings',
    ...list('admin', '/listings'),
  },
  {
    name: 'audit-search',
    title: 'A search of the audit log for a reference',
    ...list('admin', '/audit?q=001092'),
  },
  {
    name: 'audit-word',
    title: 'The same for a word in every product’s name',
    ...list('admin', '/audit?q=tour'),
  },
  {
    name: 'audit-clerk',
    title: 'The same for a clerk who made half of it',
    ...list('admin', '/audit?q=gulsen+karabulut'),
  },
  {
    name: 'audit-filtered',
    title: 'Page 400 of that clerk’s reservations in a quarter',
    ...list(
      'admin',
      `/audit?q=gulsen&subject=Reservation&from=${day(-120)}&to=${day(-30)}&page=400`,
    ),
  },
  { name: 'audit-pair', title: 'A search of it for two letters', ...list('admin', '/audit?q=ka') },
  { name: 'audit-letter', title: 'The same for one letter', ...list('admin', '/audit?q=a') },
  {
    name: 'supplier-audit',
    title: 'A supplier’s search of its own audit log',
    ...list('reader', '/audit?q=tour'),
  },
  { name: 'admin-dashboard', title: 'The admins’ dashboard', times: 10, ...dashboard('admin') },
  {
    name: 'admin-year',
    title: 'The same for a year',
    ...dashboard('admin', `?from=${day(-364)}&to=${day(0)}`),
  },
  {
    name: 'octo-calendar',
    title: 'A 365-day OCTO calendar, with prices',
    times: 3,
    inPair: true,
    prepare:
      ({ cast: { partner, reader } }) =>
      (turn) =>
        availability(partner, '/availability/calendar', inTurn(reader.products, turn), 365),
    answer: slotsIn,
  },
  {
    name: 'octo-slots',
    title: '19,200 OCTO slots, with prices',
    isAlone: true,
    prepare:
      ({ cast: { kiosk } }) =>
      () =>
        availability(kiosk, '/availability', kiosk, 200),
    answer: slotsIn,
  },
  {
    name: 'storefront-product',
    title: 'A storefront’s product page',
    times: 2,
    inPair: true,
    async prepare(side) {
      const { site, reader } = side.cast;
      const byId = reader.products.map(({ id }) => `${site}/en/products/${id}`);
      const addresses = await addressesOn(side, byId);
      return (turn) => requestOf({}, 'GET', inTurn(addresses, turn));
    },
    answer: (html) => [
      /<h1>(.*?)<\/h1>/.exec(html)[1],
      ...new Set(/<table class="calendar".*?<\/table>/.exec(html)[0].match(/€[\d,.]*\d/g)),
    ],
  },
  {
    name: 'storefront-list',
    title: 'All products on a supplier’s website',
    // Older builds have no recommended order.
    ...storefront('site', '/en/search?sort=newest'),
  },
  // Release 0.1.0 takes minutes to show the marketplace at full size.
  {
    name: 'marketplace-list',
    isTodays: true,
    title: 'All products on the marketplace',
    ...storefront('marketplace', '/en/search'),
  },
  {
    name: 'marketplace-search',
    isTodays: true,
    title: 'A search of them, which 4% match',
    ...storefront('marketplace', '/en/search?q=kekova'),
  },
];

// Sides that share a database book on different days, by their `lane`, so none meets another's holds.
const WRITING = [
  {
    name: 'update',
    title: 'One edit of a product, with its history',
    share: 0.1,
    times: 2,
    async prepare({ cast: { writer }, sql }) {
      const rows = await sql(
        'select id, version, multiple_packages from products where organization_id = $1',
        [writer.organizationId],
      );
      const stored = new Map(rows.map((row) => [row.id, row]));
      // Each connection has its own products. Otherwise an edit could overtake a slow one, and be refused.
      const each = writer.products.length / CONNECTIONS;
      return (turn, connection) => {
        const { id, packageId, ...fields } = writer.products[connection * each + (turn % each)];
        const version = stored.get(id).version++;
        return requestOf(writer, 'PUT', `${API}/products/${id}`, {
          ...fields,
          multiplePackages: stored.get(id).multiple_packages,
          name: `Tour ${fields.code}, edition ${version}`,
          version,
        });
      };
    },
    answer: field('code'),
  },
  {
    name: 'book-hot',
    title: 'A priced hold, on one departure',
    share: 0.2,
    times: 3,
    prepare:
      ({ cast, lane }) =>
      () =>
        hold(cast, cast.writer.products[0], 70 + 7 * lane),
    answer: field('total'),
  },
  {
    name: 'book-spread',
    title: 'The same over 10,000 departures',
    share: 0.2,
    times: 2.5,
    inPair: true,
    // 100 products on 100 days. The prime stride visits all before any comes again.
    prepare:
      ({ cast, lane }) =>
      (turn) => {
        const departure = (turn * 7919) % 10_000;
        const offset = 100 * (lane + 1) + Math.floor(departure / 100);
        return hold(cast, inTurn(cast.writer.products, departure), offset);
      },
    answer: field('total'),
  },
];

/** Writing comes last, since after it the sides' data differs. */
export const CASES = [...READING, ...WRITING];
