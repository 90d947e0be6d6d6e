import { expect, onTestFinished, test } from 'vitest';
import { inScope } from '../../src/server/platform/db/scope';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan({ demo: true });

/** Tables with no organization's data in them. Everything else needs row-level security. */
const SHARED = [
  'banks',
  'bins',
  'categories',
  'exchange_rates',
  'license_rules',
  'migrations',
  'partners',
  'place_categories',
  'plans',
  'tags',
];

async function unguarded() {
  const tables = await kervan.sql(
    `select relname from pg_class
      where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm') and not relrowsecurity`,
  );
  return tables.map(({ relname }) => relname).sort();
}

function asScope(scope, text, values?) {
  return inScope(kervan.services.engine, scope, ({ query }) => query(text, values));
}

const { organization } = await kervan.as('supplier@demo.test').get('/auth/me');
const { organization: other } = await kervan.as('other@demo.test').get('/auth/me');
const tenant = { kind: 'organization', organizationId: organization.id };

const tenantTables = (
  await kervan.sql(
    `select relname from pg_attribute join pg_class on pg_class.oid = attrelid
      where relnamespace = 'public'::regnamespace and relkind = 'r' and attname = 'organization_id'
        and has_table_privilege('kervan_tenant', attrelid, 'select')`,
  )
).map((row) => row.relname);

test('every table is under row-level security or declared shared', async () => {
  expect(await unguarded()).toEqual(SHARED);
});

test('that check sees a table that is neither', async () => {
  await kervan.sql('create table forgotten (id int)');
  onTestFinished(() => kervan.sql('drop table forgotten'));
  expect(await unguarded()).toContain('forgotten');
});

test('no shared table holds an organization’s rows, and no restricted role can write one', async () => {
  expect(SHARED.filter((name) => tenantTables.includes(name))).toEqual([]);
  const writable = await kervan.sql(
    `select name, role from unnest($1::text[]) name, unnest(array['kervan_tenant', 'kervan_public']) role
      where has_table_privilege(role, name, 'insert, update, delete')`,
    [SHARED],
  );
  expect(writable).toEqual([]);
});

test.each(tenantTables)(
  'a query on %s with no filter shows no other organization’s row',
  async (table) => {
    const seen = await asScope(
      tenant,
      `select distinct organization_id as id from ${table} where organization_id is not null`,
    );
    expect(seen.filter(({ id }) => id !== organization.id)).toEqual([]);
  },
);

test('the demo has rows of two organizations, so those queries had something to leak', async () => {
  const owners = await kervan.sql('select distinct organization_id from reservations');
  expect(owners).toHaveLength(2);
  expect(await asScope(tenant, 'select id from organizations')).toEqual([{ id: organization.id }]);
});

test('an update with no filter reaches only the organization’s own rows', async () => {
  const touched = await asScope(
    tenant,
    'update products set name = name returning organization_id as id',
  );
  expect(new Set(touched.map(({ id }) => id))).toEqual(new Set([organization.id]));
});

test('a row cannot be handed to another organization, or point at its records', async () => {
  await expect(
    asScope(tenant, 'update licenses set organization_id = $1', [other.id]),
  ).rejects.toMatchObject({ code: '42501' });

  const [theirs] = await kervan.sql('select id from products where organization_id = $1', [
    other.id,
  ]);
  await expect(
    asScope(tenant, 'update price_contracts set product_id = $1', [theirs.id]),
  ).rejects.toMatchObject({ code: '23503' });
});

test.each(['credentials', 'sessions', 'installation', 'pgboss.job'])(
  '%s is out of an organization’s reach',
  async (table) => {
    await expect(asScope(tenant, `select * from ${table}`)).rejects.toMatchObject({
      code: '42501',
    });
  },
);

test.each(['organizations', 'users', 'reservations', 'price_contracts'])(
  '%s is out of the public’s reach',
  async (table) => {
    await expect(asScope({ kind: 'public' }, `select * from ${table}`)).rejects.toMatchObject({
      code: '42501',
    });
  },
);

test('a scope ends with its transaction', async () => {
  await asScope(tenant, 'select 1');
  expect(await kervan.sql('select current_organization() as id')).toEqual([{ id: null }]);
});

test('history cannot be rewritten, even in the unrestricted scope', async () => {
  await expect(kervan.sql('delete from history')).rejects.toThrow('append-only');
  await expect(kervan.sql(`update history set action = 'x'`)).rejects.toThrow('append-only');
});
