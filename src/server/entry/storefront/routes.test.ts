import { expect, test } from 'vitest';
import { apiClient } from '../../../../tests/support/client';
import { connectPartner } from '../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { addLiveSite, BEHIND_PROXY, visitorOf } from '../../../../tests/support/storefront';
import { useKervan } from '../../../../tests/support/use-kervan';
import { createLogger } from '../../platform/log';

const DOMAIN = 'tours.example.test';
const lines = [];
const kervan = await useKervan({
  ...BEHIND_PROXY,
  log: createLogger('info', { write: (line) => lines.push(JSON.parse(line)) }),
});
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const site = await addLiveSite(supplier, { domain: DOMAIN, locales: ['TR', 'EN', 'DE'] });
await admin.post(`/websites/${site.id}/domain`, { approved: true, version: site.version });

const send = (method, path, options?) =>
  kervan.anonymous.send(method, path, { prefix: '', ...options });
const onDomain = (method, path, options?) =>
  send(method, path, {
    ...options,
    headers: { 'x-forwarded-host': DOMAIN, ...options?.headers },
  });

test.each([
  ['GET', '/api/v1/organizations'],
  ['GET', '/api/openapi.json'],
  ['GET', '/first-paint.js'],
  ['GET', '/octo/products'],
  ['GET', '/en/a/b/c'],
  ['POST', '/api/v1/auth/login'],
  ['POST', '/trial-payments/a/notify'],
  ['PUT', `/api/v1/websites/${site.id}`],
  ['DELETE', '/'],
  ['OPTIONS', '/en'],
  ['PROPFIND', '/login'],
])('an own domain answers %s %s with its own "not found" page', async (method, path) => {
  const authorization = `Bearer ${await admin.token()}`;
  const { status, body } = await onDomain(method, path, { headers: { authorization } });
  expect([status, String(body)]).toEqual([404, expect.stringContaining(site.name)]);
});

test('an own domain serves the health check, and a host that is no website’s serves the API', async () => {
  expect((await onDomain('GET', '/api/health')).body).toEqual({ status: 'ok' });
  const headers = { 'x-forwarded-host': 'alias.example.test' };
  expect((await send('GET', '/api/v1/products', { headers })).status).toBe(401);
});

test('a request on an own domain is logged once, under the route that served it', async () => {
  lines.length = 0;
  await onDomain('GET', '/en/search');
  await expect
    .poll(() => lines.filter(({ msg }) => msg === 'request').map(({ route }) => route))
    .toEqual(['/s/:key/:locale/search']);
});

test('spare slashes are ignored on a storefront and in OCTO, whose log keeps them', async () => {
  for (const path of ['/en/', '/en//search/?q=a//b', '/site.css/']) {
    expect((await send('GET', `/s/${site.slug}${path}`)).status).toBe(200);
    expect((await onDomain('GET', path)).status).toBe(200);
  }
  const { id, key } = await connectPartner(admin, supplier);
  const reseller = apiClient(kervan.url, { token: key });
  expect((await reseller.send('GET', '/products/', { prefix: '/octo' })).body).toEqual([]);
  expect((await supplier.get(`/connections/${id}/requests`)).items[0].path).toBe('/products/');
});

test.each([
  ['de-AT, en', 'de'],
  ['en-US, de;q=0.9, en;q=0.8', 'en'],
  ['en;q=0.2, de;q=0.9', 'de'],
  ['en;q=0, fr', 'tr'],
  ['*', 'tr'],
])('a browser that asks for "%s" is sent to /%s', async (asked, locale) => {
  const { headers } = await onDomain('GET', '/search?q=x', {
    headers: { 'accept-language': asked },
  });
  expect(headers.get('location')).toBe(`/${locale}/search?q=x`);
});

test('an address that is escaped wrongly, or names a NUL, is refused', async () => {
  const headers = { 'accept-language': 'tr-TR, en' };
  const malformed = await send('GET', '/s/%zz', { headers });
  expect([malformed.status, malformed.headers.get('content-language')]).toEqual([400, 'tr']);
  for (const path of ['/s/%00/en', `/s/${site.slug}/en/pages/%00`])
    expect((await send('GET', path)).status).toBe(404);
});

test('of a repeated field the last counts, and NUL characters are dropped', async () => {
  await visitorOf(kervan, { host: DOMAIN }).post('/en/contact', [
    ['name', 'First'],
    ['name', 'Ça\0ğrı'],
    ['email', 'cagri@example.test'],
    ['message', 'One\r\nTwo'],
  ]);
  expect(await kervan.sql('select name, message from contacts')).toEqual([
    { name: 'Çağrı', message: 'One\nTwo' },
  ]);
});

test('a multipart body is taken as an empty form, and any body is limited to 100 kB', async () => {
  expect((await onDomain('POST', '/en/contact', { raw: new FormData() })).status).toBe(422);
  for (const path of ['/en/contact', '/en/callback/a'])
    expect((await onDomain('POST', path, { raw: 'x'.repeat(100_001) })).status).toBe(413);
});
