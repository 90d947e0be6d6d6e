import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { sweepLapsed } from '../../src/server/domains/booking/reservations/sweep-lapsed';
import { MINUTE } from '../../src/shared/dates';
import { apiClient } from '../support/client';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const twin = await startKervan(readConfig(kervan.variables), { clock: kervan.clock });
afterAll(() => twin.close());
const desks = [supplier, apiClient(twin.url, { token: supplier.token })];

const DAYS = ['2027-05-14', '2027-05-15', '2027-05-16'];

test('simultaneous holds, opposite moves, cancellations and capacity changes never deadlock, and leave every count right', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 24 } });
  const made = [];
  for (let index = 0; index < 18; index++)
    made.push(
      await supplier.post('/reservations', booking(tour, { date: DAYS[index % 3], confirm: true })),
    );

  const requests = {
    hold: ({ date, size }) => [
      '/reservations',
      booking(tour, { date, guests: party({ ADULT: size }) }),
    ],
    move: ({ date, which }) => [
      `/reservations/${made[which].id}/changes`,
      { departure: { packageId: tour.packageId, date, time: '06:00' } },
    ],
    resize: ({ which, size }) => [
      `/reservations/${made[which].id}/changes`,
      { guests: party({ ADULT: size }) },
    ],
    cancel: ({ which }) => [`/reservations/${made[which % 6].id}/cancel`, {}],
    capacity: ({ date, which }) => [
      `/products/${tour.id}/departure-changes`,
      { change: 'SET_CAPACITY', capacity: 18 + which, from: date, to: date },
    ],
  };
  const step = fc.record({
    kind: fc.constantFrom('hold', 'move', 'move', 'move', 'move', 'resize', 'cancel', 'capacity'),
    date: fc.constantFrom(...DAYS),
    which: fc.nat(17),
    size: fc.integer({ min: 1, max: 3 }),
  });
  const steps = fc.sample(step, { seed: 7, numRuns: 240, unbiased: true });

  const done = new Set();
  for (let start = 0; start < steps.length; start += 40) {
    const replies = await Promise.all(
      steps.slice(start, start + 40).map(async (each, index) => {
        const [path, body] = requests[each.kind](each);
        const reply = await desks[index % 2].send('POST', path, { body });
        if (reply.status < 300) done.add(each.kind);
        return reply;
      }),
    );
    expect(
      replies.filter(({ status }) => status >= 300 && status !== 409).map(({ body }) => body),
    ).toEqual([]);
    // The holds of one round lapse in the next.
    kervan.clock.advance(10 * MINUTE);
  }
  expect([...done].sort()).toEqual(Object.keys(requests).sort());

  await kervan.runJob(sweepLapsed);
  const counts = await kervan.sql(
    `select taken, taken <= capacity as fits,
       (select coalesce(sum(seats), 0)::int from reservations where date = pools.date and status <> 'CANCELLED') as reserved,
       (select count(*)::int from guests join reservations on reservations.id = reservation_id where date = pools.date and status <> 'CANCELLED' and guests.cancelled_at is null) as guests
     from pools`,
  );
  expect(counts).toHaveLength(3);
  expect(counts).toEqual(
    counts.map(({ taken }) => ({ taken, fits: true, reserved: taken, guests: taken })),
  );
  // A deadlock is retried, so a caller would not see one. The lock order should allow none at all.
  expect(
    await kervan.sql(
      'select deadlocks::int from pg_stat_database where datname = current_database()',
    ),
  ).toEqual([{ deadlocks: 0 }]);
});
