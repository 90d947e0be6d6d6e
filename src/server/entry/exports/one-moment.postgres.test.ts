import pg from 'pg';
import { readSheet } from 'read-excel-file/node';
import { afterAll, expect, test } from 'vitest';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import { csvRecords } from '../../../../tests/support/sheets';
import { addDraft, addTour, booking } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { unzip } from '../../../../tests/support/zip';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const tour = await addTour(supplier);
const others = [];
for (let count = 0; count < 4; count++) others.push(await addSupplier(kervan, admin));

const [{ columns }] = await kervan.sql(
  `select string_agg(quote_ident(column_name), ',') as columns from information_schema.columns
    where table_name = 'products' and is_generated = 'NEVER' and column_name not in ('id', 'code', 'name')`,
);
await kervan.sql(
  `insert into products (code, name, ${columns})
   select 'COPY' || number, 'Copy ' || number, ${columns} from products, generate_series(1001, 3500) number`,
);

const locker = new pg.Client(kervan.variables.DATABASE_URL);
await locker.connect();
afterAll(() => locker.end());

const WAITING = `select pid from pg_locks where not granted
  and database = (select oid from pg_database where datname = current_database())`;
const waitFor = (count) =>
  expect.poll(async () => (await kervan.sql(WAITING)).length, { timeout: 8000 }).toBe(count);

/** An export of products reads their tags after each page, so a lock on the tags stops it halfway. */
async function whileExportsAreStopped(work, table = 'product_tags') {
  await locker.query(`begin; lock table ${table}`);
  try {
    return await work();
  } finally {
    await locker.query('commit');
  }
}

test('a list that changes during its export is exported as it was', async () => {
  const exported = () => supplier.get('/products', { format: 'csv', sort: 'name' });
  const before = csvRecords(await exported());
  const [during] = await whileExportsAreStopped(async () => {
    const download = exported();
    await waitFor(1);
    await locker.query(
      `update products set name = 'Zulu' where code between 'COPY1001' and 'COPY1048'`,
    );
    await locker.query(`delete from products where code between 'COPY3001' and 'COPY3011'`);
    return [download];
  });

  expect(new Set(before.map(({ Code }) => Code)).size).toBe(2501);
  expect(csvRecords(await during)).toEqual(before);
  expect(csvRecords(await exported())).toHaveLength(2490);
});

test('an archive’s sheets and tables are all of the moment when it began', async () => {
  await supplier.post('/reservations', booking(tour, { confirm: true }));
  const [during] = await whileExportsAreStopped(async () => {
    const download = supplier.get(`/organizations/${supplier.organizationId}/export`);
    await waitFor(1);
    await supplier.post('/reservations', booking(tour, { confirm: true }));
    return [download];
  }, 'contacts');

  const files = await unzip(await during);
  const rowsOf = (table) =>
    files[`tables/${table}.jsonl`].toString().trim().split('\n').map(JSON.parse);
  expect([
    (await readSheet(files['reservations.xlsx'])).length - 1,
    rowsOf('reservations').length,
    rowsOf('seat_claims').length,
    new Set(rowsOf('products').map(({ id }) => id)).size,
  ]).toEqual([1, 1, 1, (await supplier.get('/products')).total]);
});

test('one organization’s exports take one connection, and past ten are refused', async () => {
  const [busy, quiet] = others;
  await addDraft(busy);
  const downloads = await whileExportsAreStopped(async () => {
    const asked = Array.from({ length: 11 }, () => busy.send('GET', '/products?format=csv'));
    const { status, headers, body } = await Promise.race(asked);
    expect([status, headers.get('retry-after'), body.code]).toEqual([
      429,
      '10',
      'too_many_exports',
    ]);
    await waitFor(1);
    expect(csvRecords(await quiet.get('/staff', { format: 'csv' }))).toHaveLength(1);
    return asked;
  });

  expect((await Promise.all(downloads)).filter(({ status }) => status === 200)).toHaveLength(10);
  expect(csvRecords(await busy.get('/products', { format: 'csv' }))).toHaveLength(1);
});

test('all exports together take three connections', async () => {
  for (const each of others) await addDraft(each);
  const downloads = await whileExportsAreStopped(async () => {
    const asked = [supplier, ...others].map((each) => each.get('/products', { format: 'csv' }));
    await waitFor(3);
    for (const each of others) await each.get('/reservations');
    expect(await kervan.sql(WAITING)).toHaveLength(3);
    return asked;
  });
  for (const download of downloads) expect(csvRecords(await download)).not.toEqual([]);
});

test('an export that loses the database halfway is an error, and no file', async () => {
  const { status, body } = await whileExportsAreStopped(async () => {
    const download = supplier.send('GET', '/products?format=csv');
    await waitFor(1);
    await kervan.sql(`select pg_terminate_backend(pid) from (${WAITING}) waiting`);
    return download;
  });
  expect([status, body.code]).toEqual([503, 'unavailable']);
});
