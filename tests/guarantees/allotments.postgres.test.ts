import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { addAgent, agentBooking, allot, leftFor } from '../support/agents';
import { apiClient } from '../support/client';
import { addAdmin, addSupplier } from '../support/people';
import { addTour, booking, party } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const [agent, rival] = [await addAgent(supplier), await addAgent(supplier)];

const twin = await startKervan(readConfig(kervan.variables), { clock: kervan.clock });
afterAll(() => twin.close());
const desks = [supplier, apiClient(twin.url, { token: supplier.token })];

/**
 * One seat is open and six are kept. Four other buyers and the agent each see room, and then wait for
 * the pool's lock, on two processes.
 */
async function race() {
  const tour = await addTour(supplier);
  const forAdults = (count) => booking(tour, { guests: party({ ADULT: count }), confirm: true });
  await allot(supplier, agent, tour);
  await supplier.post('/reservations', forAdults(13));
  const byRival = agentBooking(tour, rival, 1);
  const bodies = [agentBooking(tour, agent, 2), forAdults(1), forAdults(1), byRival, byRival];

  const client = new pg.Client(kervan.variables.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('begin');
  await client.query('select from pools where product_id = $1 for update', [tour.id]);
  const replies = Promise.all(
    bodies.map((body, index) => desks[index % 2].send('POST', '/reservations', { body })),
  );
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await expect
    .poll(async () => (await kervan.sql(waiting)).length, { timeout: 60_000 })
    .toBeGreaterThanOrEqual(bodies.length);
  await client.query('commit');
  const [own, ...others] = (await replies).map(({ body }) => body.code ?? 'booked');
  return { own, others: others.sort(), leftForAgent: await leftFor(supplier, tour, agent) };
}

test('buyers who race for the last open seat take none of an agent’s', async () => {
  expect(await race()).toEqual({
    own: 'booked',
    others: ['booked', 'sold_out', 'sold_out', 'sold_out'],
    leftForAgent: 4,
  });
});

test('control: with the count under the pool’s lock switched off, the same race takes the agent’s seats', async () => {
  await kervan.sql(`create or replace function seats_withheld(
      product uuid, pool_package uuid, day date, pool_time text, free bigint, buyer uuid, moment timestamptz
    ) returns bigint language sql return 0`);
  expect(await race()).toEqual({ own: 'booked', others: Array(4).fill('booked'), leftForAgent: 1 });
});
