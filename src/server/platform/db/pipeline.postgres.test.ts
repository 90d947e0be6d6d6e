import { Socket } from 'node:net';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useKervan } from '../../../../tests/support/use-kervan';
import { createLogger } from '../log';
import { openPostgres } from './postgres';
import { rowsOf } from './rows';

const kervan = await useKervan();

test.each([
  ['before it began', 'not a statement'],
  ['while taking its role', 'begin; set local role nobody_at_all'],
])('nothing is read or written in a transaction that failed %s', async (_when, opening) => {
  const outcomes = await kervan.services.engine.connect(async ({ begin, query }) => {
    await begin(opening);
    return Promise.allSettled([
      query('select key from installation'),
      query(`with made as (insert into installation values ('unscoped', '')) select`),
      query(`insert into installation values ('unscoped', '')`),
      query('select key from installation'),
    ]);
  });
  expect(outcomes.map(({ status }) => status)).toEqual(Array(4).fill('rejected'));
  expect(await kervan.sql(`select from installation where key = 'unscoped'`)).toEqual([]);
});

test('a reading transaction cannot write, and its scope ends before the connection’s next statement', async () => {
  const write = sql`insert into installation values ('read only', '')`;
  await expect(kervan.system.reading(({ db }) => rowsOf(db, write))).rejects.toMatchObject({
    cause: { code: '25006' },
  });

  const who = 'select current_user::text as name';
  const names = await kervan.services.engine.connect(async ({ begin, query, endReading }) => {
    await begin('begin read only; set local role kervan_public');
    const inside = await query(who);
    await endReading();
    return [...inside, ...(await query(who))].map(({ name }) => name);
  });
  expect(names).toEqual(['kervan_public', expect.not.stringContaining('kervan_public')]);
});

test('a reading transaction ends by itself when no statement follows', async () => {
  const observed = await kervan.services.engine.connect(async ({ query }) => {
    const [{ pid }] = await kervan.system.reading(({ db }) =>
      rowsOf(db, sql`select pg_backend_pid() as pid`),
    );
    const state = () => query('select state from pg_stat_activity where pid = $1', [pid]);
    return vi.waitUntil(async () => (await state())[0].state === 'idle', { timeout: 20_000 });
  });
  expect(observed).toBe(true);
});

test('statements that are sent together run in order', async () => {
  const read = sql`select value from installation where key = 'order'`;
  const [before, , after] = await kervan.system.transaction(({ db }) =>
    Promise.all([
      rowsOf(db, read),
      rowsOf(db, sql`insert into installation values ('order', 'kept')`),
      rowsOf(db, read),
    ]),
  );
  expect([before, after]).toEqual([[], [{ value: 'kept' }]]);
});

test('a silent connection is probed, so that a server that has vanished is noticed', async () => {
  const setKeepAlive = vi.spyOn(Socket.prototype, 'setKeepAlive');
  onTestFinished(() => setKeepAlive.mockRestore());
  const engine = await openPostgres(kervan.variables.DATABASE_URL, createLogger('silent'));
  await engine.close();
  expect(setKeepAlive).toHaveBeenCalledWith(true, 30_000);
});
