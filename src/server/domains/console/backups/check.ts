import { sql, type SQL } from 'drizzle-orm';
import { groupedBy } from '../../../../shared/grouped-by';
import type { Db } from '../../../platform/db/engine';
import { hasObject } from '../../../platform/db/has-object';
import { startSnapshot, rowsOf } from '../../../platform/db/rows';
import { listTotalDifferences } from '../../../platform/list-totals';
import { historyIndexDifferences } from '../audit/history-index';
import { accountDifferences } from './check-accounts';
import { agentDifferences } from './check-agents';
import { allotmentDifferences } from './check-allotments';
import { connectionDifferences } from './check-connections';
import { retimingDifferences } from './check-retimings';
import { drawerDifferences } from './check-drawers';
import {
  hasDashboardTotals,
  occupancyDifferences,
  salesDifferences,
} from '../dashboard/check-totals';
import { shelfDifferences, shelfSizeDifferences } from '../../offer/availability/check-shelves';
import { revisionDifferences } from '../../offer/listings/check-revisions';
import { resourceDifferences } from '../../offer/resources/check-resources';
import { ratingDifferences } from '../../channels/guest-reviews/ratings';
import { filingDifferences } from './check-filings';
import { ledgerDifferences } from './check-ledger';
import { paymentDifferences } from './check-payments';
import { payoutDifferences } from './check-payouts';
import { priceDifferences } from './check-prices';
import { runDifferences } from './check-runs';
import { seatDifferences } from './check-seats';
import { waitingDifferences } from './check-waiting-lists';
import { type Store, storedFiles } from './store';
import { promoCodeDifferences } from './check-promo-codes';
import { choiceDifferences } from './check-choices';

/** Compares the records that must agree. Each query gives its differences in words, with no person's data. */

const SHOWN = 20;

interface Comparison {
  name: 'seats' | 'ledger' | 'payments' | 'lists';
  query: SQL;
  /** The check does not migrate, so it leaves this out where the database lacks the object. */
  needs?: string | ((db: Db) => Promise<boolean>);
}

const comparisonsAt = (now: Date): Comparison[] => [
  { name: 'seats', query: seatDifferences(now) },
  { name: 'seats', query: occupancyDifferences, needs: hasDashboardTotals },
  { name: 'seats', query: shelfDifferences(now), needs: 'product_scores' },
  { name: 'seats', query: filingDifferences, needs: 'filings' },
  { name: 'seats', query: allotmentDifferences, needs: 'allotments' },
  { name: 'seats', query: runDifferences, needs: 'runs' },
  { name: 'seats', query: waitingDifferences, needs: 'waiting_entries' },
  { name: 'seats', query: resourceDifferences(now), needs: 'resources' },
  { name: 'seats', query: retimingDifferences(now), needs: 'retimed_to' },
  { name: 'seats', query: choiceDifferences, needs: 'cancellation_items_asked' },
  { name: 'seats', query: connectionDifferences, needs: 'followed_options' },
  { name: 'ledger', query: ledgerDifferences },
  { name: 'ledger', query: priceDifferences, needs: 'reservation_terms' },
  { name: 'ledger', query: salesDifferences, needs: hasDashboardTotals },
  { name: 'ledger', query: agentDifferences, needs: 'agents' },
  { name: 'ledger', query: accountDifferences, needs: 'account_entries' },
  { name: 'ledger', query: payoutDifferences, needs: 'statement_adjustments' },
  { name: 'ledger', query: promoCodeDifferences, needs: 'promo_codes' },
  { name: 'payments', query: paymentDifferences },
  { name: 'payments', query: drawerDifferences, needs: 'drawers' },
  { name: 'lists', query: listTotalDifferences, needs: 'payment_state_of' },
  { name: 'lists', query: historyIndexDifferences, needs: 'history_terms' },
  { name: 'lists', query: shelfSizeDifferences, needs: 'shelf_sizes' },
  { name: 'lists', query: revisionDifferences, needs: 'revision_of' },
  { name: 'lists', query: ratingDifferences, needs: 'product_ratings' },
];

async function canCompare(db: Db, { needs }: Comparison): Promise<boolean> {
  if (needs === undefined) return true;
  return typeof needs === 'string' ? hasObject(db, needs) : needs(db);
}

export interface CheckResult {
  name: string;
  count: number;
  /** The first of the differences. */
  examples: string[];
}

export async function checkStore(
  { transaction, storage }: Store,
  now: Date,
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  const files = await transaction(async ({ db }) => {
    await startSnapshot(db);
    const possible: Comparison[] = [];
    for (const each of comparisonsAt(now)) if (await canCompare(db, each)) possible.push(each);
    for (const [name, comparisons] of groupedBy(possible, (each) => each.name)) {
      const query = sql.join(
        comparisons.map((each) => sql`(${each.query})`),
        sql` union all `,
      );
      const rows = await rowsOf<{ words: string; count: number }>(
        db,
        sql`select words, count(*) over ()::int as count from (${query}) found (words) limit ${SHOWN}`,
      );
      results.push({ name, count: rows[0]?.count ?? 0, examples: rows.map(({ words }) => words) });
    }
    return storedFiles(db);
  });

  const faults = new Map<string, string>();
  for (const { key, size } of files) {
    const bytes = await storage.get(key);
    if (!bytes?.length) faults.set(key, `${key} is missing or empty`);
    else if (bytes.length !== (size ?? bytes.length))
      faults.set(key, `${key} has ${bytes.length} bytes, and its record says ${size}`);
  }
  // A file that was deleted meanwhile, with its record, is no difference.
  const examples =
    faults.size === 0
      ? []
      : (await transaction(({ db }) => storedFiles(db))).flatMap(
          ({ key }) => faults.get(key) ?? [],
        );
  return [
    ...results,
    { name: 'files', count: examples.length, examples: examples.slice(0, SHOWN) },
  ];
}
