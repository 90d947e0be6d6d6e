import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { addPlace, called, upload } from '../../../../../tests/support/catalogue';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import {
  addDraft,
  addPackage,
  addTour,
  booking,
  INFANT,
  quotaInput,
  trip,
} from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

const incomplete = async (path) =>
  Object.entries((await supplier.get(`${path}/readiness`)).complete).flatMap(([section, done]) =>
    done ? [] : section,
  );

async function saveSection(path, section, body, client = supplier) {
  return client.put(`${path}/${section}`, { ...body, version: (await supplier.get(path)).version });
}

async function describeFully(path) {
  const [{ id: placeId }, hotel] = [await addPlace(admin), await addPlace(supplier)];
  await saveSection(path, 'content', {
    content: { EN: { summary: 'Up', fullDescription: '<p>And away</p>', highlights: ['Sunrise'] } },
  });
  await saveSection(path, 'guides', { guides: [{ type: 'LIVE_GUIDE', languages: ['ja', 'tsm'] }] });
  await saveSection(path, 'points', {
    transferType: 'MEETING_POINT_OR_PICK_UP',
    meetingPoints: [{ placeId }],
    pickUpPlaces: [{ placeId: hotel.id, minutesBefore: 45 }],
  });
  await saveSection(path, 'itinerary', {
    stops: [
      { placeId, admission: 'INCLUDED', durationMinutes: 30 },
      { placeId: hotel.id, passBy: true },
    ],
  });
  await upload(supplier, path);
}

test('a draft saves with a name and a code, and publishing lists all that is missing', async () => {
  const { id } = await supplier.post('/products', { name: 'Hike', code: 'hike' });
  expect(
    (await supplier.refused.post(`/products/${id}/publish`)).errors.map(({ code }) => code),
  ).toEqual(
    ['destination', 'category', 'guest_type', 'package', 'price', 'quota'].map(
      (what) => `missing_${what}`,
    ),
  );
});

test('each section saves by itself and says whether it is complete', async () => {
  const path = `/products/${(await addTour(supplier)).id}`;
  expect(await incomplete(path)).toEqual(['content', 'guides', 'points', 'media', 'itinerary']);
  await describeFully(path);
  expect(await incomplete(path)).toEqual([]);
  expect((await supplier.refused.put(`${path}/guides`, { guides: [], version: 1 })).code).toBe(
    'stale_version',
  );
});

test.each([
  ['content', { content: { EN: { highlights: ['x'.repeat(51)] } } }, 'content.EN.highlights.0'],
  ['guides', { guides: [{ type: 'HOST', languages: ['xx'] }] }, 'guides.0.languages.0'],
  ['booking-rules', { minParty: 4, maxParty: 3 }, 'maxParty'],
  [
    'booking-rules',
    {
      cancellationPolicy: [
        { hoursBefore: 72, refund: 5000 },
        { hoursBefore: 24, refund: 10_000 },
      ],
    },
    'cancellationPolicy.1.refund',
  ],
  [
    'points',
    { transferType: 'PICK_UP', meetingPoints: [{ placeId: randomUUID() }] },
    'meetingPoints',
  ],
  [
    'itinerary',
    { stops: [{ placeId: randomUUID(), passBy: true, durationMinutes: 5 }] },
    'stops.0.passBy',
  ],
])('%s refuses %j at its field', async (section, body, path) => {
  const { errors } = await saveSection(
    `/products/${(await addDraft(supplier)).id}`,
    section,
    body,
    supplier.refused,
  );
  expect(errors).toMatchObject([{ path }]);
});

test('age bands do not overlap, a student’s aside', async () => {
  const path = `/products/${(await addTour(supplier)).id}/guest-types`;
  expect((await supplier.refused.post(path, { ...INFANT, maxAge: 6 })).code).toBe('ages_overlap');
  await supplier.post(path, { ...INFANT, maxAge: 5 });
  await supplier.post(path, { type: 'STUDENT', minAge: 7, maxAge: 25 });
  expect((await supplier.get(path)).total).toBe(4);
});

test('without multiple packages a product has one primary, and any number of extras', async () => {
  const tour = await addTour(supplier);
  expect(
    (
      await supplier.refused.post(`/products/${tour.id}/packages`, {
        name: 'Deluxe',
        code: 'DELUXE',
      })
    ).code,
  ).toBe('only_one_package');
  const extra = await addPackage(supplier, tour, { code: 'SEAT', type: 'EXTRA_SERVICE' });
  expect(
    (await supplier.refused.post(`/products/${tour.id}/quota-contracts`, quotaInput([extra.id])))
      .errors[0].path,
  ).toBe('packageIds');
});

test('booking obeys the party limits, the questions and the confirmation, and keeps its cancellation policy', async () => {
  const tour = await addTour(supplier);
  const path = `/products/${tour.id}`;
  const cancellationPolicy = [
    { hoursBefore: 72, refund: 10_000 },
    { hoursBefore: 24, refund: 5000 },
  ];
  await saveSection(path, 'booking-rules', {
    confirmation: 'ON_REQUEST',
    minParty: 2,
    maxParty: 3,
    questions: ['WEIGHT', 'PASSPORT'],
    cancellationPolicy: cancellationPolicy.toReversed(),
  });
  const guest = { type: 'ADULT', passport: 'U1234567', weight: 70 };
  const refusalOf = (guests) => supplier.refused.post('/reservations', booking(tour, { guests }));

  expect([(await refusalOf([guest])).code, (await refusalOf(Array(4).fill(guest))).code]).toEqual([
    'party_too_small',
    'party_too_large',
  ]);
  expect(
    (await refusalOf([guest, { type: 'ADULT', passport: ' ' }])).errors.map((each) => each.path),
  ).toEqual(['guests.1.passport', 'guests.1.weight']);

  const { id } = await supplier.post(
    '/reservations',
    booking(tour, { guests: [guest, guest], confirm: true }),
  );
  await saveSection(path, 'booking-rules', { cancellationPolicy: [] });
  expect(await supplier.get(`/reservations/${id}`)).toMatchObject({
    status: 'PENDING_CONFIRMATION',
    cancellationPolicy,
    guests: [guest, guest],
  });
  expect(JSON.stringify(await supplier.get(`/reservations/${id}/history`))).not.toContain(
    guest.passport,
  );
});

test('a duplicate is a draft with everything but the reservations, and sells once published', async () => {
  const tour = await addTour(supplier, {
    product: {
      tagIds: [(await admin.post('/product-tags', called())).id],
      citizenDiscount: { country: 'TR', rate: 1000 },
    },
  });
  await describeFully(`/products/${tour.id}`);
  await supplier.post('/reservations', booking(tour));
  for (const [date, change] of [
    ['2027-05-15', { change: 'CLOSE' }],
    ['2027-05-16', { change: 'SET_CAPACITY', capacity: 7 }],
  ])
    await supplier.post(`/products/${tour.id}/departure-changes`, {
      from: date,
      to: date,
      ...change,
    });
  const copy = await supplier.post(`/products/${tour.id}/duplicate`, {
    name: 'Sunset flight',
    code: 'SUNSET',
  });

  const { content, guides, tags, citizenDiscount, thumbnail } = await supplier.get(
    `/products/${tour.id}`,
  );
  expect(copy).toMatchObject({
    status: 'DRAFT',
    listing: null,
    content,
    guides,
    tags,
    citizenDiscount,
    thumbnail,
  });
  expect(await incomplete(`/products/${copy.id}`)).toEqual([]);

  await supplier.post(`/products/${copy.id}/publish`);
  const [{ id: packageId }] = (await supplier.get(`/products/${copy.id}/packages`)).items;
  expect(await supplier.post('/quotes', trip({ packageId }))).toMatchObject({
    onSale: true,
    left: 20,
    quote: { total: 40_000 },
  });
  const quoteOn = (date) => supplier.post('/quotes', trip({ packageId }, { date }));
  expect([await quoteOn('2027-05-15'), await quoteOn('2027-05-16')]).toMatchObject([
    { onSale: false },
    { onSale: true, left: 7 },
  ]);
  expect(
    (
      await supplier.refused.post(`/products/${tour.id}/duplicate`, {
        name: 'Again',
        code: 'sunset',
      })
    ).code,
  ).toBe('code_taken');
});

test('a guide reads a product’s history without its prices', async () => {
  const { id } = await addTour(supplier);
  const subjectsFor = async (client) =>
    (await client.get(`/products/${id}/history`)).items.map(({ subject }) => subject);
  expect(await subjectsFor(supplier)).toContain('PriceContract');
  expect(await subjectsFor(await addStaff(kervan, supplier, 'GUIDE'))).not.toContain(
    'PriceContract',
  );
});

test('every page of a search has the total, also one past the end', async () => {
  for (const name of ['Zümrüt C', 'Zümrüt A', 'Zümrüt B']) await addDraft(supplier, { name });
  const pages = [];
  for (const [q, page] of [
    ['zumrut', 1],
    ['zumrut', 2],
    ['zumrut', 3],
    ['yakut', 1],
  ]) {
    const { items, total } = await supplier.get('/products', {
      q,
      page,
      pageSize: 2,
      sort: '-name',
    });
    pages.push([items.map(({ name }) => name.at(-1)).join(''), total]);
  }
  expect(pages).toEqual([
    ['CB', 3],
    ['A', 3],
    ['', 3],
    ['', 0],
  ]);
});
