import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { lockOrganization } from '../../suppliers/organizations/record';
import { findStatement } from './queries';

const statementChanged = fixedMessage('statement_changed', {
  en: 'The statement’s total or IBAN has changed since it was shown.',
  tr: 'Özetin toplamı veya IBAN’ı, gösterildikten sonra değişti.',
});

/** Every posting to the ledger locks the organization, so this lock waits for postings under way. */
export async function lockStatement(tx: Transaction, id: string): ReturnType<typeof findStatement> {
  await lockOrganization(tx, (await findStatement(tx, id)).row.organizationId);
  return findStatement(tx, id);
}

/** What the admin read before acting. A statement has no version: the ledger and the organization decide it. */
export interface Expected {
  expectedTotal?: number;
  expectedIban?: string | null;
}

export function checkAsExpected(
  { total, organization: { iban } }: Awaited<ReturnType<typeof findStatement>>,
  { expectedTotal = total, expectedIban = iban }: Expected,
): void {
  if (expectedTotal !== total || expectedIban !== iban) throw conflict(statementChanged);
}
