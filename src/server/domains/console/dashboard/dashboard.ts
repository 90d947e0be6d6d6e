import { count, sum } from 'drizzle-orm';
import type { Dashboard, DashboardQuery } from '../../../../shared/console/dashboard/schemas';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { organizationIdOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { startSnapshot } from '../../../platform/db/rows';
import { statements } from '../../../schema/ledger';
import { isDue } from '../../accounting/statements/queries';
import { agentRanking } from './agent-ranking';
import { attentionOf } from './attention';
import { countChanges, stateOfTotals } from './count-totals';
import { countsOf } from './counts';
import { occupancyOf } from './occupancy';
import { periodBefore, periodOf } from './period';
import { lastShortlist, type Shortlist } from './product-ranking';
import type { SalesFigures } from './sale-lines';
import { presentSales, salesFromLedger, salesOfSupplier } from './sales';
import { salesOfPlatform } from './platform-sales';

function duePayouts(tx: Transaction): Promise<Dashboard['payouts']> {
  const { currency, total } = statements;
  return tx.db
    .select({ currency, amount: sum(total).mapWith(Number), count: count() })
    .from(statements)
    .where(isDue(tx, 'PAY'))
    .groupBy(currency)
    .orderBy(currency);
}

function salesOf(
  tx: Transaction,
  period: Days,
  hasTotals: boolean,
  shortlist?: Shortlist,
): Promise<SalesFigures> {
  const organizationId = organizationIdOf(tx);
  if (hasTotals && organizationId) return salesOfSupplier(tx, period, organizationId);
  if (hasTotals && shortlist) return salesOfPlatform(tx, period, shortlist);
  return salesFromLedger(tx, period);
}

async function dashboardOf(
  tx: Transaction,
  period: Days,
  shortlist?: Shortlist,
): Promise<Dashboard> {
  const organizationId = organizationIdOf(tx);
  // All figures are of one moment, even if a count commits meanwhile.
  await startSnapshot(tx.db);
  const hasTotals = (await stateOfTotals(tx)) !== 'unusable';
  const seesSales = tx.actor.ability.can('read', 'Ledger');
  const [figures, agents, occupancy, counts, attention, payouts] = await Promise.all([
    seesSales ? salesOf(tx, period, hasTotals, shortlist) : null,
    seesSales && organizationId ? agentRanking(tx, period, organizationId) : [],
    occupancyOf(tx, period, hasTotals && !organizationId),
    countsOf(tx, period),
    organizationId ? attentionOf(tx, organizationId) : [],
    tx.actor.ability.can('update', 'Statement') ? duePayouts(tx) : [],
  ]);
  return {
    period,
    previous: periodBefore(period),
    sales:
      figures && presentSales(tx, period, { ...figures, shares: [...figures.shares, ...agents] }),
    occupancy,
    ...counts,
    attention,
    payouts,
  };
}

export async function getDashboard(context: Context, query: DashboardQuery): Promise<Dashboard> {
  if (organizationIdOf(context))
    return context.transaction((tx) => dashboardOf(tx, periodOf(tx, query)));

  // Counting has a transaction of its own, so that its lock is not held while the figures are read.
  const { period, hasTotals } = await context.transaction(async (tx) => ({
    period: periodOf(tx, query),
    hasTotals: await countChanges(tx),
  }));
  const shortlist = hasTotals ? await lastShortlist(context, period) : undefined;
  return context.transaction((tx) => dashboardOf(tx, period, shortlist));
}
