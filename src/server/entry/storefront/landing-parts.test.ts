import { expect, test } from 'vitest';
import {
  addDestination,
  addPlace,
  called,
  eventOf,
  firstId,
  picture,
  upload,
} from '../../../../tests/support/catalogue';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { addLiveSite, BEHIND_PROXY, visitorOf } from '../../../../tests/support/storefront';
import { addTour } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';

const kervan = await useKervan(BEHIND_PROXY);
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const site = await addLiveSite(supplier);
const { open } = visitorOf(kervan);
const position = { latitude: 38.6314, longitude: 34.9119 };

async function addThreePictures(path) {
  for (const width of [60, 70, 80])
    await upload(admin, path, await picture({ width }).png().toBuffer());
}

function expectPicturesAndPin(html) {
  const sources = [...html.split('<main')[1].matchAll(/<img[^>]* src="([^"]+)"/g)].map(
    ([, src]) => src,
  );
  expect([sources.length, new Set(sources).size]).toEqual([3, 3]);
  expect(html).toMatch(/<a href="https:[^"]*mlat=38.6314&amp;mlon=34.9119[^>]*>Show on a map/);
  expect(html).not.toMatch(/src="https:/);
}

test('a destination’s page has its categories in order, its pictures and its pin', async () => {
  const [water, empty, aerial, food] = await Promise.all(
    ['Water', 'Wellness', 'Aerial', 'Food'].map((q) => firstId(admin, '/product-categories', q)),
  );
  const { id } = await addDestination(admin, { position, categoryIds: [water, empty, aerial] });
  for (const categoryId of [food, aerial, water])
    await addTour(supplier, { product: { destinationId: id, categoryId } });
  for (const [categoryId, name] of [
    [food, 'Dinners'],
    [aerial, 'Balloons'],
  ])
    await admin.post('/featured-categories', { destinationId: id, categoryId, ...called(name) });
  await addThreePictures(`/destinations/${id}`);

  const { html } = await open(`${site.url}/en/destinations/${id}`);
  const tiles = [
    ...html
      .split('class="tiles"')[1]
      .split('</ul>')[0]
      .matchAll(/href="([^"]+)".*?<h3>([^<]+)/g),
  ];
  expect(tiles.map(([, , name]) => name.toLowerCase())).toEqual([
    'water sports',
    'balloons',
    'dinners',
  ]);
  const found = await open(tiles[0][1].replace('&amp;', '&'));
  expect(found.html.match(/href="[^"]*\/products\//g)).toHaveLength(1);
  expectPicturesAndPin(html);
});

test('an event’s page has its pictures and its venue’s pin', async () => {
  const venue = await addPlace(admin, { position });
  const tour = await addTour(supplier);
  const { id } = await admin.post('/events', eventOf(venue.id, { productIds: [tour.id] }));
  await addThreePictures(`/events/${id}`);
  await admin.post(`/events/${id}/publish`);
  expectPicturesAndPin((await open(`${site.url}/en/events/${id}`)).html);
});
