import { and, gte, lt, sql, type SQL } from 'drizzle-orm';
import { addDays, instantAt } from '../../../../shared/dates';
import type { Currency } from '../../../../shared/money';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { ledgerLines } from '../../../schema/ledger';
import { IS_GOODS } from '../../../schema/ledger-goods';

/**
 * Sales as the ledger has them: on the day on which they were made, changed or taken back. The
 * stored totals follow these rules too. If a rule changes for lines that exist already, empty
 * `dashboard_state` in a migration, and the totals are made again.
 */

export const IS_SALE_LINE = sql`(${ledgerLines.event} in ('SALE', 'PLAN') and ${ledgerLines.account} <> 'SUPPLIER_EARNINGS')`;

export const netSales =
  sql`coalesce(sum(${ledgerLines.amount}) filter (where ${IS_GOODS}), 0)`.mapWith(Number);
export const revenue =
  sql`coalesce(-sum(${ledgerLines.amount}) filter (where ${ledgerLines.account} in ('COMMISSION', 'FEE', 'PLANS', 'PLATFORM_CODES')), 0)`.mapWith(
    Number,
  );

export function isSaleIn(tx: Transaction, { from, to }: Days): SQL | undefined {
  const startOf = (date: string): Date => instantAt(date, '00:00', tx.settings.timeZone);
  return and(
    owned(tx, ledgerLines.organizationId),
    IS_SALE_LINE,
    // A charge for a SaaS package is the platform's revenue, and does not count as a supplier's
    // sale.
    organizationIdOf(tx) ? sql`${ledgerLines.event} = 'SALE'` : undefined,
    gte(ledgerLines.at, startOf(from)),
    lt(ledgerLines.at, startOf(addDays(to, 1))),
  );
}

export interface DaySales {
  currency: Currency;
  day: string;
  netSales: number;
  revenue: number;
  supplierCodes: number;
  platformCodes: number;
}

/** How many places each ranking has. */
export const TOP = 8;

/** A place in one of the rankings by net sales. */
export interface Share {
  currency: Currency;
  part: 'channel' | 'product' | 'organization' | 'destination' | 'agent';
  id: string;
  name: string;
  amount: number;
}

/**
 * What the dashboard's sales figures are made from. `daily` covers the period before too, and may
 * have all of a step's sales on its first day.
 */
export interface SalesFigures {
  daily: DaySales[];
  shares: Share[];
}
