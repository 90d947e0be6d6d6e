import { and, count, eq, sql, type SQL, sum } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { LedgerAccount } from '../../../../shared/accounting/ledger/schemas';
import { STATEMENT_STATUSES } from '../../../../shared/accounting/statements/schemas';
import {
  type Reconciliation,
  type ReconciliationQuery,
  SETTLEMENT_LINES,
  type SettlementLine,
} from '../../../../shared/console/reconciliation/schemas';
import { addDays, monthAfter } from '../../../../shared/dates';
import { sumOf } from '../../../../shared/money';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { filter } from '../../../platform/lists';
import { ledgerLines, type LedgerRow, statements } from '../../../schema/ledger';
import { organizations } from '../../../schema/organizations';
import { statementCarried, statementTotal } from '../../accounting/statements/queries';
import { findOrganization } from '../../suppliers/organizations/record';
import { IS_SALE_LINE, isSaleIn, netSales } from '../dashboard/sale-lines';

/**
 * Leads from a month's sales as the dashboard has them to its statements. Each step is summed from
 * its own ledger lines and none is a remainder, so books that disagree show a difference.
 */

interface Posted extends Pick<LedgerRow, 'event' | 'account' | 'isGuestsShare'> {
  hasReservation: boolean;
  amount: number;
}

/** What a reservation's goods are shared out to, apart from the guest's share of the fee. */
const SHARES: LedgerAccount[] = ['SUPPLIER_EARNINGS', 'COMMISSION', 'FEE', 'WITHHOLDING'];

const isShare = ({ account, isGuestsShare }: Posted): boolean =>
  SHARES.includes(account) && !isGuestsShare;

function isIn(
  tx: Transaction,
  { currency, organizationId }: ReconciliationQuery,
  table: Record<'currency' | 'organizationId', PgColumn>,
): SQL | undefined {
  return and(
    owned(tx, table.organizationId),
    filter(table.organizationId, organizationId),
    eq(table.currency, currency),
  );
}

function localTime({ settings }: Transaction, pattern: string): SQL<string> {
  return sql`to_char(${ledgerLines.at} at time zone ${settings.timeZone}, ${pattern})`;
}

/** The sales that were made in the month, by their day and the month that they count in. */
function soldIn(
  tx: Transaction,
  query: ReconciliationQuery,
): Promise<{ date: string; month: string; amount: number }[]> {
  const days = { from: `${query.month}-01`, to: addDays(`${monthAfter(query.month)}-01`, -1) };
  return tx.db
    .select({ date: localTime(tx, 'YYYY-MM-DD'), month: ledgerLines.month, amount: netSales })
    .from(ledgerLines)
    .where(and(isIn(tx, query, ledgerLines), isSaleIn(tx, days)))
    .groupBy(sql`1, 2`)
    .orderBy(sql`1, 2`);
}

/** Names every organization, because the ledger's index on the month begins with it. */
function countsIn(tx: Transaction, query: ReconciliationQuery): SQL | undefined {
  return and(
    isIn(tx, query, ledgerLines),
    eq(ledgerLines.month, query.month),
    sql`${ledgerLines.organizationId} = any(array(select id from ${organizations}))`,
  );
}

/** The sales that count in the month, by the month in which they were made. */
function soldFor(
  tx: Transaction,
  query: ReconciliationQuery,
): Promise<{ month: string; amount: number }[]> {
  return tx.db
    .select({ month: localTime(tx, 'YYYY-MM'), amount: netSales })
    .from(ledgerLines)
    .where(and(countsIn(tx, query), IS_SALE_LINE))
    .groupBy(sql`1`)
    .orderBy(sql`1`);
}

function postedIn(tx: Transaction, query: ReconciliationQuery): Promise<Posted[]> {
  const { event, account, isGuestsShare, reservationId, amount } = ledgerLines;
  return tx.db
    .select({
      event,
      account,
      isGuestsShare,
      hasReservation: sql<boolean>`${reservationId} is not null`,
      amount: sum(amount).mapWith(Number),
    })
    .from(ledgerLines)
    .where(countsIn(tx, query))
    .groupBy(sql`1, 2, 3, 4`);
}

function statementsOf(
  tx: Transaction,
  query: ReconciliationQuery,
): Promise<(Reconciliation['statements'][number] & { carried: number })[]> {
  return tx.db
    .select({
      status: statements.status,
      count: count(),
      total: sql`sum(${statementTotal})`.mapWith(Number),
      carried: sql`sum(${statementCarried})`.mapWith(Number),
    })
    .from(statements)
    .innerJoin(organizations, eq(organizations.id, statements.organizationId))
    .where(and(isIn(tx, query, statements), eq(statements.month, query.month)))
    .groupBy(statements.status);
}

const amountOf = (rows: { amount: number }[]): number => sumOf(rows.map(({ amount }) => amount));

function settlementOf(posted: Posted[], carried: number): Reconciliation['settlement'] {
  const charged = (account: LedgerAccount): number =>
    amountOf(posted.filter((line) => line.account === account && !line.isGuestsShare));
  // Payouts, drawers and transfers to agents' accounts use these accounts too, with no reservation.
  const elsewhere = (...accounts: LedgerAccount[]): number =>
    -amountOf(posted.filter((line) => line.hasReservation && accounts.includes(line.account)));
  const amounts: Record<SettlementLine, number> = {
    SUPPLIER_COLLECTED: elsewhere('SUPPLIER_CASH'),
    AGENT_COLLECTED: elsewhere('AGENT_BALANCE', 'AGENT_COMMISSION'),
    UNPAID: elsewhere('GUEST_BALANCE'),
    COMMISSION: charged('COMMISSION'),
    FEE: charged('FEE'),
    WITHHOLDING: charged('WITHHOLDING'),
    PLANS: charged('PLANS'),
    ADJUSTMENTS: charged('ADJUSTMENTS'),
    CARRIED: carried,
  };
  return SETTLEMENT_LINES.map((line) => ({ line, amount: amounts[line] })).filter(
    ({ amount }) => amount !== 0,
  );
}

/** The transaction must see one moment, or a sale between two of its queries would be a difference. */
export async function reconcile(
  tx: Transaction,
  query: ReconciliationQuery,
): Promise<Reconciliation> {
  if (query.organizationId) await findOrganization(tx, query.organizationId);
  const sold = await soldIn(tx, query);
  const posted = await postedIn(tx, query);
  const byStatus = await statementsOf(tx, query);
  const isOther = ({ month }: { month: string }): boolean => month !== query.month;

  const laterMonths = [...new Set(sold.filter(isOther).map(({ month }) => month))].sort();
  const timing = [
    ...laterMonths.map((month) => ({
      line: 'SOLD_FOR_OTHER_MONTHS' as const,
      month,
      amount: -amountOf(sold.filter((each) => each.month === month)),
    })),
    ...(await soldFor(tx, query))
      .filter(isOther)
      .map((each) => ({ line: 'SOLD_IN_OTHER_MONTHS' as const, ...each })),
    {
      line: 'MOVED' as const,
      month: null,
      amount: -amountOf(posted.filter((line) => line.event === 'MOVE' && isShare(line))),
    },
  ].filter(({ amount }) => amount !== 0);

  const postedTo = (account: LedgerAccount): number =>
    amountOf(posted.filter((line) => line.account === account));
  const bySaleDay = amountOf(sold);
  const byTravelMonth = bySaleDay + amountOf(timing);
  const settlement = settlementOf(posted, sumOf(byStatus.map(({ carried }) => carried)));
  const total = sumOf(byStatus.map((each) => each.total));
  return {
    bySaleDay,
    timing,
    byTravelMonth,
    settlement,
    discounts: { supplier: postedTo('SUPPLIER_CODES'), platform: postedTo('PLATFORM_CODES') },
    total,
    difference: total - byTravelMonth - amountOf(settlement),
    statements: STATEMENT_STATUSES.flatMap((name) =>
      byStatus.filter(({ status }) => status === name),
    ),
    days: [...new Set(sold.map(({ date }) => date))]
      .map((date) => {
        const own = sold.filter((each) => each.date === date);
        const ownMonth = amountOf(own.filter((each) => !isOther(each)));
        return { date, netSales: amountOf(own), ownMonth };
      })
      .filter((day) => day.netSales !== 0 || day.ownMonth !== 0),
  };
}
