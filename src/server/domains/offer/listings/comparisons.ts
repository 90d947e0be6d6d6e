import { sql, type SQL } from 'drizzle-orm';
import type { Currency } from '../../../../shared/money';
import { likenessOf, type Neighbour } from '../../../../shared/offer/listings/checks';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { todayOf } from '../../../platform/today';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import { lowestPrices, mayBeSold } from '../availability/shelf';

/**
 * What the checks compare a product with. These queries run unrestricted, so each takes from other
 * suppliers only what the marketplace shows to anyone.
 */

const MOST_PRICES = 25;
const MOST_NEIGHBOURS = 2000;
const MARKETPLACE = { organizationId: null };

export interface FromPrice {
  productId: string;
  amount: number;
  currency: Currency;
  perGroup: boolean;
  /** The worth of one unit of the currency, if there is an exchange rate. */
  rate: number | null;
}

/** `ids` is an array. */
export function fromPrices(tx: Transaction, ids: SQL): Promise<FromPrice[]> {
  return rowsOf<FromPrice>(
    tx.db,
    sql`select product_id as "productId", amount::float8, currency, per_group as "perGroup",
      exchange_rate_on(currency, ${todayOf(tx)}::date)::float8 as rate
      from ${lowestPrices(tx, ids, 'MARKETPLACE', { evenIfFull: true })}`,
  );
}

/** A sample of the prices that the marketplace shows in a category, or with none, in all. */
export function shownPrices(tx: Transaction, categoryId: string | null): Promise<FromPrice[]> {
  const inCategory = categoryId
    ? sql`products.category_id = ${categoryId}
        and (l.edit_status is null or l.approved_content ->> 'categoryId' = ${categoryId}::text)`
    : sql`true`;
  return fromPrices(
    tx,
    sql`array(select products.id from products join listings l on l.product_id = products.id
      where ${inCategory} and ${mayBeSold(tx, MARKETPLACE)} order by products.id limit ${MOST_PRICES})`,
  );
}

/** Texts are compared in these two languages, each falling back on the product's own. */
export const COMPARED_LOCALES = ['EN', 'TR'] as const;

/**
 * The other listings of a destination. `readerId` is the supplier who asks: it gets its own products
 * as they are, and the others' approved revisions if those are shown. An admin gets all as they are.
 */
export async function neighboursIn(
  tx: Transaction,
  destinationId: string,
  readerId: string | null,
): Promise<(Neighbour & { productId: string })[]> {
  const isOwn = readerId ? sql`products.organization_id = ${readerId}` : sql`true`;
  const inEach = (field: string): SQL =>
    sql.join(
      COMPARED_LOCALES.map((locale) => sql`content_in(content, language, ${field}, ${locale})`),
      sql`, `,
    );
  const rows = await rowsOf<
    Record<'productId' | 'name' | 'supplier', string> &
      Record<'titles' | 'summaries', (string | null)[]>
  >(
    tx.db,
    sql`select id as "productId", name, (select o.name from organizations o where o.id = organization_id) as supplier,
        jsonb_build_array(${inEach('title')}) as titles, jsonb_build_array(${inEach('summary')}) as summaries
      from (
        select products.id, products.organization_id, products.name, products.content, products.content_language as language, l.submitted_at
        from products join listings l on l.product_id = products.id
        where products.destination_id = ${destinationId} and products.status = 'PUBLISHED' and l.status <> 'REJECTED'
          and (${isOwn} or (l.edit_status is null and ${mayBeSold(tx, MARKETPLACE)}))
        union all
        select products.id, products.organization_id, l.approved_content ->> 'name', l.approved_content -> 'content',
          l.approved_content ->> 'contentLanguage', l.submitted_at
        from products join listings l on l.product_id = products.id
        where l.edit_status is not null and l.approved_content ->> 'destinationId' = ${destinationId}::text
          and not ${isOwn} and ${mayBeSold(tx, MARKETPLACE)}
        order by submitted_at desc, id limit ${MOST_NEIGHBOURS}) neighbours`,
  );
  return flatMapYielding(rows, ({ productId, name, supplier, summaries, ...row }) => {
    const titles = row.titles.map((title) => title ?? name);
    const shownName = titles[tx.language === 'tr' ? 1 : 0] ?? name;
    return [{ productId, name: shownName, supplier, likeness: likenessOf({ titles, summaries }) }];
  });
}
