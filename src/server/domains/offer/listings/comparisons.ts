import { sql, type SQL } from 'drizzle-orm';
import type { Currency } from '../../../../shared/money';
import { likenessOf, type Neighbour } from '../../../../shared/offer/listings/checks';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { todayOf } from '../../../platform/today';
import { flatMapYielding } from '../../../platform/yield-to-requests';
import { lowestPrices } from '../availability/shelf';

/**
 * What the checks compare a product with. These queries run unrestricted, so each takes from other
 * suppliers only what the marketplace shows to anyone.
 */

const MOST_PRICES = 25;
const MOST_NEIGHBOURS = 2000;

/** For a query on `products p` and `listings l`. */
function isShown(tx: Transaction): SQL {
  return sql`(l.status = 'CONFIRMED' and p.status = 'PUBLISHED' and has_agreement(p.organization_id, ${todayOf(tx)}::date)
    and not lacks_license(p.organization_id, p.category_id, ${todayOf(tx)}::date)
    and exists (select from organizations o where o.id = p.organization_id and o.status = 'APPROVED'))`;
}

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
    ? sql`p.category_id = ${categoryId}
        and (l.edit_status is null or l.approved_content ->> 'categoryId' = ${categoryId}::text)`
    : sql`true`;
  return fromPrices(
    tx,
    sql`array(select p.id from products p join listings l on l.product_id = p.id
      where ${inCategory} and ${isShown(tx)} order by p.id limit ${MOST_PRICES})`,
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
  const isOwn = readerId ? sql`p.organization_id = ${readerId}` : sql`true`;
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
        select p.id, p.organization_id, p.name, p.content, p.content_language as language, l.submitted_at
        from products p join listings l on l.product_id = p.id
        where p.destination_id = ${destinationId} and p.status = 'PUBLISHED' and l.status <> 'REJECTED'
          and (${isOwn} or (l.edit_status is null and ${isShown(tx)}))
        union all
        select p.id, p.organization_id, l.approved_content ->> 'name', l.approved_content -> 'content',
          l.approved_content ->> 'contentLanguage', l.submitted_at
        from products p join listings l on l.product_id = p.id
        where l.edit_status is not null and l.approved_content ->> 'destinationId' = ${destinationId}::text
          and not ${isOwn} and ${isShown(tx)}
        order by submitted_at desc, id limit ${MOST_NEIGHBOURS}) neighbours`,
  );
  return flatMapYielding(rows, ({ productId, name, supplier, summaries, ...row }) => {
    const titles = row.titles.map((title) => title ?? name);
    const shownName = titles[tx.language === 'tr' ? 1 : 0] ?? name;
    return [{ productId, name: shownName, supplier, likeness: likenessOf({ titles, summaries }) }];
  });
}
