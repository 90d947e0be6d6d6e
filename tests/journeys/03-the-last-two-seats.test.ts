import { expect, test } from 'vitest';
import { MINUTE } from '../../src/shared/dates';
import { bookOn } from '../support/desk';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking, party, seatsLeft, trip } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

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
  const findings = await Promise.all([
    bookOn(kervan, 'WEBSITE', tour, { confirm: false }).then(
      () => null,
      (refusal) => refusal.findings.map(({ message }) => message),
    ),
    supplier
      .send('POST', '/reservations', { body: booking(tour) })
      .then(({ body }) => body.errors ?? null),
  ]);
  expect(findings.filter(Boolean)).toMatchObject([
    [
      { code: 'sold_out' },
      ...['2027-05-15', '2027-05-16', '2027-05-17'].map((date) => ({
        code: 'next_free_departure',
        params: { date, time: '06:00' },
      })),
    ],
  ]);
  expect((await supplier.post('/quotes', trip(tour))).nextFree[0]).toEqual({
    date: '2027-05-15',
    time: '06:00',
    left: 20,
  });
});

test('journey 3: the website’s hold lapses, the desk sells its seats, and it cannot be confirmed afterwards', async () => {
  const tour = await withTwoLeft();
  const held = await bookOn(kervan, 'WEBSITE', tour, { confirm: false });
  kervan.clock.set('2027-05-01T21:16:00+03:00');
  await supplier.post('/reservations', booking(tour, { confirm: true }));
  kervan.clock.advance(MINUTE);
  expect((await supplier.refused.post(`/reservations/${held}/confirm`)).code).toBe('lapsed');
  expect(await supplier.get(`/reservations/${held}`)).toMatchObject({
    status: 'CANCELLED',
    charged: 0,
    paymentState: 'NOTHING_DUE',
  });
  expect(await seatsLeft(supplier, tour)).toBe(0);
});
