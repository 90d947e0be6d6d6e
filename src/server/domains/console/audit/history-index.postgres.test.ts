import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { differencesIn } from '../../../../../tests/support/check';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addDraft, addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { allowErasure, eraseReasons } from '../../../platform/erasure/platform-records';
import { indexHistory } from './history-index';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier);
const totalOf = async (q) => (await admin.get('/audit', { q })).total;

/** Does `work`, and gives a function that commits it. */
function withoutCommitting(work) {
  return new Promise((resolve, reject) => {
    const committed = kervan.system.transaction(async (tx) => {
      await work(tx);
      await new Promise((commit) => {
        onTestFinished(commit);
        resolve(() => (commit(), committed));
      });
    });
    committed.catch(reject);
  });
}

const indexing = ({ db }) => db.execute(sql`select index_history_changes(500)`);

/** Commits once `rival` waits for a lock, or has ended without one. */
async function commitDuring(rival, commit) {
  let hasEnded = false;
  const ended = rival.finally(() => (hasEnded = true));
  const waiting = `select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await expect.poll(async () => hasEnded || (await kervan.sql(waiting)).length > 0).toBe(true);
  await Promise.all([commit(), ended]);
}

async function cancelFor(email, reason) {
  const contact = { name: 'Boris', email };
  const { id } = await supplier.post('/reservations', booking(tour, { contact }));
  await supplier.post(`/reservations/${id}/cancel`, { reason, refund: 'FULL' });
  expect(await totalOf(reason)).toBe(1);
  return id;
}

async function expectErased(letter) {
  expect(await kervan.sql('select term from history_terms where term ~ $1', [letter])).toEqual([]);
  expect(await totalOf(letter)).toBe(0);
  expect(await differencesIn(kervan)).toEqual([]);
}

test('an erasure takes out the words that a job is storing at that moment', async () => {
  const email = 'shchukin@example.test';
  await cancelFor(email, 'Щукин is ill');
  const commit = await withoutCommitting(indexing);
  await commitDuring(supplier.post('/personal-data/erase', { email }), commit);
  await expectErased('щ');
});

test('a job stores none of the words that are being erased at that moment', async () => {
  const id = await cancelFor('zhukov@example.test', 'Жуков is ill');
  const commit = await withoutCommitting(async (tx) => {
    await allowErasure(tx);
    await eraseReasons(tx, [id]);
  });
  await commitDuring(kervan.runJob(indexHistory), commit);
  await expectErased('ж');
});

test('a rename does not wait for a job, and holds although the job stores the old name', async () => {
  const { id, code, version } = await addDraft(supplier, { name: 'Göreme balloon' });
  const commit = await withoutCommitting(indexing);
  await supplier.put(`/products/${id}`, { name: 'Zeugma walk', code, version });
  await commit();
  const totalsOf = (client) =>
    Promise.all(['goreme', 'zeugma'].map(async (q) => (await client.get('/audit', { q })).total));
  // A manager's search does not use the index.
  const totals = await totalsOf(supplier);
  expect(totals[1]).toBeGreaterThan(1);
  expect(await totalsOf(admin)).toEqual(totals);
  await kervan.runJob(indexHistory);
  expect(await totalsOf(admin)).toEqual(totals);
});
