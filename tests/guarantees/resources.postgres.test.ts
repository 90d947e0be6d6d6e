import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { apiClient } from '../support/client';
import { addAdmin, addSupplier } from '../support/people';
import { addNeed, addResource } from '../support/resources';
import { addTour, booking } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));

const twin = await startKervan(readConfig(kervan.variables), { clock: kervan.clock });
afterAll(() => twin.close());
const desks = [supplier, apiClient(twin.url, { token: supplier.token })];

// Each product has a pool of its own, so that only the boat puts the buyers in turn.
const boat = await addResource(supplier, { kind: 'BOAT' });
const tours = [];
for (let count = 0; count < 4; count++) {
  tours.push(await addTour(supplier));
  await addNeed(supplier, tours[count], [boat], { isShared: false });
}

/** Books every product on two processes, and lets none commit until all are waiting for a lock. */
async function race(date) {
  const client = new pg.Client(kervan.variables.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`
    create function wait_to_commit() returns trigger language plpgsql
      as $$ begin perform pg_advisory_xact_lock_shared(16); return null; end $$;
    create constraint trigger wait_to_commit after insert on resource_claims initially deferred
      for each row execute function wait_to_commit()`);
  await client.query('select pg_advisory_lock(16)');
  const replies = Promise.all(
    tours.map((tour, index) =>
      desks[index % 2].send('POST', '/reservations', { body: booking(tour, { date }) }),
    ),
  );
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await expect
    .poll(async () => (await client.query(waiting)).rowCount, { timeout: 60_000 })
    .toBeGreaterThanOrEqual(tours.length);
  await client.query('select pg_advisory_unlock(16)');
  const statuses = (await replies).map(({ status }) => status);
  await client.query('drop function wait_to_commit cascade');
  return statuses.sort();
}

test('four products that race for one boat give one sale', async () => {
  expect(await race('2027-05-10')).toEqual([201, 409, 409, 409]);
});

test('with the resources’ lock switched off, the database still refuses the double bookings', async () => {
  await kervan.sql(
    `create or replace function lock_resources(owner uuid) returns void language plpgsql as 'begin end'`,
  );
  expect((await race('2027-05-11')).filter((status) => status === 201)).toHaveLength(1);
});

test('control: with the constraint dropped too, the same race sells the boat four times', async () => {
  await kervan.sql('alter table resource_uses drop constraint resource_used_twice');
  expect(await race('2027-05-12')).toEqual([201, 201, 201, 201]);
});
