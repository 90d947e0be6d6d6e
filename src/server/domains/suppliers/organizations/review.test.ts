import { expect, test } from 'vitest';
import { tokenSentTo } from '../../../../../tests/support/accounts';
import { PASSWORD } from '../../../../../tests/support/kervan';
import {
  addAdmin,
  addApplicant,
  addSupplier,
  registration,
} from '../../../../../tests/support/people';
import { addDraft, addTour, booking } from '../../../../../tests/support/tours';
import { useKervan } from '../../../../../tests/support/use-kervan';
import { DAY, MINUTE } from '../../../../shared/dates';

const kervan = await useKervan();
const admin = await addAdmin(kervan);

const pathOf = ({ organizationId }) => `/organizations/${organizationId}`;
const actionsOf = async (client, path) => (await client.get(path)).actions.map(({ name }) => name);

async function edited(client, changes) {
  const { name, manager, registrant, version } = await client.get(pathOf(client));
  return { ...registration().company, name, manager, registrant, version, ...changes };
}

test('a reply lists the actions that are open to its reader', async () => {
  const applicant = await addApplicant(kervan);
  expect(await actionsOf(admin, pathOf(applicant))).toEqual(['approve', 'reject']);
  expect(await actionsOf(applicant, pathOf(applicant))).toEqual([]);
});

test('a rejection needs a reason, and an action out of turn is refused', async () => {
  const path = pathOf(await addApplicant(kervan));
  expect((await admin.refused.post(`${path}/reject`, { reason: ' ' })).errors).toMatchObject([
    { path: 'reason' },
  ]);
  await admin.post(`${path}/approve`);
  expect((await admin.refused.post(`${path}/reject`, { reason: 'Late' })).code).toBe(
    'action_not_available',
  );
});

test('the status is not a field that can be edited', async () => {
  const applicant = await addApplicant(kervan);
  const { errors } = await applicant.refused.put(
    pathOf(applicant),
    await edited(applicant, { status: 'APPROVED' }),
  );
  expect(errors).toMatchObject([{ code: 'unknown_field', path: 'status' }]);
});

test('details that changed while the admin was reading them are not approved', async () => {
  const applicant = await addApplicant(kervan);
  const { version } = await admin.get(pathOf(applicant));
  await applicant.put(pathOf(applicant), await edited(applicant, { taxNumber: '999999' }));
  expect((await admin.refused.post(`${pathOf(applicant)}/approve`, { version })).code).toBe(
    'stale_version',
  );
});

test('a stale edit gets 409, and history has who changed what', async () => {
  const applicant = await addApplicant(kervan);
  const input = await edited(applicant, { city: 'Van' });
  await applicant.put(pathOf(applicant), input);
  expect(await applicant.refused.put(pathOf(applicant), { ...input, city: 'Muş' })).toMatchObject({
    status: 409,
    code: 'stale_version',
  });

  expect((await admin.get(`${pathOf(applicant)}/history`)).items).toMatchObject([
    {
      action: 'update',
      actorName: 'Deniz Kaya',
      changes: [{ field: 'city', before: 'Nevşehir', after: 'Van' }],
    },
    { action: 'submit' },
    { action: 'create' },
  ]);
});

test('after approval, only an admin changes what was checked', async () => {
  const supplier = await addSupplier(kervan, admin);
  const input = await edited(supplier, { companyType: 'PERSONAL', taxNumber: '2222222228' });
  expect((await supplier.refused.put(pathOf(supplier), input)).errors).toMatchObject([
    { path: 'companyType' },
  ]);
  expect(await admin.put(pathOf(supplier), input)).toMatchObject({
    companyType: 'PERSONAL',
    taxNumber: '2222222228',
    pendingChange: null,
  });
});

test('after approval, a new legal title, tax number or IBAN counts only once an admin has approved it', async () => {
  const supplier = await addSupplier(kervan, admin);
  const path = pathOf(supplier);
  const ask = async (fields, client = supplier) => client.put(path, await edited(supplier, fields));
  const iban = 'TR330006100519786457841326';
  expect(
    (await ask({ iban: 'TR330006100519786457841327' }, supplier.refused)).errors,
  ).toMatchObject([{ path: 'iban', code: 'invalid_iban' }]);

  const seen = await ask({ iban: 'tr33 0006 1005 1978 6457 8413 26', city: 'Van' });
  expect(seen).toMatchObject({ iban: null, city: 'Van', pendingChange: { iban } });
  const { version, pendingChange } = await ask({ taxNumber: '2222222228' });
  expect(pendingChange).toEqual({ iban, taxNumber: '2222222228' });
  expect((await admin.get('/organizations', { changePending: true })).total).toBe(1);
  expect(
    (await admin.refused.post(`${path}/pending-change/approve`, { version: seen.version })).code,
  ).toBe('stale_version');
  expect(await admin.post(`${path}/pending-change/approve`, { version })).toMatchObject({
    iban,
    taxNumber: '2222222228',
    pendingChange: null,
  });

  const again = await ask({ iban, legalTitle: 'Başka A.Ş.', taxNumber: '2222222228' });
  const reject = (client, reason?) =>
    client.post(`${path}/pending-change/reject`, { version: again.version, reason });
  expect((await reject(admin.refused)).errors).toMatchObject([{ path: 'reason' }]);
  expect(await reject(admin, 'No gazette')).toMatchObject({
    legalTitle: null,
    pendingChange: null,
  });
  expect((await supplier.get(`${path}/messages`)).items[0].data).toEqual({
    event: 'reject_change',
    text: 'No gazette',
  });
});

test('an admin drafts an organization, and its invited manager submits it', async () => {
  const { company, manager } = registration();
  const { id, status } = await admin.post('/organizations', { ...company, manager });
  expect(status).toBe('DRAFT');
  expect(
    (await admin.refused.post('/organizations', { ...company, manager })).errors,
  ).toMatchObject([{ path: 'manager.email' }]);

  await kervan.anonymous.post('/auth/reset-password', {
    token: await tokenSentTo(kervan, manager.email),
    password: PASSWORD,
  });
  expect((await kervan.as(manager.email).post(`/organizations/${id}/submit`)).status).toBe(
    'PENDING_APPROVAL',
  );
});

test('a bad or shared tax number and an expired licence warn the reviewer alone, and block nothing', async () => {
  const license = {
    type: 'TURSAB',
    number: 'A-1',
    issueAuthority: 'TÜRSAB',
    issueDate: '2020-01-01',
    expirationDate: '2027-04-04',
  };
  await addApplicant(kervan, { taxNumber: '1234567891' });
  const applicant = await addApplicant(kervan, { taxNumber: '1234567891', licenses: [license] });

  expect((await admin.get(pathOf(applicant))).warnings.map(({ code }) => code)).toEqual([
    'tax_number_check_digit',
    'tax_number_shared',
    'license_expired',
  ]);
  expect((await applicant.get(pathOf(applicant))).warnings).toEqual([]);
  expect((await admin.post(`${pathOf(applicant)}/approve`)).status).toBe('APPROVED');
});

test('an organization prepares drafts before approval, and sells nothing until then or under a ban', async () => {
  const applicant = await addApplicant(kervan);
  const draft = await addDraft(applicant);
  expect((await applicant.refused.post(`/products/${draft.id}/publish`)).errors[0].code).toBe(
    'organization_not_approved',
  );

  await admin.post(`${pathOf(applicant)}/approve`);
  const tour = await addTour(applicant);
  await admin.post(`${pathOf(applicant)}/ban`, { reason: 'Unpaid refunds' });
  expect((await applicant.refused.post('/reservations', booking(tour))).code).toBe(
    'organization_not_approved',
  );
  await admin.post(`${pathOf(applicant)}/lift`);
  expect((await applicant.post('/reservations', booking(tour))).status).toBe('CREATED');
});

test('a review is overdue after 7 days, and nothing is approved by default', async () => {
  const path = pathOf(await addApplicant(kervan, { name: 'Waiting Tours' }));
  const overdue = async () =>
    (await admin.get('/organizations', { overdue: 'true', q: 'waiting' })).total;
  kervan.clock.advance(7 * DAY);
  expect(await overdue()).toBe(0);
  kervan.clock.advance(MINUTE);
  expect(await overdue()).toBe(1);
  expect(await admin.get(path)).toMatchObject({ status: 'PENDING_APPROVAL', overdue: true });
});
