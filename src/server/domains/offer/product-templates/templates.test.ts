import { expect, test } from 'vitest';
import { firstId } from '../../../../../tests/support/catalogue';
import { addAdmin, addApplicant, addSupplier } from '../../../../../tests/support/people';
import { party } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const LICENSE = {
  type: 'TRANSFER_D2',
  number: 'D2-1',
  issueAuthority: 'Ministry of Transport',
  issueDate: '2024-03-01',
};
const supplier = await addSupplier(kervan, admin, { licenses: [LICENSE] });
const PATH = '/products/from-template';

const COMMON = {
  destinationId: await firstId(admin, '/destinations', 'Nevşehir'),
  weekdays: [1, 2, 3, 4, 5, 6, 7],
  endDate: '2027-10-31',
  currency: 'TRY',
  taxRate: 2000,
  status: 'PUBLISHED',
};
const TOUR = {
  ...COMMON,
  template: 'TOUR',
  name: 'Kızıl Vadi yürüyüşü',
  place: 'Göreme Otogarı',
  startTimes: ['09:00'],
  durationMinutes: 180,
  capacity: 3,
  adultPrice: 125_050,
  childPrice: 60_000,
};
const TICKET = {
  ...COMMON,
  template: 'TICKET',
  name: 'Museum ticket',
  place: 'Pottery Museum',
  openingHours: { opens: '09:00', closes: '18:00' },
  adultPrice: 30_000,
};
const TRANSFER = {
  ...COMMON,
  template: 'TRANSFER',
  name: 'Airport transfer',
  place: 'Kapadokya Airport',
  openingHours: { opens: '00:00', closes: '23:59' },
  durationMinutes: 45,
  newVehicles: [
    { name: 'Van', seats: 6 },
    { name: 'Minibus', seats: 13 },
  ],
  vehiclePrices: { 6: 150_000, 13: 240_000 },
};

const firstSale = (client, { id }) => client.get(`/products/${id}/first-sale`);
const codes = (findings) => findings.map(({ code }) => code);

async function booking(product, counts, fields = {}) {
  const { departure } = await firstSale(supplier, product);
  const contact = { name: 'Ayşe Öz' };
  return { ...departure, contact, guests: party(counts), confirm: true, ...fields };
}

test('a tour sells its seats at the typed prices, and is written in its maker’s language', async () => {
  const tour = await supplier.speaking('tr').post(PATH, TOUR);
  expect(tour).toMatchObject({
    status: 'PUBLISHED',
    code: 'KIZIL-VADI-YURUYUSU',
    contentLanguage: 'TR',
    content: { TR: { summary: 'Nevşehir turu. Buluşma noktası: Göreme Otogarı.' } },
    cancellationPolicy: [{ hoursBefore: 24, refund: 10_000 }],
  });
  const sale = await firstSale(supplier, tour);
  // Today's has left.
  expect(sale).toMatchObject({ desk: [], departure: { date: '2027-04-06', time: '09:00' } });
  expect(codes(sale.marketplace)).toEqual(['listing_not_shown', 'no_agreement']);

  const family = await booking(tour, { ADULT: 2, CHILD: 1, INFANT: 1 });
  expect(await supplier.post('/reservations', family)).toMatchObject({
    status: 'CONFIRMED',
    quote: { total: 310_100, currency: 'TRY' },
  });
  const oneMore = { ...family, guests: party({ ADULT: 1 }) };
  expect((await supplier.refused.post('/reservations', oneMore)).code).toBe('sold_out');
  expect((await firstSale(supplier, tour)).departure.date).toBe('2027-04-07');

  const { items } = await supplier.get(`/products/${tour.id}/history`, { pageSize: 50 });
  expect(items.map(({ subject }) => subject)).toEqual(
    expect.arrayContaining(['Product', 'GuestType', 'Package', 'PriceContract', 'QuotaContract']),
  );
});

test('with no status chosen, a tour is a draft that lacks only publishing', async () => {
  const draft = await supplier.post(PATH, { ...TOUR, name: 'Draft walk', status: undefined });
  expect(draft.status).toBe('DRAFT');
  expect(codes((await firstSale(supplier, draft)).desk)).toEqual(['product_not_published']);
  await supplier.post(`/products/${draft.id}/publish`);
  expect((await firstSale(supplier, draft)).desk).toEqual([]);
});

test('a ticket sells for the whole day, and a child with no price pays the adult’s', async () => {
  const ticket = await supplier.post(PATH, TICKET);
  expect(
    await supplier.post('/reservations', await booking(ticket, { ADULT: 1, CHILD: 1 })),
  ).toMatchObject({ status: 'CONFIRMED', date: '2027-04-05', quote: { total: 60_000 } });
});

test('transfers sell by the vehicle, and two of them never take one vehicle at once', async () => {
  const when = { date: '2027-05-14', time: '10:00', hotel: 'Cave Hotel', flight: 'TK2006' };
  const ride = async (product, ADULT, fields = {}) =>
    supplier.send('POST', '/reservations', {
      body: await booking(product, { ADULT }, { ...when, ...fields }),
    });
  const transfer = await supplier.post(PATH, TRANSFER);
  expect((await firstSale(supplier, transfer)).desk).toEqual([]);
  expect((await ride(transfer, 3)).body.quote.total).toBe(150_000);
  expect((await ride(transfer, 9)).body.quote.total).toBe(240_000);

  const other = await supplier.post(PATH, {
    ...TRANSFER,
    newVehicles: [],
    vehicleIds: [await firstId(supplier, '/resources', 'Van')],
    vehiclePrices: { 6: 99_000 },
  });
  expect((await ride(other, 2, { time: '11:15' })).status).toBe(409);
  expect((await ride(other, 2, { time: '11:30' })).body.quote.total).toBe(99_000);
});

test('a repeat makes nothing, and a namesake gets its own code and the same place', async () => {
  const maker = await addSupplier(kervan, admin);
  const send = () => maker.post(PATH, TOUR, { 'idempotency-key': 'twice' });
  const [first, second] = await Promise.all([send(), send()]);
  expect(second.id).toBe(first.id);
  const namesake = await maker.post(PATH, { ...TOUR, place: 'goreme otogari' });
  expect(namesake.code).toBe('KIZIL-VADI-YURUYUSU-2');
  expect((await maker.get('/products')).total).toBe(2);
  expect((await maker.get('/places')).total).toBe(1);
});

test('a refusal names its field, and leaves nothing behind', async () => {
  const maker = await addSupplier(kervan, admin);
  const stranger = await addSupplier(kervan, admin);
  const theirs = await stranger.post('/resources', { kind: 'VEHICLE', name: 'Van', capacity: 6 });
  const van = { name: 'Van', seats: 6 };
  for (const [path, input] of [
    ['endDate', { ...TOUR, endDate: '2027-04-04' }],
    ['startTimes.1', { ...TOUR, startTimes: ['09:00', '09:00'] }],
    ['capacity', { ...TOUR, capacity: 0 }],
    ['newVehicles', { ...TRANSFER, newVehicles: [] }],
    ['vehicleIds', { ...TRANSFER, vehicleIds: [theirs.id] }],
    ['vehiclePrices.13', { ...TRANSFER, vehiclePrices: { 6: 1 } }],
    ['vehiclePrices.13', { ...TRANSFER, newVehicles: [van] }],
    ['newVehicles.1.name', { ...TRANSFER, newVehicles: [van, van], vehiclePrices: { 6: 1 } }],
  ])
    expect((await maker.refused.post(PATH, input)).errors).toMatchObject([{ path }]);
  for (const list of ['/products', '/places', '/resources'])
    expect((await maker.get(list)).total).toBe(0);
});

test('what else stops the sale is told, with the page that mends it', async () => {
  const applicant = await addApplicant(kervan);
  const { organizationId } = applicant;
  const transfer = await applicant.post(PATH, TRANSFER);
  expect(transfer.status).toBe('DRAFT');
  expect((await firstSale(applicant, transfer)).desk).toMatchObject([
    { code: 'organization_not_approved', fix: `/organizations/${organizationId}` },
    { code: 'license_missing', fix: `/organizations/${organizationId}/documents` },
    { code: 'product_not_published' },
  ]);
  await admin.post(`/organizations/${organizationId}/approve`);
  const { setup } = await applicant.get('/home');
  expect(setup.filter(({ step }) => step === 'product' || step === 'publish')).toMatchObject([
    { done: true },
    {
      done: false,
      link: `/products/${transfer.id}/editor?section=basic`,
      productName: transfer.name,
    },
  ]);
  await applicant.post(`/products/${transfer.id}/publish`);
  expect(codes((await firstSale(applicant, transfer)).desk)).toEqual(['license_missing']);

  const over = await applicant.post(PATH, { ...TOUR, endDate: '2027-04-05' });
  expect(await firstSale(applicant, over)).toMatchObject({
    departure: null,
    desk: [{ code: 'no_open_departure' }],
  });
});

test('the SaaS package’s limit on products holds', async () => {
  const maker = await addSupplier(kervan, admin);
  await kervan.sql(
    `update plans set limits = jsonb_set(limits, '{products}', '1') where is_default`,
  );
  await maker.post(PATH, TICKET);
  expect((await maker.refused.post(PATH, TOUR)).code).toBe('plan_limit_reached');
});

test('a licence that the product would lack is told before it is made', async () => {
  const unlicensed = await addApplicant(kervan);
  const { organizationId } = unlicensed;
  const warnings = async (who, query) =>
    (await who.get(`${PATH}/warnings`, { template: 'TRANSFER', ...query })).warnings;
  const missing = [{ code: 'license_missing', fix: `/organizations/${organizationId}/documents` }];

  expect(await warnings(unlicensed)).toMatchObject(missing);
  expect(await warnings(admin, { organizationId })).toMatchObject(missing);
  expect(await warnings(supplier)).toEqual([]);
  expect(await warnings(unlicensed, { template: 'TICKET' })).toEqual([]);
  const categoryId = await firstId(admin, '/product-categories', 'Transportation');
  expect(await warnings(unlicensed, { template: 'TICKET', categoryId })).toMatchObject(missing);
  const others = { template: 'TRANSFER', organizationId };
  expect((await supplier.refused.get(`${PATH}/warnings`, others)).status).toBe(404);
});
