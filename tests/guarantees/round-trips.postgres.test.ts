import { afterAll, expect, test } from 'vitest';
import { restockShelves } from '../../src/server/domains/offer/availability/restock';
import { addPlace } from '../support/catalogue';
import { acceptTerms } from '../support/dealings';
import { editSection } from '../support/desk';
import { serveOnLoopback } from '../support/loopback';
import { connectPartner, resellerOf } from '../support/octo';
import { addAdmin, addSupplier } from '../support/people';
import { connectGetYourGuide, connectViator } from '../support/resellers';
import { roundTripsOf } from '../support/round-trips';
import { addLiveSite, openMarketplace, visitorOf } from '../support/storefront';
import { addTour, booking, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';
import { viatorBooking, viatorOf, viatorTickets } from '../support/viator';
import { slugPath } from '../../src/storefront/slugs';

const pushed = [];
const farEnd = await serveOnLoopback((_request, text) => {
  pushed.push(JSON.parse(text));
  return [204, ''];
});
afterAll(farEnd.close);
const kervan = await useKervan({
  settings: { VIATOR_URL: farEnd.url, GETYOURGUIDE_URL: farEnd.url },
});
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
await acceptTerms(supplier);

/** The round trips, from `begin` to `commit`, of the transaction that takes seats. */
async function tripsOf(work) {
  const all = await roundTripsOf(work);
  const write = all.find(({ text }) => text.includes('set_claims'));
  const own = all.filter(({ client }) => client === write.client);
  const [before, locked] = [own.slice(0, own.indexOf(write)), own.slice(own.indexOf(write))];
  // Only a commit may come behind the statement that locks the pool.
  expect(write.statements.findLast((text) => text !== 'commit')).toContain('set_claims');
  return {
    beforeTheLock:
      before.length - before.findLastIndex(({ text }) => text.includes('begin isolation')),
    withThePoolLocked: locked.findIndex(({ statements }) => statements.includes('commit')) + 1,
  };
}

test('a hold takes 2 round trips, and its pool is locked only within the last, whatever its party and the lapsed holds', async () => {
  const tour = await addTour(supplier);
  const hotel = await addPlace(supplier, { content: { EN: { name: 'Cave Hotel' } } });
  await editSection(supplier, tour, 'points', {
    transferType: 'PICK_UP',
    pickUpPlaces: [{ placeId: hotel.id, minutesBefore: 45 }],
  });
  for (let count = 0; count < 3; count++) await supplier.post('/reservations', booking(tour));
  kervan.clock.advance(15 * 60_000);

  const guests = party({ ADULT: 15, CHILD: 5 });
  const counts = await tripsOf(async () =>
    expect(
      await supplier.post('/reservations', booking(tour, { guests, pickUpPlaceId: hotel.id })),
    ).toMatchObject({ seats: 20, guests, pickUp: { place: { name: 'Cave Hotel' } } }),
  );
  expect(counts).toEqual({
    // Begin with the product's lock and the offer, and partners' webhooks.
    beforeTheLock: 1,
    // The write, the reply, the seats and commit.
    withThePoolLocked: 1,
  });
});

test('an Idempotency-Key adds two round trips, before the lock', async () => {
  const body = booking(await addTour(supplier));
  const headers = { 'idempotency-key': 'counted' };
  expect(await tripsOf(() => supplier.send('POST', '/reservations', { body, headers }))).toEqual({
    beforeTheLock: 3,
    withThePoolLocked: 1,
  });
});

/** Jobs poll meanwhile, so their statements are left out. */
async function ownTrips(work) {
  await kervan.settled();
  return (await roundTripsOf(work))
    .filter(({ text }) => !/pgboss/.test(text))
    .map(({ text }) => text.slice(0, 60));
}

test('confirming and cancelling take no round trip for resources that a product does not need', async () => {
  const { id } = await supplier.post('/reservations', booking(await addTour(supplier)));
  const trips = await roundTripsOf(async () => {
    await supplier.post(`/reservations/${id}/confirm`);
    await supplier.post(`/reservations/${id}/cancel`);
  });
  expect(trips.map(({ text }) => text).filter((text) => text.includes('resource'))).toEqual([
    expect.stringMatching(/keep_resource_claims.*from "pools"/s),
    expect.stringMatching(/drop_resource_claims.*set_claims/s),
  ]);
});

test('a product’s page takes 4 round trips', async () => {
  const [site, tour] = [await addLiveSite(supplier), await addTour(supplier)];
  await kervan.runJob(restockShelves);
  const path = slugPath('products', tour.id, tour.name, 'EN');
  const open = async () =>
    expect((await visitorOf(kervan).open(`${site.url}/en${path}`)).status).toBe(200);
  // The first request through a proxy is noted.
  await open();
  // The website is found, and then it, the product and the offer are read. No commit is waited for.
  expect((await ownTrips(open)).filter((text) => text !== 'commit')).toHaveLength(4);
});

test('the marketplace’s product page and search take no more than a supplier’s site, also while an edit waits', async () => {
  const [site, tour] = [await addLiveSite(supplier), await addTour(supplier)];
  const market = await openMarketplace(admin);
  const listing = await supplier.post('/listings', { productId: tour.id });
  for (const action of ['approve', 'show']) await admin.post(`/listings/${listing.id}/${action}`);
  await editSection(supplier, tour, 'guides', { guides: [{ type: 'HOST', languages: ['en'] }] });
  await kervan.runJob(restockShelves);
  async function count({ url }, path) {
    const open = async () =>
      expect((await visitorOf(kervan).open(url + path)).html).toContain(tour.id);
    await open();
    return (await ownTrips(open)).filter((text) => text !== 'commit').length;
  }
  for (const path of [
    `/en${slugPath('products', tour.id, tour.name, 'EN')}`,
    '/en/search?q=balloon',
  ])
    expect([path, await count(market, path)]).toEqual([path, await count(site, path)]);
});

test('an OCTO calendar takes 5 round trips', async () => {
  const [{ key }, tour] = [await connectPartner(admin, supplier), await addTour(supplier)];
  const ask = () =>
    resellerOf(kervan, key).call('POST', '/availability/calendar', {
      ...{ productId: tour.id, optionId: tour.packageId },
      ...{ localDateStart: '2027-04-06', localDateEnd: '2028-04-04' },
    });
  // The key, the product, its offer, the commit and the log.
  expect(await ownTrips(ask)).toHaveLength(5);
});

/** With the jobs that it sets off. The queue's own trips and lone commits depend on timing, and are left out. */
async function countWithPushes(work) {
  await kervan.settled();
  const trips = await roundTripsOf(() => work().then(() => kervan.settled()));
  const isOwn = (text) => !/pgboss|^commit$/.test(text);
  return trips.filter(({ statements }) => statements.some(isOwn)).length;
}

test('Viator’s hold takes 21 round trips with its pushes, and its booking 40 with nothing to push', async () => {
  const seller = await addSupplier(kervan, admin);
  const tour = await addTour(seller);
  const viator = viatorOf(kervan, await connectViator(admin, seller));
  await connectGetYourGuide(admin, seller);
  const day = '2027-05-14';
  const read = { productOptionIds: [tour.packageId], startDate: day, endDate: day };
  await viator.v2('availability/calendar', read);
  await kervan.settled();
  pushed.length = 0;

  let hold;
  const reserve = await countWithPushes(async () => {
    const trip = { productOptionId: tour.packageId, travelDate: day, startTime: '06:00' };
    hold = (await viator.v2('reserve', { ...trip, ...viatorTickets({ ADULT: 2 }) })).body;
  });
  const book = await countWithPushes(async () => {
    const order = viatorBooking(tour, { AvailabilityHoldReference: hold.reference });
    expect((await viator.v1('booking', order)).TransactionStatus).toEqual({ Status: 'CONFIRMED' });
  });
  expect({ reserve, book }).toEqual({ reserve: 21, book: 40 });
  // The booking only names the guests whose seats the hold took.
  expect(pushed).toMatchObject([{ updateType: ['AVAILABILITY'], startDate: day, endDate: day }]);
});
