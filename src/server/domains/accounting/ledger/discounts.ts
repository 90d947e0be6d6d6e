import { and, sql, type SQL } from 'drizzle-orm';
import type { Discounts } from '../../../../shared/accounting/ledger/discounts';
import type { Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { ledgerLines } from '../../../schema/ledger';

export const NO_DISCOUNTS: Discounts = { supplier: 0, platform: 0 };

/** What promo codes took off among some ledger lines, for each currency in which they did. */
export function discountsAmong(
  tx: Transaction,
  lines: SQL | undefined,
): Promise<(Discounts & { currency: Currency })[]> {
  const { account, amount, currency } = ledgerLines;
  const sumIn = (name: SQL): SQL<number> =>
    sql`coalesce(sum(${amount}) filter (where ${account} = ${name}), 0)`.mapWith(Number);
  return tx.db
    .select({
      currency,
      supplier: sumIn(sql`'SUPPLIER_CODES'`),
      platform: sumIn(sql`'PLATFORM_CODES'`),
    })
    .from(ledgerLines)
    .where(and(sql`${account} in ('SUPPLIER_CODES', 'PLATFORM_CODES')`, lines))
    .groupBy(currency);
}
