import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Channel } from '../../../../shared/channels';
import { CURRENCIES, type Currency } from '../../../../shared/money';
import type { Transaction } from '../../../platform/context';
import { todayOf } from '../../../platform/today';
import { lacksLicense } from '../../../schema/documents';
import { products } from '../../../schema/products';

/**
 * `assessSale`'s answer for many products at once, as parts of a query on `products`. These
 * work it out afresh; `search-shelf.ts` reads it stored. `one-answer.test.ts` holds them all equal.
 */

/** How far ahead a storefront sells. */
export const DAYS_AHEAD = 540;

/** Which departures count. */
export interface Wanted {
  currencies?: readonly Currency[];
  /** Only those of this day. */
  date?: string;
  /** Those that are sold out too. */
  evenIfFull?: boolean;
}

/** Whose products, and which of them. With no organization, it is the marketplace. */
export interface Shop extends Wanted {
  organizationId: string | null;
  productIds?: string[] | null;
}

export interface LowestPrice {
  amount: number;
  currency: Currency;
  perGroup: boolean;
}

export function channelOf({ organizationId }: Shop): 'WEBSITE' | 'MARKETPLACE' {
  return organizationId ? 'WEBSITE' : 'MARKETPLACE';
}

/**
 * A table with a row for each of these products that has a departure which is priced, open and not
 * past its cut-off. It asks nothing about statuses. `ids` is an array.
 */
export function lowestPrices(tx: Transaction, ids: SQL, channel: Channel, wanted: Wanted): SQL {
  const { currencies = CURRENCIES, date = null, evenIfFull = false } = wanted;
  return sql`lowest_prices(${ids}, ${channel}, ${`{${currencies.join()}}`}::text[],
    ${tx.now.toISOString()}::timestamptz, ${todayOf(tx)}::date, ${DAYS_AHEAD}::integer,
    ${date}::date, ${!evenIfFull}::boolean)`;
}

function ownLowestPrice(tx: Transaction, shop: Shop): SQL {
  return lowestPrices(tx, sql`array[${products.id}]`, channelOf(shop), shop);
}

/** The "from" price: the lowest that one guest or one group pays on a departure that is on sale. */
export function lowestPrice(tx: Transaction, shop: Shop): SQL<LowestPrice | null> {
  return sql`(select jsonb_build_object('amount', amount, 'currency', currency, 'perGroup', per_group)
    from ${ownLowestPrice(tx, shop)})`;
}

/**
 * The statuses allow the shop to sell the product, whether or not a departure is on sale. The database
 * function `shelf_entries_of` has the same rule.
 */
export function mayBeSold(tx: Transaction, shop: Shop): SQL {
  const today = todayOf(tx);
  const isTheirs = shop.organizationId
    ? eq(products.organizationId, shop.organizationId)
    : sql`exists (select from listings l where l.organization_id = ${products.organizationId} and l.product_id = ${products.id} and l.status = 'CONFIRMED')`;
  const hasAgreed = shop.organizationId ? sql`true` : sql`has_agreement(o.id, ${today}::date)`;
  return sql`${and(
    eq(products.status, 'PUBLISHED'),
    isTheirs,
    shop.productIds ? inArray(products.id, shop.productIds) : undefined,
    sql`exists (select from organizations o where o.id = ${products.organizationId} and o.status = 'APPROVED' and ${hasAgreed})`,
    sql`not ${lacksLicense(products, today)}`,
  )}`;
}

/** The product is on sale in the shop: some departure of it can be booked there now. */
export function isOnShelf(tx: Transaction, shop: Shop): SQL<boolean> {
  return sql`(${mayBeSold(tx, shop)} and (select true from ${ownLowestPrice(tx, shop)}) is not null)`;
}
