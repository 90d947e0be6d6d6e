import pg from 'pg';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { destinationOf } from '../../../../../tests/support/catalogue';
import { apiClient } from '../../../../../tests/support/client';
import { addAdmin } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { startKervan } from '../../../app';
import { readConfig } from '../../../config';

const kervan = await useKervan();
const twin = await startKervan(readConfig(kervan.variables), { clock: kervan.clock });
afterAll(() => twin.close());

test('four reviewers who press Next at once, on two processes, share out three items', async () => {
  const reviewers = [];
  for (const url of [kervan.url, twin.url, kervan.url, twin.url])
    reviewers.push(apiClient(url, { token: (await addAdmin(kervan, ['content'])).token }));
  const ids = [];
  for (const reviewer of reviewers.slice(1)) {
    const { id } = await reviewer.post('/destinations', destinationOf());
    ids.push((await reviewer.post(`/destinations/${id}/submit`)).id);
  }

  // No assignment commits until all four calls are under way and waiting.
  const client = new pg.Client(kervan.variables.DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`
    create function wait_to_commit() returns trigger language plpgsql
      as $$ begin perform pg_advisory_xact_lock_shared(14); return null; end $$;
    create constraint trigger wait_to_commit after insert on review_assignments initially deferred
      for each row execute function wait_to_commit();
    `);
  await client.query('select pg_advisory_lock(14)');
  const replies = Promise.all(reviewers.map((each) => each.post('/review-items/next', {})));
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await expect
    .poll(async () => (await client.query(waiting)).rowCount, { timeout: 60_000 })
    .toBeGreaterThanOrEqual(reviewers.length);
  await client.query('select pg_advisory_unlock(14)');

  const given = (await replies).map(({ item }) => item?.id ?? 'nothing');
  expect(given.sort()).toEqual([...ids.sort(), 'nothing']);
});
