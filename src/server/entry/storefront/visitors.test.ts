import { beforeEach, expect, test } from 'vitest';
import { START } from '../../../../tests/support/clock';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import {
  addLiveSite,
  BEHIND_PROXY,
  GUEST,
  newNetwork,
  visitorOf,
} from '../../../../tests/support/storefront';
import { addTour, booking, party, seatsLeft } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { DAY, MINUTE } from '../../../shared/dates';
import { forgetVisitors } from '../../domains/booking/reservations/visitor-marks';

/** This installation has no mail server. */
const kervan = await useKervan(BEHIND_PROXY);
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const site = await addLiveSite(supplier);
const roomy = await addTour(supplier, { quota: { capacity: 500 } });
beforeEach(() => kervan.clock.set(START));

const CHECKOUT = 'Complete your booking';
const REQUESTED = 'Your request is with the operator';

async function request(visitor, email) {
  return (await visitor.hold(site, roomy)).submit('book', { ...GUEST, 'contact.email': email });
}

test('only a page with a form sets the cookie, which no script reads and the portal is not sent', async () => {
  const cookieOf = async (path, headers?) =>
    (await visitorOf(kervan, headers).open(`${site.url}/en${path}`)).headers['set-cookie']?.[0];
  expect(await cookieOf('/search')).toBeUndefined();
  for (const headers of [{}, { cookie: 'kervan-visitor=%zz; =;' }])
    expect(await cookieOf(`/products/${roomy.id}`, headers)).toMatch(
      /^kervan-visitor=[\w-]{22}; Max-Age=86400; Path=\/s; HttpOnly; SameSite=Lax$/,
    );
});

test('two guests on one hotel network hold 5 and 6 of 20 seats, and both book', async () => {
  const [tour, hotel] = [await addTour(supplier), newNetwork()];
  const first = await visitorOf(kervan, hotel).hold(site, tour, { ADULT: 5 });
  const second = await visitorOf(kervan, hotel).hold(site, tour, { ADULT: 6 });
  for (const [index, checkout] of [first, second].entries())
    expect(
      (await checkout.submit('book', { ...GUEST, 'contact.email': `room${index}@example.test` }))
        .heading,
    ).toBe(REQUESTED);
  expect(await seatsLeft(supplier, tour)).toBe(9);

  // What the supplier has confirmed no longer counts against the network.
  const third = visitorOf(kervan, hotel);
  expect((await third.hold(site, tour, { ADULT: 9 })).alert).toMatch(/Others on your network/);
  for (const { id } of (await supplier.get('/reservations', { productId: tour.id })).items)
    await supplier.post(`/reservations/${id}/confirm`);
  expect((await third.hold(site, tour, { ADULT: 9 })).heading).toBe(CHECKOUT);
});

test('a hold that gives way to its browser’s newer one says so, and not that time ran out', async () => {
  const tour = await addTour(supplier);
  const visitor = visitorOf(kervan);
  const first = await visitor.hold(site, tour, { ADULT: 5 });
  await visitor.hold(site, tour, { ADULT: 6 });
  expect((await first.submit('book', GUEST)).heading).toBe('Your newer choice replaced this one');
  const { items } = await supplier.get('/reservations', {
    productId: tour.id,
    status: 'CANCELLED',
  });
  expect(items).toMatchObject([{ seats: 5, cancellation: 'HOLD_REPLACED' }]);
});

test('a form that is sent again holds once, and is not refused for the seats of its first attempt', async () => {
  const tour = await addTour(supplier);
  const visitor = visitorOf(kervan);
  await visitor.hold(site, tour);
  await visitor.hold(site, tour);
  expect(await seatsLeft(supplier, tour)).toBe(18);
  await visitor.hold(site, tour, { ADULT: 3 });
  expect(await seatsLeft(supplier, tour)).toBe(15);

  await supplier.post('/reservations', booking(tour, { guests: party({ ADULT: 15 }) }));
  expect((await visitor.hold(site, tour, { ADULT: 4 })).heading).toBe(CHECKOUT);
  expect(await seatsLeft(supplier, tour)).toBe(1);
  // A party that does not fit either way costs the guest nothing.
  expect((await visitor.hold(site, tour, { ADULT: 6 })).status).toBe(409);
  expect(await seatsLeft(supplier, tour)).toBe(1);
});

test('a guest who has used up their own limits leaves the rest of the hotel theirs', async () => {
  const [tour, hotel] = [await addTour(supplier, { quota: { capacity: 10 } }), newNetwork()];
  const greedy = visitorOf(kervan, hotel);
  for (let turn = 0; turn < 5; turn++) {
    await greedy.hold(site, tour, { ADULT: 10 });
    kervan.clock.advance(15 * MINUTE);
  }
  for (let turn = 0; turn < 21; turn++) expect((await greedy.hold(site, tour)).status).toBe(429);
  expect((await greedy.hold(site, roomy)).status).toBe(429);
  expect((await visitorOf(kervan, hotel).hold(site, tour, { ADULT: 10 })).heading).toBe(CHECKOUT);
});

test('a visitor who drops cookies cannot hold a departure empty, even with holds sent all at once', async () => {
  const [tour, network] = [await addTour(supplier), newNetwork()];
  const replies = await Promise.all(
    Array.from({ length: 8 }, () => visitorOf(kervan, network).hold(site, tour, { ADULT: 3 })),
  );
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(5);
  expect((await visitorOf(kervan).hold(site, tour, { ADULT: 5 })).heading).toBe(CHECKOUT);
});

test('nor by holding all of it again and again: the network is then left half, until the next day', async () => {
  const [tour, network] = [await addTour(supplier, { quota: { capacity: 10 } }), newNetwork()];
  const hold = async (ADULT) =>
    (await visitorOf(kervan, network).hold(site, tour, { ADULT })).status;
  const statuses = [];
  for (let turn = 0; turn < 11; turn++) {
    statuses.push(await hold(10));
    kervan.clock.advance(15 * MINUTE);
  }
  expect(statuses).toEqual([...Array(10).fill(200), 429]);
  expect([await hold(5), await hold(1)]).toEqual([200, 429]);

  kervan.clock.advance(2 * DAY);
  await kervan.runJob(forgetVisitors);
  expect(await kervan.sql('select from reservations where network is not null')).toEqual([]);
  expect(await hold(10)).toBe(200);
});

test('with no mail server an unpaid booking is a request for the supplier, as the pages say beforehand', async () => {
  const visitor = visitorOf(kervan);
  const product = await visitor.open(`${site.url}/en/products/${roomy.id}?date=2027-05-14`);
  const checkout = await visitor.hold(site, roomy);
  for (const { html } of [product, checkout]) expect(html).toContain('The operator confirms');
  const done = await checkout.submit('book', { ...GUEST, 'contact.email': 'asks@example.test' });
  expect(done.heading).toBe(REQUESTED);
  expect(done.html).not.toMatch(/our e-mail|\/book\//);
  expect((await supplier.get('/reservations', { q: 'asks@' })).items).toMatchObject([
    { status: 'PENDING_CONFIRMATION', awaitsGuestLink: false },
  ]);
});

test('such requests are capped for their guest, browser and network, and not for whoever owns the address', async () => {
  const network = newNetwork();
  const sent = await Promise.all(
    Array.from({ length: 7 }, (_, turn) =>
      request(visitorOf(kervan, network), `ada+${turn}@example.test`),
    ),
  );
  expect(sent.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 429, 429]);
  expect((await request(visitorOf(kervan), 'ada@example.test')).heading).toBe(REQUESTED);

  for (const browser of [visitorOf(kervan, network), visitorOf(kervan, network)]) {
    for (let turn = 0; turn < 5; turn++)
      expect((await request(browser, `${crypto.randomUUID()}@example.test`)).status).toBe(200);
    expect((await request(browser, 'sixth@example.test')).alert).toMatch(/already have 5/);
  }
  expect((await request(visitorOf(kervan, network), 'last@example.test')).alert).toMatch(
    /too many tries/,
  );
});
