import { eq, sql, type SQL } from 'drizzle-orm';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { todayOf } from '../../../platform/today';
import { lacksLicense } from '../../../schema/documents';
import { products } from '../../../schema/products';

/** Whose products, and in which currencies. With no organization, it is the marketplace. */
export interface Shop {
  organizationId: string | null;
  currencies?: readonly Currency[];
}

export interface LowestPrice {
  amount: number;
  currency: Currency;
  perGroup: boolean;
}

export function channelOf({ organizationId }: Shop): 'WEBSITE' | 'MARKETPLACE' {
  return organizationId ? 'WEBSITE' : 'MARKETPLACE';
}

/** For a query on products: the lowest coming price of an adult or a group, in a package that has a quota. */
export function lowestPrice(tx: Transaction, shop: Shop): SQL<LowestPrice | null> {
  const today = todayOf(tx);
  return sql`${sql`(
    select jsonb_build_object('amount', r.amount, 'currency', c.currency, 'perGroup', r.group_size is not null)
    from price_contracts c
    join rates r on r.price_contract_id = c.id
    join packages k on k.id = r.package_id and k.type = 'PRIMARY' and k.status = 'PUBLISHED'
    where c.organization_id = ${products.organizationId} and c.product_id = ${products.id} and c.end_date >= ${today}
      and coalesce(c.channel, ${channelOf(shop)}) = ${channelOf(shop)} and c.currency in ${[...(shop.currencies ?? CURRENCIES)]}
      and exists (
        select from quota_packages covered join quota_contracts q on q.id = covered.quota_contract_id
        where covered.package_id = k.id and q.end_date >= greatest(c.start_date, ${today}::date) and q.start_date <= c.end_date)
    order by coalesce(r.guest_type, 'ADULT') <> 'ADULT', r.min_party > 1, r.amount
    limit 1)`}`;
}

/**
 * The products that a shop may show: those of `assessSale`'s reasons that hold for a product as a
 * whole, asked of many at once. Whether a departure sells is still that function's to say.
 */
export function isOnShelf(tx: Transaction, shop: Shop): SQL<boolean> {
  const today = todayOf(tx);
  const isTheirs = shop.organizationId
    ? eq(products.organizationId, shop.organizationId)
    : sql`exists (select from listings l where l.organization_id = ${products.organizationId} and l.product_id = ${products.id} and l.status = 'CONFIRMED')`;
  const hasAgreed = shop.organizationId ? sql`true` : sql`has_agreement(o.id, ${today}::date)`;
  return sql`(${sql`${products.status} = 'PUBLISHED' and ${isTheirs}
    and exists (select from organizations o where o.id = ${products.organizationId} and o.status = 'APPROVED' and ${hasAgreed})
    and not ${lacksLicense(products, today)} and ${lowestPrice(tx, shop)} is not null`})`;
}
