import { is } from 'drizzle-orm';
import { getTableConfig, integer, PgTable, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { expect, onTestFinished, test } from 'vitest';
import {
  declaredSchema,
  lastSnapshot,
  snapshotOf,
  statementsBetween,
} from '../../scripts/steps/schema-changes';
import { inScope } from '../../src/server/platform/db/scope';
import { organizations } from '../../src/server/schema/organizations';
import { tenantPolicy } from '../../src/server/schema/tenant';
import { addApplicant } from '../support/people';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan();

const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

test('the tables in code mirror the migrations, column for column', async () => {
  const declared = Object.values(await declaredSchema())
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

test('the snapshot from which the next migration is generated is that of the tables in code', async () => {
  expect(await statementsBetween(lastSnapshot(), snapshotOf(await declaredSchema()))).toEqual([]);
});

test('a generated migration adds a column, and a table that keeps organizations apart', async () => {
  const vehiclesWith = (more) =>
    pgTable(
      'vehicles',
      {
        organizationId: uuid()
          .notNull()
          .references(() => organizations.id),
        plate: text().notNull(),
        ...more,
      },
      () => [tenantPolicy()],
    );
  const schema = await declaredSchema();
  const created = snapshotOf({ ...schema, vehicles: vehiclesWith({}) });
  const widened = snapshotOf({ ...schema, vehicles: vehiclesWith({ seatCount: integer() }) });
  onTestFinished(() => kervan.sql('drop table vehicles'));
  for (const statement of [
    ...(await statementsBetween(lastSnapshot(), created)),
    ...(await statementsBetween(created, widened)),
  ])
    await kervan.sql(statement);

  const [own, other] = [await addApplicant(kervan), await addApplicant(kervan)];
  const as = ({ organizationId }, statement, values?) =>
    inScope(kervan.services.engine, { kind: 'organization', organizationId }, ({ query }) =>
      query(statement, values),
    );
  const add = `insert into vehicles values ($1, '50 AB 123', 16)`;
  await as(own, add, [own.organizationId]);
  await expect(as(other, add, [own.organizationId])).rejects.toMatchObject({ code: '42501' });
  const read = 'select plate, seat_count from vehicles';
  expect([await as(own, read), await as(other, read)]).toEqual([
    [{ plate: '50 AB 123', seat_count: 16 }],
    [],
  ]);
});
