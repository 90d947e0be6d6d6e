import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { getTableName, is } from 'drizzle-orm';
import { PgTable } from 'drizzle-orm/pg-core';
import { describe, expect, test } from 'vitest';
import { tablesWrittenBy, UNNAMED } from './table-writes';

// Any feature may read any table, but only one feature writes it. The others call that feature's
// functions or emit an event. The owner is whichever feature writes the table, so there is no list to keep.

/** The tables that do not have exactly one writer, each with its reason. */
const EXCEPTIONS = {
  // Admins and staff are two kinds of user. Each feature manages its own kind, and accounts holds sign-in.
  users: ['identity/accounts', 'identity/admins', 'suppliers/staff'],
  // Only the database's triggers and functions write these.
  history_changes: [],
  history_terms: [],
  storage_use: [],
  product_search: [],
  // Only pg-boss writes it.
  queue: [],
  // Only the platform may write a table that it does not name. The feature that declares the table to it counts as the writer.
  [UNNAMED]: ['platform'],
};

const SERVER = path.join(import.meta.dirname, '../../src/server');
const files = readdirSync(SERVER, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll(path.sep, '/'))
  .filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file));
const sources = files
  .filter((file) => !file.startsWith('schema/'))
  .map((file) => ({ file, source: readFileSync(path.join(SERVER, file), 'utf8') }));

const tables = new Map();
for (const file of files.filter((each) => each.startsWith('schema/')))
  for (const [name, value] of Object.entries(await import(path.join(SERVER, file))))
    if (is(value, PgTable)) tables.set(name, getTableName(value));

function featureOf(file) {
  const [top, second, third] = file.split('/');
  if (top === 'domains') return `${second}/${third}`;
  return top === 'entry' ? `${top}/${second}` : top;
}

function writesIn({ file, source }) {
  return tablesWrittenBy(file, source, tables).map((table) => ({ table, file }));
}

/** Each table that has the wrong writers, with the files that write it. */
function breachesIn(writes) {
  const breaches = {};
  for (const table of [...tables.values(), UNNAMED]) {
    const writers = writes.filter((each) => each.table === table).map(({ file }) => file);
    const features = [...new Set(writers.map(featureOf))].sort();
    const allowed = EXCEPTIONS[table];
    if (allowed ? features.join() !== allowed.join() : features.length !== 1)
      breaches[table] = writers;
  }
  return breaches;
}

const writes = sources.flatMap(writesIn);

test('each table is written by one feature', () => {
  expect(breachesIn(writes)).toEqual({});
});

describe('the check, given a file in another feature,', () => {
  const file = 'domains/console/home/stray.ts';
  const imports = `import { guests, reservations, guests as party } from '../../../schema/reservations';`;
  const breachedBy = (code) =>
    Object.entries(breachesIn([...writes, ...writesIn({ file, source: imports + code })]))
      .filter(([, writers]) => writers.includes(file))
      .map(([table]) => table);

  test.each([
    ['tx.db.insert(guests).values(rows)', 'guests'],
    ['db\n.update(party).set(changes)', 'guests'],
    ['database.delete(guests)', 'guests'],
    ['insertMany(tx.db, guests, rows)', 'guests'],
    ['insertionOf(guests, rows)', 'guests'],
    ['for (const table of [guests]) db.delete(table)', 'guests'],
    ['sql`update ${guests} set name = ${name}`', 'guests'],
    ['sql`with gone as (delete from guests where id = ${id}) select 1`', 'guests'],
    [`query('INSERT INTO "guests" values ($1)')`, 'guests'],
    [`const machine = { subject: 'Reservation', table: reservations }`, 'reservations'],
    ['updateReservation(tx, id, changes)', 'reservations'],
    [`import { kind } from '../../offer/products/kind'; createRecord(tx, kind, {})`, UNNAMED],
    ['db.delete(someTable)', UNNAMED],
    ['sql`delete from ${sql.identifier(name)}`', UNNAMED],
  ])('fails on %s', (code, table) => {
    expect(breachedBy(code)).toEqual([table]);
  });

  test.each([
    `db.select().from(guests).for('update')`,
    'sql`select from ${guests} for update ${wait}`',
    'listLargePage(tx, { table: guests, where, select })',
    'cache.delete(key)',
  ])('allows %s', (code) => {
    expect(breachedBy(code)).toEqual([]);
  });
});

test('the history is only written, shown and erased: no rule reads it', () => {
  const usesHistory = /\bhistory\b[^;]*from '[./]*schema\/platform'|\b(from|join)\s+"?history\b/;
  expect(
    sources
      .filter(({ source }) => usesHistory.test(source))
      .map(({ file }) => file)
      .sort(),
  ).toEqual([
    'domains/console/audit/history-index.ts',
    'domains/console/audit/routes.ts',
    'entry/personal-data/routes.ts',
    'platform/erasure/platform-records.ts',
    'platform/history.ts',
  ]);
});
