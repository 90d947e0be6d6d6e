import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Channel } from '../../../../shared/channels';
import type { ProductStanding } from '../../../../shared/offer/availability/on-sale';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { uuidArray } from '../../../platform/db/uuid-array';
import { todayOf } from '../../../platform/today';
import { listings } from '../../../schema/listings';
import { organizations } from '../../../schema/organizations';
import { type ProductRow, products } from '../../../schema/products';
import { lackedLicensesOn } from '../../offer/availability/offer';
import { saleTermsOn } from '../../suppliers/agreements/queries';

export interface ProductFacts extends ProductStanding {
  product: Pick<ProductRow, 'id' | 'name' | 'status' | 'orderType'>;
  hasPackage: boolean;
  hasSeatedType: boolean;
  hasQuota: boolean;
  /** An active partner has a connection that includes it. */
  hasPartner: boolean;
  /** Of its current and future price contracts. Null stands for every channel. */
  priceChannels: (Channel | null)[];
}

/** The caller's published products among these, or all of them, by name. */
export function publishedProducts(tx: Transaction, ids?: string[]): Promise<ProductFacts[]> {
  const today = todayOf(tx);
  const localToday = sql`(${tx.now.toISOString()}::timestamptz at time zone ${products.timeZone})::date`;
  const isItsOwn = (part: string): SQL =>
    sql`${sql.raw(part)}.organization_id = ${products.organizationId} and ${sql.raw(part)}.product_id = ${products.id}`;
  const isSold = sql`${isItsOwn('k')} and k.type = 'PRIMARY' and k.status = 'PUBLISHED'`;
  const { id, name, status, orderType } = products;
  return tx.db
    .select({
      product: { id, name, status, orderType },
      organization: { id: organizations.id, status: organizations.status },
      listingStatus: listings.status,
      lackedLicenses: lackedLicensesOn(tx.db, today),
      terms: saleTermsOn(today),
      hasPackage: sql<boolean>`exists (select from packages k where ${isSold})`,
      hasSeatedType: sql<boolean>`exists (select from guest_types g where ${isItsOwn('g')} and g.takes_seat)`,
      hasQuota: sql<boolean>`exists (
        select from packages k, quota_contracts_of(k.id) q where ${isSold} and q.end_date >= ${localToday})`,
      hasPartner: sql<boolean>`exists (
        select from connections c join partners p on p.id = c.partner_id and p.active
        where c.organization_id = ${products.organizationId} and (c.product_ids is null or ${id} = any (c.product_ids)))`,
      priceChannels: sql<ProductFacts['priceChannels']>`to_jsonb(array(
        select distinct c.channel from packages k
        join rates r on r.package_id = k.id join price_contracts c on c.id = r.price_contract_id
        where ${isSold} and c.end_date >= ${localToday}))`,
    })
    .from(products)
    .innerJoin(organizations, eq(organizations.id, products.organizationId))
    .leftJoin(
      listings,
      and(eq(listings.organizationId, products.organizationId), eq(listings.productId, id)),
    )
    .where(
      and(
        owned(tx, products.organizationId),
        eq(status, 'PUBLISHED'),
        ids && sql`${id} = any (${uuidArray(ids)})`,
      ),
    )
    .orderBy(products.sortName, id);
}
