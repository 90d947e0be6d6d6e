import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { useKervan } from '../../../../tests/support/use-kervan';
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
      query(`insert into installation values ('unscoped', '')`),
      query('select key from installation'),
    ]);
  });
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  expect(await kervan.sql(`select from installation where key = 'unscoped'`)).toEqual([]);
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
