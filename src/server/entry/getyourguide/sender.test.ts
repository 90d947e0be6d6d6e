import { afterAll, beforeEach, expect, test } from 'vitest';
import { START } from '../../../../tests/support/clock';
import { basic, getYourGuideOf, gygOrder } from '../../../../tests/support/getyourguide';
import { serveOnLoopback } from '../../../../tests/support/loopback';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { connectGetYourGuide } from '../../../../tests/support/resellers';
import {
  addPackage,
  addTour,
  booking,
  party,
  priceInput,
  quotaInput,
} from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { MINUTE } from '../../../shared/dates';
import { pushToResellers } from '../../domains/channels/reselling/pushes';
import { getYourGuideSender } from './sender';

const received = [];
const ACCEPTED = [202, { data: {} }];
let answer = ACCEPTED;
let onArrival;
const server = await serveOnLoopback(async ({ url, headers }, text) => {
  await onArrival?.();
  received.push({ url, authorization: headers.authorization, ...JSON.parse(text) });
  return answer;
});
afterAll(server.close);
const kervan = await useKervan({ settings: { GETYOURGUIDE_URL: server.url } });
const admin = await addAdmin(kervan);
beforeEach(() => {
  kervan.clock.set(START);
  answer = ACCEPTED;
});

async function heard() {
  await kervan.settled();
  await kervan.runJob(pushToResellers({ GETYOURGUIDE: getYourGuideSender }));
  return received.splice(0);
}

/** Such as `05-14T06:00 3`. */
async function counts() {
  return (await heard()).flatMap(({ data }) =>
    data.availabilities.map(({ dateTime, vacancies }) => `${dateTime.slice(5, 16)} ${vacancies}`),
  );
}

/** GetYourGuide has read the tour's days from May to July. */
async function connected(options?) {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier, options);
  const connection = await connectGetYourGuide(admin, supplier);
  const gyg = getYourGuideOf(kervan, connection);
  await gyg.availabilities(tour, '2027-05-01', '2027-07-31');
  const sell = (adults, date = '2027-05-14') =>
    supplier.post(
      '/reservations',
      booking(tour, { date, guests: party({ ADULT: adults }), confirm: true }),
    );
  const deliveries = async () =>
    (await supplier.get(`/connections/${connection.id}/deliveries`)).items;
  return { supplier, tour, connection, gyg, sell, deliveries };
}

test('GetYourGuide hears of a sell-out, a reopening and the last seats of a near day, and of no other sale', async () => {
  const { supplier, tour, connection, sell } = await connected();
  await sell(13);
  await sell(19, '2027-07-14');
  await sell(20, '2027-08-04');
  expect(await heard()).toEqual([]);

  const sixth = await sell(1);
  expect(await heard()).toEqual([
    {
      url: '/1/notify-availability-update',
      authorization: basic(connection.outgoing),
      data: {
        productId: tour.packageId,
        availabilities: [
          {
            dateTime: '2027-05-14T06:00:00+03:00',
            vacancies: 6,
            currency: 'EUR',
            pricesByCategory: {
              retailPrices: [
                { category: 'ADULT', price: 20_000 },
                { category: 'CHILD', price: 16_000 },
              ],
            },
          },
        ],
      },
    },
  ]);
  await supplier.post(`/reservations/${sixth.id}/cancel`);
  expect(await counts()).toEqual(['05-14T06:00 7']);

  const last = await sell(1, '2027-07-14');
  expect(await counts()).toEqual(['07-14T06:00 0']);
  await supplier.post(`/reservations/${last.id}/cancel`);
  expect(await counts()).toEqual(['07-14T06:00 1']);
});

test('it hears of days that reopen, departures that move, and a product that is withdrawn', async () => {
  const days = { startDate: '2027-05-14', endDate: '2027-05-15' };
  const { supplier, tour } = await connected({ quota: { ...days, closedDates: ['2027-05-15'] } });
  let { version } = tour.quotaContract;
  async function edit(fields) {
    const input = quotaInput([tour.packageId], { ...days, ...fields, version });
    ({ version } = await supplier.put(`/quota-contracts/${tour.quotaContract.id}`, input));
  }
  await edit({});
  expect(await counts()).toEqual(['05-15T06:00 20']);
  await edit({ startTimes: ['07:00'], endDate: '2027-05-14' });
  expect(await counts()).toEqual(['05-14T07:00 20', '05-14T06:00 0', '05-15T06:00 0']);
  await supplier.post(`/products/${tour.id}/unpublish`);
  expect(await counts()).toEqual(['05-14T07:00 0']);
});

test('its own booking is news only for an option that shares the seats', async () => {
  const alone = await connected({ quota: { capacity: 2 } });
  const booked = await alone.gyg.book(gygOrder(alone.tour));
  expect(await heard()).toEqual([]);
  // It has counted the departure down by itself, so the count that it once read is a reopening now.
  const { items } = await alone.supplier.get('/reservations', { q: booked.bookingReference });
  await alone.supplier.post(`/reservations/${items[0].id}/cancel`);
  expect(await counts()).toEqual(['05-14T06:00 2']);

  const { supplier, tour, gyg } = await connected({
    quota: { capacity: 2 },
    product: { multiplePackages: true },
    package: { sharedQuota: true },
  });
  const { id: packageId } = await addPackage(supplier, tour, { code: 'DELUXE', sharedQuota: true });
  await supplier.post(
    `/products/${tour.id}/price-contracts`,
    priceInput(packageId, { ADULT: 30_000 }),
  );
  await supplier.post(
    `/products/${tour.id}/quota-contracts`,
    quotaInput([packageId], { capacity: 2 }),
  );
  await gyg.availabilities({ packageId });
  await gyg.book(gygOrder(tour));
  expect((await heard()).map(({ data }) => data)).toContainEqual({
    productId: packageId,
    availabilities: [expect.objectContaining({ vacancies: 0 })],
  });
});

test('a push that fails is shown and sent again, and an option that GetYourGuide does not know is left alone', async () => {
  const { supplier, sell, deliveries } = await connected();
  answer = [400, { errorCode: 'INTERNAL_SYSTEM_FAILURE', errorMessage: 'Try later' }];
  await sell(15);
  expect(await counts()).toEqual(['05-14T06:00 5']);
  expect(await deliveries()).toMatchObject([
    { status: 'PENDING', error: 'HTTP 400, INTERNAL_SYSTEM_FAILURE: Try later' },
  ]);
  answer = ACCEPTED;
  kervan.clock.advance(MINUTE);
  expect(await counts()).toEqual(['05-14T06:00 5']);
  expect(await deliveries()).toMatchObject([{ status: 'DELIVERED' }]);

  // This one arrives, though its reply is lost. So the earlier count is news again.
  answer = 'drop';
  const rest = await sell(5);
  expect(await counts()).toEqual(['05-14T06:00 0']);
  answer = ACCEPTED;
  await supplier.post(`/reservations/${rest.id}/cancel`);
  expect(await counts()).toEqual(['05-14T06:00 5']);

  answer = [400, { errorCode: 'INVALID_PRODUCT', errorMessage: 'Not mapped' }];
  await sell(1);
  expect(await counts()).toEqual(['05-14T06:00 4']);
  await sell(1);
  kervan.clock.advance(MINUTE);
  expect(await heard()).toEqual([]);
});

test('a count that arrived just before the database failed is put right when the seats come back', async () => {
  const { supplier, sell } = await connected({ quota: { capacity: 2 } });
  onArrival = () =>
    kervan.sql('alter table followed_options add constraint broken check (false) not valid');
  const sold = await sell(2);
  expect(await counts()).toEqual(['05-14T06:00 0']);
  onArrival = undefined;
  await kervan.sql('alter table followed_options drop constraint broken');
  await supplier.post(`/reservations/${sold.id}/cancel`);
  expect(await counts()).toEqual(['05-14T06:00 2']);
});

test('changes that wait together are sent in one call, with the latest counts', async () => {
  const { sell, deliveries } = await connected();
  answer = [503, {}];
  await sell(15);
  await heard();
  await sell(2);
  await sell(20, '2027-05-20');
  await heard();

  answer = ACCEPTED;
  kervan.clock.advance(60 * MINUTE);
  expect((await heard()).map(({ data }) => data.availabilities)).toMatchObject([
    [
      { dateTime: '2027-05-14T06:00:00+03:00', vacancies: 3 },
      { dateTime: '2027-05-20T06:00:00+03:00', vacancies: 0 },
    ],
  ]);
  expect(await deliveries()).toMatchObject([{ status: 'DELIVERED' }]);
});

test('a check-in redeems the booking, also if GetYourGuide knew of it already', async () => {
  const { supplier, tour, connection, gyg, deliveries } = await connected();
  const parties = [await gyg.book(gygOrder(tour)), await gyg.book(gygOrder(tour))];
  await heard();
  kervan.clock.set('2027-05-14T05:30:00+03:00');
  const answers = [
    [200, { success: true }],
    [400, { errorCode: 'VALIDATION_FAILURE', errorMessage: 'These are already redeemed' }],
  ];
  for (const { gygBookingReference, tickets } of parties) {
    answer = answers.shift();
    for (let time = 0; time < 2; time++)
      await supplier.post('/check-ins', { code: tickets[0].ticketCode });
    expect(await heard()).toEqual([
      {
        url: '/1/redeem-booking',
        authorization: basic(connection.outgoing),
        data: { gygBookingReference },
      },
    ]);
  }
  expect(await deliveries()).toMatchObject(
    Array(2).fill({ type: 'CHECK_IN', status: 'DELIVERED' }),
  );
});
