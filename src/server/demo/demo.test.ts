import { expect, test } from 'vitest';
import { getYourGuideOf, gygOrder } from '../../../tests/support/getyourguide';
import { useKervan } from '../../../tests/support/use-kervan';
import { viatorBooking, viatorOf } from '../../../tests/support/viator';
import { RESERVATION_STATUSES } from '../../shared/booking/reservations/states';
import { sumOf } from '../../shared/money';

const kervan = await useKervan({ demo: true });
const supplier = kervan.as('supplier@demo.test');

async function departuresOf(code, to) {
  const [product] = (await supplier.get('/products', { q: code })).items.filter(
    (each) => each.code === code,
  );
  const [{ id }] = (await supplier.get(`/products/${product.id}/packages`)).items;
  return (await supplier.get(`/packages/${id}/departures`, { from: '2027-04-06', to })).items;
}

test('the demo’s admin has work waiting', async () => {
  const { waiting } = await kervan.as('admin@demo.test').get('/launch');
  expect(waiting).toMatchObject({
    organizationsToReview: 2,
    reviewsOverdue: 1,
    listingsToReview: 1,
    listingsToShow: 1,
    listingsChanged: 1,
    domainsToApprove: 1,
    reservationRequests: 1,
  });
});

test('the demo’s supplier has guests today', async () => {
  expect((await supplier.get('/home')).departures.length).toBeGreaterThan(0);
});

test('the balloon flies daily for a year with 20 seats, and is sold out on one of the next 30 days', async () => {
  const departures = await departuresOf('BALLOON', '2028-04-04');
  expect(departures.map(({ capacity }) => capacity)).toEqual(Array(365).fill(20));
  expect(departures.filter(({ onSale }) => !onSale)).toMatchObject([
    { date: '2027-04-15', left: 0 },
  ]);
});

test.each([
  ['BALLOON', { time: '05:30', capacity: 20 }],
  ['BOAT', { capacity: 60, sharedQuota: true }],
  ['MUSEUM', { time: null, openingHours: { opens: '08:00' }, capacity: 500 }],
  ['TRANSFER', { strategy: 'PER_UNIT', timeChoice: 'REQUIRED', price: { amount: 4500 } }],
  ['SUNRISE', { time: '05:30', left: 80 }],
  ['CHARTER', { time: '05:30', strategy: 'PER_UNIT', left: 4 }],
  ['BERLIN', { time: '09:00', timeZone: 'Europe/Berlin' }],
])('%s is complete, confirmed at once, and on sale a year from now', async (code, expected) => {
  expect(
    (await departuresOf(code, '2028-04-04')).find(({ date }) => date === '2028-04-04'),
  ).toMatchObject({ ...expected, onSale: true });
  const path = `/products/${(await supplier.get('/products', { pageSize: 50 })).items.find((each) => each.code === code).id}`;
  expect(await supplier.get(path)).toMatchObject({
    confirmation: 'INSTANT',
    thumbnail: expect.any(String),
  });
  expect(Object.values((await supplier.get(`${path}/readiness`)).complete)).not.toContain(false);
});

test('a guest who came from the airport has a transfer back to it', async () => {
  const idOf = async (code) =>
    (await supplier.get('/products', { q: code })).items.find((each) => each.code === code).id;
  const { items } = await supplier.get('/reservations', { productId: await idOf('TRANSFER') });
  expect((await supplier.get(`/reservations/${items[0].id}/return-trip`)).trip).toMatchObject({
    productId: await idOf('TOAIRPORT'),
    to: 'Nevşehir Kapadokya Airport',
  });
  expect(await departuresOf('TOAIRPORT', '2027-04-06')).toMatchObject([{ onSale: true }]);
});

test.each([
  '/destinations?status=PENDING_APPROVAL',
  '/featured-categories?translation=OUTDATED',
  '/places?visibility=PRIVATE',
  '/events',
  '/resources?kind=DRIVER',
  '/resource-needs',
  '/promo-codes?status=EXPIRED',
  '/product-tags',
])('the demo fills %s', async (path) => {
  expect((await supplier.get(path)).total).toBeGreaterThan(0);
});

test('the demo has weeks of reservations in every status, with money and attendance, and its ledger agrees', async () => {
  const { items } = await supplier.get('/reservations', { pageSize: 500, sort: 'startsAt' });
  expect(new Set(items.map(({ status }) => status))).toEqual(new Set(RESERVATION_STATUSES));
  expect(items.map(({ paymentState }) => paymentState)).toEqual(
    expect.arrayContaining(['UNPAID', 'PARTLY_PAID', 'PAID', 'REFUND_DUE']),
  );
  expect([items[0].date < '2027-03-20', items.at(-1).date > '2027-04-20']).toEqual([true, true]);
  expect(await kervan.sql('select distinct attendance from guests')).toHaveLength(3);
  expect(
    await kervan.sql(`select reference from reservations where expires_at is null and charged - received + refunded <>
    (select coalesce(sum(amount), 0) from ledger_lines where reservation_id = reservations.id and account = 'GUEST_BALANCE')`),
  ).toEqual([]);
});

test('the demo’s sales are steady: the last 30 days are near the 30 before, and no day stands out', async () => {
  const days = await kervan.sql(
    `select (confirmed_at at time zone 'Europe/Istanbul')::date > '2027-03-06' as recent, sum(charged)::int as sold
    from reservations where currency = 'EUR' and confirmed_at is not null
    group by 1, (confirmed_at at time zone 'Europe/Istanbul')::date`,
  );
  const soldIn = (recent) => sumOf(days.flatMap((day) => (day.recent === recent ? day.sold : [])));
  expect(soldIn(true) / soldIn(false)).toBeGreaterThan(0.8);
  expect(soldIn(true) / soldIn(false)).toBeLessThan(1.3);
  expect(Math.max(...days.map(({ sold }) => sold))).toBeLessThan(soldIn(true) / 5);
});

test('the admin’s dashboard opens on a revenue that has grown a little', async () => {
  const { sales } = await kervan.as('admin@demo.test').get('/dashboard');
  const { now, before } = sales.find(({ currency }) => currency === 'EUR').revenue;
  expect(now / before).toBeGreaterThan(1);
  expect(now / before).toBeLessThan(1.3);
});

test('GetYourGuide and Viator have each booked, and book again with the demo’s credentials', async () => {
  const { items } = await supplier.get('/manifest', { date: '2027-04-16' });
  expect(
    items.flatMap(({ entries }) => entries).filter(({ partnerReference }) => partnerReference),
  ).toMatchObject(Array(2).fill({ pickUp: { kind: 'PICK_UP' }, note: expect.any(String) }));

  const [{ id }] = (await supplier.get('/products', { q: 'BALLOON' })).items.filter(
    ({ code }) => code === 'BALLOON',
  );
  const tour = { id, packageId: (await supplier.get(`/products/${id}/packages`)).items[0].id };
  const viator = viatorOf(kervan, { supplierId: 1001, key: 'demo-viator-key' });
  const gyg = getYourGuideOf(kervan, { username: 'demo', password: 'demo-gyg-key' });
  expect([
    await viator.v1('booking', viatorBooking(tour, { time: '05:30' })),
    await gyg.book(gygOrder(tour, { dateTime: '2027-05-14T05:30:00+03:00' })),
  ]).toMatchObject([
    { TransactionStatus: { Status: 'CONFIRMED' } },
    { tickets: [{ category: 'COLLECTIVE' }] },
  ]);
});
