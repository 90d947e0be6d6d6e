import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { useKervan } from '../../../tests/support/use-kervan';
import { installation } from '../schema/platform';
import { systemContext } from './context';
import { Cursor } from './db/cursor';
import { defineEvent, on } from './domain-events';
import { forgetOldKeys } from './idempotency';
import { describeError } from './log';

const kervan = await useKervan();

test('opening a transaction inside another throws', async () => {
  const { system } = kervan;
  await expect(system.transaction(() => system.transaction(async () => null))).rejects.toThrow(
    'already open',
  );
});

test('work that outlives its transaction cannot reach the database', async () => {
  let leftOver;
  let resume;
  const failed = kervan.system.transaction(async (tx) => {
    const paused = new Promise((resolve) => (resume = resolve));
    leftOver = Promise.allSettled([
      paused.then(() => tx.db.insert(installation).values({ key: 'late', value: '' })),
      paused.then(() => tx.enqueue(forgetOldKeys, 'late')),
    ]);
    throw new Error('Another branch failed');
  });
  await expect(failed).rejects.toThrow('Another branch failed');
  resume();
  expect(await leftOver).toMatchObject([
    { reason: { cause: { message: 'The transaction has ended' } } },
    { reason: { message: 'The transaction has ended' } },
  ]);
  expect(await kervan.sql(`select from installation where key = 'late'`)).toEqual([]);
});

test('a job exists only if the transaction that queued it commits', async () => {
  const queued = () => kervan.sql(`select from pgboss.job where data->'payload' = '"mark"'`);
  const refused = kervan.system.transaction(async (tx) => {
    await tx.enqueue(forgetOldKeys, 'mark');
    throw new Error('Changed my mind');
  });
  await expect(refused).rejects.toThrow('Changed my mind');
  expect(await queued()).toHaveLength(0);

  await kervan.system.transaction((tx) => tx.enqueue(forgetOldKeys, 'mark'));
  expect(await queued()).toHaveLength(1);
});

test('listeners run in order in the emitter’s transaction, and one that throws rolls it back', async () => {
  const [noted, unheard] = [defineEvent('noted'), defineEvent('unheard')];
  const { transaction } = systemContext({
    ...kervan.services,
    listeners: [
      on(
        noted,
        async ({ db }, key) => void (await db.insert(installation).values({ key, value: '' })),
      ),
      on(noted, async ({ db }, key) => {
        const keys = (await db.select().from(installation)).map((row) => row.key);
        if (keys.includes('refused')) throw new Error(`No: ${key}`);
      }),
    ],
  });
  await transaction((tx) => tx.emit(noted, 'kept'));
  await expect(transaction((tx) => tx.emit(noted, 'refused'))).rejects.toThrow('No: refused');
  expect(await kervan.sql(`select key from installation where key in ('kept', 'refused')`)).toEqual(
    [{ key: 'kept' }],
  );
  await expect(transaction((tx) => tx.emit(unheard, null))).rejects.toThrow('Nothing listens');
});

test('a failed query is described without its values', async () => {
  const failure = await kervan.system
    .transaction(({ db }) =>
      db.insert(installation).values({ key: 'kind', value: 'ayse@example.test' }),
    )
    .catch((error) => error);
  expect(describeError(failure)).toContain('23505');
  expect(describeError(failure)).not.toContain('ayse@example.test');
});

test('a statement that is used often is prepared, and works again after it has failed', async () => {
  const text = 'select 12 / $1::int as share, $2::text[] as names';
  const names = ['Öz', 'a "quoted", name', null];
  for (let use = 0; use < 12; use++) {
    await expect(kervan.sql(text, [0, names])).rejects.toMatchObject({ code: '22012' });
    expect(await kervan.sql(text, [4, names])).toEqual([{ share: 3, names }]);
  }
  const prepared = await kervan.services.engine.connect(async ({ query }) => {
    await query(text, [4, names]);
    return query('select from pg_prepared_statements where statement = $1', [text]);
  });
  expect(prepared).toHaveLength(1);
});

test('a select that is used often is prepared even if it has no values', async () => {
  const text = 'select 12 as dozen';
  const prepared = await kervan.services.engine.connect(async ({ query }) => {
    for (let use = 0; use < 12; use++) expect(await query(text)).toEqual([{ dozen: 12 }]);
    return query('select from pg_prepared_statements where statement = $1', [text]);
  });
  expect(prepared).toHaveLength(1);
});

test('a statement is prepared after a failure to prepare it, and a failure rolls its transaction back', async () => {
  const store = (key, count) =>
    kervan.system.transaction(async ({ db }) => {
      await db.insert(installation).values({ key, value: '' });
      await db.execute(sql`insert into counted values (${count})`);
    });
  const failure = (code) => ({ cause: { code } });
  for (let use = 0; use < 12; use++)
    await expect(store('count early', 1)).rejects.toMatchObject(failure('42P01'));
  await kervan.sql('create table counted (count int primary key)');
  await store('count 1', 1);
  await expect(store('count again', 1)).rejects.toMatchObject(failure('23505'));
  await expect(store('count in words', 'two')).rejects.toMatchObject(failure('22P02'));
  await store('count 2', 2);
  expect(
    await kervan.sql(`select key from installation where key like 'count %' order by key`),
  ).toEqual([{ key: 'count 1' }, { key: 'count 2' }]);
});

test('a long download takes no place among the prepared statements', async () => {
  const prepared = await kervan.system.transaction(async ({ db }) => {
    const cursor = new Cursor(1);
    const numbers = () => db.select({ number: sql`n` }).from(sql`generate_series(1, 12) n`);
    for (let number = 1; number <= 12; number++)
      expect(await cursor.next(db, numbers())).toEqual([{ number }]);
    return db.execute(sql`select from pg_prepared_statements where statement like 'fetch%'`);
  });
  expect(prepared.rows).toEqual([]);
});
