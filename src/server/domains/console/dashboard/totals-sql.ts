import { and, sql, type SQL } from 'drizzle-orm';
import { ledgerLines } from '../../../schema/ledger';
import { pools } from '../../../schema/quota';
import { platformCodes, supplierCodes } from '../../accounting/ledger/discounts';
import { IS_SALE_LINE, netSales, revenue } from './sale-lines';

/** What the stored totals hold. Counting and `kervan check` both build on these queries. */

/** The zone of the stored days. */
const STORED_ZONE = sql`(select time_zone from dashboard_state)`;

/** A departure that nobody booked did not run, and one with unlimited capacity cannot fill. */
export const HAS_OCCUPANCY = sql`(${pools.taken} > 0 and ${pools.capacity} is not null)`;

export const POOL_OCCUPANCY = sql`
  select date, taken as seats, capacity, 1 as departures from ${pools} where ${HAS_OCCUPANCY}`;

const FIGURE_NAMES = ['net_sales', 'revenue', 'entries', 'supplier_codes', 'platform_codes'];

/** A list with an item for each figure that the totals of sales hold. */
export const eachFigure = (item: (name: string) => string): SQL =>
  sql.raw(FIGURE_NAMES.map(item).join(', '));

export const FIGURES = eachFigure((name) => name);
const SUMS = eachFigure((name) => `sum(${name})::bigint as ${name}`);

/** One row for each entry among the chosen ledger lines. An entry's lines are always added together. */
export function entriesAmong(lines: SQL | undefined, timeZone = STORED_ZONE): SQL {
  return sql`
    select (at at time zone ${timeZone})::date as day, entry.currency, coalesce(channel, '') as channel,
      entry.organization_id, product_id, ${FIGURES}
    from (
      select at, currency, organization_id, reservation_id, ${netSales} as net_sales, ${revenue} as revenue,
        1 as entries, ${supplierCodes} as supplier_codes, ${platformCodes} as platform_codes
      from ${ledgerLines} where ${and(IS_SALE_LINE, lines)}
      group by entry_id, at, currency, organization_id, reservation_id
    ) entry left join reservations on reservations.id = reservation_id`;
}

export const UNCOUNTED_ENTRIES = entriesAmong(
  sql`id = any (array(select ledger_line_id from uncounted_changes where ledger_line_id is not null))`,
);

/** Gives the rows of `product_sales` for some entries. */
export function productSalesOf(entries: SQL): SQL {
  return sql`select day, organization_id, product_id, currency, channel, ${SUMS}
    from ${entries} where product_id is not null group by 1, 2, 3, 4, 5`;
}

/** Gives the rows of `sales_totals` for sales that have a channel, an organization and a destination. */
export function totalsOf(sales: SQL): SQL {
  return sql`
    select part, span, date_trunc(span, day::timestamp)::date as day, currency, key, ${SUMS}
    from (
      select day, currency, ${SUMS}, coalesce(channel, organization_id::text, destination_id::text) as key,
        case when channel is not null then 'channel' when organization_id is not null then 'organization'
          else 'destination' end as part
      from (${sales}) sales group by day, currency, grouping sets (channel, organization_id, destination_id)
    ) days, (values ('day'), ('month')) spans (span)
    where key is not null group by 1, 2, 3, 4, 5`;
}
