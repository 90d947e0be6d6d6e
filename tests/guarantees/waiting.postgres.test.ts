import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '../../src/shared/dates';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking, party, seatsLeft } from '../support/tours';
import { useKervan } from '../support/use-kervan';

// A booking that waits for a lock must act on what it finds afterwards, not on what it saw before.

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

/** Runs statements about a tour in a transaction, and commits it once all the bookings wait for it. */
async function bookBehind(tour, statements, bookings) {
  const client = new pg.Client(kervan.variables.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('begin');
  for (const statement of statements) await client.query(statement, [tour.id]);
  const replies = Promise.all(
    bookings.map((fields) =>
      supplier.send('POST', '/reservations', { body: booking(tour, fields) }),
    ),
  );
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await expect.poll(() => kervan.sql(waiting)).toHaveLength(bookings.length);
  await client.query('commit');
  return (await replies).map(({ body }) => body);
}

const LOCK_POOL = 'select from pools where product_id = $1 for update';

test('a booking that waits for an edit of the product is sold at the new price', async () => {
  const [made] = await bookBehind(
    await addTour(supplier),
    [
      'select from products where id = $1 for update',
      'update rates set amount = 25000 where price_contract_id in (select id from price_contracts where product_id = $1)',
    ],
    [{}],
  );
  expect(made.total).toBe(50_000);
});

test('a hold that looked lapsed, and was kept while the booking waited, does not lose its seats', async () => {
  const tour = await addTour(supplier, { quota: { capacity: 2 } });
  await supplier.post('/reservations', booking(tour));
  kervan.clock.advance(15 * MINUTE);
  const [refusal] = await bookBehind(
    tour,
    [
      LOCK_POOL,
      'update seat_claims set expires_at = null where pool_id in (select id from pools where product_id = $1)',
    ],
    [{}],
  );
  expect(refusal.code).toBe('sold_out');
});

test('of two parties that both chose two vans, the second gets the one vehicle that is left', async () => {
  const tour = await addTour(supplier, {
    guestTypes: [{ type: 'ADULT', minAge: 0, strategy: 'PER_GROUP' }],
    rates: [
      { groupSize: 4, amount: 4000 },
      { groupSize: 13, amount: 9000 },
    ],
    quota: { strategy: 'PER_UNIT', capacity: 4 },
  });
  await supplier.post('/reservations', booking(tour));
  const eight = { guests: party({ ADULT: 8 }) };
  const made = await bookBehind(tour, [LOCK_POOL], [eight, eight]);

  expect(made.toSorted((a, b) => a.total - b.total)).toMatchObject([
    { total: 8000, seats: 2 },
    { total: 9000, seats: 1 },
  ]);
  expect(await seatsLeft(supplier, tour)).toBe(0);
});
