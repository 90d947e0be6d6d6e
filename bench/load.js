// Makes one product and three reservations through Kervan, and then copies their rows in SQL.
import pg from 'pg';
import { addDays, localDateAt } from '../src/shared/dates';
import { addListedTour, bookOn } from '../tests/support/desk';
import { agreeOn } from '../tests/support/dealings';
import { addSupplier } from '../tests/support/people';

export const PRODUCTS_EACH = 500;
export const RESERVATIONS_EACH = 5000;
export const day = (offset) => addDays(localDateAt(new Date(), 'Europe/Istanbul'), offset);

const words = (text) => `array['${text.split(' ').join("','")}']`;
const PLACES = words(
  'Kekova Göreme Ürgüp Kaş Side Efes Assos Datça Şirince Ayder Uzungöl Mardin Nemrut Pamukkale Bodrum Çeşme Alaçatı Olimpos Fethiye Dalyan Safranbolu Amasra Ani Harran Truva',
);
const KINDS = words('balloon boat walking rafting diving cooking jeep museum cycling sunset hamam');
const FIRST_NAMES = words('Ayşe Can Deniz Emre Noor Li Zofia Anna Jonas Olga Mehmet Elif Tom');
const LAST_NAMES = words('Kaya Öz Demir Şahin Nowak Müller Ivanova Smith Haddad Chen Yıldız');
/** The same on every run. */
const pick = (list, salt) => `(${list})[1 + abs(hashtext('${salt}' || n)) % cardinality(${list})]`;
const idOf = (kind, number = 'n') =>
  `overlay(overlay(md5('${kind}' || (${number})) placing '4' from 13) placing '8' from 17)::uuid`;

export async function makeSamples(kervan, admin) {
  const supplier = await addSupplier(kervan, admin);
  await agreeOn(admin, supplier, {}, day(0));
  const season = { startDate: day(-400), endDate: day(400) };
  const tour = await addListedTour(supplier, admin, {
    price: season,
    quota: { ...season, capacity: 40 },
  });
  const book = (channel) => bookOn(kervan, channel, tour, { date: day(30) });
  const [desk, marketplace, cancelled] = [
    await book('DESK'),
    await book('MARKETPLACE'),
    await book('DESK'),
  ];
  await supplier.post(`/reservations/${cancelled}/cancel`);
  return {
    organizationId: supplier.organizationId,
    productId: tour.id,
    desk,
    marketplace,
    cancelled,
  };
}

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

function productCopies({ organizationId, productId }, size) {
  const organizations = `(select n, ${idOf('organization')} as organization from generate_series(0, ${size - 1}) n)`;
  const products = `(select n, ${idOf('organization', `n / ${PRODUCTS_EACH}`)} as organization, ${idOf('product')} as product
    from generate_series(0, ${size * PRODUCTS_EACH - 1}) n)`;
  const ofProduct = (column = 'product_id') =>
    `, ${products} plan where sample.${column} = '${productId}'`;
  const ofSampleOrganization = (plan, column = 'organization_id') =>
    `, ${plan} plan where sample.${column} = '${organizationId}'`;
  const provinces = `array(select id from destinations where type = 'PROVINCE' order by code)`;
  return [
    [
      'organizations',
      ofSampleOrganization(organizations, 'id'),
      { id: 'organization', name: `'Bench Tours ' || n` },
    ],
    ['agreements', ofSampleOrganization(organizations)],
    [
      'products',
      ofProduct('id'),
      {
        id: 'product',
        code: `'P' || n`,
        name: `concat_ws(' ', ${pick(PLACES, 'place')}, ${pick(KINDS, 'kind')}, 'tour', n)`,
        // A supplier works in three provinces.
        destination_id: `(${provinces})[1 + (n / ${PRODUCTS_EACH} + n % 3) % 81]`,
      },
    ],
    ['listings', ofProduct()],
    ['guest_types', ofProduct()],
    ['packages', ofProduct(), { id: idOf('package') }],
    ['price_contracts', ofProduct(), { id: idOf('price') }],
    ['quota_contracts', ofProduct(), { id: idOf('quota') }],
    [
      'rates',
      ofSampleOrganization(products),
      { price_contract_id: idOf('price'), package_id: idOf('package') },
    ],
    [
      'quota_packages',
      ofSampleOrganization(products),
      { quota_contract_id: idOf('quota'), package_id: idOf('package') },
    ],
  ];
}

/** Made evenly over the last year, for a day up to two months later: 75% at the desk, 20% on the marketplace, 5% cancelled. */
function reservationPlan({ desk, marketplace, cancelled }, size) {
  return `create unlogged table plan as
    select n, ${idOf('reservation')} as reservation, ${idOf('organization', `n / ${RESERVATIONS_EACH}`)} as organization,
      ${idOf('product', 'n / 10')} as product, ${idOf('package', 'n / 10')} as package, made, made::date + n % 60 as travel,
      ${idOf('pool', `n / 10 || ' ' || made::date + n % 60`)} as pool, '0' || upper(lpad(to_hex(n), 5, '0')) as code,
      ${pick(FIRST_NAMES, 'first')} || ' ' || ${pick(LAST_NAMES, 'last')} as guest,
      (case when n % 20 = 0 then '${cancelled}' when n % 20 < 5 then '${marketplace}' else '${desk}' end)::uuid as original
    from generate_series(0, ${size * RESERVATIONS_EACH - 1}) n,
      lateral (select now() - abs(hashtext('made' || n)) % (365 * 86400) * interval '1 second' as made) moment
    order by made`;
}

function reservationCopies({ productId, cancelled }) {
  const of = (column) => `join plan on original = sample.${column} order by made`;
  const moved = (column) => `sample.${column} + (travel - sample.date) * interval '1 day'`;
  const pools = `, (select pool, organization, product, travel, 2 * count(*) as seats from plan
    where original <> '${cancelled}' group by 1, 2, 3, 4 order by travel) plan where sample.product_id = '${productId}'`;
  return [
    [
      'reservations',
      of('id'),
      {
        id: 'reservation',
        reference: 'code',
        package_id: 'package',
        date: 'travel',
        starts_at: moved('starts_at'),
        last_entry_at: moved('last_entry_at'),
        remind_at: 'null::timestamptz',
        contact_name: 'guest',
        contact_email: `'guest' || n || '@example.test'`,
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
      { root_id: 'reservation', subject_id: 'reservation', subject_name: 'code', at: 'made' },
    ],
    ['guests', of('reservation_id')],
    ['reservation_terms', of('reservation_id')],
    ['pools', pools, { id: 'pool', date: 'travel', taken: 'plan.seats' }],
    ['seat_claims', of('reservation_id'), { pool_id: 'pool', package_id: 'package' }],
  ];
}

/** Adds `size` organizations. `url` is a superuser's, so that foreign keys can be left unchecked. */
export async function load(url, samples, size) {
  const pool = new pg.Pool({
    connectionString: url,
    max: 2,
    options:
      '-c session_replication_role=replica -c synchronous_commit=off -c work_mem=256MB -c maintenance_work_mem=512MB',
  });
  await pool.query(reservationPlan(samples, size));
  await pool.query('analyze plan');
  await Promise.all(
    [...reservationCopies(samples), ...productCopies(samples, size)].map((each) =>
      copy(pool, ...each),
    ),
  );
  await pool.query('drop table plan');
  await pool.query('vacuum analyze');
  await pool.query('checkpoint');
  await pool.end();
}
