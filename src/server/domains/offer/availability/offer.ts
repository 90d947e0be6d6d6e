import { and, eq, exists, lt, sql } from 'drizzle-orm';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { Offer } from '../../../../shared/offer/availability/on-sale';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { lacksLicense } from '../../../schema/documents';
import { listings } from '../../../schema/listings';
import { licenses, organizations } from '../../../schema/organizations';
import { type ProductRow, products } from '../../../schema/products';
import { termsFor } from '../../suppliers/agreements/queries';
import { priceContractsOf } from '../pricing/queries';
import { guestTypesOf } from '../products/guest-types';
import { partsOf, type ProductKey } from '../products/record';
import { quotaPlanOf, type SeatCounts, seatsTaken } from '../quota/queries';

export interface StoredOffer extends Offer, SeatCounts {
  product: ProductRow;
}

/** Keeps the organization and the product from changing until the transaction ends. */
export async function lockOffer(tx: Transaction, key: ProductKey): Promise<void> {
  await tx.db
    .select({ id: products.id })
    .from(organizations)
    .innerJoin(products, eq(products.organizationId, organizations.id))
    .where(and(eq(organizations.id, key.organizationId), eq(products.id, key.productId)))
    .for('key share');
}

const statusesOf = builtOnce((db, key: ProductKey & { today: string }) => {
  const { today } = key;
  const needed = sql`licenses_needed(${products.categoryId})`;
  const hasExpired = db
    .select({ id: licenses.id })
    .from(licenses)
    .where(
      and(
        eq(licenses.organizationId, key.organizationId),
        sql`${licenses.type} = any (${needed})`,
        lt(licenses.expirationDate, today),
      ),
    );
  return db
    .select({
      organization: { id: organizations.id, status: organizations.status },
      product: products,
      listingStatus: listings.status,
      lackedLicenses: sql<Offer['lackedLicenses']>`case when ${lacksLicense(products, today)}
  then jsonb_build_object('types', ${needed}, 'hasExpired', ${exists(hasExpired)}) end`,
    })
    .from(products)
    .innerJoin(organizations, eq(organizations.id, products.organizationId))
    .leftJoin(listings, partsOf(listings, key))
    .where(and(eq(products.organizationId, key.organizationId), eq(products.id, key.productId)));
});

/** A product's offer on some days, with the seats that are in use on them. */
export async function loadOffer(
  tx: Transaction,
  key: ProductKey,
  days: Days,
): Promise<StoredOffer> {
  const statuses = found(await statusesOf(tx, { ...key, today: todayOf(tx) }));
  return {
    ...statuses,
    terms: await termsFor(tx, statuses.product),
    ...(await quotaPlanOf(tx, key, days)),
    ...(await seatsTaken(tx, key, days)),
    guestTypes: await guestTypesOf(tx, key),
    priceContracts: await priceContractsOf(tx, key),
  };
}
