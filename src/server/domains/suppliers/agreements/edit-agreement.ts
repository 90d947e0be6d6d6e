import { eq } from 'drizzle-orm';
import type {
  AgreementFields,
  AgreementInput,
  Terms,
} from '../../../../shared/suppliers/agreements/schemas';
import { agreementStates } from '../../../../shared/suppliers/agreements/states';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type HistorySubject, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, conflict, found } from '../../../platform/refusal';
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

function snapshot({ startDate, endDate, terms }: AgreementRow): Snapshot {
  return { startDate, endDate, ...terms };
}

/** What the platform drafts is its own business, so it stays out of the organization's history. */
function aboutDraft(row: AgreementRow): HistorySubject {
  return { ...aboutAgreement(row), organizationId: null };
}

export async function draftAgreement(
  tx: Transaction,
  organizationId: string,
  input: AgreementFields,
  basis?: Terms,
): Promise<string> {
  await lockOrganization(tx, organizationId);
  const [latest] = await listAgreements(tx, organizationId);
  const row = found(
    await tx.db
      .insert(agreements)
      .values({
        ...created(tx),
        organizationId,
        number: (latest?.number ?? 0) + 1,
        startDate: input.startDate,
        endDate: input.endDate,
        terms: await termsFrom(tx, input, basis),
        status: agreementStates.initial,
      })
      .returning(),
  );
  await recordHistory(tx, aboutDraft(row), { action: 'create', after: snapshot(row) });
  return row.id;
}

async function lockDraft(tx: Transaction, id: string): Promise<AgreementRow> {
  const row = await lockAgreement(tx, id);
  if (row.status !== 'DRAFT') throw conflict(notADraft);
  return row;
}

export async function updateAgreement(
  tx: Transaction,
  id: string,
  input: AgreementInput,
): Promise<void> {
  const row = await lockDraft(tx, id);
  checkVersion(row, input);
  const changes = {
    startDate: input.startDate,
    endDate: input.endDate,
    terms: await termsFrom(tx, input, row.terms),
    ...edited(tx, row),
  };
  await tx.db.update(agreements).set(changes).where(eq(agreements.id, id));
  await recordHistory(tx, aboutDraft(row), {
    action: 'update',
    before: snapshot(row),
    after: snapshot({ ...row, ...changes }),
  });
}

export async function deleteAgreement(tx: Transaction, id: string): Promise<void> {
  const row = await lockDraft(tx, id);
  await tx.db.delete(agreements).where(eq(agreements.id, id));
  await recordHistory(tx, aboutDraft(row), { action: 'delete', before: snapshot(row) });
}

/** Unless an admin has already written terms for this organization. */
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
