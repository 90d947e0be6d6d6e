import { and, eq, max, ne, sql, type SQL } from 'drizzle-orm';
import { monthAfter } from '../../../../shared/dates';
import type { Transaction } from '../../../platform/context';
import { type LedgerRow, statements } from '../../../schema/ledger';

/** An organization's accounts in one currency. */
export type Books = Pick<LedgerRow, 'organizationId' | 'currency'>;

export function isStatementOf({ organizationId, currency }: Books): SQL | undefined {
  return and(eq(statements.organizationId, organizationId), eq(statements.currency, currency));
}

/** The caller has locked the organization, if only `for key share`: closing waits for that. */
export async function firstOpenMonth(tx: Transaction, books: Books): Promise<string> {
  const [closed] = await tx.db
    .select({ month: max(statements.month) })
    .from(statements)
    .where(and(isStatementOf(books), ne(statements.status, 'OPEN')));
  return closed?.month ? monthAfter(closed.month) : '';
}

export async function openStatement(
  tx: Transaction,
  { organizationId, currency }: Books,
  month: string,
): Promise<void> {
  // Named columns only: an organization may open a statement, and set nothing else in it.
  await tx.db.execute(sql`insert into ${statements} (organization_id, currency, month)
    values (${organizationId}, ${currency}, ${month}) on conflict do nothing`);
}
