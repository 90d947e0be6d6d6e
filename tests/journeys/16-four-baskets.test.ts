import { afterAll, expect, test } from 'vitest';
import { restockShelves } from '../../src/server/domains/offer/availability/restock';
import { MINUTE } from '../../src/shared/dates';
import { START } from '../support/clock';
import { serveOnLoopback } from '../support/loopback';
import { connectPartner, resellerOf } from '../support/octo';
import { addAdmin, addAgentsPerson, addSupplier } from '../support/people';
import {
  addCharter,
  addNeed,
  addResource,
  addResources,
  outOfService,
  resourceEdit,
} from '../support/resources';
import { addLiveSite, visitorOf } from '../support/storefront';
import { addTour, booking, party, seatsLeft, trip } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const received = [];
const server = await serveOnLoopback((_, text) => (received.push(JSON.parse(text)), [204, '']));
afterAll(server.close);
const kervan = await useKervan({ settings: { ALLOW_PRIVATE_ADDRESSES: 'true' } });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const site = await addLiveSite(supplier);
const reseller = resellerOf(kervan, (await connectPartner(admin, supplier)).key);
const agent = await addAgentsPerson(kervan, supplier);

const DAY = '2027-05-14';
const sell = (tour, count, fields = {}) =>
  supplier.post(
    '/reservations',
    booking(tour, { guests: party({ ADULT: count }), confirm: true, ...fields }),
  );

/** At the desk, in the calendar, in the agent's portal and through OCTO. */
async function leftOf(tour) {
  const calendar = await supplier.get('/calendar', { productId: tour.id, from: DAY, to: DAY });
  const portal = await agent.get('/agent/departures', { date: DAY, productId: tour.id });
  const days = await reseller.call('POST', '/availability/calendar', {
    ...{ productId: tour.id, optionId: tour.packageId },
    ...{ localDateStart: '2027-05-07', localDateEnd: DAY },
  });
  const all = [
    await seatsLeft(supplier, tour),
    calendar.items[0].left,
    portal.items[0].departures[0].left,
    days.at(-1).vacancies,
  ];
  expect(new Set(all).size, all.join()).toBe(1);
  return all[0];
}

test('journey 16: 80, then 60, then 15 with the private flight sold out, and a repair names 5 guests too many', async () => {
  const baskets = await addResources(supplier, 'BASKET', [20, 20, 20, 20]);
  const shared = await addTour(supplier, {
    product: { name: 'Shared flight' },
    quota: { capacity: 100 },
  });
  const charter = await addCharter(supplier);
  await addNeed(supplier, shared, baskets);
  await addNeed(supplier, charter, baskets, { isShared: false });
  expect([await leftOf(shared), await leftOf(charter)]).toEqual([80, 4]);

  const own = await sell(charter, 2);
  expect([await leftOf(shared), await leftOf(charter)]).toEqual([60, 3]);
  await sell(shared, 30);
  await sell(shared, 15);
  expect([await leftOf(shared), await leftOf(charter)]).toEqual([15, 0]);
  expect((await supplier.refused.post('/reservations', booking(charter))).code).toBe('sold_out');

  for (const basket of baskets)
    expect(
      await supplier.refused.put(
        `/resources/${basket.id}`,
        await resourceEdit(supplier, basket, outOfService(DAY)),
      ),
    ).toMatchObject({
      code: 'too_few_resources',
      detail: expect.stringContaining(
        '“Shared flight” on 14 May 2027 at 06:00 would have 5 guests too many',
      ),
    });

  const { items } = await supplier.get('/resource-days', { date: DAY, kind: 'BASKET' });
  const uses = items.flatMap((basket) => basket.uses);
  expect(uses.map(({ guests }) => guests).sort((a, b) => a - b)).toEqual([2, 5, 20, 20]);
  expect(uses.flatMap(({ reservation }) => reservation?.id ?? [])).toEqual([own.id]);

  await supplier.post(`/reservations/${own.id}/cancel`);
  expect([await leftOf(shared), await leftOf(charter)]).toEqual([35, 1]);
});

test('journey 16: a boat out from 10:00 to 16:00, with an hour to turn round, is not sold for 16:30 and is for 17:00', async () => {
  const boat = await addResource(supplier, { kind: 'BOAT', name: 'Deniz Kızı', capacity: 12 });
  const dayTrip = await addTour(supplier, { quota: { startTimes: ['10:00'] } });
  const sunset = await addTour(supplier, { quota: { startTimes: ['16:30', '17:00'] } });
  await addNeed(supplier, dayTrip, [boat], { minutes: 360, turnaroundMinutes: 60 });
  await addNeed(supplier, sunset, [boat], { minutes: 120 });
  await sell(dayTrip, 2, { time: '10:00' });

  const early = { time: '16:30' };
  expect((await supplier.post('/quotes', trip(sunset, early))).reasons).toMatchObject([
    { code: 'sold_out' },
    { message: expect.stringContaining('Deniz Kızı'), fix: `/resources/day?date=${DAY}` },
  ]);
  const refusals = [
    await supplier.send('POST', '/reservations', { body: booking(sunset, early) }),
    await visitorOf(kervan).hold(site, sunset, early),
    await agent.send('POST', '/agent/reservations', {
      body: booking(sunset, { ...early, collects: 'AGENT' }),
    }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([409, 409, 409]);
  const quote = await agent.post('/agent/quotes', trip(sunset, early));
  expect(JSON.stringify([refusals.slice(1), quote])).not.toContain('Deniz');
  expect((await sell(sunset, 2, { time: '17:00' })).status).toBe('CONFIRMED');
});

test('another product’s hold takes a flight off the website until it lapses, and resellers are told', async () => {
  kervan.clock.set(START);
  const basket = await addResource(supplier);
  const flight = await addTour(supplier, {
    product: { name: 'One flight' },
    quota: { startDate: DAY, endDate: DAY },
  });
  const charter = await addCharter(supplier);
  await addNeed(supplier, flight, [basket]);
  await addNeed(supplier, charter, [basket], { isShared: false });
  await reseller.call('POST', '/notifications/subscriptions', {
    url: `${server.url}/hook`,
    notificationTypes: ['AVAILABILITY_UPDATE'],
  });
  const isListed = async (query = '') =>
    (await visitorOf(kervan).open(`${site.url}/en/search${query}`)).html.includes('One flight');
  await kervan.runJob(restockShelves);
  expect([await isListed(), await isListed(`?date=${DAY}`)]).toEqual([true, true]);

  const hold = await sell(charter, 2, { confirm: false });
  expect([await isListed(), await isListed(`?date=${DAY}`)]).toEqual([false, false]);
  await kervan.runJob(restockShelves);
  expect(await isListed()).toBe(false);
  await kervan.settled();
  expect(received.filter(({ data }) => data.productId === flight.id)).toMatchObject([
    { data: { localDateEnd: DAY } },
  ]);

  kervan.clock.advance(15 * MINUTE);
  expect([await isListed(), await leftOf(flight)]).toEqual([true, 20]);
  await sell(flight, 2);
  // A process whose clock is behind still sees the hold as standing.
  kervan.clock.set(START);
  expect(
    (await supplier.send('POST', `/reservations/${hold.id}/confirm`, { body: {} })).status,
  ).toBe(409);
});
