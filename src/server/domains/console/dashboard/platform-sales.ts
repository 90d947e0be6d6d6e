import { sql, type SQL } from 'drizzle-orm';
import { addDays, countDays, monthOf } from '../../../../shared/dates';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { salesTotals } from '../../../schema/dashboard';
import { stepsOf } from './period';
import { rankProducts, type Shortlist } from './product-ranking';
import { type DaySales, type SalesFigures, type Share, TOP } from './sale-lines';

function nearestMonthStart(date: string): string {
  return `${monthOf(addDays(date, 15))}-01`;
}

/**
 * The totals that add up to a period: the months that cover most of it, and the days by which it is
 * longer or shorter at each end. Those that it is shorter by count negatively.
 */
function totalsIn({ from, to }: Days): SQL {
  const end = addDays(to, 1);
  const [first, last] = [nearestMonthStart(from), nearestMonthStart(end)];
  const [start, stop] = countDays(from, to) > 15 && first < last ? [first, last] : [end, end];
  const range = (span: string, one: string, other: string): SQL => {
    const [sign, low, high] = one <= other ? [1, one, other] : [-1, other, one];
    return sql`select currency, part, key, ${sign} * net_sales as net_sales from ${salesTotals}
      where part in ('channel', 'organization', 'destination') and span = ${span} and day >= ${low} and day < ${high}`;
  };
  return sql`${range('day', from, start)} union all ${range('month', start, stop)}
    union all ${range('day', stop, end)}`;
}

async function topShares({ db }: Transaction, period: Days): Promise<Share[]> {
  const shares = await rowsOf<Share>(
    db,
    sql`
    select currency, part, key as id, amount::text, case part
      when 'organization' then (select name from organizations where id = key::uuid)
      when 'destination' then (select name from destinations where id = key::uuid) else '' end as name
    from (
      select currency, part, key, sum(net_sales) as amount,
        row_number() over (partition by currency, part order by sum(net_sales) desc, key collate "C") as place
      from (${totalsIn(period)}) totals where key <> ''
      group by 1, 2, 3 having sum(net_sales) <> 0
    ) ranked where place <= ${TOP} order by place`,
  );
  return shares.map((share) => ({ ...share, amount: Number(share.amount) }));
}

/** Each step of the chart, in both periods, is given as its first day. */
function salesByStep({ db }: Transaction, period: Days): Promise<DaySales[]> {
  const back = -countDays(period.from, period.to);
  const starts = stepsOf(period).map(({ from }) => from);
  const all = [...starts.map((day) => addDays(day, back)), ...starts];
  return rowsOf<DaySales>(
    db,
    sql`select currency, starts[width_bucket(day, starts)]::text as day,
      sum(net_sales)::float8 as "netSales", sum(revenue)::float8 as revenue,
      sum(supplier_codes)::float8 as "supplierCodes", sum(platform_codes)::float8 as "platformCodes"
    from ${salesTotals}, (select ${`{${all.join()}}`}::date[]) steps (starts)
    where part = 'channel' and span = 'day' and day between ${all[0]} and ${period.to}
    group by currency, starts[width_bucket(day, starts)]`,
  );
}

/** The whole platform's sales, as far as they have been counted. */
export async function salesOfPlatform(
  tx: Transaction,
  period: Days,
  shortlist: Shortlist,
): Promise<SalesFigures> {
  const [daily, shares, products] = await Promise.all([
    salesByStep(tx, period),
    topShares(tx, period),
    rankProducts(tx, period, shortlist),
  ]);
  return { daily, shares: [...shares, ...products] };
}
