import { createHmac } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { serveOnLoopback } from '../../../../../tests/support/loopback';
import { connectPartner, resellerOf } from '../../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import {
  addTour,
  booking,
  INFANT,
  priceInput,
  quotaInput,
} from '../../../../../tests/support/tours';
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

test('a partner hears of each edit of a published product, and of no save that changes nothing', async () => {
  const { supplier, tour, news } = await listening(['AVAILABILITY_UPDATE', 'PRODUCT_UPDATE']);
  const path = `/products/${tour.id}`;
  const [PRODUCT, BOTH] = [['PRODUCT_UPDATE'], ['AVAILABILITY_UPDATE', 'PRODUCT_UPDATE']];
  async function tells(types, method, address, body?) {
    const reply = await supplier[method](address, body);
    const heard = (await news()).map(({ notificationType }) => notificationType);
    expect([...new Set(heard)].sort(), `${method} ${address}`).toEqual(types);
    return reply;
  }

  const basics = {
    name: 'Renamed',
    multiplePackages: true,
    code: tour.code,
    categoryId: tour.category.id,
    destinationId: tour.destination.id,
  };
  const { version } = await tells(PRODUCT, 'put', path, { ...basics, version: tour.version });
  await tells([], 'put', path, { ...basics, version });

  const infant = await tells(PRODUCT, 'post', `${path}/guest-types`, INFANT);
  await tells(PRODUCT, 'put', `/guest-types/${infant.id}`, { ...INFANT, maxAge: 3, version: 1 });
  await tells(PRODUCT, 'delete', `/guest-types/${infant.id}`);

  const deluxe = { name: 'Deluxe', code: 'DELUXE' };
  const added = await tells(PRODUCT, 'post', `${path}/packages`, deluxe);
  await tells(PRODUCT, 'put', `/packages/${added.id}`, { ...deluxe, name: 'Royal', version: 1 });
  await tells(PRODUCT, 'post', `/packages/${added.id}/publish`);
  await tells(PRODUCT, 'post', `/packages/${added.id}/unpublish`);
  await tells(PRODUCT, 'delete', `/packages/${added.id}`);

  const video = await tells(PRODUCT, 'post', `${path}/media/videos`, {
    url: 'https://vimeo.com/76979871',
  });
  await tells(PRODUCT, 'delete', `${path}/media/${video.id}`);

  const winter = { name: 'Winter', startDate: '2027-11-01', endDate: '2027-12-31' };
  for (const [kind, input] of [
    ['price-contracts', priceInput(tour.packageId, { ADULT: 100, CHILD: 50 }, winter)],
    ['quota-contracts', quotaInput([tour.packageId], winter)],
  ]) {
    const { id } = await tells(BOTH, 'post', `${path}/${kind}`, input);
    await tells(BOTH, 'put', `/${kind}/${id}`, { ...input, name: 'Snow', version: 1 });
    await tells(BOTH, 'delete', `/${kind}/${id}`);
  }
  await tells(BOTH, 'post', `${path}/departure-changes`, {
    change: 'CLOSE',
    from: '2027-05-14',
    to: '2027-05-14',
  });

  await tells(PRODUCT, 'post', `${path}/unpublish`);
  await tells([], 'post', `${path}/guest-types`, INFANT);
  await tells(PRODUCT, 'post', `${path}/publish`);
});

test('a partner hears of both days of a move, and reads when its booking was confirmed and cancelled', async () => {
  const { supplier, tour, reseller, news } = await listening([
    'AVAILABILITY_UPDATE',
    'BOOKING_UPDATE',
  ]);
  const heard = async () =>
    (await news()).map(({ data }) => data.uuid ?? data.localDateStart).sort();
  const inUtc = () => kervan.clock.now().toISOString().replace('.000', '');
  const { id, uuid } = await reseller.book(tour);
  const utcConfirmedAt = inUtc();
  await news();

  const departure = { packageId: tour.packageId, date: '2027-06-01', time: '06:00' };
  await supplier.post(`/reservations/${id}/changes`, { departure });
  expect(await heard()).toEqual(['2027-05-14', '2027-06-01', uuid].sort());
  await supplier.post(`/reservations/${id}/payments`, { method: 'CASH', amount: 100 });
  expect(await heard()).toEqual([uuid]);

  kervan.clock.advance(MINUTE);
  await supplier.post(`/reservations/${id}/cancel`);
  await news();
  expect(await reseller.call('GET', `/bookings/${uuid}`)).toMatchObject({
    utcConfirmedAt,
    cancellation: { utcCancelledAt: inUtc() },
  });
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
