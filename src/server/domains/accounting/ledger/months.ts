import { and, eq, max, ne, type SQL } from 'drizzle-orm';
import { monthAfter } from '../../../../shared/dates';
import type { Transaction } from '../../../platform/context';
import { type LedgerRow, statements } from '../../../schema/ledger';

/** An organization's accounts in one currency. */
export type Books = Pick<LedgerRow, 'organizationId' | 'currency'>;

export function isStatementOf({ organizationId, currency }: Books): SQL | undefined {
  return and(eq(statements.organizationId, organizationId), eq(statements.currency, currency));
}

/** The caller has locked the organization, at least `for key share`, so no month closes meanwhile. */
export async function firstOpenMonth(tx: Transaction, books: Books): Promise<string> {
  const [closed] = await tx.db
    .select({ month: max(statements.month) })
    .from(statements)
    .where(and(isStatementOf(books), ne(statements.status, 'OPEN')));
  return closed?.month ? monthAfter(closed.month) : '';
}
