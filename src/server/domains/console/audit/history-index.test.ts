import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differencesIn } from '../../../../../tests/support/check';
import { addAdmin, addSupplier } from '../../../../../tests/support/people';
import { addDraft, addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { localDateAt } from '../../../../shared/dates';
import { fold } from '../../../../shared/text';
import { historyChanges } from '../../../schema/history-index';
import { indexHistory } from './history-index';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier);
const draft = await addDraft(supplier, { name: 'Göreme balloon' });

/** Entries whose ids and moments are in different orders. Two days are crowded, and the others are not. */
function addEntries(from, to) {
  return kervan.sql(
    `insert into history (organization_id, subject, subject_id, subject_name, root_id, action, actor_name, reason, changes, at)
     select $1, case when n % 7 = 0 then 'Package' else 'Reservation' end, gen_random_uuid(),
       case when n % 7 = 0 then 'Standard' else 'R' || n end,
       case when n % 7 = 0 then $2::uuid else gen_random_uuid() end, 'update',
       (array['Ayşe Kaya', 'Can Kayalı', 'Ayşe Öz', null])[1 + n % 4],
       (array['Kaya called', 'Жанна: 100% sure, 5321112233', 'Straße  closed'])[n % 11], '[]',
       '2027-03-10T00:00Z'::timestamptz + (n * 7919 % 48) * interval '1 hour' * case when n % 10 = 0 then -7 else 1 end
     from generate_series($3::int, $4::int) n`,
    [supplier.organizationId, draft.id, from, to],
  );
}

const WORDS = ['ayse', 'KAYA', 'aya', 'Öz', 'a', 'r1', 'r12', 'ж', 'ß', '100%', '1%0', 'goreme'];
const DAYS = ['2027-03-01', '2027-03-09', '2027-03-10', '2027-03-11', '2027-03-12'];
const queries = fc.record(
  {
    q: fc.subarray([...WORDS, 'zeugma', 'stand'], { maxLength: 2 }).map((words) => words.join(' ')),
    subject: fc.constantFrom('Package', 'Reservation'),
    from: fc.constantFrom(...DAYS.slice(0, 3)),
    to: fc.constantFrom(...DAYS.slice(2)),
    sort: fc.constantFrom('at', '-at'),
    pageSize: fc.constantFrom(3, 40),
    depth: fc.constantFrom(0, 0.1, 0.5, 1, 1.2),
  },
  { requiredKeys: ['q', 'sort', 'pageSize', 'depth'] },
);

/** Compares the admin's list with the entries as this test filters and sorts them. */
async function expectTrueAnswers(seed) {
  const rows = await kervan.sql(`select history.id::int, at, subject,
      concat_ws(' ', subject_name, actor_name, reason, products.name) as text
    from history left join products on products.id = root_id order by at, history.id`);
  const entries = rows.map((row) => ({
    ...row,
    text: fold(row.text),
    day: localDateAt(new Date(row.at), 'Europe/Istanbul'),
  }));
  let found = 0;
  for (const { depth, ...query } of fc.sample(queries, { seed, numRuns: 30, unbiased: true })) {
    const { q, subject, from = '0', to = '9', sort, pageSize } = query;
    const words = fold(q).split(' ');
    const ids = entries
      .filter(
        ({ text, day }) => words.every((word) => text.includes(word)) && day >= from && day <= to,
      )
      .filter((entry) => entry.subject === (subject ?? entry.subject))
      .map(({ id }) => id);
    if (sort === '-at') ids.reverse();
    const page = Math.ceil((ids.length * depth) / pageSize) || 1;
    const { total, items } = await admin.get('/audit', { ...query, page });
    expect([total, items.map(({ id }) => id)], JSON.stringify({ ...query, page })).toEqual([
      ids.length,
      ids.slice((page - 1) * pageSize, page * pageSize),
    ]);
    if (items.length > 0) found++;
  }
  expect(found).toBeGreaterThan(8);
}

const totalOf = async (q, client = admin) => (await client.get('/audit', { q })).total;

test('a search has the right total and page, whether its entries are indexed yet or not', async () => {
  await addEntries(1, 5100);
  await kervan.runJob(indexHistory);
  expect(await kervan.system.transaction(({ db }) => db.$count(historyChanges))).toBe(0);
  await expectTrueAnswers(1);
  await addEntries(5101, 5500);
  await expectTrueAnswers(2);
  await Promise.all([kervan.runJob(indexHistory), kervan.runJob(indexHistory)]);
  await expectTrueAnswers(3);
  expect(await differencesIn(kervan)).toEqual([]);
});

test('the job works in paced batches, and the total is exact after each', async () => {
  const before = await totalOf('kayali');
  await addEntries(5501, 6700);
  const totals = [];
  async function paced(work) {
    const result = await work();
    totals.push(await totalOf('kayali'));
    return result;
  }
  await indexHistory.run({ ...kervan.system, paced }, null, { isLast: false });
  expect(totals).toEqual([before + 300, before + 300, before + 300]);
});

test('an admin and a manager find the same by a number in groups, and by a sign that folds to several', async () => {
  for (const q of ['0532 111 22 33', 'strasse', '½', '\u0301 kaya'])
    expect(await totalOf(q), q).toBe(await totalOf(q, supplier));
  expect(await totalOf('0532 111 22 33')).toBe(609);
});

test('signs, emoji and a reason that is one long word are found as they were typed', async () => {
  const long = Array.from({ length: 2000 }, (_, n) => String.fromCodePoint(0x4e00 + n)).join('');
  for (const reason of [`a\\b "it's" {x,y} 🎈🎈\nnext`, long]) {
    const { id } = await supplier.post('/reservations', booking(tour));
    await supplier.post(`/reservations/${id}/cancel`, { reason, refund: 'FULL' });
  }
  await kervan.runJob(indexHistory);
  for (const q of ['\\', 'a\\b', `"it's"`, '{x,y}', '🎈', '🎈🎈 next', long.slice(-200)])
    expect(await totalOf(q), q).toBe(1);
  for (const q of ['a_b', '🎈🎈🎈', '🎈next']) expect(await totalOf(q), q).toBe(0);
});

test('a day runs from midnight to midnight in the platform’s time zone', async () => {
  await kervan.sql(
    `insert into history (subject, subject_id, subject_name, root_id, action, changes, at)
     select 'Bank', gen_random_uuid(), 'Midnight', gen_random_uuid(), 'update', '[]', at - early * interval '1 ms'
     from unnest('{2026-06-09T21:00Z, 2026-06-10T21:00Z}'::timestamptz[]) at, generate_series(0, 1) early`,
  );
  await kervan.runJob(indexHistory);
  const momentsOf = async (from, to) =>
    (await admin.get('/audit', { q: 'midnight', from, to })).items.map(({ at }) => at);
  expect(await momentsOf('2026-06-10', '2026-06-10')).toEqual([
    '2026-06-10T20:59:59.999Z',
    '2026-06-09T21:00:00.000Z',
  ]);
  expect(await momentsOf('2026-06-11', '2026-06-10')).toEqual([]);
});

test('an admin counts only the kinds of record that their duties let them read', async () => {
  const editor = await addAdmin(kervan, ['content']);
  const { organizationId } = supplier;
  const { total } = await editor.get('/audit', { q: 'ayse', organizationId });
  expect(total).toBeGreaterThan(0);
  expect(total).toBeLessThan(await totalOf('ayse'));
  expect(await totalOf('ayse', editor)).toBe(total);
  expect(await editor.get('/audit', { subject: 'Reservation' })).toMatchObject({
    total: 0,
    items: [],
  });
});

test('a product’s entries follow its new name and its deletion at once', async () => {
  const before = await totalOf('goreme stand');
  expect(before).toBeGreaterThan(700);
  const totals = async () => [await totalOf('goreme stand'), await totalOf('zeugma stand')];
  const { id, code, version } = draft;
  await supplier.put(`/products/${id}`, { name: 'Zeugma walk', code, version });
  expect(await totals()).toEqual([0, before]);
  expect(await differencesIn(kervan)).toEqual([]);
  await kervan.runJob(indexHistory);
  expect(await totals()).toEqual([0, before]);
  await expectTrueAnswers(4);

  await supplier.delete(`/products/${id}`);
  expect(await totals()).toEqual([0, 0]);
  await kervan.runJob(indexHistory);
  expect(await totals()).toEqual([0, 0]);
});

test('an erasure takes a reason’s words out of the index, with no job', async () => {
  const email = 'shchukin@example.test';
  const { id } = await supplier.post(
    '/reservations',
    booking(tour, { contact: { name: 'Boris', email } }),
  );
  await supplier.post(`/reservations/${id}/cancel`, { reason: 'Щукин is ill', refund: 'FULL' });
  await kervan.runJob(indexHistory);
  expect([await totalOf('щ'), await totalOf('щукин')]).toEqual([1, 1]);
  await supplier.post('/personal-data/erase', { email });
  expect([await totalOf('щ'), await totalOf('щукин')]).toEqual([0, 0]);
  expect(await kervan.sql(`select term from history_terms where term like '%щ%'`)).toEqual([]);
  expect(await differencesIn(kervan)).toEqual([]);
});

test.each([
  ['missing', `delete from history_terms where term = 'kayali' and block = 1`],
  ['wrong', `update history_terms set bits = ~bits where term = 'ay' and block = 1`],
])('kervan check finds %s bits, and a recount mends them', async (_kind, damage) => {
  await kervan.sql(damage);
  expect(await differencesIn(kervan)).toEqual([
    'The index of the audit log differs from the entries with ids from 4096',
  ]);
  await kervan.sql('call recount_history_terms()');
  expect(await differencesIn(kervan)).toEqual([]);
});
