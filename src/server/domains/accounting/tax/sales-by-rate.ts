import { sql, type SQL } from 'drizzle-orm';
import type { TaxedSales, TaxQuery } from '../../../../shared/accounting/tax/schemas';
import { addDays, instantAt } from '../../../../shared/dates';
import type { Currency } from '../../../../shared/money';
import { taxByRate, type TaxShare } from '../../../../shared/offer/pricing/tax';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { findOrganization } from '../../suppliers/organizations/record';
import { IS_GOODS } from '../../../schema/ledger-goods';

/**
 * A reservation adds to a period what its goods cost at the period's end, less what they cost at its
 * start. So periods add up to the reservation's own price and tax, however often it was changed.
 */

interface Standing {
  currency: Currency;
  goods: string;
  shares: TaxShare[] | null;
  /** How many reservations stood so at the period's end, less how many did at its start. */
  count: string;
}

const IS_SOLD = sql`event = 'SALE' and account <> 'SUPPLIER_EARNINGS' and ${IS_GOODS}`;

function standingsQuery(organizationId: string, start: SQL, end: SQL): SQL {
  return sql`
    with touched as (
      select reservation_id as id from ledger_lines
      where organization_id = ${organizationId} and at >= ${start} and at < ${end} and ${IS_SOLD}
      union
      select reservation_id from earlier_tax_shares
      where organization_id = ${organizationId} and replaced_at >= ${start} and replaced_at < ${end}
    ), standings as (
      select currency, goods, sign, coalesce(
        (select shares from earlier_tax_shares
          where reservation_id = touched.id and replaced_at >= moment order by id limit 1),
        (select jsonb_agg(share order by rate) from (
          select "taxRate" as rate, sum(amount) as amount
          from jsonb_to_recordset(quote -> 'lines') lines ("taxRate" int, amount bigint)
          where "taxRate" is not null group by 1
        ) share)) as shares
      from touched join reservations using (id), lateral (
        select sum(amount) filter (where at < ${start}) as at_start, sum(amount) filter (where at < ${end}) as at_end
        from ledger_lines where reservation_id = touched.id and ${IS_SOLD}
      ) posted, lateral (values (-1, ${start}, at_start), (1, ${end}, at_end)) ends (sign, moment, goods)
      where goods <> 0
    )
    select currency, goods::text, shares, sum(sign)::text as count from standings group by currency, goods, shares`;
}

export async function salesByTaxRate(
  tx: Transaction,
  organizationId: string,
  { from, to }: TaxQuery,
): Promise<TaxedSales[]> {
  await findOrganization(tx, organizationId);
  const startOf = (date: string): SQL =>
    sql`${instantAt(date, '00:00', tx.settings.timeZone).toISOString()}::timestamptz`;
  const standings = await rowsOf<Standing>(
    tx.db,
    standingsQuery(organizationId, startOf(from), startOf(addDays(to, 1))),
  );

  const sums = new Map<string, Omit<TaxedSales, 'withoutTax'>>();
  for (const { currency, goods, shares, count } of standings) {
    for (const { rate, amount, tax } of taxByRate(Number(goods), shares ?? [])) {
      const key = `${currency} ${rate}`;
      const sum = sums.get(key) ?? { currency, taxRate: rate, total: 0, tax: 0 };
      sum.total += amount * Number(count);
      sum.tax += tax * Number(count);
      sums.set(key, sum);
    }
  }
  return [...sums.values()]
    .filter(({ total, tax }) => total !== 0 || tax !== 0)
    .map((sum) => ({ ...sum, withoutTax: sum.total - sum.tax }))
    .sort((a, b) => a.currency.localeCompare(b.currency) || a.taxRate - b.taxRate);
}
