import { expect, onTestFinished, test } from 'vitest';
import { formWith, picture, upload } from '../../../../../tests/support/catalogue';
import { addDocumentOf } from '../../../../../tests/support/dealings';
import { addAdmin, addApplicant, addStaff, addSupplier } from '../../../../../tests/support/people';
import { importSheet, uploadSheet } from '../../../../../tests/support/sheets';
import { siteOf } from '../../../../../tests/support/storefront';
import { addDraft, addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);

const MB = 1024 * 1024;
const storageOf = async ({ organizationId }) =>
  (await admin.get(`/organizations/${organizationId}/allowances`)).storage;
const pdfOf = (bytes) => '%PDF-'.padEnd(bytes, 'x');

/** Stands for what it would take long to store. */
const leaveRoom = ({ organizationId }, what, bytes) =>
  kervan.sql(
    `update storage_use set ${what} = storage_limit('${what}') - $2 where organization_id = $1`,
    [organizationId, bytes],
  );

/** Each is bounded by something else: only an approved organization takes a reservation, and mail has allowances. */
const UNMETERED = [
  ...['reservations', 'guests', 'reservation_extras', 'seat_claims', 'pools', 'cancellation_items'],
  ...['payments', 'card_transactions', 'ledger_lines', 'statements', 'subscriptions'],
  ...['outbox', 'reminders', 'notifications', 'notification_reads', 'idempotency_keys'],
  ...['reservation_terms', 'mail_counts', 'storage_use'],
  // Each follows a change to a reservation.
  'agent_notices',
  // A reservation has at most 2,000, and they are dropped after 90 days.
  'crew_marks',
  // A job empties it each minute.
  'shelf_changes',
  // An organization has at most one, and only an admin writes it.
  'trusted_suppliers',
  // These follow reservations and runs.
  ...['resource_claims', 'resource_uses'],
  // The dashboard's totals and notes follow the ledger and the pools.
  ...['product_sales', 'uncounted_changes'],
];

test('every table of an organization’s is metered, or declared bounded by something else', async () => {
  const tables = await kervan.sql(
    `select relname from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = 'public'::regnamespace and relkind = 'r' and attname = 'organization_id'
        and not exists (select from pg_trigger where tgrelid = pg_class.oid and tgname = 'meter_inserts')`,
  );
  expect(tables.map(({ relname }) => relname).sort()).toEqual(UNMETERED.toSorted());
});

test('documents, attachments and images share 100 MB, and deleting gives the room back', async () => {
  const client = await addApplicant(kervan);
  const product = `/products/${(await addDraft(client)).id}`;
  const photo = await picture().png().toBuffer();
  const attach = (content) => {
    const raw = new FormData();
    raw.set('file', new File([content], 'a.pdf'));
    return client.send('POST', `/organizations/${client.organizationId}/messages/attachments`, {
      raw,
    });
  };
  const document = await addDocumentOf(client, {}, pdfOf(3000));
  expect((await attach(pdfOf(2000))).status).toBe(201);
  expect((await storageOf(client)).files).toEqual({ used: 5000, limit: 100 * MB });
  await upload(client, product, photo);
  expect((await storageOf(client)).files.used).toBeGreaterThan(5000);

  await leaveRoom(client, 'files', 10);
  for (const problem of [
    await addDocumentOf(client, {}, pdfOf(11)),
    (await attach(pdfOf(11))).body,
    (await client.send('POST', `${product}/media`, { raw: formWith(photo) })).body,
  ])
    expect(problem).toMatchObject({
      code: 'storage_limit',
      detail: expect.stringContaining('100 MB'),
    });

  await client.delete(`/documents/${document.id}`);
  expect((await attach(pdfOf(3010))).status).toBe(201);
});

test('simultaneous uploads do not pass the limit together, and the refused leave no file', async () => {
  const client = await addApplicant(kervan);
  await leaveRoom(client, 'files', 2500);
  await kervan.settled();
  const before = (await kervan.sql('select from private_files')).length;
  const replies = await Promise.all(
    Array.from({ length: 6 }, () => addDocumentOf(client, {}, pdfOf(1000))),
  );
  expect(replies.map(({ code }) => code ?? 'stored').sort()).toEqual([
    ...Array(4).fill('storage_limit'),
    'stored',
    'stored',
  ]);
  expect((await kervan.sql('select from private_files')).length).toBe(before + 2);
});

test('a full store refuses records and edits, but not deleting, the review or the platform', async () => {
  const client = await addApplicant(kervan);
  const organization = `/organizations/${client.organizationId}`;
  const colleague = await addStaff(kervan, client, 'SALES');
  const draft = await addDraft(client);
  const site = await client.post('/websites', siteOf());
  const contact = {
    websiteId: site.id,
    isContactUs: true,
    email: 'a@example.test',
    locale: 'EN',
    name: 'Ann',
    message: 'Hi',
  };
  await leaveRoom(client, 'records', 0);

  const { version } = await client.get(`/staff/${colleague.id}`);
  for (const problem of [
    await client.refused.post('/websites', siteOf()),
    await client.refused.post(`/products/${draft.id}/duplicate`, { name: 'A copy', code: 'COPY' }),
    await client.refused.post('/contacts', contact),
    await client.refused.post(`${organization}/messages`, { text: 'Hello' }),
    await client.refused.put('/templates/EMAIL/enquiry_answer/EN', {
      subject: 'A',
      body: 'B',
      version: null,
    }),
    await client.refused.put(`/staff/${colleague.id}`, {
      firstName: 'New',
      lastName: 'Name',
      staffRole: 'SALES',
      version,
    }),
    (await uploadSheet(client, 'products', ['code,name', 'A,Walk'])).body,
  ])
    expect(problem).toMatchObject({
      status: 409,
      code: 'storage_limit',
      detail: expect.stringContaining('20 MB'),
    });

  await admin.post(`${organization}/messages`, { text: 'Hello' });
  await admin.post(`${organization}/reject`, { reason: 'Not yet.' });
  await client.post(`/staff/${colleague.id}/deactivate`, {});
  await client.delete(`/products/${draft.id}`);
  await client.post(`${organization}/submit`, {});
  await admin.post(`${organization}/approve`);
  expect(await storageOf(client)).toBeNull();
  await client.post('/contacts', contact);
});

test('an upload that does not fit leaves nothing behind', async () => {
  const client = await addApplicant(kervan);
  await leaveRoom(client, 'records', 300_000);
  const before = await storageOf(client);
  const rows = Array.from({ length: 4000 }, (_, number) => `P${number},Walk`);
  expect((await uploadSheet(client, 'products', ['code,name', ...rows])).body.code).toBe(
    'storage_limit',
  );
  expect(await storageOf(client)).toEqual(before);
});

test('deleting an import gives its room back, but not while it runs', async () => {
  const client = await addApplicant(kervan);
  const rows = Array.from({ length: 500 }, (_, number) => `P${number},Walk`);
  const send = async () => (await uploadSheet(client, 'products', ['code,name', ...rows])).body;
  const { id } = await send();
  await leaveRoom(client, 'records', 1000);
  expect((await send()).code).toBe('storage_limit');

  const path = `/imports/${id}`;
  const setStatus = (status) =>
    kervan.sql('update imports set status = $1 where id = $2', [status, id]);
  for (const status of ['PREVIEWING', 'IMPORTING']) {
    await setStatus(status);
    expect((await client.send('DELETE', path)).body).toMatchObject({
      status: 409,
      code: 'action_not_available',
    });
  }
  await setStatus('MATCHING');
  await client.delete(path);
  expect((await client.send('DELETE', path)).status).toBe(404);
  expect((await send()).rows).toBe(500);
});

test('what an import brought in stays when the import is deleted', async () => {
  const client = await addApplicant(kervan);
  const { id } = await importSheet(kervan, client, 'places', [
    'name,latitude,longitude,destination,category',
    'Hotel Kept,38.6,34.8,Nevşehir,Hotel',
  ]);
  await client.delete(`/imports/${id}`);
  expect((await client.get('/imports')).total).toBe(0);
  expect((await client.get('/places', { q: 'Hotel Kept' })).total).toBe(1);
});

test('an import’s preview refuses the same rows for lack of room as the import', async () => {
  const client = await addApplicant(kervan);
  const rows = Array.from(
    { length: 60 },
    (_, number) => `Hotel ${number},38.6,34.8,Nevşehir,Hotel`,
  );
  await leaveRoom(client, 'records', 50_000);
  const done = await importSheet(kervan, client, 'places', [
    'name,latitude,longitude,destination,category',
    ...rows,
  ]);
  expect(done.counts.created).toBeGreaterThan(25);
  expect(done.reasons[61]).toContain('20 MB');
});

test('a banned organization keeps what it had, and cancels for its guests even when it is full', async () => {
  const client = await addSupplier(kervan, admin);
  await addDocumentOf(client, {}, pdfOf(3000));
  const { id } = await client.post(
    '/reservations',
    booking(await addTour(client), { confirm: true }),
  );
  await admin.post(`/organizations/${client.organizationId}/ban`, { reason: 'No.' });
  expect((await storageOf(client)).files.used).toBe(0);

  await leaveRoom(client, 'records', 0);
  expect((await client.refused.post(`/reservations/${id}/notes`, { text: 'Hi' })).code).toBe(
    'storage_limit',
  );
  expect((await client.post(`/reservations/${id}/cancel`, { reason: 'Closed' })).status).toBe(
    'CANCELLED',
  );
});

test('what an applicant stored before its table was metered counts, and an approved one’s does not', async () => {
  const [applicant, supplier] = [await addApplicant(kervan), await addSupplier(kervan, admin)];
  const before = (await storageOf(applicant)).records.used;
  await kervan.sql('create table earlier (organization_id uuid, text text)');
  onTestFinished(() => kervan.sql('drop table earlier'));
  for (const { organizationId } of [applicant, supplier])
    await kervan.sql(`insert into earlier values ($1, repeat('x', 5000))`, [organizationId]);

  await kervan.sql(`call meter_storage('earlier')`);
  expect((await storageOf(applicant)).records.used).toBeGreaterThan(before + 5000);
  expect(
    await kervan.sql('select from storage_use where organization_id = $1', [
      supplier.organizationId,
    ]),
  ).toEqual([]);
  await kervan.sql('delete from earlier');
  expect((await storageOf(applicant)).records.used).toBe(before);
});
