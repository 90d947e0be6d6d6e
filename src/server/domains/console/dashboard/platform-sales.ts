import { and, between, eq, sql, type SQL, sum } from 'drizzle-orm';
import { addDays, monthAfter, monthOf } from '../../../../shared/dates';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { salesTotals } from '../../../schema/dashboard';
import { periodBefore } from './period';
import { rankProducts, type Shortlist } from './product-ranking';
import { type SalesFigures, type Share, TOP } from './sale-lines';

/** The totals that make up a period: its whole months, and the days before and after them. */
function totalsIn({ from, to }: Days): SQL {
  const end = addDays(to, 1);
  const firstMonth = `${monthAfter(monthOf(addDays(from, -1)))}-01`;
  const afterMonths = `${monthOf(end)}-01`;
  const [start, stop] = firstMonth < afterMonths ? [firstMonth, afterMonths] : [end, end];
  const range = (span: string, first: string, after: string): SQL =>
    sql`select * from ${salesTotals} where part in ('channel', 'organization', 'destination')
      and span = ${span} and day >= ${first} and day < ${after}`;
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

/** The whole platform's sales, as far as they have been counted. */
export async function salesOfPlatform(
  tx: Transaction,
  period: Days,
  shortlist: Shortlist,
): Promise<SalesFigures> {
  const { currency, day, part, span } = salesTotals;
  return {
    daily: await tx.db
      .select({
        currency,
        day,
        netSales: sum(salesTotals.netSales).mapWith(Number),
        revenue: sum(salesTotals.revenue).mapWith(Number),
        supplierCodes: sum(salesTotals.supplierCodes).mapWith(Number),
        platformCodes: sum(salesTotals.platformCodes).mapWith(Number),
      })
      .from(salesTotals)
      .where(
        and(
          eq(part, 'channel'),
          eq(span, 'day'),
          between(day, periodBefore(period).from, period.to),
        ),
      )
      .groupBy(currency, day),
    shares: [...(await topShares(tx, period)), ...(await rankProducts(tx, period, shortlist))],
  };
}
