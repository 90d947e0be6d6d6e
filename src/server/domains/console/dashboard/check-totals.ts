import { sql } from 'drizzle-orm';
import type { Db } from '../../../platform/db/engine';
import { hasObject } from '../../../platform/db/has-object';
import { dashboardState } from '../../../schema/dashboard';
import { eachFigure, entriesAmong, POOL_OCCUPANCY, productSalesOf, totalsOf } from './totals-sql';

/** For `kervan check`: where the dashboard's totals, with the changes still to count, differ from their sources. */

/** The check neither migrates nor starts Kervan, so the tables may be missing or still empty. */
export async function hasDashboardTotals(db: Db): Promise<boolean> {
  return (await hasObject(db, 'dashboard_state')) && (await db.$count(dashboardState)) > 0;
}

const COUNTED_SALES = sql`
  select sold.*, destination_id
  from (${entriesAmong(sql`not exists (select from uncounted_changes where ledger_line_id = ledger_lines.id)`)}) sold
  left join counted_products using (product_id)`;

const [STORED, POSTED] = ['stored', 'posted'].map((side) =>
  eachFigure((name) => `coalesce(${side}.${name}, 0)`),
);
const DIFFERS = sql`(${STORED}) <> (${POSTED})`;
const BOTH_FIGURES = sql`format('net sales of %s, revenue of %s, %s entries and discounts of %s and %s, '
  || 'and the ledger has %s, %s, %s, %s and %s', ${STORED}, ${POSTED})`;

export const salesDifferences = sql`
  select words from (
    with counted as (${COUNTED_SALES})
    select format('The dashboard counts for %s %s (%s of %s, %s) %s', part, key, span, day, currency, ${BOTH_FIGURES})
    from sales_totals stored full join (${totalsOf(sql`select * from counted`)}) posted
      using (part, span, day, currency, key)
    where ${DIFFERS}
    union all
    select format('The dashboard counts for product %s (%s, %s) %s', product_id, day, currency, ${BOTH_FIGURES})
    from product_sales stored full join (${productSalesOf(sql`counted`)}) posted
      using (day, organization_id, product_id, currency, channel)
    where ${DIFFERS}
    union all
    select format('The dashboard counts product %s under another destination than its own', id)
    from products left join counted_products on product_id = id
    where products.destination_id is distinct from counted_products.destination_id
      and exists (select from product_sales where product_id = id)
      and not exists (select from uncounted_changes where moved_product_id = id)
  ) differences (words)`;

export const occupancyDifferences = sql`
  select format('The dashboard''s occupancy of %s is off by %s seats, a capacity of %s and %s departures',
    date, sum(seats), sum(capacity), sum(departures))
  from (
    select date, seats, capacity, departures from occupancy_totals
    union all
    select date, seats, capacity, departures from uncounted_changes where date is not null
    union all
    select date, -seats, -capacity, -departures from (${POOL_OCCUPANCY}) pools
  ) both_sides
  group by date having (sum(seats), sum(capacity), sum(departures)) <> (0, 0, 0)`;
