import { expect, test } from 'vitest';
import { addAdmin, addStaff, addSupplier } from '../../../../../tests/support/people';
import { useKervan } from '../../../../../tests/support/use-kervan';

const kervan = await useKervan();
const admin = await addAdmin(kervan);
const IBAN = 'TR330006100519786457841326';

async function ask(supplier, changes) {
  const path = `/organizations/${supplier.organizationId}`;
  const {
    name,
    country,
    city,
    organizationType,
    companyType,
    taxOffice,
    taxNumber,
    manager,
    registrant,
    version,
  } = await supplier.get(path);
  await supplier.put(path, {
    name,
    country,
    city,
    organizationType,
    companyType,
    taxOffice,
    taxNumber,
    manager,
    registrant,
    version,
    ...changes,
  });
  return path;
}

test('the reviewer is warned of the values that wait, the managers are mailed, and other staff see none of it', async () => {
  await ask(await addSupplier(kervan, admin, { taxNumber: '4540536921' }), { iban: IBAN });
  const supplier = await addSupplier(kervan, admin);
  const path = await ask(supplier, { taxNumber: '4540536921', iban: IBAN });
  const { warnings, version } = await admin.get(path);
  expect(warnings.map(({ code }) => code)).toEqual([
    'tax_number_check_digit',
    'tax_number_shared',
    'iban_shared',
  ]);

  const guide = await addStaff(kervan, supplier, 'GUIDE');
  expect(JSON.stringify([await guide.get(path), await guide.get('/organizations')])).not.toContain(
    IBAN,
  );
  await admin.post(`${path}/pending-change/approve`, { version });
  expect(await guide.get(path)).toMatchObject({ iban: null, saasPackageType: null });
  expect(
    (await admin.get('/outbox', { q: `${supplier.email} bank` })).items
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['organization_change_approved', 'organization_change_requested']);
});

test('the managers are mailed why a change was rejected', async () => {
  const supplier = await addSupplier(kervan, admin);
  const path = await ask(supplier, { legalTitle: 'Peri Turizm A.Ş.' });
  const { version } = await admin.get(path);
  await admin.post(`${path}/pending-change/reject`, {
    version,
    reason: 'Send the registry record.',
  });
  const { items } = await admin.get('/outbox', { q: supplier.email });
  expect(items.find(({ kind }) => kind === 'organization_change_rejected').body).toContain(
    'Send the registry record.',
  );
});
