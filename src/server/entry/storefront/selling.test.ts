import { beforeEach, expect, test } from 'vitest';
import { addDestination, addPlace, called, eventOf } from '../../../../tests/support/catalogue';
import { START } from '../../../../tests/support/clock';
import { acceptTerms, agreeOn, textOfPdf } from '../../../../tests/support/dealings';
import { addListedTour, bookOn, editSection } from '../../../../tests/support/desk';
import { connectPartner, EVERYTHING, resellerOf } from '../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import {
  addLiveSite,
  BEHIND_PROXY,
  cardsIn,
  openMarketplace,
  setOf,
  visitorOf,
} from '../../../../tests/support/storefront';
import {
  addPackage,
  addTour,
  booking,
  party,
  priceInput,
  quotaInput,
} from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { DAY } from '../../../shared/dates';
import { withFee } from '../../../storefront/prices';
import { slugKey } from '../../../storefront/slugs';
import { restockShelves } from '../../domains/offer/availability/restock';
import { scoreProducts } from '../../domains/offer/availability/score-products';

const kervan = await useKervan(BEHIND_PROXY);
const admin = await addAdmin(kervan);
const market = await openMarketplace(admin);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);
const site = await addLiveSite(supplier);
const { open } = visitorOf(kervan);
beforeEach(() => kervan.clock.set(START));

const listed = async (url, visitor = { open }) => cardsIn((await visitor.open(url)).html);
const namesAt = async (url) => (await listed(url)).map(({ name }) => name);
const dataIn = (html) => JSON.parse(/ld\+json">(.*?)<\/script>/.exec(html)[1]);
const totalIn = (html) =>
  /class="party-total".*?>(.*?)<\/div>/
    .exec(html)[1]
    .replaceAll(/<[^>]*>/g, ' ')
    .replaceAll(/\s+/g, ' ')
    .trim();

async function acceptEdit({ listingId }) {
  const path = `/listings/${listingId}/changes`;
  await admin.post(`${path}/accept`, { fingerprint: (await admin.get(path)).fingerprint });
}

async function addPlaced(owner, destinationId, name, amount, currency = 'EUR') {
  const options = {
    product: { name, destinationId },
    prices: { ADULT: amount },
    price: { currency },
  };
  return addListedTour(owner, admin, options);
}

// Each row: who pays the fee, its rate, the list price, and what one adult and three are charged.
test.each([
  ['SHARED', 400, 20_000, '204.00', '612.00'],
  ['SHARED', 400, 3333, '33.99', '101.99'],
  ['END_USER', 250, 1020, '10.46', '31.37'],
  ['RAPP_USER', 400, 3333, '33.33', '99.99'],
])(
  'with a %s fee of %i on %i, every page shows what the checkout asks',
  async (serviceFeeShare, serviceFeeRate, amount, one, three) => {
    const owner = await addSupplier(kervan, admin);
    await agreeOn(admin, owner, { serviceFeeShare, serviceFeeRate });
    const place = await addDestination(admin);
    const tour = await addPlaced(owner, place.id, 'Tour', amount);
    const set = await admin.post('/product-sets', setOf());
    await admin.post(`/product-sets/${set.id}/items`, { productId: tour.id });
    await admin.post(`/product-sets/${set.id}/publish`);

    const search = `/search?destination=${place.id}`;
    for (const isStored of [false, true]) {
      if (isStored) await kervan.runJob(restockShelves);
      for (const path of ['', search, `${search}&date=2027-05-14`]) {
        const card = (await listed(`${market.url}/en${path}`)).find(({ id }) => id === tour.id);
        expect(card.text).toContain(`From €${one} per person`);
      }
    }

    const page = `${market.url}/en/products/${tour.id}?date=2027-05-14`;
    const { html } = await open(page);
    expect(dataIn(html).offers.lowPrice).toBe(one);
    expect(new Set(html.match(/(?<=€)\d+\.\d\d/g))).toEqual(new Set([one]));
    expect(html).toContain(`14 <small>€${Math.ceil(one)}<`);
    expect(html.includes('Prices include the service fee')).toBe(serviceFeeShare !== 'RAPP_USER');
    expect(totalIn((await open(`${page}&ADULT=3`)).html)).toBe(`Total 3 adults €${three}`);
    for (const [ADULT, charged] of [
      [1, one],
      [3, three],
    ])
      expect((await visitorOf(kervan).hold(market, tour, { ADULT })).html).toContain(
        `pay €${charged} on`,
      );
  },
);

test('the database sorts and filters by the same price that is charged', async () => {
  const rows = await kervan.sql(
    `select amount, rate, share, guests_price(amount, rate, share)::integer as charged
      from generate_series(0, 300) amount, unnest('{0,1,250,333,400,10000}'::integer[]) rate,
        unnest('{SHARED,END_USER,RAPP_USER}'::text[]) share`,
  );
  expect(rows.map(({ charged }) => charged)).toEqual(
    rows.map(
      ({ amount, rate, share }) =>
        withFee({ amount }, { serviceFeeRate: rate, serviceFeeShare: share }).amount,
    ),
  );
});

test('a picked currency is remembered, compared in, and never converted by a missing or old rate', async () => {
  const dear = await addSupplier(kervan, admin);
  await agreeOn(admin, dear, { serviceFeeShare: 'END_USER', serviceFeeRate: 1000 });
  const { id } = await addDestination(admin);
  await addPlaced(supplier, id, 'Euro', 10_000);
  await addPlaced(dear, id, 'High fee', 9500);
  await addPlaced(supplier, id, 'Lira', 200_000, 'TRY');
  await addPlaced(supplier, id, 'Pound', 100, 'GBP');
  for (const [currency, rate] of [
    ['EUR', 50_000_000],
    ['USD', 40_000_000],
  ])
    await admin.post('/exchange-rates', { currency, date: '2027-04-05', rate });

  const search = `${market.url}/en/search?destination=${id}&sort=price`;
  const visitor = visitorOf(kervan);
  const prices = async () =>
    (await listed(search, visitor)).map(({ text }) => text.split('From ')[1]);
  expect(await prices()).toEqual([
    '≈ €41 per person Charged as ₺2,040.00',
    '€102.00 per person',
    '€104.50 per person',
    '£1.02 per person',
  ]);
  const { html } = await visitor.open(search);
  expect(html.match(/(?<=currency=)\w+/g)).toEqual(['TRY', 'USD', 'EUR']);
  await visitor.open(`${market.url}/en?currency=USD`);
  await visitor.open(`${market.url}/en?currency=nonsense`);
  expect((await prices()).slice(0, 2)).toEqual([
    '≈ $51 per person Charged as ₺2,040.00',
    '≈ $128 per person Charged as €102.00',
  ]);

  for (const isStored of [false, true]) {
    if (isStored) await kervan.runJob(restockShelves);
    for (const url of [search, `${search}&date=2027-05-14`]) {
      expect(await namesAt(url)).toEqual(['Lira', 'Euro', 'High fee', 'Pound']);
      expect(await namesAt(`${url}&max=101`)).toEqual(['Lira']);
      expect(await namesAt(`${url}&min=41&max=102`)).toEqual(['Euro']);
      expect(await namesAt(`${url}&min=51&max=128&in=USD`)).toEqual(['Lira', 'Euro']);
      expect(await namesAt(`${url}&max=500&in=GBP`)).toEqual(['Pound']);
    }
  }
  expect((await open(`${search}&max=500`)).html).toContain('priced in GBP, RUB.');
  expect(await namesAt(`${search}&min=-1&max=1e99`)).toHaveLength(4);

  const [lira, euro, , pound] = await listed(search);
  const calendar = async ({ href }, currency) => {
    const page = await visitorOf(kervan).open(`${href}?month=2027-05&currency=${currency}`);
    expect(page.headers['cache-control']).toBe('no-store');
    return /title="14 May 2027, (.*?)">14 <small>(.*?)<.*class="caption">(.*?)</
      .exec(page.html)
      .slice(1);
  };
  expect(await calendar(euro, 'USD')).toEqual([
    'Charged as €102.00',
    '≈$128',
    'Each day’s lowest price, approximate in USD. You pay in EUR.',
  ]);
  expect((await calendar(euro, 'TRY'))[1]).toBe('≈5100');
  expect(await calendar(lira, 'TRY')).toEqual([
    '₺2,040.00',
    '₺2,040',
    'Each day’s lowest price, in TRY',
  ]);
  expect(await calendar(pound, 'USD')).toEqual(['£1.02', '£2', 'Each day’s lowest price, in GBP']);
  const elsewhere = await addDestination(admin);
  for (const [amount, cell, caption] of [
    [20_000, '10200', 'approximate in TRY'],
    [200_000, '€2,040', 'price, in EUR'],
  ]) {
    const yacht = await addPlaced(supplier, elsewhere.id, 'Yacht', amount);
    const shown = await calendar({ href: `${market.url}/en/products/${yacht.id}` }, 'TRY');
    expect(shown.slice(1)).toEqual([cell, expect.stringContaining(caption)]);
  }

  kervan.clock.advance(11 * DAY);
  expect((await prices()).join()).not.toMatch(/≈|\$/);
});

test('the recommended order follows bookings, ratings and completeness, and the desk cannot raise it', async () => {
  const { id } = await addDestination(admin);
  const tours = {};
  for (const name of ['Booked', 'Rated', 'Described', 'Desk', 'Newest']) {
    tours[name] = await addPlaced(supplier, id, name, 1000);
    kervan.clock.advance(1000);
  }
  for (const channel of ['MARKETPLACE', 'MARKETPLACE']) await bookOn(kervan, channel, tours.Booked);
  for (let count = 0; count < 4; count++) await bookOn(kervan, 'DESK', tours.Desk);
  await kervan.sql(
    `insert into product_ratings select organization_id, id, on_marketplace, 20, 100
      from products, unnest('{t,f}'::boolean[]) on_marketplace where id = $1`,
    [tours.Rated.id],
  );
  await editSection(supplier, tours.Described, 'content', { content: { EN: { summary: 'Fly' } } });
  const order = ({ url }, query = '') => namesAt(`${url}/en/search?destination=${id}${query}`);
  await kervan.runJob(restockShelves);
  await kervan.runJob(scoreProducts);
  expect(await order(market)).toEqual(['Booked', 'Rated', 'Newest', 'Desk', 'Described']);
  expect(await order(site)).toEqual(['Desk', 'Booked', 'Rated', 'Described', 'Newest']);

  await acceptEdit(tours.Described);
  await kervan.runJob(scoreProducts);
  for (const query of ['', '&date=2027-05-14', '&max=20'])
    expect(await order(market, query)).toEqual(['Booked', 'Rated', 'Described', 'Newest', 'Desk']);
  expect((await order(market, '&sort=newest'))[0]).toBe('Newest');
  expect((await open(`${market.url}/en/search`)).html).toContain('last 90 days count for 50%');

  kervan.clock.advance(91 * DAY);
  await kervan.runJob(scoreProducts);
  expect(await order(market)).toEqual(['Rated', 'Described', 'Newest', 'Desk', 'Booked']);
});

test('a card and a page give the duration, the rating and the cancellation rule', async () => {
  const options = { product: { name: 'Facts' }, package: { durationMinutes: 90 } };
  const tour = await addListedTour(supplier, admin, options);
  await kervan.sql(
    `insert into product_ratings select organization_id, id, true, 3, 14 from products where id = $1`,
    [tour.id],
  );
  const [card] = await listed(`${market.url}/en/search?q=facts`);
  expect(card.text).toMatch(/^Facts Nevşehir 1 hr 30 mins? Free cancellation 4\.7 \(3\) From/);
  const { html } = await open(card.href);
  expect(html).toMatch(/4\.7 \(3\).*Cancel up to \d+ hours before the start.*id="book"/);
  expect(dataIn(html).aggregateRating).toMatchObject({ ratingValue: 4.7, reviewCount: 3 });

  const cancellationPolicy = [{ hoursBefore: 48, refund: 5000 }];
  await editSection(supplier, tour, 'booking-rules', { cancellationPolicy });
  for (const url of [`${market.url}/en/search?q=facts`, card.href])
    expect((await open(url)).html).not.toContain('Free cancellation');
});

test('a sold-out day can be chosen, and a party that does not fit is told before it tries', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 3, closedDates: ['2027-05-16'] } });
  await supplier.post('/reservations', booking(tour, { guests: party({ ADULT: 3 }) }));
  const page = `${site.url}/en/products/${tour.id}`;
  const { html } = await open(`${page}?date=2027-05-14`);
  expect(html.match(/\d+(?= <small>Full<)/g)).toEqual(['14']);
  expect([html.includes('This day is sold out.'), html.includes('<form')]).toEqual([true, false]);
  expect(html).not.toContain('date=2027-05-16');
  expect(totalIn((await open(`${page}?date=2027-05-15&ADULT=4`)).html)).toContain('Only 3 places');
});

test('a page opens on a package that can be booked, and from a day’s search on the one at the card’s price', async () => {
  const tour = await addTour(supplier, {
    product: { name: 'Twofold', multiplePackages: true },
    quota: { endDate: '2027-06-30', closedDates: ['2027-05-16'] },
  });
  const { id } = await addPackage(supplier, tour, { name: 'Thrifty', code: 'THRIFTY' });
  const path = `/products/${tour.id}`;
  await supplier.post(`${path}/price-contracts`, priceInput(id, { ADULT: 5000 }, { name: 'Low' }));
  await supplier.post(`${path}/quota-contracts`, quotaInput([id], { name: 'Long' }));

  for (const date of ['2027-05-14', '2027-05-16']) {
    const [card] = await listed(`${site.url}/en/search?q=twofold&date=${date}`);
    expect(card.text).toContain('From €50.00');
    expect(totalIn((await open(card.href)).html)).toBe('Total 1 adult €50.00');
  }
  const openedOn = async (query) =>
    /class="chip"[^>]*aria-current="true"[^>]*>(\w+)/.exec(
      (await open(`${site.url}/en${path}${query}`)).html,
    )[1];
  expect(await openedOn('')).toBe('Standard');
  expect(await openedOn(`?package=${tour.packageId}&date=2027-05-14`)).toBe('Standard');
  expect(await openedOn('?month=2027-07')).toBe('Thrifty');
  kervan.clock.advance(90 * DAY);
  expect(await openedOn('')).toBe('Thrifty');
});

test('the guests stay chosen on another day, in another language, and on the way back from the checkout', async () => {
  const tour = await addTour(supplier, { quota: { startTimes: ['06:00', '09:00'] } });
  const follow = ({ html }, link) => open(link.exec(html)[1].replaceAll('&amp;', '&'));
  const checkout = await visitorOf(kervan).hold(site, tour, { time: '09:00', ADULT: 2, CHILD: 1 });
  const total = 'Total 2 adults, 1 child €560.00';
  const back = await checkout.submit('release');
  expect(totalIn(back.html)).toBe(total);
  expect(back.html).toContain('value="09:00" selected');

  const june = await follow(back, /href="([^"]*month=2027-06[^"]*)"/);
  const german = await follow(june, /<a lang="de"[^>]*href="(.*?)"/);
  const day = await follow(german, /href="([^"]*date=2027-06-10[^"]*)"/);
  expect(totalIn(day.html)).toContain('560,00');
});

test('a destination does not repeat its summary as its description', async () => {
  const content = { EN: { summary: 'By the sea', fullDescription: '<p>By the sea</p>' } };
  const { id } = await addDestination(admin, { content });
  await addPlaced(supplier, id, 'Swim', 1000);
  const { html } = await open(`${market.url}/en/destinations/${id}`);
  expect(html.split('<main>')[1].match(/By the sea/g)).toHaveLength(1);
});

async function redirectOf(url) {
  const { status, headers } = await fetch(url, { redirect: 'manual' });
  return [status, headers.get('location')?.replace(/^\/s\/[^/]+/, '')];
}

test('a product has a slug in each language, and its id and former slugs lead there for good', async () => {
  const tour = await addListedTour(supplier, admin, { product: { name: 'Kaş boat' } });
  const key = slugKey(tour.id);
  const old = `/en/products/kas-boat-${key}`;
  expect(await redirectOf(`${market.url}/en/products/${tour.id}?date=2027-05-14`)).toEqual([
    301,
    `${old}?date=2027-05-14`,
  ]);

  const content = { EN: { title: 'Sunken city' }, TR: { title: 'Batık şehir' } };
  await editSection(supplier, tour, 'content', { content });
  const [en, tr] = [`/en/products/sunken-city-${key}`, `/tr/products/batik-sehir-${key}`];
  expect(await redirectOf(site.url + old)).toEqual([301, en]);
  // Until the edit is approved, the marketplace's address says nothing of it.
  expect(await redirectOf(market.url + en)).toEqual([301, old]);
  await acceptEdit(tour);
  expect(await redirectOf(market.url + old)).toEqual([301, en]);

  const { html } = await open(market.url + tr);
  expect(html).toContain(`rel="canonical" href="${market.url}${tr}"`);
  expect(html).toContain(`hrefLang="en" href="${market.url}${en}"`);
  expect(html).not.toContain(`/products/${tour.id}`);
  const sitemap = (await open(`${market.url}/sitemap.xml`)).html;
  for (const path of [en, tr]) expect(sitemap).toContain(`<loc>${market.url}${path}</loc>`);
  expect(sitemap).not.toMatch(/[\da-f]{8}-[\da-f]{4}-4/);

  const target = `${market.url}${old}?package=${tour.packageId}&date=2027-05-14`;
  const held = await visitorOf(kervan).post(target, { time: '06:00', ADULT: 1 });
  expect(held.heading).toBe('Complete your booking');
  for (const name of ['kas-boat', 'kas-boat-0000000000', '%00'])
    expect((await open(`${market.url}/en/products/${name}`)).status).toBe(404);
});

test('destinations, featured categories and events have slugs too', async () => {
  const content = { DE: { title: 'Ausflüge in Side' } };
  const place = await addDestination(admin, { name: 'Side', content });
  const tour = await addPlaced(supplier, place.id, 'Ruins', 1000);
  const featured = await admin.post('/featured-categories', {
    ...called('Side from above'),
    destinationId: place.id,
    categoryId: tour.category.id,
  });
  const event = await admin.post(
    '/events',
    eventOf((await addPlace(admin)).id, called('Opera night')),
  );
  await admin.post(`/events/${event.id}/publish`);
  const sitemap = (await open(`${market.url}/sitemap.xml`)).html;
  for (const [section, { id }, words] of [
    ['/en/destinations', place, 'side'],
    ['/de/destinations', place, 'ausfluege-in-side'],
    ['/en/featured', featured, 'side-from-above'],
    ['/en/events', event, 'opera-night'],
  ]) {
    const path = `${section}/${words}-${slugKey(id)}`;
    for (const name of [id, `former-name-${slugKey(id)}`])
      expect(await redirectOf(`${market.url}${section}/${name}`)).toEqual([301, path]);
    expect((await open(market.url + path)).html).toContain(
      `canonical" href="${market.url}${path}"`,
    );
    expect(sitemap).toContain(`${path}</loc>`);
  }
});

test('the meeting point is drawn with its address and directions, and streets load only on request', async () => {
  const centre = { latitude: 38.6431, longitude: 34.8289 };
  const town = await addDestination(admin, { name: 'Göreme', type: 'CITY', position: centre });
  const position = { latitude: 38.6508, longitude: 34.8402 };
  const field = await addPlace(supplier, {
    ...called('Launch field'),
    address: '1 Valley Road',
    position,
  });
  const tour = await addPlaced(supplier, town.id, 'Mapped', 1000);
  await editSection(supplier, tour, 'points', {
    transferType: 'MEETING_POINT',
    meetingPoints: [{ placeId: field.id, minutesBefore: 15 }],
  });
  await acceptEdit(tour);
  for (const { url } of [site, market]) {
    const { html } = await open(`${url}/en/products/${tour.id}`);
    expect(html).toMatch(
      /1 Valley Road.*1\.3 km from the centre of Göreme.*destination=38\.6508%2C34\.8402/,
    );
    expect(html).toMatch(/class="map".*Centre of Göreme.*class="pin".*Launch field/);
    expect(html).not.toMatch(/src="http/);
    const streets = await open(/href="([^"]+)#meeting">Show streets/.exec(html)[1]);
    expect(streets.html).toMatch(
      /src="https:\/\/tile\.openstreetmap\.org\/16\/39110\/\d+\.png.*© OpenStreetMap/,
    );
  }
});

test.each([
  ['CITY', /class="map".*Centre of Fethiye.*class="pin"/],
  ['PROVINCE', /^(?!.*class="map")/s],
])('a lone meeting point in a %s is never a pin on an empty plan', async (type, plan) => {
  const position = { latitude: 36.6217, longitude: 29.1164 };
  const { id } = await addDestination(admin, { name: 'Fethiye', type, position });
  const beach = await addPlace(supplier, { position: { latitude: 36.547, longitude: 29.121 } });
  const tour = await addTour(supplier, { product: { destinationId: id } });
  await editSection(supplier, tour, 'points', {
    transferType: 'MEETING_POINT',
    meetingPoints: [{ placeId: beach.id, minutesBefore: 15 }],
  });
  const { html } = await open(`${site.url}/en/products/${tour.id}`);
  expect(html).toMatch(plan);
  const streets = await open(/href="([^"]+)#meeting">Show streets/.exec(html)[1]);
  expect(streets.html).toMatch(/class="map".*tile\.openstreetmap.*class="pin"/);
});

test('a guest reads package names in their language, and the marketplace only the approved ones', async () => {
  const tour = await addListedTour(supplier, admin, {
    package: { content: { DE: { name: 'Korbplatz' } } },
  });
  const photos = await addPackage(supplier, tour, {
    ...{ name: 'Photos', code: 'PHOTO', type: 'ADD_ON' },
    content: { DE: { name: 'Bilderpaket' }, PL: { name: '' } },
  });
  expect(photos.content).toEqual({ EN: { name: 'Photos' }, DE: { name: 'Bilderpaket' } });
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(photos.id, { ADULT: 1000 }, { name: 'Photos' }),
  );
  await acceptEdit(tour);

  const edit = async (fields) => {
    const { items } = await supplier.get(`/products/${tour.id}/packages`);
    const { name, code, type, version } = items.find(({ id }) => id === photos.id);
    return supplier.put(`/packages/${photos.id}`, { name, code, type, version, ...fields });
  };
  expect(await edit({ name: 'Photo set' })).toMatchObject({
    content: { DE: { name: 'Bilderpaket' } },
    outdated: { DE: ['name'] },
  });
  expect((await edit({ content: { DE: { name: 'Fotoset' } } })).outdated).toEqual({});
  const changes = await admin.get(`/listings/${tour.listingId}/changes`);
  expect(JSON.stringify(changes.items)).toMatch(/DE: Bilderpaket.*DE: Fotoset/);

  for (const [channel, { url }, extra] of [
    ['WEBSITE', site, 'Fotoset'],
    ['MARKETPLACE', market, 'Bilderpaket'],
  ]) {
    const page = `${url}/de/products/${tour.id}?package=${tour.packageId}&date=2027-05-14`;
    expect((await open(page)).html.match(/Fotoset|Bilderpaket|Photo/g)).toEqual([extra]);
    const checkout = await visitorOf(kervan).post(page, {
      time: '06:00',
      ADULT: 1,
      [photos.id]: 1,
    });
    expect(checkout.html).toMatch(new RegExp(`Korbplatz.*${extra}`));

    const contact = { name: 'Jürgen Weiß', email: `${channel.toLowerCase()}@example.test` };
    const id = await bookOn(kervan, channel, tour, {
      locale: 'DE',
      contact,
      extras: [{ packageId: photos.id }],
    });
    const voucher = await supplier.send('GET', `/reservations/${id}/voucher`);
    expect(await textOfPdf(voucher.body)).toMatch(new RegExp(`Korbplatz.*2 × ${extra}`));
    const mails = await kervan.sql('select body from outbox where recipient = $1', [contact.email]);
    expect(mails[0].body).toContain('Korbplatz');
  }
  expect((await open(`${site.url}/pl/products/${tour.id}?date=2027-05-14`)).html).toContain(
    'Photo set',
  );

  const { key } = await connectPartner(admin, supplier);
  const reseller = resellerOf(kervan, key, { ...EVERYTHING, 'accept-language': 'de' });
  expect((await reseller.call('GET', `/products/${tour.id}`)).options).toMatchObject([
    { internalName: 'Standard', title: 'Korbplatz' },
  ]);
});
