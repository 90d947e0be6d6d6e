import { sql } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { statements } from '../../../schema/ledger';
import type { BooksMonth } from '../ledger/domain-events';

/** Does nothing if the month has a statement already. */
export async function openStatement(
  tx: Transaction,
  { organizationId, currency, month }: BooksMonth,
): Promise<void> {
  // The insert names its columns, because an organization's role may open a statement but may not
  // set any other column.
  await tx.db.execute(sql`insert into ${statements} (organization_id, currency, month)
    values (${organizationId}, ${currency}, ${month}) on conflict do nothing`);
}
