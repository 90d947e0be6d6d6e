import { expect, onTestFinished, test } from 'vitest';
import { inScope } from '../../src/server/platform/db/scope';
import { addCrewedRun, addParty, addPublishedRun, linkedPhone, phoneOf } from '../support/crew';
import { addTour } from '../support/tours';
import { useKervan } from '../support/use-kervan';

// The demo has rows in nearly every table, and all of them could leak.
const kervan = await useKervan({ demo: true });
const supplier = kervan.as('supplier@demo.test');
const { organization } = await supplier.get('/auth/me');
const tour = await addTour(supplier);

const [date, nextDay] = ['2027-08-10', '2027-08-11'];
const book = (name, day = date) => addParty(supplier, tour, day, name);
const [own, cancelled, moved] = [await book('Own'), await book('Cancelled'), await book('Moved')];
await addCrewedRun(supplier, [await book('Another bus')]);
const run = await addPublishedRun(supplier, [own, cancelled, moved]);
await supplier.post(`/reservations/${cancelled.id}/cancel`);
await supplier.post(`/reservations/${moved.id}/changes`, {
  departure: { packageId: tour.packageId, date: '2027-08-20', time: '06:00' },
});
const draft = await addCrewedRun(supplier, [await book('Draft', nextDay)], {
  driverId: run.driverId,
});

const scope = {
  kind: 'crew',
  organizationId: organization.id,
  resourceIds: [run.driverId],
  days: [date, draft.date],
};

/** Each table that the crew's role may use in this way, with the columns that it may. */
async function columnsOpenTo(privilege) {
  const rows = await kervan.sql(
    `select relname, string_agg(attname, ' ' order by attname) as columns
      from pg_attribute join pg_class on pg_class.oid = attrelid
      where relnamespace in ('public'::regnamespace, 'pgboss'::regnamespace) and relkind in ('r', 'p', 'v', 'm')
        and attnum > 0 and not attisdropped and has_column_privilege('kervan_crew', attrelid, attnum, $1)
      group by relname`,
    [privilege],
  );
  return Object.fromEntries(rows.map(({ relname, columns }) => [relname, columns]));
}

const readable = await columnsOpenTo('select');

/** All that could leak if every filter were forgotten, by table. */
async function everythingIn(within) {
  const tables = {};
  for (const [table, columns] of Object.entries(readable))
    tables[table] = await inScope(kervan.services.engine, within, ({ query }) =>
      query(`select "${columns.replaceAll(' ', '","')}" from ${table}`),
    );
  return tables;
}

test('the crew’s role reads only these columns, none of them an amount, and writes nothing', async () => {
  expect(readable).toEqual({
    crew_marks: 'date outcome reservation_id',
    guest_types: 'product_id takes_seat type',
    guests:
      'attendance attendance_at cancelled_at id name needs_id_check ordinal reservation_id type weight',
    packages: 'duration_minutes id name',
    places: 'address content content_language id position',
    product_points: 'kind minutes_before ordinal place_id product_id',
    products: 'id name transfer_type',
    reservation_extras: 'package_id quantity reservation_id',
    reservations:
      'agent_ticket choose_by contact_name contact_phone date flight hotel id last_entry_at locale note ' +
      'opening_date organization_id package_id partner_reference pick_up pick_up_place_id ' +
      'product_id reference room starts_at status time time_zone',
    resources: 'id name phone plate',
    run_seats: expect.any(String),
    runs: expect.any(String),
  });
  expect(await columnsOpenTo('insert, update')).toEqual({});
  expect(
    await kervan.sql(
      `select relname from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r'
        and has_table_privilege('kervan_crew', oid, 'delete, truncate')`,
    ),
  ).toEqual([]);
});

test('queries with no filter show a driver only their own published run, and who is on it', async () => {
  const tables = await everythingIn(scope);
  const valuesOf = (table, column = 'id') => [...new Set(tables[table].map((row) => row[column]))];
  expect({
    runs: valuesOf('runs'),
    seats: valuesOf('run_seats', 'run_id'),
    resources: valuesOf('resources').sort(),
    reservations: valuesOf('reservations'),
    guests: valuesOf('guests', 'reservation_id'),
    products: valuesOf('products'),
    types: valuesOf('guest_types', 'product_id'),
    packages: valuesOf('packages'),
  }).toEqual({
    runs: [run.id],
    seats: [run.id],
    resources: [run.carrierId, run.driverId].sort(),
    reservations: [own.id],
    guests: [own.id],
    products: [tour.id],
    types: [tour.id],
    packages: [tour.packageId],
  });
  const { places, product_points, reservation_extras, crew_marks } = tables;
  expect([places, product_points, reservation_extras, crew_marks].flat()).toEqual([]);
});

test.each([
  ['as nobody’s crew', { resourceIds: [] }],
  ['with no day', { days: [] }],
  ['on another day', { days: [nextDay] }],
])('%s, the scope shows no row', async (_name, changes) => {
  expect(Object.values(await everythingIn({ ...scope, ...changes })).flat()).toEqual([]);
});

test('a phone’s runs are read in that scope: what a policy hides is in no reply', async () => {
  const phone = await linkedPhone(kervan, supplier, run);
  expect(phone.parties().map(({ id }) => id)).toEqual([own.id]);
  await kervan.sql(
    'create policy hidden on reservations as restrictive to kervan_crew using (false)',
  );
  onTestFinished(() => kervan.sql('drop policy hidden on reservations'));
  await phone.send();
  expect(phone.parties()).toEqual([]);
});

test('the demo’s driver signs in to a run of today', async () => {
  const { runs } = await phoneOf(kervan, { user: kervan.as('driver@demo.test') });
  expect(runs).toMatchObject([{ date: '2027-04-05', driver: { name: 'Derya Demo' } }]);
});
