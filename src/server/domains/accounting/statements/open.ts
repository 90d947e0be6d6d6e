import { sql } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { statements } from '../../../schema/ledger';
import type { BooksMonth } from '../ledger/domain-events';

/** Does nothing if the month has a statement already. */
export async function openStatement(
  tx: Transaction,
  { organizationId, currency, month }: BooksMonth,
): Promise<void> {
  // Named columns only: an organization may open a statement, and set nothing else in it.
  await tx.db.execute(sql`insert into ${statements} (organization_id, currency, month)
    values (${organizationId}, ${currency}, ${month}) on conflict do nothing`);
}
