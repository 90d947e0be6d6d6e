import { and, eq } from 'drizzle-orm';
import type { Offer } from '../../../shared/features/sales/on-sale';
import type { Transaction } from '../../platform/context';
import { found } from '../../platform/refusal';
import { listings } from '../../schema/listings';
import { organizations } from '../../schema/organizations';
import { products } from '../../schema/products';
import { priceContractsOf } from '../pricing/queries';
import { guestTypesOf } from '../products/guest-types';
import { packagesOf } from '../products/packages';
import { partsOf, type ProductKey } from '../products/record';
import { quotaContractsOf } from '../quota/queries';

export interface NamedOffer extends Offer {
  product: Offer['product'] & { name: string };
}

/** Keeps the organization and the product from changing until the transaction ends. */
export async function holdOfferStill(tx: Transaction, key: ProductKey): Promise<void> {
  await tx.db
    .select({ id: products.id })
    .from(organizations)
    .innerJoin(products, eq(products.organizationId, organizations.id))
    .where(and(eq(organizations.id, key.organizationId), eq(products.id, key.productId)))
    .for('key share');
}

export async function loadOffer(tx: Transaction, key: ProductKey): Promise<NamedOffer> {
  const statuses = found(
    await tx.db
      .select({
        organization: { id: organizations.id, status: organizations.status },
        product: {
          id: products.id,
          name: products.name,
          status: products.status,
          timeZone: products.timeZone,
        },
        listingStatus: listings.status,
      })
      .from(products)
      .innerJoin(organizations, eq(organizations.id, products.organizationId))
      .leftJoin(listings, partsOf(listings, key))
      .where(and(eq(products.organizationId, key.organizationId), eq(products.id, key.productId))),
  );
  return {
    ...statuses,
    packages: await packagesOf(tx, key),
    guestTypes: await guestTypesOf(tx, key),
    priceContracts: await priceContractsOf(tx, key),
    quotaContracts: await quotaContractsOf(tx, key),
  };
}
