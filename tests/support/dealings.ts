import { extractText } from 'unpdf';
import { formWith } from './catalogue';

export const TERMS = {
  commissionRate: 1500,
  serviceFeeRate: 400,
  serviceFeeShare: 'SHARED',
  paymentProvider: 'RAPP_VPOS',
};

export const D2 = {
  kind: 'TRANSFER_D2',
  number: 'D2-1',
  issueAuthority: 'Ulaştırma Bakanlığı',
  issueDate: '2022-09-01',
  expirationDate: '2027-08-31',
};

export function contractsOf(client, { organizationId }) {
  return client.get(`/organizations/${organizationId}/contracts`).then(({ items }) => items);
}

/** Accepts what is on offer: after an approval, the standard terms. */
export async function acceptTerms(supplier) {
  const { id } = (await contractsOf(supplier, supplier)).find(({ status }) => status === 'OFFERED');
  return supplier.post(`/contracts/${id}/accept`);
}

export function documentForm(fields = {}, content = '%PDF-1.7', name = 'belge.pdf') {
  const form = formWith(content, name);
  for (const [key, value] of Object.entries({ kind: 'TAX_CERTIFICATE', ...fields }))
    form.set(key, value);
  return form;
}

export async function addDocumentOf(supplier, fields?, content?, name?) {
  const { body } = await supplier.send(
    'POST',
    `/organizations/${supplier.organizationId}/documents`,
    { raw: documentForm(fields, content, name) },
  );
  return body;
}

/** Company details for a registration that has a D2 licence. */
export function withD2(changes = {}) {
  const { kind: type, ...license } = D2;
  return { licenses: [{ type, ...license, ...changes }] };
}

export async function textOfPdf(bytes) {
  const { text } = await extractText(new Uint8Array(bytes), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

/** A contract with the journeys' terms, changed by `terms`, that counts from today. */
export async function agreeOn(admin, supplier, terms = {}, startDate = '2027-04-05') {
  for (const { id, status } of await contractsOf(admin, supplier))
    if (status === 'OFFERED') await admin.post(`/contracts/${id}/withdraw`);
  const { id } = await admin.post(`/organizations/${supplier.organizationId}/contracts`, {
    ...TERMS,
    startDate,
    ...terms,
  });
  await admin.post(`/contracts/${id}/offer`);
  return acceptTerms(supplier);
}
