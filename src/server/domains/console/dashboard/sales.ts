import { sql, type SQL } from 'drizzle-orm';
import type { Channel } from '../../../../shared/channels';
import { addDays, countDays } from '../../../../shared/dates';
import type { Dashboard } from '../../../../shared/console/dashboard/schemas';
import type { Days } from '../../../../shared/offer/quota/schemas';
import { CURRENCIES, sumOf } from '../../../../shared/money';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { periodBefore, stepsOf } from './period';
import { type DaySales, isSaleIn, type SalesFigures, type Share, TOP } from './sale-lines';
import { entriesAmong, FIGURES, UNCOUNTED_ENTRIES } from './totals-sql';

type Sum = Omit<Share, 'part' | 'amount'> & {
  part: Share['part'] | 'day';
  amount: string;
  revenue: string;
  supplierCodes: string;
  platformCodes: string;
};

/**
 * Sums rows of sales by day, and ranks the period's channels and products. For an admin it ranks
 * organizations and destinations too. Names are looked up only for those that have a place.
 */
async function sumUp(tx: Transaction, period: Days, sales: SQL): Promise<SalesFigures> {
  const ranking = (part: Share['part'], key: string, name: string): SQL => sql`
    select currency, ${sql.raw(`'${part}', ${key}::text, ${name}`)}, amount::text, '0', '0', '0', place from (
      select currency, ${sql.raw(key)}, sum(amount) as amount,
        row_number() over (partition by currency order by sum(amount) desc, ${sql.raw(key)}) as place
      from sold where ${sql.raw(key)} is not null group by 1, 2 having sum(amount) <> 0
    ) ranked where place <= ${sql.raw(String(TOP))}`;
  const byRecord = (part: Share['part']): SQL =>
    ranking(part, `${part}_id`, `(select name from ${part}s where id = ranked.${part}_id)`);
  const isAdmin = !organizationIdOf(tx);
  const rankings = [ranking('channel', 'channel', `''`), byRecord('product')];
  if (isAdmin) rankings.push(byRecord('organization'), byRecord('destination'));

  const sums = await rowsOf<Sum>(
    tx.db,
    sql`
    with sales as (${sales}), sold as (
      select currency, channel, organization_id, product_id, sum(net_sales)::bigint as amount
        ${isAdmin ? sql`, (select destination_id from products where id = product_id)` : sql``}
      from sales where day >= ${period.from} and product_id is not null group by 1, 2, 3, 4
    )
    select currency, 'day' as part, day::text as id, '' as name, sum(net_sales)::text as amount,
      sum(revenue)::text as revenue, sum(supplier_codes)::text as "supplierCodes",
      sum(platform_codes)::text as "platformCodes", 0 as place
    from sales group by currency, day
    union all ${sql.join(rankings, sql` union all `)} order by place`,
  );
  const figures: SalesFigures = { daily: [], shares: [] };
  for (const { part, currency, id, name, ...sum } of sums) {
    const amount = Number(sum.amount);
    if (part === 'day')
      figures.daily.push({
        currency,
        day: id,
        netSales: amount,
        revenue: Number(sum.revenue),
        supplierCodes: Number(sum.supplierCodes),
        platformCodes: Number(sum.platformCodes),
      });
    else figures.shares.push({ currency, part, id, name, amount });
  }
  return figures;
}

/** For the time in which the stored totals cannot be used. It reads every line of both periods. */
export function salesFromLedger(tx: Transaction, period: Days): Promise<SalesFigures> {
  const lines = isSaleIn(tx, { from: periodBefore(period).from, to: period.to });
  return sumUp(tx, period, entriesAmong(lines, sql`${tx.settings.timeZone}`));
}

/** A supplier's stored totals, and its sales that they do not include yet. */
export function salesOfSupplier(
  tx: Transaction,
  period: Days,
  organizationId: string,
): Promise<SalesFigures> {
  const own = (rows: SQL): SQL => sql`
    select day, currency, channel, organization_id, product_id, ${FIGURES} from ${rows}
    where organization_id = ${organizationId} and product_id is not null
      and day between ${periodBefore(period).from} and ${period.to}`;
  const uncounted = sql`(${UNCOUNTED_ENTRIES} offset 0) uncounted`;
  return sumUp(tx, period, sql`${own(sql`product_sales`)} union all ${own(uncounted)}`);
}

export function presentSales(
  tx: Transaction,
  period: Days,
  { daily, shares }: SalesFigures,
): NonNullable<Dashboard['sales']> {
  const isAdmin = !organizationIdOf(tx);
  const previous = periodBefore(period);
  const back = -countDays(period.from, period.to);
  return CURRENCIES.filter((code) => daily.some((row) => row.currency === code)).map((code) => {
    const total = (
      figure: Exclude<keyof DaySales, 'currency' | 'day'>,
      { from, to }: Days,
    ): number =>
      sumOf(
        daily.map((row) =>
          row.currency === code && from <= row.day && row.day <= to ? row[figure] : 0,
        ),
      );
    const compared = (figure: 'netSales' | 'revenue'): { now: number; before: number } => ({
      now: total(figure, period),
      before: total(figure, previous),
    });
    const top = (part: Share['part']): Share[] =>
      shares.filter((row) => row.currency === code && row.part === part);
    return {
      currency: code,
      netSales: compared('netSales'),
      revenue: isAdmin ? compared('revenue') : null,
      discounts: {
        supplier: total('supplierCodes', period),
        platform: total('platformCodes', period),
      },
      overTime: stepsOf(period).map((step) => ({
        ...step,
        amount: total('netSales', step),
        before: total('netSales', { from: addDays(step.from, back), to: addDays(step.to, back) }),
      })),
      byChannel: top('channel').map(({ id, amount }) => ({
        channel: id as Channel,
        amount,
      })),
      byProduct: top('product'),
      byAgent: top('agent'),
      byOrganization: isAdmin ? top('organization') : [],
      byDestination: isAdmin ? top('destination') : [],
    };
  });
}
