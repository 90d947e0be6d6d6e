import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { apiClient } from '../../../../tests/support/client';
import { START } from '../../../../tests/support/clock';
import { editSection, ledgerOf, sameGuests } from '../../../../tests/support/desk';
import { connectPartner, resellerOf } from '../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { addTour, seatsLeft } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { MINUTE } from '../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const connection = await connectPartner(admin, supplier);
const { call, send, order, book } = resellerOf(kervan, connection.key);
beforeEach(() => kervan.clock.set(START));

const ALL_DAY = { quota: { startTimes: [], openingHours: { opens: '08:00', closes: '19:00' } } };

test.each([
  ['START_TIME', {}, '06:00'],
  ['OPENING_HOURS', ALL_DAY, '00:00'],
])('a reseller’s whole flow, by %s', async (availabilityType, options, time) => {
  const [tour, other] = [
    await addTour(supplier, options),
    await addTour(supplier, { ...options, prices: { ADULT: 5000 } }),
  ];
  const product = (await call('GET', '/products/')).find(({ id }) => id === tour.id);
  expect(product).toMatchObject({
    availabilityType,
    reference: tour.code,
    timeZone: 'Europe/Istanbul',
    pricingPer: 'UNIT',
  });
  expect(product.options[0].units[0].pricingFrom).toMatchObject([
    { retail: 20_000, net: 16_000, includedTaxes: [{ retail: 3333 }] },
  ]);

  const wanted = await order(tour);
  const about = { productId: tour.id, optionId: tour.packageId };
  expect(wanted.availabilityId).toBe(`2027-05-14T${time}:00+03:00`);
  expect(
    await call('POST', '/availability/calendar', {
      ...about,
      localDateStart: '2027-10-31',
      localDateEnd: '2027-11-01',
    }),
  ).toMatchObject([
    { status: 'AVAILABLE', vacancies: 20 },
    { status: 'CLOSED', available: false },
  ]);

  const held = await call('POST', '/bookings', wanted);
  const path = `/bookings/${held.uuid}`;
  expect(held).toMatchObject({
    status: 'ON_HOLD',
    utcExpiresAt: '2027-04-05T07:30:00Z',
    pricing: { retail: 40_000, net: 32_000 },
  });
  expect((await call('POST', `${path}/extend`, { expirationMinutes: 600 })).utcExpiresAt).toBe(
    '2027-04-05T08:00:00Z',
  );

  const { availabilityId, unitItems } = await order(tour, '2027-05-20', [
    'ADULT',
    'CHILD',
    'CHILD',
  ]);
  await call('PATCH', path, { availabilityId });
  expect((await call('PATCH', path, { unitItems })).pricing).toMatchObject({
    retail: 52_000,
    net: 41_600,
  });
  expect(
    (
      await call('PATCH', path, {
        contact: { firstName: 'Noor', lastName: 'Haddad', phoneNumber: 'none' },
      })
    ).contact,
  ).toMatchObject({ fullName: 'Noor Haddad', phoneNumber: 'none' });
  expect([await seatsLeft(supplier, tour), await seatsLeft(supplier, tour, '2027-05-20')]).toEqual([
    20, 17,
  ]);

  const moved = await call('PATCH', path, await order(other));
  expect(moved).toMatchObject({
    uuid: held.uuid,
    productId: other.id,
    status: 'ON_HOLD',
    contact: { firstName: 'Noor' },
  });
  expect([await seatsLeft(supplier, tour, '2027-05-20'), await seatsLeft(supplier, other)]).toEqual(
    [20, 18],
  );

  const confirmation = {
    resellerReference: `REF-${time}`,
    contact: { fullName: 'Noor H', emailAddress: 'noor@example.test', locales: ['de-DE'] },
  };
  const confirmed = await call('POST', `${path}/confirm`, confirmation);
  expect([confirmed.status, await call('POST', `${path}/confirm`, confirmation)]).toEqual([
    'CONFIRMED',
    confirmed,
  ]);
  for (const query of [
    `resellerReference=REF-${time}`,
    `supplierReference=${confirmed.supplierReference}`,
    `localDate=2027-05-14&productId=${other.id}`,
  ])
    expect(await call('GET', `/bookings?${query}`)).toEqual([confirmed]);
  expect(await call('GET', `/bookings?localDate=2027-05-20&productId=${tour.id}`)).toEqual([]);

  expect((await supplier.get('/reservations', { q: `REF-${time}` })).items).toMatchObject([
    { channel: 'PARTNER', partner: { name: connection.name }, charged: 8000 },
  ]);
  expect(JSON.stringify(await supplier.get('/manifest', { date: '2027-05-14' }))).toContain(
    confirmed.supplierReference,
  );
  expect(await ledgerOf(supplier, confirmed.id)).toEqual({
    GUEST_BALANCE: 8000,
    SUPPLIER_EARNINGS: -8000,
  });
  expect((await supplier.get(`/reservations/${confirmed.id}/messages`)).items).toEqual([]);
  expect((await supplier.get(`/reservations/${confirmed.id}/history`)).items[0].actorName).toBe(
    connection.name,
  );

  expect(await call('POST', `${path}/cancel`, { reason: 'Ill' })).toMatchObject({
    status: 'CANCELLED',
    cancellation: { refund: 'FULL', reason: 'Ill' },
  });
  expect(await seatsLeft(supplier, other)).toBe(20);
});

test('each error has its exact body', async () => {
  const tour = await addTour(supplier);
  const wanted = await order(tour);
  const unknown = (name) => `The ${name} is missing or unknown.`;
  const lapsed = await call('POST', '/bookings', { ...wanted, expirationMinutes: 1 });
  const late = await book(tour, '2027-04-06');
  kervan.clock.set('2027-04-06T05:00:00+03:00');
  const tries = [
    [
      ['GET', '/products/7'],
      { error: 'INVALID_PRODUCT_ID', errorMessage: unknown('productId'), productId: '7' },
    ],
    [
      ['POST', '/bookings', { ...wanted, optionId: 'x' }],
      { error: 'INVALID_OPTION_ID', errorMessage: unknown('optionId'), optionId: 'x' },
    ],
    [
      ['POST', '/bookings', { ...wanted, unitItems: [{ unitId: 'x' }] }],
      { error: 'INVALID_UNIT_ID', errorMessage: unknown('unitId'), unitId: 'x' },
    ],
    [
      ['POST', '/bookings', { ...wanted, availabilityId: '2027-05-14' }],
      {
        error: 'INVALID_AVAILABILITY_ID',
        errorMessage: unknown('availabilityId'),
        availabilityId: '2027-05-14',
      },
    ],
    [
      ['GET', '/bookings/x'],
      { error: 'INVALID_BOOKING_UUID', errorMessage: unknown('uuid'), uuid: 'x' },
    ],
    [
      ['POST', `/bookings/${lapsed.uuid}/confirm`, { contact: {} }],
      { error: 'INVALID_BOOKING_UUID', errorMessage: 'This hold has expired.', uuid: lapsed.uuid },
    ],
    [
      ['POST', '/bookings', { ...wanted, unitItems: undefined }],
      { error: 'UNPROCESSABLE_ENTITY', errorMessage: 'unitItems must have at least one unit.' },
    ],
    [
      ['POST', `/bookings/${late.uuid}/cancel`],
      { error: 'UNPROCESSABLE_ENTITY', errorMessage: 'It is too late to cancel this booking.' },
    ],
    [
      ['PATCH', `/bookings/${late.uuid}`, wanted],
      { error: 'UNPROCESSABLE_ENTITY', errorMessage: 'It is too late to change this booking.' },
    ],
    [
      [
        'POST',
        '/availability',
        { ...wanted, localDate: '2027-05-14', availabilityIds: [wanted.availabilityId] },
      ],
      { error: 'BAD_REQUEST', errorMessage: 'Give either dates or availabilityIds.' },
    ],
    [
      ['GET', '/bookings'],
      {
        error: 'BAD_REQUEST',
        errorMessage:
          'Give resellerReference, supplierReference, localDate, or localDateStart and localDateEnd.',
      },
    ],
    [
      ['POST', '/bookings', { ...wanted, notes: 'a\0' }],
      { error: 'BAD_REQUEST', errorMessage: 'notes: Must not contain a NUL character' },
    ],
    [['GET', '/nothing'], { error: 'BAD_REQUEST', errorMessage: 'There is no call GET /nothing.' }],
  ];
  for (const [request, body] of tries) {
    const reply = await send(...request);
    expect([reply.status, reply.body]).toEqual([400, body]);
  }
  const asKey = async (key) => (await resellerOf(kervan, key).send('GET', '/supplier')).body;
  expect(await asKey(undefined)).toEqual({
    error: 'UNAUTHORIZED',
    errorMessage: 'Send the key in the header Authorization: Bearer.',
  });
  expect(await asKey('wrong')).toEqual({
    error: 'FORBIDDEN',
    errorMessage: 'This key is wrong, or has been revoked.',
  });
  expect(
    (
      await apiClient(kervan.url, { token: connection.key }).send('POST', '/bookings', {
        raw: '{',
        prefix: '/octo',
      })
    ).body.error,
  ).toBe('BAD_REQUEST');
  expect((await call('GET', `/bookings/${lapsed.uuid}`)).status).toBe('EXPIRED');
  expect(await call('POST', `/bookings/${late.uuid}/cancel`, { force: true })).toMatchObject({
    cancellation: { refund: 'NONE' },
    pricing: { net: 32_000 },
  });
});

test('once cancelling costs something, a booking keeps its day and its product', async () => {
  const [tour, other] = [await addTour(supplier), await addTour(supplier)];
  const cancellationPolicy = [
    { hoursBefore: 240, refund: 10_000 },
    { hoursBefore: 24, refund: 2500 },
  ];
  await editSection(supplier, tour, 'booking-rules', { cancellationPolicy });
  const { uuid, option, unitItems } = await book(tour, '2027-04-10');
  const path = `/bookings/${uuid}`;
  expect(option.cancellationCutoff).toBe('240 hours');
  for (const elsewhere of [await order(tour), await order(other, '2027-04-10')])
    expect((await send('PATCH', path, elsewhere)).body.errorMessage).toBe(
      'It is too late to change this booking.',
    );
  const fewer = { productId: tour.id.toUpperCase(), unitItems: [{ unitId: unitItems[0].unitId }] };
  expect((await call('PATCH', path, fewer)).pricing.net).toBe(28_000);
});

test('a move off a full departure may change the party, and a paid booking keeps its product', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 3 } });
  const { id, uuid } = await book(tour);
  await book(tour, '2027-05-14', ['ADULT']);
  const moved = await call(
    'PATCH',
    `/bookings/${uuid}`,
    await order(tour, '2027-05-15', ['ADULT', 'CHILD', 'CHILD']),
  );
  expect([moved.pricing.retail, await seatsLeft(supplier, tour)]).toEqual([52_000, 2]);

  await supplier.post(`/reservations/${id}/payments`, {
    method: 'TRANSFER',
    amount: 1000,
  });
  expect(
    (await send('PATCH', `/bookings/${uuid}`, await order(await addTour(supplier)))).body
      .errorMessage,
  ).toContain('has been paid');
});

test('a booking that owes a cancellation charge cannot shed it by changing its product', async () => {
  const { id, uuid } = await book(await addTour(supplier));
  const guests = sameGuests(await supplier.get(`/reservations/${id}`)).slice(1);
  await supplier.post(`/reservations/${id}/changes`, { guests, refund: 'NONE' });
  const refused = await send('PATCH', `/bookings/${uuid}`, await order(await addTour(supplier)));
  expect(refused.body.errorMessage).toContain('has a cancellation charge');
  expect((await call('GET', `/bookings/${uuid}`)).pricing.net).toBe(32_000);
});

test('a part of a contact keeps the rest', async () => {
  const contact = { fullName: 'Noor Haddad', emailAddress: 'noor@example.test' };
  const { uuid } = await call('POST', '/bookings', {
    ...(await order(await addTour(supplier))),
    contact,
    resellerReference: 'A1',
  });
  await call('POST', `/bookings/${uuid}/confirm`, { contact: {} });
  const change = (body) => call('PATCH', `/bookings/${uuid}`, body);
  expect(await change({ contact: { phoneNumber: '+905321234567' } })).toMatchObject({
    contact,
    resellerReference: 'A1',
  });
  expect(
    await change({ contact: { firstName: 'Ada', lastName: 'Demo' }, resellerReference: null }),
  ).toMatchObject({
    contact: { ...contact, fullName: 'Ada Demo', phoneNumber: '+905321234567' },
    resellerReference: null,
  });
});

test('a repeated uuid books once, also when it is sent simultaneously', async () => {
  const tour = await addTour(supplier);
  const wanted = { ...(await order(tour)), uuid: randomUUID() };
  const replies = await Promise.all(
    Array.from({ length: 8 }, () => call('POST', '/bookings', wanted)),
  );
  expect([new Set(replies.map(({ id }) => id)).size, await seatsLeft(supplier, tour)]).toEqual([
    1, 18,
  ]);
  expect((await send('POST', '/bookings', { ...wanted, notes: 'Another' })).body.error).toBe(
    'INVALID_BOOKING_UUID',
  );
});

test('30 simultaneous holds on 20 seats give exactly 20', async () => {
  const tour = await addTour(supplier);
  const wanted = await order(tour, '2027-05-14', ['ADULT']);
  const outcomes = (
    await Promise.all(Array.from({ length: 30 }, () => send('POST', '/bookings', wanted)))
  ).map(({ body }) => body.status ?? body.error);
  expect(outcomes.sort()).toEqual([
    ...Array(20).fill('ON_HOLD'),
    ...Array(10).fill('UNPROCESSABLE_ENTITY'),
  ]);
  expect(
    await call('POST', '/availability', { ...wanted, availabilityIds: [wanted.availabilityId] }),
  ).toMatchObject([{ status: 'SOLD_OUT', available: false, vacancies: 0 }]);
});

test('a day has its roomiest departure’s vacancies, and the statuses follow the seats', async () => {
  const [twice, free] = [
    await addTour(supplier, { quota: { startTimes: ['06:00', '09:00'], capacity: 5 } }),
    await addTour(supplier, { quota: { strategy: 'UNLIMITED', capacity: null } }),
  ];
  await book(twice, '2027-05-14', ['ADULT', 'ADULT', 'ADULT']);
  const ask = (path, { id, packageId }, more?) =>
    call('POST', path, {
      productId: id,
      optionId: packageId,
      localDateStart: '2027-05-14',
      localDateEnd: '2027-05-14',
      ...more,
    });
  expect(await ask('/availability', twice)).toMatchObject([
    { status: 'LIMITED', vacancies: 2 },
    { status: 'AVAILABLE', vacancies: 5 },
  ]);
  expect(await ask('/availability/calendar', twice)).toMatchObject([{ vacancies: 5, capacity: 5 }]);
  const units = [{ id: (await order(twice)).unitItems[0].unitId, quantity: 3 }];
  expect(await ask('/availability', twice, { units })).toMatchObject([
    { available: false },
    { available: true, pricing: { retail: 60_000 } },
  ]);
  expect(await ask('/availability', free)).toMatchObject([{ status: 'FREESALE', vacancies: null }]);
});

test('a partner sees only its own reservations and its own products, and pays its own net prices', async () => {
  const [tour, kept] = [await addTour(supplier), await addTour(supplier)];
  const netPrices = [
    { packageId: tour.packageId, guestType: 'ADULT', currency: 'EUR', amount: 15_050 },
  ];
  const second = await connectPartner(admin, supplier, {
    productIds: [tour.id],
    commissionRate: 1000,
    netPrices,
  });
  const rival = resellerOf(kervan, second.key);
  const [ours, theirs] = [
    await book(tour),
    await rival.book(tour, '2027-05-14', ['ADULT', 'CHILD']),
  ];
  expect(theirs.unitItems.map(({ pricing }) => pricing.net)).toEqual([15_050, 14_400]);
  expect((await rival.call('GET', '/bookings?localDate=2027-05-14')).map(({ id }) => id)).toEqual([
    theirs.id,
  ]);
  for (const uuid of [ours.uuid, ours.id])
    expect((await rival.send('POST', `/bookings/${uuid}/cancel`)).body.error).toBe(
      'INVALID_BOOKING_UUID',
    );
  expect([
    (await rival.call('GET', '/products')).length,
    (await rival.send('GET', `/products/${kept.id}`)).body.error,
  ]).toEqual([1, 'INVALID_PRODUCT_ID']);

  // A guest whom the desk adds is on the terms of the booking, whatever they are now.
  await supplier.put(`/connections/${second.id}`, { commissionRate: 0, version: 1 });
  const guests = [
    ...sameGuests(await supplier.get(`/reservations/${theirs.id}`)),
    { type: 'ADULT' },
  ];
  expect((await supplier.post(`/reservations/${theirs.id}/changes`, { guests })).charged).toBe(
    44_500,
  );
});

test('a unit keeps its uuid through changes, a request is PENDING, and a scanned voucher is REDEEMED', async () => {
  const tour = await addTour(supplier);
  await editSection(supplier, tour, 'booking-rules', {
    confirmation: 'ON_REQUEST',
    questions: ['FLIGHT'],
  });
  const wanted = await order(tour);
  const items = wanted.unitItems.map((item) => ({ ...item, uuid: randomUUID() }));
  const { uuid, id } = await call('POST', '/bookings', { ...wanted, unitItems: items });
  const { availabilityId } = await order(tour, '2027-05-15');
  await call('PATCH', `/bookings/${uuid}`, { availabilityId, unitItems: items.slice(1) });
  expect(await call('POST', `/bookings/${uuid}/confirm`, { contact: {} })).toMatchObject({
    status: 'PENDING',
    availabilityId,
    unitItems: [{ uuid: items[1].uuid }],
  });
  expect((await supplier.post(`/reservations/${id}/confirm`)).missingAnswers).toEqual(['FLIGHT']);

  kervan.clock.set('2027-05-15T05:30:00+03:00');
  const [{ deliveryValue: code }] = (await call('GET', `/bookings/${uuid}`)).voucher
    .deliveryOptions;
  await supplier.post('/check-ins', { code });
  expect(await call('GET', `/bookings/${uuid}`)).toMatchObject({
    status: 'REDEEMED',
    cancellable: false,
    utcRedeemedAt: '2027-05-15T02:30:00Z',
  });
});

test('a key is stored hashed, limited, logged without contacts, and revocable', async () => {
  const own = await connectPartner(admin, supplier, { requestsPerMinute: 2 });
  const limited = resellerOf(kervan, own.key, {});
  const path = `/connections/${own.id}`;
  const replies = [];
  for (let turn = 0; turn < 4; turn++)
    replies.push(await limited.send('POST', '/bookings', { contact: { fullName: 'Secret Name' } }));
  expect([replies.map(({ status }) => status), replies[2].headers.get('retry-after')]).toEqual([
    [400, 400, 429, 429],
    '60',
  ]);
  kervan.clock.advance(MINUTE);
  expect((await limited.call('GET', '/supplier')).endpoint).toBe(`${kervan.url}/octo`);

  expect((await supplier.get(`${path}/requests`)).items).toMatchObject([
    { status: 200 },
    { status: 429 },
    { body: '{"contact":"…"}' },
    { error: expect.stringContaining('INVALID_PRODUCT_ID') },
  ]);
  expect(
    JSON.stringify([
      await kervan.sql('select * from connections'),
      await supplier.get(path),
      await supplier.get('/audit'),
    ]),
  ).not.toContain(own.key);
  const { key } = await supplier.post(`${path}/key`);
  expect([
    (await limited.send('GET', '/supplier')).body.error,
    (await resellerOf(kervan, key).send('GET', '/supplier')).status,
  ]).toEqual(['FORBIDDEN', 200]);
  await supplier.delete(`${path}/key`);
  expect((await resellerOf(kervan, key).send('GET', '/supplier')).body.error).toBe('FORBIDDEN');
});
