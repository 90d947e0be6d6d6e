import { createHmac } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { serveOnLoopback } from '../../../../../tests/support/loopback';
import { connectPartner, resellerOf } from '../../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { MINUTE } from '../../../../shared/dates';
import { createOutbound } from '../../../providers/outbound';
import { deliverWebhooks } from './deliver-webhooks';

const received = [];
let answer = [204, ''];
const server = await serveOnLoopback(
  ({ headers, url }, text) => (received.push({ headers, url, text, ...JSON.parse(text) }), answer),
);
afterAll(server.close);
const kervan = await useKervan({ settings: { ALLOW_PRIVATE_ADDRESSES: 'true' } });
const admin = await addAdmin(kervan);
const PATH = '/notifications/subscriptions';

async function listening(notificationTypes) {
  const supplier = await addSupplier(kervan, admin);
  const [tour, hidden] = [await addTour(supplier), await addTour(supplier)];
  const connection = await connectPartner(admin, supplier, { productIds: [tour.id] });
  const reseller = resellerOf(kervan, connection.key);
  const subscription = await reseller.call('POST', PATH, {
    url: `${server.url}/hook`,
    notificationTypes,
  });
  const news = async () => (await kervan.settled(), received.splice(0));
  return {
    supplier,
    tour,
    hidden,
    reseller,
    subscription,
    news,
    log: `/connections/${connection.id}/deliveries`,
  };
}

test('a partner hears of its own bookings and its own products, signed', async () => {
  const { supplier, tour, hidden, reseller, subscription, news } = await listening([
    'BOOKING_UPDATE',
    'AVAILABILITY_UPDATE',
    'PRODUCT_UPDATE',
  ]);
  const { id, uuid } = await reseller.book(tour);
  await news();
  await supplier.post(`/reservations/${id}/cancel`);
  await supplier.post('/reservations', booking(tour, { date: '2027-06-01', confirm: true }));
  await supplier.post('/reservations', booking(hidden));
  await supplier.post(`/products/${tour.id}/unpublish`);
  const heard = await news();
  expect(
    heard
      .map(
        ({ notificationType, data }) =>
          `${notificationType} ${data.uuid ?? data.localDateStart ?? data.productId}`,
      )
      .sort(),
  ).toEqual([
    'AVAILABILITY_UPDATE 2027-05-14',
    'AVAILABILITY_UPDATE 2027-06-01',
    `BOOKING_UPDATE ${uuid}`,
    `PRODUCT_UPDATE ${tour.id}`,
  ]);
  const [{ headers, text }] = heard;
  const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${text}`;
  expect(headers['webhook-signature']).toBe(
    `v1,${createHmac('sha256', Buffer.from(subscription.secret.slice(6), 'base64'))
      .update(signed)
      .digest('base64')}`,
  );

  expect(await reseller.call('GET', PATH)).toEqual([{ ...subscription, secret: undefined }]);
  await reseller.call('DELETE', `${PATH}/${subscription.id}`);
  await supplier.post(`/products/${tour.id}/publish`);
  expect(await news()).toEqual([]);
});

test('a partner hears of the products that it gains or loses, and of new prices', async () => {
  const { supplier, tour, hidden, news, log } = await listening(['PRODUCT_UPDATE']);
  const told = async (terms, version) => {
    await supplier.put(log.replace('/deliveries', ''), { commissionRate: 2000, ...terms, version });
    return (await news()).map(({ data }) => data.productId).sort();
  };
  expect(await told({ productIds: [hidden.id] }, 1)).toEqual([tour.id, hidden.id].sort());
  expect(await told({ productIds: [hidden.id], requestsPerMinute: 5 }, 2)).toEqual([]);
  expect(await told({ productIds: [hidden.id], commissionRate: 1000 }, 3)).toEqual([hidden.id]);
});

test('a redirect is not followed, and the tries back off until they end in the log', async () => {
  const { supplier, tour, news, log } = await listening(['PRODUCT_UPDATE']);
  answer = [307, '', { location: `${server.url}/elsewhere` }];
  await supplier.post(`/products/${tour.id}/unpublish`);
  const tries = [(await news()).map(({ url }) => url)];
  for (const minutes of [0.5, 0.5, 4, 1, 30, 120, 360, 720, 1440, 9999]) {
    kervan.clock.advance(minutes * MINUTE);
    await kervan.runJob(deliverWebhooks);
    tries.push((await news()).length);
    if (tries.length === 10)
      expect((await supplier.get(log)).items).toMatchObject([
        { status: 'FAILED', attempts: 8, error: 'HTTP 307' },
      ]);
  }
  expect(tries).toEqual([['/hook'], 0, 1, 0, 1, 1, 1, 1, 1, 1, 0]);

  answer = [200, ''];
  await supplier.post(`/products/${tour.id}/publish`);
  await supplier.post(`${log}/resend`);
  await news();
  expect((await supplier.get(log, { status: 'DELIVERED' })).total).toBe(
    (await supplier.get(log)).total,
  );
});

test('unless the operator allows otherwise, an address must be public HTTPS, also when it is called', async () => {
  const { supplier, tour, reseller, news, log } = await listening(['PRODUCT_UPDATE']);
  const { providers } = kervan.services;
  providers.outbound = createOutbound(false, () =>
    Promise.resolve([{ address: '127.0.0.1', family: 4 }]),
  );
  for (const url of [server.url, 'https://inside.example.test', 'https://[::1]'])
    expect(
      (await reseller.send('POST', PATH, { url, notificationTypes: ['PRODUCT_UPDATE'] })).body
        .errorMessage,
    ).toBe('url must be an HTTPS address on the public internet.');
  await supplier.post(`/products/${tour.id}/unpublish`);
  expect([await news(), (await supplier.get(log)).items[0].error]).toEqual([
    [],
    'The address is not public HTTPS',
  ]);
});
