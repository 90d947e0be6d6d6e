import { contractsOf, TERMS } from './dealings';
import { editSection } from './desk';

/** Changes that one person makes while another is reading. */

/** Withdraws the organization's offered contract, changes it and offers it again. */
export async function offerAgain(admin, supplier, terms) {
  const [{ id, version, startDate }] = await contractsOf(admin, supplier);
  await admin.post(`/contracts/${id}/withdraw`);
  await admin.put(`/contracts/${id}`, { ...TERMS, startDate, ...terms, version });
  return admin.post(`/contracts/${id}/offer`);
}

export async function editOrganization(supplier, changes) {
  const path = `/organizations/${supplier.organizationId}`;
  const stored = await supplier.get(path);
  const kept = [
    'name',
    'country',
    'city',
    'organizationType',
    'companyType',
    'taxOffice',
    'taxNumber',
    'iban',
    'licenses',
    'manager',
    'registrant',
    'version',
  ];
  const fields = Object.fromEntries(kept.map((name) => [name, stored[name]]));
  return supplier.put(path, { ...fields, ...changes });
}

export function summarize(supplier, tour, summary) {
  return editSection(supplier, tour, 'content', {
    contentLanguage: 'EN',
    content: { EN: { summary } },
  });
}

export const IBANS = ['TR330006100519786457841326', 'TR320010009999901234567890'];
