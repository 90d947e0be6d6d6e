import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startKervan } from '../../src/server/app';
import { readConfig } from '../../src/server/config';
import { addAgent, agentBooking, limitOf, owedBy } from '../support/agents';
import { apiClient } from '../support/client';
import { sameGuests } from '../support/desk';
import { addAdmin, addSupplier } from '../support/people';
import { addTour } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();
const supplier = await addSupplier(kervan, await addAdmin(kervan));
const tour = await addTour(supplier);

const twin = await startKervan(readConfig(kervan.variables), { clock: kervan.clock });
afterAll(() => twin.close());
const desks = [supplier, apiClient(twin.url, { token: supplier.token })];

const ADULT_NET = 16_000;

/** Each is on a day of its own, so that no pool's lock puts them in turn. */
const onDay = (agent, day, sale?) =>
  agentBooking(tour, agent, 1, sale, { date: `2027-05-${10 + day}` });

/** Sends them on two processes, and lets none commit until all are waiting for a lock. */
async function race(requests) {
  const client = new pg.Client(kervan.variables.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`
    create function wait_to_commit() returns trigger language plpgsql
      as $$ begin perform pg_advisory_xact_lock_shared(14); return null; end $$;
    create constraint trigger wait_to_commit after insert on payments initially deferred
      for each row execute function wait_to_commit()`);
  await client.query('select pg_advisory_lock(14)');
  const replies = Promise.all(
    requests.map(([path, body], index) => desks[index % 2].send('POST', path, { body })),
  );
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await expect
    .poll(async () => (await client.query(waiting)).rowCount, { timeout: 60_000 })
    .toBeGreaterThanOrEqual(requests.length);
  await client.query('select pg_advisory_unlock(14)');
  const codes = (await replies).map(({ status, body }) => (status < 300 ? 'done' : body.code));
  await client.query('drop function wait_to_commit cascade');
  return codes.sort();
}

/** Two changes and two bookings each want one adult's credit, and there is that for one. */
async function raceForLastCredit(agent) {
  const requests = [];
  for (const day of [0, 1]) {
    const sold = await supplier.post('/reservations', onDay(agent, day));
    requests.push([
      `/reservations/${sold.id}/changes`,
      { guests: [...sameGuests(sold), { type: 'ADULT' }] },
    ]);
  }
  for (const day of [2, 3]) requests.push(['/reservations', onDay(agent, day)]);
  return { codes: await race(requests), owed: await owedBy(kervan, agent) };
}

test('bookings and changes that race for an agent’s last credit give one success', async () => {
  const agent = await addAgent(supplier, limitOf(3 * ADULT_NET));
  expect(await raceForLastCredit(agent)).toMatchObject({
    codes: ['credit_limit', 'credit_limit', 'credit_limit', 'done'],
    owed: 3 * ADULT_NET,
  });
});

test('one ticket that is sent several times at once is booked once', async () => {
  const agent = await addAgent(supplier);
  const requests = [0, 1, 2].map((day) => ['/reservations', onDay(agent, day, { ticket: 'A-1' })]);
  expect(await race(requests)).toEqual(['done', 'ticket_used', 'ticket_used']);
});

test('control: with the lock on the agent’s row switched off, the same race passes the limit', async () => {
  const agent = await addAgent(supplier, limitOf(3 * ADULT_NET));
  // A view with a function hands out copies of the rows, and locking a copy locks nothing.
  await kervan.sql('alter table agents rename to real_agents');
  await kervan.sql(
    'create function copy_agents() returns setof real_agents language plpgsql as $$ begin return query select * from real_agents; end $$',
  );
  await kervan.sql('create view agents as select * from copy_agents()');
  await kervan.sql('grant select, update on agents to kervan_tenant');

  const { owed } = await raceForLastCredit(agent);
  expect(owed).toBe(6 * ADULT_NET);
  // The check alone does stop one that comes afterwards, so it was the race that passed the limit.
  expect((await supplier.refused.post('/reservations', onDay(agent, 4))).code).toBe('credit_limit');
});
