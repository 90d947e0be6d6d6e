import { readFile } from 'node:fs/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { addTerminal, payOnline, WITH_CARDS } from '../../../../tests/support/cards';
import { ledgerOf } from '../../../../tests/support/desk';
import { rowsMatching } from '../../../../tests/support/dump';
import { startNestpay } from '../../../../tests/support/nestpay-server';
import { connectPartner, resellerOf } from '../../../../tests/support/octo';
import { addAdmin, addSupplier } from '../../../../tests/support/people';
import {
  counts,
  csvRecords,
  importSheet,
  previewSheet,
  uploadSheet,
} from '../../../../tests/support/sheets';
import { addLiveSite } from '../../../../tests/support/storefront';
import { addTour, booking } from '../../../../tests/support/tours';
import { useKervan } from '../../../../tests/support/use-kervan';
import { DAY } from '../../../shared/dates';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);
const other = await addSupplier(kervan, admin);
const bank = await startNestpay(kervan.clock);
afterAll(bank.close);
await addTerminal(supplier, bank);
const [tour, othersTour] = [
  await addTour(supplier, { quota: { capacity: 100 } }),
  await addTour(other),
];
const site = await addLiveSite(supplier);
const connection = await connectPartner(admin, supplier);
const partner = connection.partner.name;
const reseller = resellerOf(kervan, (await supplier.post(`/connections/${connection.id}/key`)).key);
await importSheet(kervan, supplier, 'mappings', [
  'Partner;Kind;Product code;Code;In Kervan',
  `${partner};PRODUCT;;P1;${tour.code}`,
  `${partner};GUEST_TYPE;P1;AD;Adult`,
]);

const BOOKINGS = 'Partner;Reference;Product;Date;Guests;Name;E-mail;Note';
const imported = (reference, name, email, note = '') =>
  [partner, reference, 'P1', '14.05.2027', 'AD:1', name, email, note].join(';');

const book = (client, fields) =>
  client.post(
    '/reservations',
    booking(client === other ? othersTour : tour, { confirm: true, ...fields }),
  );
const cancel = (client, { id }, reason) =>
  client.post(`/reservations/${id}/cancel`, { reason, refund: 'FULL' });
const historyOf = async ({ id }) =>
  (await supplier.get(`/reservations/${id}/history`, { pageSize: 100 })).items;

/** Runs `work` when every trip is over. */
async function afterTheTrips(work) {
  const now = kervan.clock.now();
  await kervan.settled();
  kervan.clock.set('2027-05-20T00:00:00Z');
  try {
    return await work();
  } finally {
    kervan.clock.set(now.toISOString());
  }
}
const erase = (client, email) =>
  afterTheTrips(() => client.post('/personal-data/erase', { email }));

test('after an erasure no table has the person, and every amount and change is still there', async () => {
  const [name, email] = ['Zed Quillfeather', 'zq.planted@example.test'];
  const contact = { name, email, phone: { number: '5329876543' } };
  const paid = await book(supplier, {
    contact,
    guests: [{ type: 'ADULT', name: 'Amy Quillfeather', passport: 'PLANTED77' }],
    priceOverride: { total: 15_000, reason: 'Quillfeather is a friend' },
  });
  const path = `/reservations/${paid.id}`;
  await supplier.post(
    `${path}/payments`,
    { method: 'TRANSFER', amount: 5000, reference: 'EFT QUILLFEATHER' },
    { 'idempotency-key': `pay-${email}` },
  );
  await supplier.post(`${path}/write-offs`, { amount: 1000, reason: 'Quillfeather complained' });
  await payOnline(kervan, bank, supplier, paid.id);
  // A bank takes a part refund only from the next day.
  kervan.clock.advance(DAY);
  await supplier.post(`${path}/card-refunds`, { amount: 500, reason: 'Quillfeather was ill' });
  await cancel(supplier, await book(supplier, { contact }), 'Quillfeather cannot come');

  const { uuid } = await reseller.call('POST', '/bookings', await reseller.order(tour));
  await reseller.call('POST', `/bookings/${uuid}/confirm`, {
    contact: { fullName: name, emailAddress: email },
    holder: 'Quillfeather',
  });
  await reseller.call('POST', `/bookings/${uuid}/cancel`, {
    reason: 'Mr Quillfeather broke a leg',
  });
  await reseller.send('POST', '/bookings', { holder: email });

  const bookings = await importSheet(kervan, supplier, 'bookings', [
    BOOKINGS,
    imported('A1', name, email, 'Quillfeather is vegan'),
    imported('A2', 'Li Wei', 'li@example.test', `Sits with ${email}`),
    imported('A3', name, email).replace('P1', 'Quillfeather'),
  ]);
  await importSheet(kervan, supplier, 'subscribers', [
    'E-mail;Name',
    `${email.toUpperCase()};Quillfeather`,
  ]);
  await uploadSheet(supplier, 'subscribers', ['E-mail;Name;Phone', `;${name};0532 987 65 43`]);
  await uploadSheet(supplier, 'subscribers', [
    'First name;Surname;Phone',
    'Zed;Quillfeather;0532 987 65 43',
  ]);
  await uploadSheet(supplier, 'subscribers', ['A;B;C', 'QUILLFEATHER;5329876543;Zed']);
  await uploadSheet(supplier, 'subscribers', [
    `${email};Zed;Quillfeather`,
    'li@example.test;Li;Wei',
  ]);
  await previewSheet(kervan, supplier, 'subscribers', ['Name;Phone', 'Quillfeather;'], {
    fixed: { email },
  });

  const friend = await book(supplier, {
    contact: { name: 'Li Wei', email: 'li@example.test' },
    note: `Write to ${email}`,
    priceOverride: { total: 30_000, reason: `Sent by ${email}` },
  });
  await supplier.post(`/reservations/${friend.id}/notes`, { text: `Copy to ${email}` });
  await supplier.post(`/reservations/${friend.id}/payments`, {
    method: 'TRANSFER',
    amount: 100,
    reference: `${email} 4471`,
  });
  await cancel(supplier, friend, `Gave the seat to ${email}`);
  await supplier.post(`/organizations/${supplier.organizationId}/messages`, {
    text: `${email} has complained`,
  });
  await supplier.post('/saved-views', {
    list: 'reservations',
    name: 'VIP',
    query: `q=${encodeURIComponent(email)}`,
  });
  await supplier.post('/saved-views', {
    list: 'reservations',
    name: 'Open',
    query: 'status=CREATED',
  });
  const enquiry = {
    websiteId: site.id,
    isContactUs: true,
    locale: 'EN',
    name: 'Li Wei',
    email: 'li@example.test',
  };
  const { id: enquiryId } = await supplier.post('/contacts', {
    ...enquiry,
    message: `Is ${email} booked?`,
  });
  await supplier.post(`/contacts/${enquiryId}/answer`, { text: `Yes, ${email} is.` });
  await kervan.settled();

  const PLANTED = 'quillfeather|planted|532 ?987 ?65 ?43';
  const tablesWithTraces = new Set(
    (await rowsMatching(kervan, PLANTED)).map((row) => row.split(':')[0]),
  );
  expect([...tablesWithTraces].map((table) => table.replace('public.', '')).sort()).toEqual([
    'contacts',
    'guests',
    'history',
    'idempotency_keys',
    'import_rows',
    'imports',
    'messages',
    'outbox',
    'partner_requests',
    'payments',
    'reservation_notes',
    'reservations',
    'saved_views',
  ]);
  const [ledger, entries] = [await ledgerOf(supplier, paid.id), await historyOf(paid)];
  const { charged, received, refunded } = await supplier.get(path);

  const exported = (await supplier.post('/personal-data/export', { email })).reservations;
  expect(exported.find(({ reference }) => reference === paid.reference).adjustments).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: 'OVERRIDE', reason: 'Quillfeather is a friend' }),
      expect.objectContaining({ kind: 'WRITE_OFF', reason: 'Quillfeather complained' }),
    ]),
  );

  expect(await erase(supplier, email)).toMatchObject({
    reservations: 4,
    contacts: 1,
    mentions: [],
  });

  expect(await rowsMatching(kervan, PLANTED)).toEqual([]);
  expect((await supplier.get('/audit', { q: 'Quillfeather' })).total).toBe(0);
  expect(await supplier.get(path)).toMatchObject({ charged, received, refunded });
  expect(await ledgerOf(supplier, paid.id)).toEqual(ledger);
  expect(await historyOf(paid)).toEqual([
    expect.objectContaining({ action: 'erase' }),
    ...entries.map((entry) => ({ ...entry, reason: entry.reason && '—' })),
  ]);
  expect(
    await kervan.sql(
      'select from card_transactions where coalesce(first_digits, last_digits) is not null',
    ),
  ).toEqual([]);

  expect(await supplier.get(`/reservations/${friend.id}`)).toMatchObject({
    contact: { name: 'Li Wei' },
    note: 'Write to —',
    adjustments: [{ kind: 'OVERRIDE', amount: -10_000, reason: 'Sent by —' }],
    statusReason: 'Gave the seat to —',
  });
  expect((await supplier.get('/saved-views', { list: 'reservations' })).items).toMatchObject([
    { name: 'Open' },
  ]);
  expect(await supplier.get(`/imports/${bookings.id}`)).toMatchObject({
    counts: counts({ created: 2, refused: 1 }),
    samples: expect.arrayContaining(['Li Wei', 'Sits with —']),
  });
  expect(
    csvRecords(await supplier.get(`/imports/${bookings.id}/refused`, { format: 'csv' })).map(
      Object.values,
    ),
  ).toEqual([['The person in this row has been erased', ...Array(8).fill('')]]);
  expect(await erase(supplier, email)).toEqual({
    reservations: 0,
    contacts: 0,
    messages: 0,
    reviews: 0,
    agentPeople: 0,
    waitingEntries: 0,
    crew: 0,
    mentions: [],
  });
});

test('a namesake and another organization’s records stay, until an admin erases the person everywhere', async () => {
  const [name, email] = ['Ida Marrowby', 'ida@example.test'];
  const { name: organization } = await supplier.get(`/organizations/${supplier.organizationId}`);
  const namesake = await book(supplier, { contact: { name, email: 'other.ida@example.test' } });
  await cancel(supplier, namesake, `${name} phoned`);
  await cancel(other, await book(other, { contact: { name, email } }), `${name} phoned`);
  await uploadSheet(other, 'subscribers', ['E-mail;Name', `${email};${name}`]);
  await uploadSheet(admin, 'subscribers', ['E-mail;Name', `${email};${name}`]);
  await uploadSheet(supplier, 'subscribers', ['E-mail;Name', `other.ida@example.test;${name}`]);
  await admin.post(`/organizations/${supplier.organizationId}/messages`, {
    text: `${name} (${email}) wrote to us`,
  });
  await kervan.settled();
  const others = await rowsMatching(kervan, 'marrowby');

  const byAdmin = await importSheet(kervan, admin, 'bookings', [
    `${BOOKINGS};Organization`,
    `${imported('B1', name, email)};${organization}`,
  ]);
  expect(byAdmin.counts.created).toBe(1);
  const left = (await erase(supplier, email)).mentions;
  expect(left.map(({ kind }) => kind)).toEqual(['RESERVATION', 'IMPORT']);
  expect(await rowsMatching(kervan, 'marrowby')).toEqual(others);

  const { mentions } = await erase(admin, email);
  expect(await rowsMatching(kervan, '[^.]ida@example')).toEqual([]);
  expect(await rowsMatching(kervan, 'marrowby [^@]* wrote')).toHaveLength(1);
  // The namesake's organization no longer held the person.
  expect(mentions).toEqual([]);
  expect((await other.get('/audit', { q: 'Marrowby' })).total).toBe(0);
  expect((await supplier.get('/audit', { q: 'Marrowby' })).items).toMatchObject([
    { subjectId: namesake.id },
  ]);
});

test('names and numbers stay on other people’s records, which are listed where the person was a customer', async () => {
  const email = 'desk@sultan.test';
  const contact = { name: 'Hotel Sultan', email, phone: { number: '2125551234' } };
  const guests = [{ type: 'ADULT', name: 'Mehmet Yılmaz', passport: 'WHEELCHAIR' }];
  await cancel(supplier, await book(supplier, { contact, guests }), 'Full');
  const strangers = [];
  for (const client of [supplier, other]) {
    const made = await book(client, {
      contact: { name: 'Bo Li', email: 'bo@example.test' },
      hotel: 'Hotel Sultan',
      note: `Guide: Mehmet Yılmaz. Wheelchair. Reception: 0212 555 12 34, ${email}`,
    });
    const path = `/reservations/${made.id}`;
    await client.post(`${path}/notes`, { text: `Send the pick-up time to ${email}` });
    await client.post(
      `${path}/payments`,
      { method: 'TRANSFER', amount: 100, reference: 'EFT MEHMET YILMAZ 4471' },
      { 'idempotency-key': 'mehmet-yilmaz-4471' },
    );
    await client.post(`${path}/write-offs`, { amount: 10, reason: 'Mehmet Yılmaz was late' });
    await client.post('/saved-views', {
      list: 'reservations',
      name: 'Hotel Sultan',
      query: 'q=sultan',
    });
    await uploadSheet(client, 'bookings', [
      'Name;Phone;Hotel',
      'Bo Li;0212 555 12 34;Hotel Sultan',
      ';0212 555 12 34;Hotel Sultan',
    ]);
    strangers.push(made);
  }
  await reseller.send('POST', '/bookings', { holder: 'Mehmet Yılmaz' });
  await kervan.settled();
  const theirRows = async () =>
    (
      await rowsMatching(
        kervan,
        'bo li|12 34|q=sultan|( |yilmaz-)4471|was late|pick-up time to|holder.*mehmet',
      )
    ).sort();
  const before = await theirRows();

  const { mentions } = await admin.post('/personal-data/erase', { email });

  expect(await theirRows()).toEqual(before);
  const [{ id, reference }] = strangers;
  expect(mentions).toMatchObject([
    { kind: 'RESERVATION', id, name: reference, link: `/reservations/${id}` },
    { kind: 'PARTNER_CALLS', name: partner, link: `/partner/connections/${connection.id}` },
    { kind: 'SAVED_VIEW', name: 'Hotel Sultan', link: null },
    { kind: 'IMPORT', link: null },
  ]);
});

test('the name on an enquiry does not choose what is deleted', async () => {
  const email = 'c@pera.test';
  const details = { hotel: 'Pera Palace', note: 'Pick up at Pera Palace' };
  const { id } = await book(supplier, details);
  const enquiry = { websiteId: site.id, isContactUs: true, locale: 'EN' };
  await supplier.post('/contacts', { ...enquiry, name: 'Pera Palace', email, message: 'Hi' });
  const asked = await supplier.post('/contacts', {
    ...enquiry,
    name: 'Bo',
    email: 'bo@example.test',
    message: 'Do you stop at Pera Palace?',
  });
  const { body: sheet } = await uploadSheet(supplier, 'subscribers', [
    'First name;Surname',
    'Pera;Palace',
  ]);

  expect((await erase(supplier, email)).mentions).toMatchObject([
    { kind: 'RESERVATION', id },
    { kind: 'CONTACT', link: `/contacts/basic?contact=${asked.id}` },
    { kind: 'IMPORT', link: `/imports/${sheet.id}` },
  ]);
  expect(await supplier.get(`/reservations/${id}`)).toMatchObject(details);
  expect((await supplier.get(`/contacts/${asked.id}`)).message).toBe(asked.message);
  expect((await supplier.get(`/imports/${sheet.id}`)).samples).toEqual(['Pera', 'Palace']);
});

test('an erasure waits for a running import that has the person, and a waiting import does not bring them back', async () => {
  const email = 'pending@example.test';
  const { id } = await previewSheet(kervan, supplier, 'subscribers', [
    'E-mail',
    email,
    'stays@example.test',
  ]);
  const setStatus = (status) =>
    kervan.sql('update imports set status = $1 where id = $2', [status, id]);
  await setStatus('IMPORTING');
  expect((await supplier.refused.post('/personal-data/erase', { email })).code).toBe(
    'import_running',
  );

  await setStatus('PREVIEWED');
  await erase(supplier, email);
  await supplier.post(`/imports/${id}/start`);
  await kervan.settled();
  expect((await supplier.get(`/imports/${id}`)).counts).toEqual(counts({ created: 1, refused: 1 }));
  expect(await rowsMatching(kervan, email)).toEqual([]);
});

const inOneTransaction = (statements) =>
  kervan.services.engine.connect(({ script }) =>
    script(`begin; ${statements}; commit`).catch(async (error) => {
      await script('rollback');
      throw error;
    }),
  );

test.each([
  `update history set reason = 'Another reason' where reason is not null`,
  `update history set reason = reason || '—' where reason is not null`,
  `update history set reason = '%' where reason is not null`,
  `update history set reason = '—' where reason is null`,
  `update history set reason = null, actor_name = null`,
  `delete from history`,
  `update payments set amount = amount + 1`,
  `delete from payments`,
  `update ledger_lines set note = null`,
  `update card_transactions set amount = amount + 1 where status = 'SUCCEEDED'`,
])('even an erasure cannot %s', async (statement) => {
  await expect(inOneTransaction(`set local kervan.erasing = 'on'; ${statement}`)).rejects.toThrow(
    'append-only',
  );
});

test.each([
  `update history set reason = null`,
  `update payments set reference = null`,
  `update card_transactions set answer = null where status = 'SUCCEEDED'`,
])('only an erasure can %s', async (statement) => {
  await expect(inOneTransaction(statement)).rejects.toThrow('append-only');
});

test('the upgrade takes out what an earlier version’s erasure left', async () => {
  const [name, email] = ['Olga Thistlewood', 'thistlewood@example.test'];
  await importSheet(kervan, supplier, 'subscribers', ['E-mail', email, 'keeper@example.test']);
  await importSheet(kervan, supplier, 'bookings', [
    BOOKINGS,
    imported('C1', name, email),
    imported('C2', 'Kay Keeper', ''),
  ]);
  // Another partner's booking with the same reference, and another organization's address that is no contact's.
  const { partner: second } = await connectPartner(admin, supplier);
  await uploadSheet(supplier, 'bookings', [
    BOOKINGS,
    imported('C1', 'Kim Keeper', '').replace(partner, second.name),
  ]);
  await addLiveSite(other);
  await importSheet(kervan, other, 'subscribers', ['E-mail', 'gone.keeper@example.test']);
  const made = await book(supplier, {
    contact: { name, email },
    priceOverride: { total: 100, reason: name },
  });
  await supplier.post(`/reservations/${made.id}/payments`, {
    method: 'TRANSFER',
    amount: 50,
    reference: name,
  });
  await supplier.post(`/reservations/${made.id}/write-offs`, { amount: 10, reason: name });
  await cancel(
    supplier,
    await book(supplier, { contact: { name: 'Kay Keeper' } }),
    'Keeper phoned',
  );
  await kervan.settled();

  // All that the earlier version did.
  await inOneTransaction(`
    insert into history (organization_id, subject, subject_id, subject_name, root_id, action, changes, at)
      select organization_id, 'Reservation', id, reference, id, 'erase', '[]'::jsonb, created_at
        from reservations where contact_email = '${email}'
      union all select organization_id, 'Contact', id, '', id, 'erase', '[]', created_at from contacts where email = '${email}';
    delete from outbox where outbox::text ilike '%thistlewood%';
    delete from contacts where email in ('${email}', 'gone.keeper@example.test');
    update reservations set contact_name = '—', contact_email = null where contact_email = '${email}'`);
  await supplier.post(`/reservations/${made.id}/write-offs`, {
    amount: 10,
    reason: 'Keeper of the books agrees',
  });
  // That version kept an override's reason in a column, and no write-off's on the reservation.
  await inOneTransaction(`
    alter table reservations add override_reason text;
    update reservations set override_reason = adjustments #>> '{0,reason}', adjustments = '[]' where id = '${made.id}'`);
  onTestFinished(() => inOneTransaction('alter table reservations drop override_reason'));
  const withoutSamples = (rows) => rows.filter((row) => !row.startsWith('public.imports:'));
  const kept = withoutSamples(await rowsMatching(kervan, 'keeper'));
  expect(await rowsMatching(kervan, 'thistlewood')).toHaveLength(8);

  const migration = await readFile(
    new URL('../../../../migrations/0029_erasure.sql', import.meta.url),
    'utf8',
  );
  await inOneTransaction(migration.slice(migration.indexOf('set local kervan.erasing')));

  expect(await rowsMatching(kervan, 'thistlewood')).toEqual([]);
  expect(withoutSamples(await rowsMatching(kervan, 'keeper'))).toEqual(kept);
  expect(
    await kervan.sql(`select from imports where samples = '["keeper@example.test"]'`),
  ).toHaveLength(1);
});

test('the export of a partner’s guest has what staff typed, and nothing of what the partner pays', async () => {
  const email = 'resold@example.test';
  const { id, uuid } = await reseller.call('POST', '/bookings', await reseller.order(tour));
  await reseller.call('POST', `/bookings/${uuid}/confirm`, {
    contact: { fullName: 'Noor Haddad', emailAddress: email },
  });
  await supplier.post(`/reservations/${id}/write-offs`, { amount: 1000, reason: 'Noor was ill' });
  await supplier.post(`/reservations/${id}/payments`, { method: 'TRANSFER', amount: 31_000 });

  const [trip] = (await supplier.post('/personal-data/export', { email })).reservations;
  expect(trip.adjustments).toEqual([{ kind: 'WRITE_OFF', reason: 'Noor was ill' }]);
  expect(JSON.stringify(trip)).not.toMatch(/"(amount|charged)"/);
});
