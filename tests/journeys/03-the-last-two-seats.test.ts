import { expect, test } from 'vitest';
import { MINUTE } from '../../src/shared/dates';
import { addAdmin, addSupplier } from '../support/people';
import { addLiveSite, BEHIND_PROXY, GUEST, visitorOf } from '../support/storefront';
import { addTour, booking, party, seatsLeft, trip } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(BEHIND_PROXY);
const supplier = await addSupplier(kervan, await addAdmin(kervan));

const site = await addLiveSite(supplier);

async function withTwoLeft() {
  kervan.clock.set('2027-05-01T21:00:00+03:00');
  const tour = await addTour(supplier);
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
    'There is not enough room. Places left: 0. There is room on: 15 May 2027 06:00; 16 May 2027 06:00; 17 May 2027 06:00.',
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
