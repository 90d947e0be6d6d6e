import { sql } from 'drizzle-orm';
import { DAILY_MAIL } from '../../../../shared/messaging/allowances/rules';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { senderOf, spentToday, takeMail } from './mail';
import { storageOf } from './storage';

/** The bulk e-mails and the bytes of records that a preview's rolled-back work would have used. */
export interface Spent {
  bulk: number;
  records: number;
}

export function nothingSpent(): Spent {
  return { bulk: 0, records: 0 };
}

async function spentBy(tx: Transaction, organizationId: string): Promise<Spent> {
  return {
    bulk: (await spentToday(tx, organizationId)).bulk ?? 0,
    records: (await storageOf(tx, organizationId))?.records.used ?? 0,
  };
}

/**
 * Runs one step of a preview as if the earlier steps had been kept, and adds what it took to
 * `spent`. The caller rolls all of it back.
 */
export async function asIfSpent<Result>(
  tx: Transaction,
  spent: Spent,
  work: () => Promise<Result>,
): Promise<Result> {
  const organizationId = organizationIdOf(tx);
  if (!organizationId) return work();
  const before = await spentBy(tx, organizationId);
  if (spent.bulk > 0) {
    const sender = await senderOf(tx, organizationId);
    const left = (DAILY_MAIL.bulk[sender.standing] ?? Infinity) - before.bulk;
    await takeMail(tx, sender, 'bulk', Math.max(0, Math.min(spent.bulk, left)));
  }
  if (spent.records > 0)
    await tx.db.execute(sql`select use_storage(${organizationId}, ${spent.records}, 0, false)`);

  const result = await work();
  const after = await spentBy(tx, organizationId);
  spent.bulk = after.bulk - before.bulk;
  spent.records = after.records - before.records;
  return result;
}
