import { sql } from 'drizzle-orm';
import { DAILY_MAIL } from '../../../../shared/messaging/allowances/rules';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { senderOf, spentToday, takeMail } from './mail';
import { storageOf } from './storage';

/** Bulk e-mails, and bytes of records. */
export interface Spent {
  bulk: number;
  records: number;
}

/** What the actor's organization has used. No allowance limits an admin. */
export async function spentBy(tx: Transaction): Promise<Spent> {
  const organizationId = organizationIdOf(tx);
  if (!organizationId) return { bulk: 0, records: 0 };
  return {
    bulk: (await spentToday(tx, organizationId)).bulk ?? 0,
    records: (await storageOf(tx, organizationId))?.records.used ?? 0,
  };
}

/** Raises what is used to `wanted`, or as near as the limit allows. It is for a preview, which rolls it back. */
export async function spendUpTo(tx: Transaction, wanted: Spent): Promise<void> {
  const organizationId = organizationIdOf(tx);
  if (!organizationId) return;
  const spent = await spentBy(tx);
  if (wanted.bulk > spent.bulk) {
    const sender = await senderOf(tx, organizationId);
    const most = Math.min(wanted.bulk, DAILY_MAIL.bulk[sender.standing] ?? Infinity);
    await takeMail(tx, sender, 'bulk', Math.max(0, most - spent.bulk));
  }
  if (wanted.records > spent.records)
    await tx.db.execute(
      sql`select use_storage(${organizationId}, ${wanted.records - spent.records}, 0, false)`,
    );
}
