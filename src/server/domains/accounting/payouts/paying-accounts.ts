import { eq } from 'drizzle-orm';
import {
  type PayingAccountFields,
  payingAccountFields,
} from '../../../../shared/accounting/payouts/schemas';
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
import { conflictAt, found, onConstraint } from '../../../platform/refusal';
import { payingAccounts } from '../../../schema/payouts';

/** A run keeps its own copy of its account, so editing or deleting one changes no run. */

type Row = typeof payingAccounts.$inferSelect;

const currencyTaken = fixedMessage('currency_taken', {
  en: 'This currency has a paying account already.',
  tr: 'Bu para biriminin bir ödeme hesabı zaten var.',
});

const kind: RecordKind<typeof payingAccounts> = {
  table: payingAccounts,
  lock: (tx, id) => lockRow(tx, payingAccounts, id),
  about: ({ id, currency }) => ({
    subject: 'PayingAccount',
    id,
    name: currency,
    organizationId: null,
  }),
  snapshot: (_tx, row) => fieldsIn(payingAccountFields, row),
  constraints: [
    onConstraint('paying_accounts_currency_key', () => conflictAt('currency', currencyTaken)),
  ],
};

export function listPayingAccounts({ db }: Transaction): Promise<Row[]> {
  return db.select().from(payingAccounts).orderBy(payingAccounts.currency);
}

export async function getPayingAccount({ db }: Transaction, id: string): Promise<Row> {
  return found(await db.select().from(payingAccounts).where(eq(payingAccounts.id, id)));
}

export async function createPayingAccount(
  tx: Transaction,
  fields: PayingAccountFields,
): Promise<string> {
  return (await createRecord(tx, kind, fields)).id;
}

export async function updatePayingAccount(
  tx: Transaction,
  id: string,
  input: PayingAccountFields & { version: number },
): Promise<void> {
  await updateRecord(tx, kind, id, input, () => input);
}

export function deletePayingAccount(tx: Transaction, id: string): Promise<void> {
  return deleteRecord(tx, kind, id);
}
