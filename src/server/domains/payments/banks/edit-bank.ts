import { eq } from 'drizzle-orm';
import type { BankFields } from '../../../../shared/payments/banks/schemas';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { type HistorySubject, recordHistory, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import {
  checkVersion,
  conflictAt,
  found,
  onConstraint,
  refuseIfUsed,
} from '../../../platform/refusal';
import { findUses } from '../../../platform/uses';
import { type BankRow, banks } from '../../../schema/cards';

const codeTaken = fixedMessage('code_taken', {
  en: 'Another bank in this country has this code.',
  tr: 'Bu ülkede bu kodu başka bir banka kullanıyor.',
});
const refuseTakenCode = onConstraint('banks_code_taken', () => conflictAt('code', codeTaken));

function aboutBank({ id, name }: BankRow): HistorySubject {
  return { subject: 'Bank', id, name, organizationId: null };
}

function snapshot({ name, code, swift, country, programme, active }: BankRow): Snapshot {
  return { name, code, swift, country, programme, active };
}

async function lockBank(tx: Transaction, id: string): Promise<BankRow> {
  return found(await tx.db.select().from(banks).where(eq(banks.id, id)).for('update'));
}

export async function createBank(tx: Transaction, input: BankFields): Promise<string> {
  const row = found(
    await tx.db
      .insert(banks)
      .values({ ...input, ...created(tx) })
      .returning()
      .catch(refuseTakenCode),
  );
  await recordHistory(tx, aboutBank(row), { action: 'create', after: snapshot(row) });
  return row.id;
}

export async function updateBank(
  tx: Transaction,
  id: string,
  input: BankFields & { version: number },
): Promise<void> {
  const before = await lockBank(tx, id);
  checkVersion(before, input);
  const row = found(
    await tx.db
      .update(banks)
      .set({ ...input, ...edited(tx, before) })
      .where(eq(banks.id, id))
      .returning()
      .catch(refuseTakenCode),
  );
  await recordHistory(tx, aboutBank(row), {
    action: 'update',
    before: snapshot(before),
    after: snapshot(row),
  });
}

export async function deleteBank(tx: Transaction, id: string): Promise<void> {
  const row = await lockBank(tx, id);
  refuseIfUsed(await findUses(tx, 'Bank', id));
  await tx.db.delete(banks).where(eq(banks.id, id));
  await recordHistory(tx, aboutBank(row), { action: 'delete', before: snapshot(row) });
}
