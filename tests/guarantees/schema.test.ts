import { is } from 'drizzle-orm';
import { getTableConfig, PgTable } from 'drizzle-orm/pg-core';
import { expect, test } from 'vitest';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();

const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

test('the tables in code mirror the migrations, column for column', async () => {
  const declared = Object.values(import.meta.glob('../../src/server/schema/*.ts', { eager: true }))
    .flatMap(Object.values)
    .filter((value) => is(value, PgTable))
    .map(getTableConfig)
    .filter(({ schema }) => schema === undefined)
    .flatMap(({ name, columns }) =>
      columns.map(
        (column) => `${name}.${snake(column.name)} ${column.getSQLType()} ${column.notNull}`,
      ),
    );
  const stored = await kervan.sql(
    `select relname || '.' || attname || ' ' || format_type(atttypid, atttypmod) || ' ' || attnotnull as line
       from pg_attribute join pg_class on pg_class.oid = attrelid
      where relnamespace = 'public'::regnamespace and relkind = 'r' and attnum > 0 and not attisdropped`,
  );
  expect(declared.sort()).toEqual(stored.map(({ line }) => line).sort());
});
