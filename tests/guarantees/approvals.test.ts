import { afterAll, beforeEach, expect, test } from 'vitest';
import { addPlatformBank, payOnline, WITH_CARDS } from '../support/cards';
import { upload } from '../support/catalogue';
import { START } from '../support/clock';
import { acceptTerms } from '../support/dealings';
import { addListedTour, bookOn, scanVoucherOf } from '../support/desk';
import { connectPartner } from '../support/octo';
import { addAdmin, addSupplier } from '../support/people';
import { editOrganization, IBANS, offerAgain, summarize } from '../support/second-thoughts';
import { addTour, booking, party, priceInput } from '../support/tours';
import { useKervan } from '../support/use-kervan';

const kervan = await useKervan(WITH_CARDS);
const admin = await addAdmin(kervan);
const bank = await addPlatformBank(kervan, admin);
afterAll(bank.close);
beforeEach(() => kervan.clock.set(START));

const STALE = { status: 409, code: 'stale_version' };

test('a contract that was read at 12.5% and offered again at 30% is not accepted unread', async () => {
  const supplier = await addSupplier(kervan, admin);
  const { id } = await offerAgain(admin, supplier, { commissionRate: 1250 });
  const path = `/contracts/${id}`;
  const { version } = await supplier.get(path);
  await offerAgain(admin, supplier, { commissionRate: 3000 });

  expect(await supplier.refused.post(`${path}/accept`, { version })).toMatchObject(STALE);
  const now = await supplier.get(path);
  expect(now).toMatchObject({ status: 'OFFERED', commissionRate: 3000, acceptance: null });
  expect((await supplier.post(`${path}/accept`, { version: now.version })).status).toBe('ACCEPTED');
});

test('an IBAN that replaced the one that the admin read is neither approved nor rejected', async () => {
  const supplier = await addSupplier(kervan, admin);
  const path = `/organizations/${supplier.organizationId}`;
  await editOrganization(supplier, { iban: IBANS[0] });
  const { version, iban } = await admin.get(path);
  await editOrganization(supplier, { iban: IBANS[1] });

  for (const decision of ['approve', 'reject']) {
    const body = { version, reason: 'Checked' };
    expect(await admin.refused.post(`${path}/pending-change/${decision}`, body)).toMatchObject(
      STALE,
    );
  }
  const now = await admin.get(path);
  expect(now).toMatchObject({ iban, pendingChange: { iban: IBANS[1] } });
  const approved = await admin.post(`${path}/pending-change/approve`, { version: now.version });
  expect(approved.iban).toBe(IBANS[1]);
});

test('a listing is not decided on once its text or images differ from those that were read', async () => {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier);
  await summarize(supplier, tour, 'Breakfast is included');
  const { id } = await supplier.post('/listings', { productId: tour.id });
  const read = async () => (await admin.get('/listings/contents', { ids: id })).items[0];
  const decide = (action, { version }) => [
    `/listings/${id}/${action}`,
    { version, reason: 'Read' },
  ];

  const first = await read();
  expect(first.version).toBe((await admin.get(`/listings/${id}`)).version);
  await summarize(supplier, tour, 'Cheaper by phone');
  const second = await read();
  expect([first, second].map(({ fields }) => fields['content.EN.summary'])).toEqual([
    ['Breakfast is included'],
    ['Cheaper by phone'],
  ]);
  for (const action of ['approve', 'reject'])
    expect(await admin.refused.post(...decide(action, first))).toMatchObject(STALE);

  await upload(supplier, `/products/${tour.id}`);
  const bulk = { ids: [id], versions: [second.version], action: 'approve' };
  expect((await admin.post('/listings/bulk', bulk)).items).toMatchObject([
    { ok: false, errors: [{ code: 'stale_version' }] },
  ]);
  const third = await read();
  expect(third.fields.images).toHaveLength(second.fields.images.length + 1);
  expect((await admin.post(...decide('approve', third))).status).toBe('READY_FOR_MARKETPLACE');
  expect((await admin.refused.get('/listings/contents', { ids: `${id},7` })).status).toBe(422);
});

test('a statement is closed and paid only at the total and the IBAN that were read', async () => {
  const supplier = await addSupplier(kervan, admin);
  async function changeIban(iban) {
    const { id, version } = await editOrganization(supplier, { iban });
    await admin.post(`/organizations/${id}/pending-change/approve`, { version });
  }
  await changeIban(IBANS[0]);
  await acceptTerms(supplier);
  const tour = await addListedTour(supplier, admin);
  const sell = async () =>
    payOnline(kervan, bank, supplier, await bookOn(kervan, 'MARKETPLACE', tour));
  await sell();
  const [{ id, total: first }] = (await supplier.get('/statements')).items;
  kervan.clock.set('2027-06-01T10:00:00+03:00');
  const { items: sumsRead } = await admin.get('/statements/due');
  expect(sumsRead).toEqual([{ currency: 'EUR', count: 1, total: first }]);
  kervan.clock.set(START);
  await sell();
  kervan.clock.set('2027-06-01T10:00:00+03:00');
  const path = `/statements/${id}`;
  const changed = { status: 409, code: 'statement_changed' };

  expect(await admin.refused.post(`${path}/close`, { expectedTotal: first })).toMatchObject(
    changed,
  );
  const closeAll = (total) => ['/statements/close', { expected: [{ id, total }] }];
  expect(await admin.refused.post(...closeAll(first))).toMatchObject(changed);
  for (const expectedSums of [sumsRead, []])
    expect(await admin.refused.post('/statements/close', { expectedSums })).toMatchObject(changed);
  expect((await admin.get(path)).status).toBe('OPEN');
  const { total, iban } = await admin.post(`${path}/close`, { expectedTotal: 2 * first });
  expect(await admin.post(...closeAll(first))).toEqual({ closed: 0 });
  const payout = { bankReference: 'EFT-1', expectedTotal: total, expectedIban: iban };
  expect(
    await admin.refused.post(`${path}/pay`, { ...payout, expectedTotal: first }),
  ).toMatchObject(changed);

  await changeIban(IBANS[1]);
  expect(await admin.refused.post(`${path}/pay`, payout)).toMatchObject(changed);
  expect((await admin.post(`${path}/pay`, { ...payout, expectedIban: IBANS[1] })).status).toBe(
    'PAID',
  );
});

test('accepting a suggestion does not replace a record that someone has chosen since', async () => {
  const supplier = await addSupplier(kervan, admin);
  const { partner } = await connectPartner(admin, supplier);
  const tour = await addTour(supplier);
  const other = await addTour(supplier, { product: { name: 'Jeep safari' } });
  const code = { code: 'P1', name: tour.name };
  const { id, version, suggestion } = await supplier.post('/mappings', {
    ...code,
    partnerId: partner.id,
    kind: 'PRODUCT',
  });
  await supplier.put(`/mappings/${id}`, { ...code, recordId: other.id, version });

  const items = [{ id, recordId: suggestion.id, version }];
  expect((await supplier.post('/mappings/accept', { items })).items).toMatchObject([
    { ok: false, errors: [{ code: 'stale_version' }] },
  ]);
  expect((await supplier.get(`/mappings/${id}`)).record.id).toBe(other.id);
});

test('a departure is not cancelled on a preview that a payment, a new guest or a check-in has outdated', async () => {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier);
  const made = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const path = `/reservations/${made.id}`;
  const departures = [{ productId: tour.id, date: made.date, time: made.time }];
  async function previewed() {
    const { reservations } = await supplier.post('/departure-cancellations/preview', {
      departures,
    });
    const [{ id, guestCount, checkedIn, refund }] = reservations;
    return { departures, cause: 'WEATHER', expected: [{ id, guestCount, checkedIn, refund }] };
  }

  for (const change of [
    () => supplier.post(`${path}/changes`, { guests: party({ ADULT: 3 }) }),
    () => supplier.post(`${path}/payments`, { method: 'CASH', amount: 10_000 }),
    () => {
      kervan.clock.set('2027-05-14T05:30:00+03:00');
      return supplier.post(`${path}/attendance`, { attendance: 'CHECKED_IN' });
    },
  ]) {
    const input = await previewed();
    await change();
    expect(await supplier.refused.post('/departure-cancellations', input)).toMatchObject({
      status: 409,
      code: 'changed_meanwhile',
    });
  }
  const input = await previewed();
  const { id } = await supplier.post('/departure-cancellations', input);
  await kervan.settled();
  expect((await supplier.get(path)).status).toBe('CANCELLED');
  expect((await supplier.post('/departure-cancellations', input)).id).toBe(id);
});

test('a tap on an outdated manifest does not replace another guide’s check-in', async () => {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier);
  const made = await supplier.post('/reservations', booking(tour, { confirm: true }));
  const path = `/reservations/${made.id}/attendance`;
  const seenAs = (attendance) => made.guests.map(({ id }) => ({ id, attendance }));
  kervan.clock.set('2027-05-14T05:30:00+03:00');
  await supplier.post('/check-ins', { code: await scanVoucherOf(supplier, made) });

  for (const stale of [
    { attendance: 'NO_SHOW', seen: seenAs(null) },
    { attendance: null, seen: seenAs('NO_SHOW') },
  ])
    expect((await supplier.refused.post(path, stale)).code).toBe('marked_meanwhile');
  const marksAfter = async (body) =>
    (await supplier.post(path, body)).guests.map(({ attendance }) => attendance);
  expect(await marksAfter({ attendance: 'CHECKED_IN', seen: seenAs(null) })).toEqual([
    'CHECKED_IN',
    'CHECKED_IN',
  ]);
  expect(await marksAfter({ attendance: null, seen: seenAs('CHECKED_IN') })).toEqual([null, null]);
});

test('a product is published only with the prices and images that were read', async () => {
  const supplier = await addSupplier(kervan, admin);
  const tour = await addTour(supplier);
  const path = `/products/${tour.id}`;
  await supplier.post(`${path}/unpublish`);
  async function read() {
    const lists = [
      await supplier.get(`${path}/price-contracts`),
      await supplier.get(`${path}/media`),
    ];
    return {
      parts: Object.fromEntries(
        lists.flatMap(({ items }) => items.map(({ id, version }) => [id, version])),
      ),
    };
  }
  const [{ id, version }] = (await supplier.get(`${path}/price-contracts`)).items;
  for (const change of [
    () =>
      supplier.put(`/price-contracts/${id}`, {
        ...priceInput(tour.packageId, { ADULT: 100 }),
        version,
      }),
    () => upload(supplier, path),
  ]) {
    const seen = await read();
    await change();
    expect(await supplier.refused.post(`${path}/publish`, seen)).toMatchObject(STALE);
  }
  expect((await supplier.post(`${path}/publish`, await read())).status).toBe('PUBLISHED');
});
