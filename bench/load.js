// Copies the rows of the samples in SQL, until the database has its size.
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { addDays, localDateAt } from '../src/shared/dates';

export const PRODUCTS_EACH = 500;
export const RESERVATIONS_EACH = 5000;
/** One product in so many has a real operator's shape. */
export const OPERATORS_EVERY = 10;
export const day = (offset) => addDays(localDateAt(new Date(), 'Europe/Istanbul'), offset);

const words = (text) => `array['${text.split(' ').join("','")}']`;
const PLACES = words(
  'Kekova Göreme Ürgüp Kaş Side Efes Assos Datça Şirince Ayder Uzungöl Mardin Nemrut Pamukkale Bodrum Çeşme Alaçatı Olimpos Fethiye Dalyan Safranbolu Amasra Ani Harran Truva',
);
const KINDS = words('balloon boat walking rafting diving cooking jeep museum cycling sunset hamam');
const FIRST_NAMES = words('Ayşe Can Deniz Emre Noor Li Zofia Anna Jonas Olga Mehmet Elif Tom');
const LAST_NAMES = words('Kaya Öz Demir Şahin Nowak Müller Ivanova Smith Haddad Chen Yıldız');
/** The same on every run. */
const pick = (list, salt, by = 'n') =>
  `(${list})[1 + abs(hashtext('${salt}' || ${by})) % cardinality(${list})]`;
/** One clerk did half of everything, and each organization has a name for the rest. */
const ACTOR = `case when n % 2 = 0 then 'Gülşen Karabulut'
  else ${pick(FIRST_NAMES, 'actor', 'organization')} || ' ' || ${pick(LAST_NAMES, 'clerk', 'organization')} end`;
const idOf = (kind, number = 'n') =>
  `overlay(overlay(md5('${kind}' || (${number})) placing '4' from 13) placing '8' from 17)::uuid`;

/** A part of a product has the sample's id with other first digits. No two products have the same. */
const stampOf = (number) => `lpad(to_hex((${number})::bigint * 2654435761 % 4294967296), 8, '0')`;
const partId = (column) => `overlay(sample.${column}::text placing stamp from 1)::uuid`;
const byShape = ({ plain, operators }, number, pickFrom) =>
  `(case when (${number}) % ${OPERATORS_EVERY} = 0 then ${pickFrom(operators)} else ${pickFrom(plain)} end)::uuid`;

export async function copy(client, table, source, values) {
  const { rows } = await client.query(
    `select attname from pg_attribute where attrelid = $1::regclass
       and attnum > 0 and not attisdropped and attgenerated = '' and attidentity = ''`,
    [table],
  );
  const names = rows.map(({ attname }) => attname);
  const own = {
    id: 'gen_random_uuid()',
    organization_id: 'organization',
    product_id: 'product',
    reservation_id: 'reservation',
    ...values,
  };
  await client.query(`insert into ${table} (${names.join()})
    select ${names.map((name) => own[name] ?? `sample.${name}`).join()} from ${table} sample ${source}`);
}

function productCopies(samples, size) {
  const organizations = `, (select n, ${idOf('organization')} as organization from generate_series(0, ${size - 1}) n) plan`;
  const products = `(select n, ${idOf('organization', `n / ${PRODUCTS_EACH}`)} as organization, ${idOf('product')} as product,
      ${stampOf('n')} as stamp, ${byShape(samples, 'n', ({ productId }) => `'${productId}'`)} as original
    from generate_series(0, ${size * PRODUCTS_EACH - 1}) n) plan`;
  const ofProduct = (column = 'product_id') => `join ${products} on original = sample.${column}`;
  const ofPackage = `join packages on packages.id = package_id join ${products} on original = product_id order by n`;
  const { organizationId } = samples.supplier;
  const provinces = `array(select id from destinations where type = 'PROVINCE' order by code)`;
  const name = `concat_ws(' ', ${pick(PLACES, 'place')}, ${pick(KINDS, 'kind')}, 'tour', n)`;
  return [
    [
      'organizations',
      `${organizations} where sample.id = '${organizationId}'`,
      { id: 'organization', name: `'Bench Tours ' || n` },
    ],
    ['agreements', `${organizations} where sample.organization_id = '${organizationId}'`],
    [
      'products',
      `${ofProduct('id')} order by n`,
      {
        id: 'product',
        code: `'P' || n`,
        name,
        // A supplier works in three provinces.
        destination_id: `(${provinces})[1 + (n / ${PRODUCTS_EACH} + n % 3) % 81]`,
      },
    ],
    ['listings', ofProduct()],
    ...['guest_types', 'packages', 'price_contracts', 'quota_contracts'].map((table) => [
      table,
      ofProduct(),
      { id: partId('id') },
    ]),
    [
      'rates',
      ofPackage,
      { price_contract_id: partId('price_contract_id'), package_id: partId('package_id') },
    ],
    [
      'quota_packages',
      ofPackage,
      { quota_contract_id: partId('quota_contract_id'), package_id: partId('package_id') },
    ],
    [
      'history',
      `${ofProduct('root_id')} order by n, sample.id`,
      {
        root_id: 'product',
        subject_id: `case when subject_id = root_id then product else ${partId('subject_id')} end`,
        subject_name: `case when subject in ('Product', 'Listing') then ${name} else subject_name end`,
        actor_name: ACTOR,
        at: `now() - (1 - n / ${size * PRODUCTS_EACH}.0) * interval '365 days'`,
      },
    ],
  ];
}

/** Made evenly over the last year, for a day up to two months later: 75% at the desk, 20% on the marketplace, 5% cancelled. */
function reservationPlan(samples, size) {
  const sale = ({ desk, marketplace, cancelled }) =>
    `case when luck = 0 then '${cancelled}' when luck < 5 then '${marketplace}' else '${desk}' end`;
  return `create unlogged table plan as
    select n, ${idOf('reservation')} as reservation, ${idOf('organization', `n / ${RESERVATIONS_EACH}`)} as organization,
      ${idOf('product', 'n / 10')} as product, ${stampOf('n / 10')} as stamp, made, made::date + n % 60 as travel,
      '0' || upper(lpad(to_hex(n), 5, '0')) as code,
      ${pick(FIRST_NAMES, 'first')} || ' ' || ${pick(LAST_NAMES, 'last')} as guest,
      ${byShape(samples, 'n / 10', sale)} as original
    from generate_series(0, ${size * RESERVATIONS_EACH - 1}) n,
      lateral (select now() - abs(hashtext('made' || n)) % (365 * 86400) * interval '1 second' as made,
        abs(hashtext('luck' || n)) % 20 as luck) drawn
    order by made`;
}

/** `partIds` are the samples' packages and price contracts, which quotes and terms name. */
function reservationCopies(partIds) {
  const of = (column) => `join plan on original = sample.${column} order by made`;
  const moved = (column) => `sample.${column} + (travel - sample.date) * interval '1 day'`;
  const naming = (column) =>
    `${partIds.reduce((text, id) => `replace(${text}, '${id.slice(0, 8)}', stamp)`, `sample.${column}::text`)}::jsonb`;
  const poolId = (column) => idOf('pool', `sample.${column} || stamp || travel`);
  const pools = `join (select pool_id, organization, product, stamp, travel, sum(seats) as seats
    from plan join seat_claims on reservation_id = original group by 1, 2, 3, 4, 5) plan on pool_id = sample.id order by travel`;
  return [
    [
      'reservations',
      of('id'),
      {
        id: 'reservation',
        reference: 'code',
        package_id: partId('package_id'),
        date: 'travel',
        starts_at: moved('starts_at'),
        last_entry_at: moved('last_entry_at'),
        quote: naming('quote'),
        remind_at: 'null::timestamptz',
        contact_name: 'guest',
        contact_email: `'guest' || n || '@example.test'`,
        confirmed_at: 'made',
        cancelled_at: 'case when sample.cancelled_at is not null then made end',
        created_at: 'made',
        updated_at: 'made',
      },
    ],
    [
      'ledger_lines',
      of('reservation_id'),
      {
        entry_id: 'md5(sample.entry_id::text || n)::uuid',
        at: 'made',
        month: `to_char(travel, 'YYYY-MM')`,
      },
    ],
    [
      'history',
      of('root_id'),
      {
        root_id: 'reservation',
        subject_id: 'reservation',
        subject_name: 'code',
        actor_name: ACTOR,
        at: 'made',
      },
    ],
    ['guests', of('reservation_id')],
    ['reservation_terms', of('reservation_id'), { sold_terms: naming('sold_terms') }],
    [
      'pools',
      pools,
      { id: poolId('id'), package_id: partId('package_id'), date: 'travel', taken: 'plan.seats' },
    ],
    [
      'seat_claims',
      of('reservation_id'),
      { pool_id: poolId('pool_id'), package_id: partId('package_id') },
    ],
  ];
}

/** Building an index once is far quicker than adding to it row by row. */
async function withoutIndexes(client, tables, work) {
  const { rows } = await client.query(
    `select indexrelid::regclass as name, pg_get_indexdef(indexrelid) as definition
     from pg_index where indrelid::regclass::text = any ($1) and not indisunique`,
    [tables],
  );
  for (const { name } of rows) await client.query(`drop index ${name}`);
  await work();
  for (const { definition } of rows) await client.query(definition);
}

/** Adds `size` organizations. `url` is a superuser's, so that foreign keys can be left unchecked. */
export async function load(url, samples, size) {
  const client = new pg.Client({
    connectionString: url,
    options:
      '-c session_replication_role=replica -c synchronous_commit=off -c work_mem=256MB -c maintenance_work_mem=512MB -c jit=off',
  });
  await client.connect();
  const column = async (text) => (await client.query(text)).rows.map(({ value }) => value);
  const tables = await column(
    `select tablename as value from pg_tables where schemaname = 'public'`,
  );
  const partIds = await column(
    'select id as value from packages union select id from price_contracts',
  );
  // An older build lacks some tables.
  const copies = [...productCopies(samples, size), ...reservationCopies(partIds)].filter(
    ([table]) => tables.includes(table),
  );

  await client.query(reservationPlan(samples, size));
  await client.query('analyze');
  await withoutIndexes(
    client,
    copies.map(([table]) => table),
    async () => {
      for (const each of copies) await copy(client, ...each);
    },
  );
  await client.query('drop table plan');
  // A copied listing has its sample's name, destination and packages.
  if ((await column(`select to_regproc('revision_of') as value`))[0]) {
    await client.query('analyze');
    await client.query(
      `update listings set approved_content = revision_of(product_id) where approved_content is not null`,
    );
  }
  // Stored totals are kept by triggers, which were off.
  for (const name of await column(
    `select proname as value from pg_proc where prokind = 'p' and proname like 'recount%'`,
  ))
    await client.query(`call ${name}()`);
  if (tables.includes('dashboard_state')) await client.query('delete from dashboard_state');
  if (tables.includes('shelf_changes'))
    await client.query('insert into shelf_changes default values');
  await client.query('analyze');
  await client.end();
}

/** After an upgrade or a load, a start of Kervan makes the dashboards' totals, and a job fills the storefronts' shelves. */
export async function catchUp(starting) {
  const { services, close } = await starting;
  const hasRows = async (text) =>
    (await services.engine.connect(({ query }) => query(text))).length > 0;
  if (await hasRows(`select from pg_tables where tablename = 'shelf_changes'`))
    while (await hasRows('select from shelf_changes limit 1')) await setTimeout(1000);
  await close();
}
