import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/shared/dates';
import { addTerminal, returnFromBank, startPaying, WITH_CARDS } from '../support/cards';
import { ledgerOf } from '../support/desk';
import { startNestpay } from '../support/nestpay-server';
import { addAdmin, addSupplier } from '../support/people';
import { addLiveSite, GUEST, visitorOf } from '../support/storefront';
import { addTour, booking, party, seatsLeft, trip } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(WITH_CARDS);
const supplier = await addSupplier(kervan, await addAdmin(kervan));

const site = await addLiveSite(supplier);

async function withTwoLeft(options?) {
  kervan.clock.set('2027-05-01T21:00:00+03:00');
  const tour = await addTour(supplier, options);
  await supplier.post(
    '/reservations',
    booking(tour, { guests: party({ ADULT: 18 }), confirm: true }),
  );
  return tour;
}

test('journey 3: of a website and the desk, one wins, and the other is shown the next free departures', async () => {
  const tour = await withTwoLeft();
  const [online, atDesk] = await Promise.all([
    visitorOf(kervan).hold(site, tour),
    supplier.send('POST', '/reservations', { body: booking(tour) }),
  ]);
  expect([online.status, atDesk.status].filter((status) => status === 409)).toHaveLength(1);
  expect(await seatsLeft(supplier, tour)).toBe(0);

  expect((await visitorOf(kervan).hold(site, tour)).alert).toBe(
    'No places are left. There is room on: 15 May 2027 06:00; 16 May 2027 06:00; 17 May 2027 06:00.',
  );
  expect((await supplier.refused.post('/reservations', booking(tour))).errors).toMatchObject([
    { code: 'sold_out' },
    ...['2027-05-15', '2027-05-16', '2027-05-17'].map((date) => ({
      code: 'next_free_departure',
      params: { date, time: '06:00' },
    })),
  ]);
  expect((await supplier.post('/quotes', trip(tour))).nextFree[0]).toEqual({
    date: '2027-05-15',
    time: '06:00',
    left: 20,
  });
});

test('journey 3: the website’s hold lapses, the desk sells its seats, and it cannot be confirmed afterwards', async () => {
  const tour = await withTwoLeft();
  const checkout = await visitorOf(kervan).hold(site, tour);
  const [{ id: held }] = (
    await supplier.get('/reservations', { productId: tour.id, channel: 'WEBSITE' })
  ).items;
  kervan.clock.set('2027-05-01T21:16:00+03:00');
  await supplier.post('/reservations', booking(tour, { confirm: true }));
  kervan.clock.advance(MINUTE);
  expect((await checkout.submit('book', GUEST)).heading).toBe(
    'The time ran out, and nothing was booked',
  );
  expect((await supplier.refused.post(`/reservations/${held}/confirm`)).code).toBe('lapsed');
  expect(await supplier.get(`/reservations/${held}`)).toMatchObject({
    status: 'CANCELLED',
    charged: 0,
    paymentState: 'NOTHING_DUE',
  });
  expect(await seatsLeft(supplier, tour)).toBe(0);
});

test('journey 3: the website’s €400 arrives after its hold has lapsed, and is refunded by itself', async () => {
  const bank = await startNestpay(kervan.clock);
  onTestFinished(bank.close);
  await addTerminal(supplier, bank);
  const tour = await withTwoLeft({ product: { orderType: 'PURCHASE' } });
  kervan.clock.set('2027-05-01T20:40:00+03:00');
  const { request } = await startPaying(
    await (await visitorOf(kervan).hold(site, tour)).submit('book', GUEST),
  );
  const [{ id }] = (await supplier.get('/reservations', { productId: tour.id, channel: 'WEBSITE' }))
    .items;
  kervan.clock.set('2027-05-01T21:14:00+03:00');
  expect(await seatsLeft(supplier, tour)).toBe(0);
  kervan.clock.set('2027-05-01T21:16:00+03:00');
  await supplier.post('/reservations', booking(tour, { confirm: true }));

  kervan.clock.advance(MINUTE);
  const callback = await bank.decide(request, true);
  for (let turn = 0; turn < 2; turn++) {
    expect((await returnFromBank(kervan, callback)).heading).toBe(
      'The time ran out, and nothing was booked',
    );
    await kervan.settled();
    expect(await supplier.get(`/reservations/${id}`)).toMatchObject({
      status: 'CANCELLED',
      received: 40_000,
      refunded: 40_000,
    });
  }
  expect([bank.orders.get(request.oid).state, await seatsLeft(supplier, tour)]).toEqual(['V', 0]);
  expect(await ledgerOf(supplier, id)).toEqual({});
});
