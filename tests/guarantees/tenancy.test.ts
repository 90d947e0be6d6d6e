import { expect, onTestFinished, test } from 'vitest';
import { inScope } from '../../src/server/platform/db/scope';
import { slugKey } from '../../src/storefront/slugs';
import { addPlace } from '../support/catalogue';
import { addListedTour } from '../support/desk';
import { serveOnLoopback } from '../support/loopback';
import { connectPartner, resellerOf } from '../support/octo';
import { pageOf, setOf, visitorOf } from '../support/storefront';
import { addDraft, addPackage, addTour, booking, priceInput } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan({ demo: true, settings: { ALLOW_PRIVATE_ADDRESSES: 'true' } });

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

await fillWhatTheDemoLeavesEmpty();

async function fillWhatTheDemoLeavesEmpty() {
  const [admin, supplier] = ['admin', 'supplier'].map((name) => kervan.as(`${name}@demo.test`));
  const server = await serveOnLoopback(() => [204, '']);
  const { key } = await connectPartner(admin, supplier);
  await resellerOf(kervan, key).call('POST', '/notifications/subscriptions', {
    url: server.url,
    notificationTypes: ['PRODUCT_UPDATE'],
  });
  const tour = await addTour(supplier);
  await kervan.sql(
    `insert into followed_options select organization_id, id, $1, '{}' from connections where key_hint = $2`,
    [tour.packageId, key.slice(-4)],
  );
  const extra = await addPackage(supplier, tour, { code: 'SEAT', type: 'EXTRA_SERVICE' });
  const prices = priceInput(tour.packageId, { ADULT: 20_000 }, { priority: 1 });
  await supplier.post(`/products/${tour.id}/price-contracts`, {
    ...prices,
    rates: [...prices.rates, { packageId: extra.id, amount: 500 }],
  });
  const { id } = await supplier.post(
    '/reservations',
    booking(tour, { extras: [{ packageId: extra.id, quantity: 1 }] }),
    { 'idempotency-key': 'once' },
  );
  await supplier.post(`/reservations/${id}/notes`, { text: 'Called twice' });
  const sold = await supplier.post('/reservations', booking(tour, { confirm: true }));
  await supplier.post(`/reservations/${sold.id}/changes`, {
    extras: [{ packageId: extra.id, quantity: 1 }],
  });
  await kervan.sql(
    `insert into filing_riders select organization_id, gen_random_uuid(), id, now() from guests limit 1`,
  );
  await kervan.sql(
    `insert into crew_removals select organization_id, id, driver_id, now() from runs where driver_id is not null limit 1`,
  );
  await supplier.post('/saved-views', { list: 'reservations', name: 'All', query: 'page=1' });
  await supplier.post('/notifications/read', {});
  await kervan.settled();
  await server.close();
}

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
    `select name, role from unnest($1::text[]) name, unnest(array['kervan_tenant', 'kervan_public', 'kervan_agent', 'kervan_crew']) role
      where has_table_privilege(role, name, 'insert, update, delete')`,
    [SHARED],
  );
  expect(writable).toEqual([]);
});

test.each(tenantTables)(
  'a query on %s with no filter shows no other organization’s row',
  async (table) => {
    const owners = `select distinct organization_id as id from ${table} where organization_id is not null`;
    // Whoever owns a row, at least one of the two readers is someone else.
    expect(await kervan.sql(owners), 'the rows that could leak').not.toEqual([]);
    for (const { id: organizationId } of [organization, other]) {
      const seen = await asScope({ kind: 'organization', organizationId }, owners);
      expect(seen.filter(({ id }) => id !== organizationId)).toEqual([]);
    }
  },
);

test('an organization sees no other organization', async () => {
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

const [admin, supplier] = [kervan.as('admin@demo.test'), kervan.as('supplier@demo.test')];
const [market, own] = await kervan.sql(
  `select id, organization_id, slug from websites order by organization_id nulls first`,
);

function visiting({ id, organization_id }, preview?) {
  return { kind: 'public', site: { websiteId: id, ownerId: organization_id, preview } };
}

/** Each table that the public role may read, with the columns that it may. */
const publicColumns = Object.fromEntries(
  (
    await kervan.sql(
      `select relname, string_agg(attname, ' ' order by attname) as columns
        from pg_attribute join pg_class on pg_class.oid = attrelid
        where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm') and attnum > 0
          and not attisdropped and has_column_privilege('kervan_public', attrelid, attnum, 'select')
        group by relname`,
    )
  ).map(({ relname, columns }) => [relname, columns]),
);

/** All that a page could leak if every one of its filters were forgotten. */
async function everythingIn(scope) {
  const rows = [];
  for (const [table, columns] of Object.entries(publicColumns))
    rows.push(
      ...(await asScope(
        scope,
        `select to_jsonb(seen)::text from (select "${columns.replaceAll(' ', '","')}" from ${table}) seen`,
      )),
    );
  return rows.map((row) => row.to_jsonb).join();
}

async function seenIn(scope, records) {
  const everything = await everythingIn(scope);
  return Object.keys(records).filter((name) => everything.includes(records[name]));
}

test('the public scope writes nothing, and reads no guest and no private column of a supplier', async () => {
  const whole = expect.any(String);
  expect(publicColumns).toEqual({
    categories: whole,
    destination_categories: whole,
    destinations: whole,
    event_products: whole,
    events: whole,
    exchange_rates: 'currency date rate',
    featured_categories: whole,
    guest_reviews:
      'author created_at id locale on_marketplace product_id rating shown_answer status text travel_date',
    itinerary_stops:
      'admission duration_minutes optional ordinal organization_id pass_by place_id product_id',
    listings: 'organization_id product_id status',
    media: whole,
    organizations: 'id name status',
    packages: 'duration_minutes id organization_id product_id status type',
    pages: whole,
    place_categories: whole,
    places: whole,
    product_points: whole,
    product_ratings: whole,
    product_set_items: whole,
    product_sets: whole,
    products:
      'cancellation_policy category_id citizen_discount confirmation content content_language created_at ' +
      'destination_id guides id max_party min_party name order_type organization_id status time_zone',
    tags: whole,
    websites: whole,
  });
  expect(
    await kervan.sql(
      `select relname from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r'
        and (has_any_column_privilege('kervan_public', oid, 'insert, update')
          or has_table_privilege('kervan_public', oid, 'delete, truncate'))`,
    ),
  ).toEqual([]);
});

test('queries with no filter show a visitor only what the website shows', async () => {
  const [listed, unlisted, draft, withdrawn] = [
    await addListedTour(supplier, admin),
    await addTour(supplier),
    await addDraft(supplier),
    await addListedTour(supplier, admin),
  ];
  await supplier.post(`/products/${withdrawn.id}/unpublish`);
  const priceOn = async (channel, ADULT) => {
    const input = priceInput(listed.packageId, { ADULT }, { name: channel, channel });
    await supplier.post(`/products/${listed.id}/price-contracts`, input);
    return `"amount": ${ADULT}`;
  };
  const [theirs] = await kervan.sql(
    `select product_id from listings where organization_id = $1 and status = 'CONFIRMED'`,
    [other.id],
  );
  const records = {
    listed: listed.id,
    theirs: theirs.product_id,
    unlisted: unlisted.id,
    unlistedPackage: unlisted.packageId,
    draft: draft.id,
    withdrawnPackage: withdrawn.packageId,
    marketPrice: await priceOn('MARKETPLACE', 71_001),
    sitePrice: await priceOn('WEBSITE', 71_002),
    deskPrice: await priceOn('DESK', 71_003),
    draftPage: (await admin.post('/pages', pageOf(market.id))).id,
    draftSet: (await admin.post('/product-sets', setOf())).id,
    ownPlace: (await addPlace(supplier)).id,
    market: market.id,
    site: own.id,
  };
  const seen = (scope) => seenIn(scope, records);

  const onMarket = ['listed', 'theirs', 'market'];
  expect(await seen(visiting(market))).toEqual(onMarket);
  expect(await seen(visiting(own))).toEqual(['listed', 'unlisted', 'unlistedPackage', 'site']);
  expect(await seen({ kind: 'public' })).toEqual([]);

  const revisionsSeen = async (scope) =>
    (
      await asScope(
        scope,
        'select id from unnest($1::uuid[]) id where shown_revision(id) is not null',
        [[listed.id, unlisted.id, withdrawn.id]],
      )
    ).map(({ id }) => id);
  expect(await revisionsSeen(visiting(market))).toEqual([listed.id]);
  for (const scope of [visiting(own), { kind: 'public' }, tenant])
    expect(await revisionsSeen(scope)).toEqual([]);

  const partsSeen = async (scope) =>
    (
      await asScope(
        scope,
        `select id from unnest($1::uuid[]) id where shown_parts(id, 'EN') is not null`,
        [[listed.id, unlisted.id, withdrawn.id, draft.id, theirs.product_id]],
      )
    ).map(({ id }) => id);
  expect(await partsSeen(visiting(own))).toEqual([listed.id, unlisted.id]);
  expect(await partsSeen(visiting(market, { productId: unlisted.id }))).toEqual([unlisted.id]);
  for (const scope of [visiting(market), { kind: 'public' }, tenant])
    expect(await partsSeen(scope)).toEqual([]);

  const feesSeen = (scope) =>
    asScope(
      scope,
      `select id, fee from unnest($1::uuid[]) id, shown_fee(id, '2027-04-05') fee where fee is not null`,
      [[listed.id, unlisted.id, withdrawn.id]],
    );
  expect(await feesSeen(visiting(market))).toEqual([
    { id: listed.id, fee: { serviceFeeRate: 400, serviceFeeShare: 'SHARED' } },
  ]);
  for (const scope of [visiting(own), { kind: 'public' }, tenant])
    expect(await feesSeen(scope)).toEqual([]);

  const pricesSeen = (scope) =>
    asScope(
      scope,
      `select amount::integer from unnest(array['DESK', 'MARKETPLACE', 'WEBSITE']) channel,
        lowest_prices(array[$1::uuid], channel, '{EUR}', $2, '2027-01-01', 540, null, true)`,
      [listed.id, kervan.clock.now().toISOString()],
    );
  expect(await pricesSeen(visiting(market))).toEqual([{ amount: 71_001 }]);
  expect(await pricesSeen(visiting(own))).toEqual([{ amount: 71_002 }]);
  expect(await pricesSeen({ kind: 'organization', organizationId: other.id })).toEqual([]);
  expect(await pricesSeen({ kind: 'public' })).toEqual([]);
  expect(new Set(await seen(visiting(market, { productId: unlisted.id })))).toEqual(
    new Set([...onMarket, 'unlisted', 'unlistedPackage', 'draftPage']),
  );

  await admin.post(`/organizations/${other.id}/ban`, { reason: 'Fraud' });
  expect(await seenIn(visiting(market), { ...records, name: other.name })).toEqual(
    onMarket.filter((name) => name !== 'theirs'),
  );
});

test('the storefronts’ pages run in that scope: what a policy hides is on none of them', async () => {
  const homes = await Promise.all(
    [market, own].map(({ slug }) => visitorOf(kervan).open(`/s/${slug}/en`)),
  );
  const { items } = await supplier.get('/products', { pageSize: 100 });
  const { id } = items.find((each) => homes.every(({ html }) => html.includes(slugKey(each.id))));
  const paths = [market, own].flatMap(({ slug }) =>
    ['en', 'en/search', `en/products/${id}`, 'sitemap.xml'].map((path) => `/s/${slug}/${path}`),
  );
  const showing = async () => {
    const pages = await Promise.all(paths.map(visitorOf(kervan).open));
    return paths.filter((_, index) => pages[index].html.includes(slugKey(id)));
  };
  expect(await showing()).toEqual(paths);
  await kervan.sql(
    `create policy hidden on products as restrictive to kervan_public using (id <> '${id}')`,
  );
  onTestFinished(() => kervan.sql('drop policy hidden on products'));
  expect(await showing()).toEqual([]);
});
