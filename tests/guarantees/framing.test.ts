import { expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../support/people';
import { addLiveSite, BEHIND_PROXY, visitorOf } from '../support/storefront';
import { addTour, booking } from '../support/tours';
import { useKervan } from '../support/use-kervan';
import { withServedRoutes } from './support/table';

const DOMAIN = 'tours.example.test';
const LISTED = 'https://www.example.test';
const { kervan, served } = await withServedRoutes(() => useKervan(BEHIND_PROXY));
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const site = await addLiveSite(supplier, { domain: DOMAIN });
await admin.post(`/websites/${site.id}/domain`, { approved: true, version: site.version });
const tour = await addTour(supplier);
await supplier.put(`/organizations/${supplier.organizationId}/widget`, {
  websiteId: site.id,
  origins: [LISTED],
  version: 1,
});

const ONLY_ITSELF = "'self' SAMEORIGIN";

function framingOf(headers) {
  const read = (name) => headers.get?.(name) ?? headers[name];
  const [, ancestors] = /frame-ancestors ([^;]*)/.exec(read('content-security-policy')) ?? [];
  return [ancestors, read('x-frame-options')].filter(Boolean).join(' ');
}

/** Those of the requests whose reply another site could frame. */
async function frameable(requests, headers?, caller = kervan.anonymous) {
  const found = [];
  for (const request of requests) {
    const [method, path] = request.split(' ');
    const reply = await caller.send(method, path, { prefix: '', headers });
    if (framingOf(reply.headers) !== ONLY_ITSELF) found.push([request, framingOf(reply.headers)]);
  }
  return found;
}

const values = { key: site.slug, locale: 'en', name: tour.id, id: tour.id };
const requests = served.map(({ route }) =>
  route.replace(/:(\w+)|\*/g, (_, name) => values[name] ?? 'x'),
);
const widget = (base) => [[`GET ${base}/en/widget/${tour.id}`, `'self' ${LISTED}`]];

test('of all routes only the widget can be framed by another site, and only by a listed one', async () => {
  expect(requests.length).toBeGreaterThan(400);
  expect(await frameable(requests)).toEqual(widget(`/s/${site.slug}`));
});

test('the same holds on a website’s own domain', async () => {
  const prefix = `/s/${site.slug}`;
  const own = requests
    .filter((each) => each.includes(prefix))
    .map((each) => each.replace(prefix, ''));
  const others = ['GET /login', 'GET /api/docs', 'GET /api/health', 'GET /widget.js'];
  expect(await frameable([...own, ...others], { 'x-forwarded-host': DOMAIN })).toEqual(widget(''));
});

test('the portal, the crew’s page, files, a checkout and errors cannot be framed', async () => {
  const { id } = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const paths = [
    ...['/', '/login', '/crew/', '/assets/none.js', '/api/none', '/s/none/en', '/%zz', '/s/%zz'],
    ...['/api/v1/products', '/api/v1/products?format=csv', `/api/v1/reservations/${id}/voucher`],
    ...[`/s/${site.slug}/en/widget/${id}`, `/s/marketplace/en/widget/${tour.id}`],
  ];
  const gets = paths.map((path) => `GET ${path}`);
  expect(await frameable([...gets, 'OPTIONS /', 'PUT /login'], {}, supplier)).toEqual([]);

  const checkout = await visitorOf(kervan).hold({ url: `${kervan.url}/s/${site.slug}` }, tour);
  expect([checkout.heading, framingOf(checkout.headers)]).toEqual([
    'Complete your booking',
    ONLY_ITSELF,
  ]);
});
