import { expect, onTestFinished, test } from 'vitest';
import { firstId, formWith } from '../../../../../tests/support/catalogue';
import { START } from '../../../../../tests/support/clock';
import { addDocumentOf, D2, documentForm, withD2 } from '../../../../../tests/support/dealings';
import { addAdmin, addApplicant, addSupplier } from '../../../../../tests/support/people';
import { addTour, trip } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { HOUR } from '../../../../shared/dates';
import { sweepPrivateFiles } from '../private-files/private-files';
import { remindOfExpiry } from './remind-of-expiry';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const supplier = await addSupplier(kervan, admin);

const filesKept = async () =>
  (await kervan.sql('select id from private_files')).map(({ id }) => id);
const isStored = async (id) =>
  (await kervan.services.providers.storage.get(`private/${id}`)) !== null;

test('a document is judged by its content, and comes back as it was, sandboxed', async () => {
  const { id, file } = await addDocumentOf(supplier, {}, '%PDF-1.7 şğ', 'levha.html');
  expect(file).toMatchObject({ name: 'levha.html.pdf', type: 'application/pdf' });
  const { body, headers } = await supplier.send('GET', `/documents/${id}/file`);
  expect(body.toString()).toBe('%PDF-1.7 şğ');
  expect(headers.get('content-security-policy')).toContain('sandbox');
});

test('a wrong file, a large one and a licence without its details are refused, and leave nothing', async () => {
  const before = await filesKept();
  expect((await addDocumentOf(supplier, {}, '<script>')).errors).toMatchObject([
    { path: 'file', code: 'file_type' },
  ]);
  expect((await addDocumentOf(supplier, {}, `%PDF-${'x'.repeat(25 * 1024 * 1024)}`)).code).toBe(
    'document_too_large',
  );
  expect(
    (await addDocumentOf(supplier, { kind: 'TURSAB' })).errors.map(({ path }) => path),
  ).toEqual(['number', 'issueAuthority', 'issueDate']);
  expect(await filesKept()).toEqual(before);
});

test('a rejected document is corrected and sent again; once approved, the organization cannot change it', async () => {
  const applicant = await addApplicant(kervan);
  const { id } = await addDocumentOf(applicant, D2);
  const path = `/documents/${id}`;
  await admin.post(`${path}/reject`, { reason: 'The number differs from the scan.' });
  await applicant.put(path, { ...D2, number: 'D2-7', version: 1 });
  await applicant.post(`${path}/submit`);
  expect((await admin.refused.post(`${path}/approve`, { version: 1 })).code).toBe('stale_version');
  await admin.post(`${path}/approve`, { version: 2 });

  expect(
    (await applicant.get(`/organizations/${applicant.organizationId}`)).licenses,
  ).toMatchObject([{ type: 'TRANSFER_D2', number: 'D2-7' }]);
  expect((await applicant.refused.put(path, { ...D2, version: 2 })).code).toBe('document_approved');
  expect((await applicant.refused.delete(path)).code).toBe('document_approved');
});

test('a deleted document takes its file along, and the sweep takes only what nothing uses', async () => {
  const { id } = await addDocumentOf(supplier);
  const [{ file_id: fileId }] = await kervan.sql('select file_id from documents where id = $1', [
    id,
  ]);
  await supplier.delete(`/documents/${id}`);
  await kervan.settled();
  expect(await isStored(fileId)).toBe(false);

  await supplier.send('POST', `/organizations/${supplier.organizationId}/messages/attachments`, {
    raw: formWith('%PDF-1.7', 'a.pdf'),
  });
  const used = await filesKept();
  await kervan.sql('insert into private_files values ($1, $2)', [fileId, kervan.clock.now()]);
  await kervan.services.providers.storage.put(`private/${fileId}`, Buffer.from('left by a crash'));
  kervan.clock.advance(2 * HOUR);
  await kervan.runJob(sweepPrivateFiles);
  expect([await isStored(fileId), (await filesKept()).sort()]).toEqual([false, used.sort()]);
});

test('B3 and D3 qualify nothing, and the nearest rule above a category counts', async () => {
  const transport = await firstId(admin, '/product-categories', 'Transportation');
  expect(
    (
      await admin.refused.put(`/license-rules/${transport}`, {
        types: ['TRANSFER_D2', 'TRANSFER_D3'],
      })
    ).errors[0].code,
  ).toBe('license_not_commercial');

  const shuttle = await addSupplier(kervan, admin, withD2({ type: 'TRANSFER_B3' }));
  const bicycles = await admin.post('/product-categories', {
    parentId: transport,
    contentLanguage: 'EN',
    content: { EN: { name: 'Bicycles' } },
  });
  const tour = await addTour(shuttle, { product: { categoryId: bicycles.id } });
  const reasons = async () =>
    (await shuttle.post('/quotes', trip(tour))).reasons.map(({ code }) => code);
  expect(await reasons()).toEqual(['license_missing']);

  await admin.put(`/license-rules/${bicycles.id}`, { types: [] });
  expect(await reasons()).toEqual([]);
  await admin.delete(`/license-rules/${bicycles.id}`);
  expect(await reasons()).toEqual(['license_missing']);
});

test('an early renewal keeps the present licence until it begins, and stops the reminders', async () => {
  onTestFinished(() => kervan.clock.set(START));
  const carrier = await addSupplier(kervan, admin, withD2());
  const renewal = await addDocumentOf(carrier, {
    ...D2,
    issueDate: '2027-09-01',
    expirationDate: '2032-08-31',
  });
  await admin.post(`/documents/${renewal.id}/approve`);
  const insurance = await addDocumentOf(carrier, {
    kind: 'INSURANCE',
    number: 'P-9',
    expirationDate: '2027-08-31',
  });
  await admin.post(`/documents/${insurance.id}/approve`);
  expect(
    (await carrier.get(`/organizations/${carrier.organizationId}`)).licenses.map(
      ({ expirationDate }) => expirationDate,
    ),
  ).toEqual(['2027-08-31', '2032-08-31']);

  kervan.clock.set('2027-08-28T09:00:00+03:00');
  await kervan.runJob(remindOfExpiry);
  const { items } = await admin.get('/outbox', { q: `${carrier.email} expires` });
  expect(items.map(({ subject }) => subject)).toEqual([
    'Insurance policy (P-9) expires on 31 Aug 2027',
  ]);
});

test('an older scan does not shorten a licence, and an expired one cannot be approved', async () => {
  const carrier = await addSupplier(kervan, admin, withD2());
  const older = await addDocumentOf(carrier, {
    ...D2,
    issueDate: '2020-01-01',
    expirationDate: '2027-05-01',
  });
  await admin.post(`/documents/${older.id}/approve`);
  expect((await carrier.get(`/organizations/${carrier.organizationId}`)).licenses).toMatchObject([
    { expirationDate: '2027-08-31' },
  ]);

  const expired = await addDocumentOf(carrier, { ...D2, expirationDate: '2027-04-04' });
  expect((await admin.refused.post(`/documents/${expired.id}/approve`)).code).toBe(
    'license_already_expired',
  );
});

const lastDaysOf = async (carrier) =>
  (await carrier.get(`/organizations/${carrier.organizationId}`)).licenses.map(
    ({ expirationDate }) => expirationDate,
  );
const mailsTo = ({ email }, kind) =>
  kervan.sql('select body from outbox where recipient = $1 and kind = $2', [email, kind]);

async function approved(carrier, fields) {
  const { id } = await addDocumentOf(carrier, fields);
  await admin.post(`/documents/${id}/approve`);
  return `/documents/${id}`;
}

test('a verdict is mailed, and a rejected document goes back for review with a new file', async () => {
  const carrier = await addSupplier(kervan, admin);
  const { id } = await addDocumentOf(carrier, D2, '%PDF-1.7 blurred');
  const path = `/documents/${id}`;
  const [{ file_id: oldFile }] = await kervan.sql('select file_id from documents where id = $1', [
    id,
  ]);
  const replace = async (version, content = '%PDF-1.7 sharp') =>
    (await carrier.send('PUT', `${path}/file`, { raw: documentForm({ ...D2, version }, content) }))
      .body;
  await admin.post(`${path}/reject`, { reason: 'The scan is blurred.' });
  expect(await mailsTo(carrier, 'document_rejected')).toMatchObject([
    { body: expect.stringContaining('The scan is blurred.') },
  ]);

  expect((await replace(1, '<script>')).errors).toMatchObject([{ code: 'file_type' }]);
  expect((await replace(7)).code).toBe('stale_version');
  expect(await replace(1)).toMatchObject({
    status: 'PENDING_APPROVAL',
    statusReason: null,
    version: 2,
  });
  expect((await admin.send('GET', `${path}/file`)).body.toString()).toBe('%PDF-1.7 sharp');
  expect((await carrier.get(`${path}/history`)).items.map(({ action }) => action)).toContain(
    'replace_file',
  );
  await kervan.settled();
  expect(await isStored(oldFile)).toBe(false);

  expect((await admin.refused.post(`${path}/approve`, { version: 1 })).code).toBe('stale_version');
  await admin.post(`${path}/approve`, { version: 2 });
  expect(await mailsTo(carrier, 'document_approved')).toHaveLength(1);
  expect((await replace(2)).code).toBe('document_approved');
});

test('an admin puts right a licence that was approved with too late a date', async () => {
  const carrier = await addSupplier(kervan, admin);
  const path = await approved(carrier, { ...D2, expirationDate: '2072-08-31' });
  await admin.put(path, { ...D2, version: 1 });
  expect(await lastDaysOf(carrier)).toEqual(['2027-08-31']);

  await admin.put(path, { ...D2, version: 2 });
  expect(await mailsTo(carrier, 'document_corrected')).toHaveLength(1);

  await admin.put(path, { ...D2, expirationDate: '2026-08-31', version: 3 });
  expect(await lastDaysOf(carrier)).toEqual(['2026-08-31']);
  await admin.put(path, { kind: 'INSURANCE', version: 4 });
  expect(await lastDaysOf(carrier)).toEqual([]);
});

test('a renewal that a wrong date hid counts once the date is corrected', async () => {
  const carrier = await addSupplier(kervan, admin);
  const path = await approved(carrier, { ...D2, expirationDate: '2072-08-31' });
  await approved(carrier, { ...D2, issueDate: '2027-09-01', expirationDate: '2032-08-31' });
  await admin.put(path, { ...D2, version: 1 });
  expect(await lastDaysOf(carrier)).toEqual(['2027-08-31', '2032-08-31']);
});
