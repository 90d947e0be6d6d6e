import { and, sql, type SQL } from 'drizzle-orm';
import type { Discounts } from '../../../../shared/accounting/ledger/discounts';
import type { Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { ledgerLines } from '../../../schema/ledger';

export const NO_DISCOUNTS: Discounts = { supplier: 0, platform: 0 };

const sumIn = (account: SQL): SQL<number> =>
  sql`coalesce(sum(${ledgerLines.amount}) filter (where ${ledgerLines.account} = ${account}), 0)`.mapWith(
    Number,
  );

export const supplierCodes = sumIn(sql`'SUPPLIER_CODES'`);
export const platformCodes = sumIn(sql`'PLATFORM_CODES'`);

/** What promo codes took off among some ledger lines, for each currency in which they did. */
export function discountsAmong(
  tx: Transaction,
  lines: SQL | undefined,
): Promise<(Discounts & { currency: Currency })[]> {
  const { account, currency } = ledgerLines;
  return tx.db
    .select({ currency, supplier: supplierCodes, platform: platformCodes })
    .from(ledgerLines)
    .where(and(sql`${account} in ('SUPPLIER_CODES', 'PLATFORM_CODES')`, lines))
    .groupBy(currency);
}
