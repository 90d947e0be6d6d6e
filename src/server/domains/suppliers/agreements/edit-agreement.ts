import type {
  AgreementFields,
  AgreementInput,
  Terms,
} from '../../../../shared/suppliers/agreements/schemas';
import { agreementStates } from '../../../../shared/suppliers/agreements/states';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { HistorySubject, Snapshot } from '../../../platform/history';
import { conflict } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import { todayOf } from '../../../platform/today';
import { agreements, type AgreementRow } from '../../../schema/agreements';
import { lockOrganization } from '../organizations/record';
import { agreementMachine } from './machine';
import { aboutAgreement, listAgreements, lockAgreement } from './queries';
import { getStandardTerms, termsFrom } from './terms';

const notADraft = fixedMessage('contract_not_a_draft', {
  en: 'Only a draft can be changed. Withdraw an offer first; an accepted contract is succeeded by a new one.',
  tr: 'Yalnızca taslak değiştirilebilir. Teklifi önce geri çekin; kabul edilen sözleşmenin yerine ise yenisi yapılır.',
});

function snapshot(_tx: Transaction, { startDate, endDate, terms }: AgreementRow): Snapshot {
  return { startDate, endDate, ...terms };
}

/** Only admins see drafts, so changes to a draft stay out of the organization's history. */
function aboutDraft(row: AgreementRow): HistorySubject {
  return { ...aboutAgreement(row), organizationId: null };
}

async function lockDraft(tx: Transaction, id: string): Promise<AgreementRow> {
  const row = await lockAgreement(tx, id);
  if (row.status !== 'DRAFT') throw conflict(notADraft);
  return row;
}

const draftKind: RecordKind<typeof agreements> = {
  table: agreements,
  lock: lockDraft,
  about: aboutDraft,
  snapshot,
};

export async function draftAgreement(
  tx: Transaction,
  organizationId: string,
  input: AgreementFields,
  basis?: Terms,
): Promise<string> {
  await lockOrganization(tx, organizationId);
  const [latest] = await listAgreements(tx, organizationId);
  const row = await createRecord(tx, draftKind, {
    organizationId,
    number: (latest?.number ?? 0) + 1,
    startDate: input.startDate,
    endDate: input.endDate,
    terms: await termsFrom(tx, input, basis),
    status: agreementStates.initial,
  });
  return row.id;
}

export async function updateAgreement(
  tx: Transaction,
  id: string,
  input: AgreementInput,
): Promise<void> {
  await updateRecord(tx, draftKind, id, input, async (row) => ({
    startDate: input.startDate,
    endDate: input.endDate,
    terms: await termsFrom(tx, input, row.terms),
  }));
}

export async function deleteAgreement(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, draftKind, id);
}

/** Does nothing if the organization has an agreement already, other than a declined one. */
export async function offerStandardTerms(tx: Transaction, organizationId: string): Promise<void> {
  const written = await listAgreements(tx, organizationId);
  if (written.some(({ status }) => status !== 'DECLINED')) return;
  const terms = await getStandardTerms(tx);
  const id = await draftAgreement(
    tx,
    organizationId,
    { ...terms, startDate: todayOf(tx), endDate: null },
    terms,
  );
  await runAction(tx, agreementMachine, id, 'offer');
}
