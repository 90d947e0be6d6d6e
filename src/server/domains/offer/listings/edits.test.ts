import { afterAll, expect, test } from 'vitest';
import { addPlace, called, firstId, placeOf, upload } from '../../../../../tests/support/catalogue';
import { differencesIn } from '../../../../../tests/support/check';
import { acceptTerms, textOfPdf } from '../../../../../tests/support/dealings';
import { bookOn, editSection } from '../../../../../tests/support/desk';
import { startMailServer } from '../../../../../tests/support/mail-server';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { editPrices } from '../../../../../tests/support/product-edits';
import { editOrganization } from '../../../../../tests/support/second-thoughts';
import { importSheet } from '../../../../../tests/support/sheets';
import {
  addLiveSite,
  BEHIND_PROXY,
  openMarketplace,
  setOf,
  visitorOf,
} from '../../../../../tests/support/storefront';
import {
  addPackage,
  addTour,
  priceInput,
  quotaInput,
  trip,
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { placeNameFor } from '../../booking/vouchers/trip-facts';
import { refillSets } from '../../channels/product-sets/refill';
import { storedFiles } from '../../console/backups/store';
import { restockShelves } from '../availability/restock';

const mailbox = await startMailServer();
afterAll(mailbox.close);
const kervan = await useKervan({ settings: { ...BEHIND_PROXY.settings, ...mailbox.settings } });
const admin = await addAdmin(kervan);
const market = await openMarketplace(admin);
const { open } = visitorOf(kervan);

async function addTrader() {
  const supplier = await addSupplier(kervan, admin);
  await acceptTerms(supplier);
  return supplier;
}

const write = (supplier, tour, EN, more = {}) =>
  editSection(supplier, tour, 'content', { contentLanguage: 'EN', content: { EN, ...more } });

async function list(supplier, tour) {
  const { id } = await supplier.post('/listings', { productId: tour.id });
  for (const action of ['approve', 'show']) await admin.post(`/listings/${id}/${action}`);
  const path = `/listings/${id}`;
  return {
    path,
    status: async () => (await supplier.get(path)).editStatus,
    async decide(action, fields = {}) {
      const { fingerprint } = await admin.get(`${path}/changes`);
      await admin.post(`${path}/changes/${action}`, { fingerprint, ...fields });
    },
  };
}

async function editBasics(supplier, { id }, fields) {
  const { name, code, category, destination, version, multiplePackages } = await supplier.get(
    `/products/${id}`,
  );
  await supplier.put(`/products/${id}`, {
    ...{
      name,
      code,
      version,
      multiplePackages,
      categoryId: category.id,
      destinationId: destination.id,
    },
    ...fields,
  });
}

async function editPackage(supplier, tour, fields) {
  const [{ id, code, version }] = (await supplier.get(`/products/${tour.id}/packages`)).items;
  await supplier.put(`/packages/${id}`, { code, version, ...fields });
}

const pageOn = async (site, tour, language = 'en') =>
  (await open(`${site.url}/${language}/products/${tour.id}?date=2027-05-14`)).html;

test('the marketplace shows the approved revision everywhere until an edit is approved, and the supplier’s site shows the edit at once', async () => {
  const supplier = await addTrader();
  const site = await addLiveSite(supplier);
  const tour = await addTour(supplier, { package: { name: 'Oldbasket', durationMinutes: 60 } });
  const product = `/products/${tour.id}`;
  const pier = await addPlace(supplier, { ...called('Oldpier'), address: 'Oldstreet 1' });
  const [valley, castle] = [
    await addPlace(admin, called('Oldvalley')),
    await addPlace(admin, called('Newcastle')),
  ];
  const describe = async (age, placeId, languages) => {
    await write(
      supplier,
      tour,
      { title: `${age}title`, summary: `${age}summary`, knowBeforeYouGo: `${age}advice` },
      { DE: { title: `${age}titel` } },
    );
    await editSection(supplier, tour, 'guides', { guides: [{ type: 'HOST', languages }] });
    await editSection(supplier, tour, 'itinerary', { stops: [{ placeId }] });
    const photo = await upload(supplier, product);
    return supplier.put(`${product}/media/${photo.id}`, {
      type: 'MAIN',
      alt: `${age}caption`,
      version: photo.version,
    });
  };
  const oldPhoto = await describe('Old', valley.id, ['ja']);
  await editSection(supplier, tour, 'points', {
    transferType: 'MEETING_POINT',
    meetingPoints: [{ placeId: pier.id }],
  });
  const listing = await list(supplier, tour);
  const antalya = await firstId(supplier, '/destinations', 'Antalya');
  const set = await admin.post(
    '/product-sets',
    setOf({ autoUpdate: true, destinationId: antalya }),
  );
  await admin.post(`/product-sets/${set.id}/publish`);

  const newPhoto = await describe('New', castle.id, ['ko']);
  await supplier.delete(`${product}/media/${oldPhoto.id}`);
  await editPackage(supplier, tour, { name: 'Newbasket', durationMinutes: 180 });
  await editBasics(supplier, tour, { destinationId: antalya });
  await supplier.put(`/places/${pier.id}`, {
    ...(await placeOf(supplier, { ...called('Newpier 0532 123 45 67'), address: 'Newstreet 2' })),
    version: pier.version,
  });
  await editPrices(supplier, tour, { ADULT: 23_000 });
  await editSection(supplier, tour, 'booking-rules', {
    cancellationPolicy: [{ hoursBefore: 96, refund: 10_000 }],
  });
  await kervan.settled();

  const both = (age, ...more) => [
    ...['title', 'summary', 'advice', 'caption', 'pier', 'street'].map((word) => age + word),
    ...more,
  ];
  const OLD = both('Old', 'Oldvalley', 'Japanese', '1 hr', 'Nevşehir', oldPhoto.image.urls.web);
  const NEW = both('New', 'Newcastle', 'Korean', '3 hr', 'Antalya', newPhoto.image.urls.web);
  const wordsIn = (html) => [...OLD, ...NEW].filter((word) => html.includes(word));
  const finds = async (query) =>
    (await open(`${market.url}/en/search?${query}`)).html.includes(tour.id);
  async function marketShows() {
    await kervan.runJob(refillSets);
    const card = (await open(`${market.url}/en/search?q=title`)).html
      .split(tour.id)[1]
      .split('</a>')[0];
    return {
      page: wordsIn(await pageOn(market, tour)),
      german: /<h1>(\w+)/.exec(await pageOn(market, tour, 'de'))[1],
      card: wordsIn(card),
      found: [
        await finds('q=oldsummary'),
        await finds('q=newsummary'),
        await finds(`destination=${antalya}`),
      ],
      inSet: (await admin.get(`/product-sets/${set.id}/items`)).total,
    };
  }
  const asApproved = {
    page: OLD,
    german: 'Oldtitel',
    card: ['Oldtitle', '1 hr', 'Nevşehir', oldPhoto.image.urls.web],
    found: [true, false, false],
    inSet: 0,
  };
  expect(await marketShows()).toEqual(asApproved);
  await kervan.runJob(restockShelves);
  expect(await marketShows()).toEqual(asApproved);
  expect(await pageOn(market, tour)).toMatch(/€234\.60.*96 hours/s);
  expect(wordsIn(await pageOn(site, tour))).toEqual(NEW);
  const [preview] = (await admin.get(listing.path)).previewUrl.split('/products/');
  expect(wordsIn(await pageOn({ url: preview }, tour))).toEqual(NEW);

  // What only the approved revision has is still served, backed up and kept from deletion.
  expect((await open(oldPhoto.image.urls.web)).status).toBe(200);
  const files = await kervan.system.transaction(({ db }) => storedFiles(db));
  expect(files.map(({ key }) => key).join()).toContain(oldPhoto.image.urls.web.split('/').at(-2));
  expect((await admin.refused.delete(`/places/${valley.id}`)).errors).toMatchObject([
    { message: 'Approved revision of: Sunrise balloon flight' },
  ]);

  const checkout = (await visitorOf(kervan).hold(market, tour)).html;
  expect(checkout).toMatch(/Newpier …/);
  expect(checkout.match(/(Old|New)(title|basket)/g).join()).toMatch(/^(Old(title|basket),?){2,}$/);
  const contact = { name: 'Ada', email: 'ada@example.test' };
  const told = async (channel) => {
    const id = await bookOn(kervan, channel, tour, { contact, pickUpPlaceId: pier.id });
    const voucher = await textOfPdf(await supplier.get(`/reservations/${id}/voucher`));
    const [{ body }] = await kervan.sql(
      `select body from outbox where reservation_id = $1 and kind = 'reservation_confirmed'`,
      [id],
    );
    return [voucher, body].map((text) =>
      [...new Set(text.match(/(Old|New)(title|basket|advice|street)|96 hours/g))].sort(),
    );
  };
  expect(await told('MARKETPLACE')).toEqual([
    ['96 hours', 'Newstreet', 'Oldadvice', 'Oldbasket', 'Oldtitle'],
    ['Oldbasket', 'Oldtitle'],
  ]);
  expect((await told('DESK'))[0]).toEqual([
    '96 hours',
    'Newadvice',
    'Newbasket',
    'Newstreet',
    'Newtitle',
  ]);

  const { items } = await supplier.get(`${listing.path}/changes`);
  expect(
    Object.fromEntries(items.map(({ field, before, after }) => [field, [...before, ...after]])),
  ).toEqual({
    'content.EN.title': ['Oldtitle', 'Newtitle'],
    'content.EN.summary': ['Oldsummary', 'Newsummary'],
    'content.EN.knowBeforeYouGo': ['Oldadvice', 'Newadvice'],
    'content.DE.title': ['Oldtitel', 'Newtitel'],
    destination: ['Nevşehir', 'Antalya'],
    packages: ['Oldbasket · 1 hr', 'Newbasket · 3 hrs'],
    guides: ['Host or greeter: Japanese', 'Host or greeter: Korean'],
    stops: ['Oldvalley', 'Newcastle'],
    points: ['Oldpier · Oldstreet 1', 'Newpier 0532 123 45 67 · Newstreet 2'],
    images: [oldPhoto, newPhoto].map(({ image }) => image.urls.thumbnail),
    captions: ['1. Oldcaption', '1. Newcaption'],
  });

  await listing.decide('accept');
  await kervan.settled();
  expect(await marketShows()).toEqual({
    page: NEW,
    german: 'Newtitel',
    card: ['Newtitle', '3 hr', 'Antalya', newPhoto.image.urls.web],
    found: [false, true, true],
    inSet: 1,
  });
  expect((await open(oldPhoto.image.urls.web)).status).toBe(404);
  expect(await kervan.sql('select from media_files')).toHaveLength(1);
});

test('an edit by any path waits, and stops waiting once it is changed back', async () => {
  const supplier = await addTrader();
  const tour = await addTour(supplier);
  const product = `/products/${tour.id}`;
  const photo = await upload(supplier, product);
  const [pier, twin] = [
    await addPlace(supplier, called('Pier')),
    await addPlace(supplier, called('Pier')),
  ];
  const stopAt = ({ id }) => editSection(supplier, tour, 'itinerary', { stops: [{ placeId: id }] });
  await stopAt(pier);
  const listing = await list(supplier, tour);
  const versionOf = async (path) => ({ version: (await supplier.get(path)).version });
  const caption = async (alt) => {
    const [{ version }] = (await supplier.get(`${product}/media`)).items;
    await supplier.put(`${product}/media/${photo.id}`, { type: photo.type, alt, version });
  };
  const renamePier = async (name) =>
    supplier.put(`/places/${pier.id}`, {
      ...(await placeOf(supplier, called(name))),
      ...(await versionOf(`/places/${pier.id}`)),
    });
  const imported = (name) =>
    importSheet(kervan, supplier, 'products', `code;name\n${tour.code};${name}`);
  const lasting = (durationMinutes) =>
    editPackage(supplier, tour, { name: 'Standard', durationMinutes });
  let added;

  const paths = {
    translation: [
      () => write(supplier, tour, {}, { PL: { title: 'Lot' } }),
      () => write(supplier, tour, {}),
    ],
    import: [() => imported('Imported'), () => imported(tour.name)],
    caption: [() => caption('Call us'), () => caption(photo.alt)],
    photo: [
      async () => (added = await upload(supplier, product)),
      () => supplier.delete(`${product}/media/${added.id}`),
    ],
    duration: [() => lasting(90), () => lasting(null)],
    extra: [
      async () =>
        (added = await addPackage(supplier, tour, { code: 'SEAT', type: 'EXTRA_SERVICE' })),
      () => supplier.delete(`/packages/${added.id}`),
    ],
    place: [() => renamePier('Quay'), () => renamePier('Pier')],
    namesake: [() => stopAt(twin), () => stopAt(pier)],
  };
  for (const [name, [edit, undo]] of Object.entries(paths)) {
    await edit();
    expect([name, await listing.status()]).toEqual([name, 'WAITING']);
    await undo();
    expect([name, await listing.status()]).toEqual([name, null]);
  }

  await editPrices(supplier, tour, { ADULT: 100 });
  await supplier.post(`${product}/departure-changes`, {
    change: 'CLOSE',
    from: '2027-05-14',
    to: '2027-05-14',
  });
  await supplier.post(`/packages/${tour.packageId}/unpublish`);
  expect(await listing.status()).toBeNull();
});

test('a supplier’s name that has contact details waits, and a plain one holds at once', async () => {
  const supplier = await addTrader();
  const tour = await addTour(supplier);
  await list(supplier, tour);
  const rename = (name) => editOrganization(supplier, { name });
  expect(await rename('Plain Balloons A.Ş.')).toMatchObject({ pendingChange: null });
  for (const name of ['Direct +90 532 123 45 67', 'Direct at balloons.example', 'Direct Air']) {
    expect((await rename(name)).pendingChange).toEqual({ name });
    const page = await pageOn(market, tour);
    expect([page.includes('Plain Balloons'), page.includes(name)]).toEqual([true, false]);
  }
  const path = `/organizations/${supplier.organizationId}`;
  await admin.post(`${path}/pending-change/approve`, { version: (await admin.get(path)).version });
  expect(await pageOn(market, tour)).toContain('Direct Air');
});

test('a hold that ends unbooked never gets the contact details in a place’s name', () => {
  const ended = {
    channel: 'MARKETPLACE',
    status: 'CANCELLED',
    confirmedAt: null,
    requestedAt: null,
  };
  const name = 'Pier 0532 123 45 67';
  expect(placeNameFor(ended, name)).toBe('Pier …');
  expect(placeNameFor({ ...ended, requestedAt: kervan.clock.now() }, name)).toBe(name);
});

test('a new package or extra is neither shown, priced nor sold on the marketplace until it is approved', async () => {
  const supplier = await addTrader();
  const tour = await addTour(supplier, {
    product: { name: 'Kekova cruise', multiplePackages: true },
  });
  const listing = await list(supplier, tour);
  const cheap = await addPackage(supplier, tour, { name: 'Deck', code: 'DECK' });
  const towel = await addPackage(supplier, tour, {
    name: 'Towel',
    code: 'TOWEL',
    type: 'EXTRA_SERVICE',
  });
  const prices = priceInput(cheap.id, { ADULT: 5000 });
  await supplier.post(`/products/${tour.id}/price-contracts`, {
    ...prices,
    rates: [...prices.rates, { packageId: towel.id, amount: 500 }],
    priority: 1,
  });
  await supplier.post(`/products/${tour.id}/quota-contracts`, quotaInput([cheap.id]));
  const extras = [{ packageId: towel.id, quantity: 1 }];
  const reasons = async (channel, fields) =>
    (await supplier.post('/quotes', trip(tour, { channel, ...fields }))).reasons.map(
      ({ code }) => code,
    );
  const standing = async () => ({
    named: (await pageOn(market, tour)).match(/Deck|Towel/g) ?? [],
    from: /€\d+/.exec((await open(`${market.url}/en/search?q=kekova`)).html)[0],
    reasons: [
      await reasons('MARKETPLACE', { packageId: cheap.id }),
      await reasons('MARKETPLACE', { extras }),
    ].flat(),
  });

  expect(await standing()).toEqual({
    named: [],
    from: '€204',
    reasons: ['package_not_approved', 'extra_not_offered'],
  });
  expect((await visitorOf(kervan).hold(market, { ...tour, packageId: cheap.id })).status).toBe(409);
  expect(await reasons('DESK', { packageId: cheap.id, extras })).toEqual([]);
  await supplier.post(`/reservations/${await bookOn(kervan, 'MARKETPLACE', tour)}/changes`, {
    extras,
  });

  await listing.decide('accept');
  expect(await standing()).toEqual({
    named: expect.arrayContaining(['Deck', 'Towel']),
    from: '€51',
    reasons: [],
  });
});

test('an admin rejects only the edit that was read, the supplier is told why, and trust does not overrule that', async () => {
  const supplier = await addTrader();
  const [tour, other] = [await addTour(supplier), await addTour(supplier)];
  const [listing, otherListing] = [await list(supplier, tour), await list(supplier, other)];
  const heading = async (each) => /<h1>(.*?)</.exec(await pageOn(market, each))[1];
  const reject = `${listing.path}/changes/reject`;
  const reason = 'No contact details, please.';

  await write(supplier, tour, { title: 'Cheaper direct' });
  const { fingerprint } = await admin.get(`${listing.path}/changes`);
  const { editedAt } = await admin.get(listing.path);
  kervan.clock.advance(60_000);
  await write(supplier, tour, { title: 'WhatsApp us' });
  expect(await admin.get(listing.path)).toMatchObject({ changed: true, editedAt });
  expect((await admin.refused.post(reject, { fingerprint, reason })).code).toBe('stale_version');
  expect((await admin.refused.post(reject, { fingerprint, reason: ' ' })).status).toBe(422);
  await listing.decide('reject', { reason });
  await expect(listing.decide('reject', { reason })).rejects.toThrow('no_edit_waits');
  expect(await supplier.get(listing.path)).toMatchObject({
    status: 'CONFIRMED',
    changed: false,
    editStatus: 'REJECTED',
    editNote: reason,
  });
  expect((await supplier.get('/notifications')).items[0].text).toMatch(/edit of .* was rejected/);

  await write(supplier, other, { title: 'Waited' });
  const trust = (trusted) => admin.put(`/listings/trust/${supplier.organizationId}`, { trusted });
  await trust(true);
  expect([await heading(other), await otherListing.status()]).toEqual(['Waited', null]);
  await write(supplier, other, { title: 'At once' });
  expect([await heading(other), await otherListing.status()]).toEqual(['At once', null]);

  await write(supplier, tour, { title: 'WhatsApp us', summary: 'Now' });
  expect([await heading(tour), await listing.status()]).toEqual([tour.name, 'WAITING']);
  await write(supplier, tour, { title: 'WhatsApp us' });
  expect(await listing.status()).toBe('REJECTED');
  await write(supplier, tour, {});
  expect(await supplier.get(listing.path)).toMatchObject({
    editStatus: null,
    editNote: null,
    trusted: true,
  });

  await trust(false);
  await write(supplier, other, { title: 'Waits again' });
  expect([await heading(other), await otherListing.status()]).toEqual(['At once', 'WAITING']);
});

test('the checks warn of a shouting €2 balloon flight, and show a supplier only what others have on the marketplace', async () => {
  const [supplier, rival] = [await addTrader(), await addTrader()];
  const destinationId = await firstId(supplier, '/destinations', 'Muğla');
  const tourOf = (owner, name, prices?) =>
    addTour(owner, { product: { name, destinationId }, prices });
  const warnings = async (client, { id }) =>
    (await client.get('/listings/checks', { productIds: id })).items[0].warnings;
  const messages = async (client, tour) =>
    (await warnings(client, tour)).map(({ message }) => message);

  const shown = await tourOf(rival, 'Butterfly valley flight');
  await list(rival, shown);
  const bad = await tourOf(supplier, 'BEST TOUR call +90 532…', { ADULT: 200 });
  await write(supplier, bad, { summary: 'Cheaper direct: WhatsApp…' });
  expect((await warnings(supplier, bad)).map(({ code, path }) => `${code} ${path}`)).toEqual([
    'contact_details name',
    'shouting name',
    'contact_details content.EN.summary',
    'no_photo images',
    'thin_text content.EN.summary',
    'missing_text content.EN.fullDescription',
    'price_low price',
  ]);
  expect((await messages(admin, bad)).at(-1)).toBe(
    '€2.00 is far below the €200.00 that is usual for such products.',
  );

  const good = await tourOf(supplier, 'Secret lagoon flight');
  await upload(supplier, `/products/${good.id}`);
  const summary = 'Leaves at 05:30 from 01.04.2027, for 7.500 TL. UNESCO views.';
  await write(supplier, good, {
    summary,
    fullDescription: `<p>${'A calm hour in the air. '.repeat(8)}</p>`,
  });
  await rival.post('/listings', { productId: (await tourOf(rival, 'Secret lagoon flight')).id });
  await tourOf(rival, 'Secret lagoon flight');
  await editBasics(rival, shown, { name: 'The secret lagoon flight' });
  expect(await messages(supplier, good)).toEqual([]);
  expect((await warnings(admin, good)).map(({ params }) => params.name)).toEqual([
    'Secret lagoon flight',
    'The secret lagoon flight',
  ]);
  await editBasics(supplier, good, { name: 'Butterfly Valley flight' });
  expect(await warnings(supplier, good)).toMatchObject([
    { code: 'near_duplicate', params: { name: 'Butterfly valley flight' } },
  ]);
});

test('kervan check finds nothing after all this, and finds an edit that no reviewer would see', async () => {
  expect(await differencesIn(kervan)).toEqual([]);
  await kervan.sql(
    `update products set guides = '[{"type": "HOST", "languages": ["en"]}]' where name = 'Kekova cruise'`,
  );
  expect(await differencesIn(kervan)).toEqual([
    expect.stringMatching(/differs from its approved revision/),
  ]);
});
