import { afterAll, expect, test } from 'vitest';
import { announceReleases } from '../../src/server/domains/offer/quota/announce-releases';
import { restockShelves } from '../../src/server/domains/offer/availability/restock';
import { addAgent, agentBooking, allot, editAgent, leftFor } from '../support/agents';
import { START } from '../support/clock';
import { serveOnLoopback } from '../support/loopback';
import { connectPartner, resellerOf } from '../support/octo';
import { addAdmin, addAgentsPerson, addSupplier } from '../support/people';
import { addLiveSite, visitorOf } from '../support/storefront';
import { addTour, booking, party, trip } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const received = [];
const server = await serveOnLoopback((_, text) => (received.push(JSON.parse(text)), [204, '']));
afterAll(server.close);
const kervan = await useKervan({ settings: { ALLOW_PRIVATE_ADDRESSES: 'true' } });
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const site = await addLiveSite(supplier);
const reseller = resellerOf(kervan, (await connectPartner(admin, supplier)).key);
const agent = await addAgent(supplier, { name: 'Cave Hotel' });
const desk = await addAgentsPerson(kervan, supplier, agent);
const rival = await addAgentsPerson(kervan, supplier);

const DAY = '2027-05-14';
const BEFORE_RELEASE = '2027-05-12T05:59:59+03:00';
const RELEASE = '2027-05-12T06:00:00+03:00';
const adults = (count) => ({ guests: party({ ADULT: count }) });

async function seenBy(tour) {
  const inPortal = async (person) =>
    (await person.get('/agent/departures', { date: DAY, productId: tour.id })).items[0]
      .departures[0].left;
  const [{ vacancies }] = await reseller.call('POST', '/availability/calendar', {
    productId: tour.id,
    optionId: tour.packageId,
    localDateStart: DAY,
    localDateEnd: DAY,
  });
  return {
    agent: [await inPortal(desk), await leftFor(supplier, tour, agent)],
    others: [await inPortal(rival), await leftFor(supplier, tour), vacancies],
  };
}

const seen = (own, others) => ({ agent: [own, own], others: [others, others, others] });

test('journey 15: others see 14, the agent 16 once it has booked 4, and everyone 16 at the release', async () => {
  const tour = await addTour(supplier);
  await allot(supplier, agent, tour);
  expect(await seenBy(tour)).toEqual(seen(20, 14));

  await desk.post('/agent/reservations', booking(tour, { ...adults(4), collects: 'AGENT' }));
  expect(await seenBy(tour)).toEqual(seen(16, 14));

  kervan.clock.set(BEFORE_RELEASE);
  expect(await seenBy(tour)).toEqual(seen(16, 14));
  kervan.clock.set(RELEASE);
  expect(await seenBy(tour)).toEqual(seen(16, 16));
  await supplier.post('/reservations', booking(tour, adults(16)));
});

test('with only kept seats left, staff learn for whom, and to everyone else it is sold out until the release', async () => {
  kervan.clock.set(START);
  const tour = await addTour(supplier, {
    product: { name: 'One flight' },
    quota: { startDate: DAY, endDate: DAY },
  });
  const order = await reseller.order(tour);
  const isListed = async () =>
    (await visitorOf(kervan).open(`${site.url}/en/search`)).html.includes('One flight');
  const isStoredAsListed = async () => (await kervan.runJob(restockShelves), isListed());
  await allot(supplier, agent, tour);
  expect(await isStoredAsListed()).toBe(true);
  const { id, version } = await supplier.post(
    '/reservations',
    booking(tour, { ...adults(14), confirm: true }),
  );
  expect([await isListed(), await isStoredAsListed()]).toEqual([false, false]);

  expect((await supplier.post('/quotes', trip(tour))).reasons).toMatchObject([
    { code: 'sold_out' },
    {
      message: '6 are kept for Cave Hotel until 12 May 2027, 06:00.',
      fix: `/agents/${agent.id}?tab=allotments`,
    },
  ]);
  const { items } = await supplier.get('/calendar', { productId: tour.id, from: DAY, to: DAY });
  expect(items).toMatchObject([{ left: 0, kept: [{ agent: { name: 'Cave Hotel' }, seats: 6 }] }]);

  const sale = booking(tour, { collects: 'AGENT' });
  const refusals = [
    await visitorOf(kervan).hold(site, tour),
    await reseller.send('POST', '/bookings', order),
    await rival.send('POST', '/agent/reservations', { body: sale }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([409, 400, 409]);
  const quote = await rival.post('/agent/quotes', trip(tour));
  expect(quote.onSale).toBe(false);
  expect(JSON.stringify([refusals, quote])).not.toMatch(new RegExp(`Cave Hotel|${agent.id}`));
  expect((await desk.post('/agent/quotes', trip(tour))).onSale).toBe(true);

  await editAgent(supplier, agent, { active: false });
  expect([await isListed(), await isStoredAsListed()]).toEqual([true, true]);
  await editAgent(supplier, agent, { active: true });
  expect([await isListed(), await isStoredAsListed()]).toEqual([false, false]);

  const correct = (sold, known) =>
    supplier.put(`/reservations/${id}/agent`, { agent: sold, version: known });
  const corrected = await correct({ id: agent.id, collects: 'OPERATOR' }, version);
  expect([await isListed(), await isStoredAsListed()]).toEqual([true, true]);
  await correct(null, corrected.version);
  kervan.clock.set(BEFORE_RELEASE);
  expect([await isListed(), await isStoredAsListed()]).toEqual([false, false]);
  kervan.clock.set(RELEASE);
  expect(await isListed()).toBe(true);
});

test('a reseller that subscribes hears of an allotment, and once of each release', async () => {
  kervan.clock.set(START);
  const tour = await addTour(supplier);
  await reseller.call('POST', '/notifications/subscriptions', {
    url: `${server.url}/hook`,
    notificationTypes: ['AVAILABILITY_UPDATE'],
  });
  async function news() {
    await kervan.runJob(announceReleases);
    await kervan.settled();
    return received
      .splice(0)
      .filter(({ data }) => data.productId === tour.id)
      .map(({ data }) => `${data.localDateStart} ${data.localDateEnd}`);
  }
  const { id } = await allot(supplier, agent, tour, { startDate: DAY, endDate: '2027-05-15' });
  expect(await news()).toEqual([`${DAY} 2027-05-15`]);
  await supplier.post('/reservations', agentBooking(tour, agent));
  expect(await news()).toEqual([`${DAY} ${DAY}`]);

  kervan.clock.set(BEFORE_RELEASE);
  expect(await news()).toEqual([]);
  kervan.clock.set(RELEASE);
  expect([await news(), await news()]).toEqual([[`${DAY} ${DAY}`], []]);
  kervan.clock.set('2027-05-13T09:00:00+03:00');
  expect(await news()).toEqual(['2027-05-15 2027-05-15']);
  await supplier.delete(`/allotments/${id}`);
  expect(await news()).toEqual([`${DAY} 2027-05-15`]);
});
