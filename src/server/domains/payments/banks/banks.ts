import { and, eq, sql } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { pleaseSelect } from '../../../../shared/field-messages';
import {
  bankFields,
  type BankFields,
  type Bank,
  type BankQuery,
} from '../../../../shared/payments/banks/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  fieldsIn,
  lockRow,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import { alphabetical, filter, listPage, matching } from '../../../platform/lists';
import {
  conflictAt,
  onConstraint,
  refuseIfUsed,
  found,
  invalidAt,
} from '../../../platform/refusal';
import { findUses } from '../../../platform/uses';
import { banks } from '../../../schema/cards';

const codeTaken = fixedMessage('code_taken', {
  en: 'Another bank in this country has this code.',
  tr: 'Bu ülkede bu kodu başka bir banka kullanıyor.',
});
const refuseTakenCode = onConstraint('banks_code_taken', () => conflictAt('code', codeTaken));

const bankKind: RecordKind<typeof banks> = {
  table: banks,
  lock: (tx, id) => lockRow(tx, banks, id),
  about: ({ id, name }) => ({ subject: 'Bank', id, name, organizationId: null }),
  snapshot: (_tx, row) => fieldsIn(bankFields, row),
  constraints: [refuseTakenCode],
};

export function listBanks(tx: Transaction, query: BankQuery): Promise<Page<Bank>> {
  const searched = sql`fold(concat_ws(' ', ${banks.name}, ${banks.code}, ${banks.swift}, ${banks.programme}))`;
  const rows = tx.db
    .select()
    .from(banks)
    .where(and(matching(searched, query.q), filter(banks.active, query.active)));
  return listPage(tx, rows, {
    query,
    sorts: {
      name: alphabetical(banks.name),
      code: banks.code,
      programme: alphabetical(banks.programme),
    },
    id: banks.id,
    nullsLast: true,
  });
}

export async function getBank(tx: Transaction, id: string): Promise<Bank> {
  return found(await tx.db.select().from(banks).where(eq(banks.id, id)));
}

/** The name of the bank that a form has chosen, or null if it has chosen none. */
export async function chosenBank(tx: Transaction, id: string | null): Promise<string | null> {
  if (!id) return null;
  const [row] = await tx.db.select({ name: banks.name }).from(banks).where(eq(banks.id, id));
  if (!row) throw invalidAt('bankId', pleaseSelect);
  return row.name;
}

export async function createBank(tx: Transaction, input: BankFields): Promise<string> {
  return (await createRecord(tx, bankKind, input)).id;
}

export async function updateBank(
  tx: Transaction,
  id: string,
  input: BankFields & { version: number },
): Promise<void> {
  await updateRecord(tx, bankKind, id, input, () => input);
}

export async function deleteBank(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, bankKind, id, async () => {
    refuseIfUsed(await findUses(tx, 'Bank', id));
  });
}
