import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { resellerOf } from '../../../../tests/support/octo';
import { useKervan } from '../../../../tests/support/use-kervan';

const kervan = await useKervan({ demo: true });
const reseller = resellerOf(kervan, 'demo-octo-key');

test.each(['BALLOON', 'BOAT', 'MUSEUM', 'TRANSFER', 'BERLIN'])(
  'the demo key sells %s',
  async (code) => {
    const product = (await reseller.call('GET', '/products')).find(
      ({ reference }) => reference === code,
    );
    const booking = await reseller.book(product, '2027-06-10');
    expect([booking.status, product.pricingPer]).toEqual([
      'CONFIRMED',
      code === 'TRANSFER' ? 'BOOKING' : 'UNIT',
    ]);
    expect(booking.pricing.net).toBe(booking.pricing.retail * 0.8);
    expect(booking.availabilityId.slice(19)).toBe(code === 'BERLIN' ? '+02:00' : '+03:00');
  },
);

test('content follows the language, its pictures are JPEG, and a capability that is not asked for adds nothing', async () => {
  const german = await resellerOf(kervan, 'demo-octo-key', {
    'octo-capabilities': 'octo/content, octo/cart',
    'accept-language': 'de-AT',
  }).send('GET', '/products');
  const [balloon] = german.body;
  expect([
    german.headers.get('octo-capabilities'),
    german.headers.get('content-language'),
    balloon.title,
  ]).toEqual(['octo/content', 'de', 'Ballonfahrt bei Sonnenaufgang in Kappadokien']);
  expect(
    Buffer.from(await (await fetch(balloon.media[0].src)).arrayBuffer()).toString('hex', 0, 2),
  ).toBe('ffd8');
  expect(JSON.stringify(german.body)).not.toMatch(/pricing/);
  expect((await reseller.call('GET', '/capabilities')).map(({ id }) => id)).toEqual([
    'octo/pricing',
    'octo/content',
    'octo/pickups',
  ]);
});

test('the commands in the guide book and cancel', async () => {
  const blocks = [...(await readFile('docs/octo.md', 'utf8')).matchAll(/```sh\n([^`]*)```/g)].map(
    (match) => match[1],
  );
  const script = `set -eo pipefail\n${blocks.join('')}`
    .replace('http://127.0.0.1:3000', kervan.url)
    .replace(/^DAY=.*/m, 'DAY=2027-06-20');
  const { stdout } = await promisify(execFile)('bash', ['-c', script]);
  expect(stdout).toMatch(/"localDate":"2027-06-20".*CONFIRMED\s+CANCELLED/s);
});
