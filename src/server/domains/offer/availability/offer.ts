import { and, eq, exists, lt, ne, sql, type SQL } from 'drizzle-orm';
import { addDays } from '../../../../shared/dates';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { Offer } from '../../../../shared/offer/availability/on-sale';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import type { Db } from '../../../platform/db/engine';
import { rowsAsJson } from '../../../platform/db/json-rows';
import { found } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { lacksLicense } from '../../../schema/documents';
import { listings } from '../../../schema/listings';
import { licenses, organizations } from '../../../schema/organizations';
import { priceContracts } from '../../../schema/pricing';
import {
  guestTypes,
  packages,
  type ProductRow,
  products,
  routePoints,
} from '../../../schema/products';
import { departureOverrides, pools, quotaContracts } from '../../../schema/quota';
import { saleTermsOn } from '../../suppliers/agreements/queries';
import { priceContractsOf } from '../pricing/queries';
import { guestTypesOf } from '../products/guest-types';
import { packagesOf } from '../products/packages';
import { partsOf, type ProductKey } from '../products/record';
import {
  overridesByKey,
  overridesOn,
  quotaContractsOf,
  type SeatCounts,
  seatCountsOf,
  selectSeatsInUse,
} from '../quota/queries';

export interface StoredOffer extends Offer, SeatCounts {
  product: ProductRow;
  /** Its meeting points and pick-up places. */
  startPoints: (typeof routePoints.$inferSelect)[];
}

/**
 * Keeps the organization and the product from changing until the transaction ends. Read the offer
 * with a later statement: a statement that waits for an edit does not see what the edit wrote.
 */
export async function lockOffer(tx: Transaction, key: ProductKey): Promise<void> {
  await tx.db
    .select({ id: products.id })
    .from(organizations)
    .innerJoin(products, eq(products.organizationId, organizations.id))
    .where(and(eq(organizations.id, key.organizationId), eq(products.id, key.productId)))
    .for('key share');
}

/** As `lockOffer`, for the product of a package. A package never changes its product. */
export async function lockOfferOf(tx: Transaction, packageId: string): Promise<ProductKey> {
  const productId = tx.db
    .select({ id: packages.productId })
    .from(packages)
    .where(and(eq(packages.id, packageId), owned(tx, packages.organizationId)));
  return found(
    await tx.db
      .select({ organizationId: organizations.id, productId: products.id })
      .from(organizations)
      .innerJoin(products, eq(products.organizationId, organizations.id))
      .where(eq(products.id, productId))
      .for('key share'),
  );
}

export const startPointsOf = builtOnce((db, key: ProductKey) =>
  db
    .select()
    .from(routePoints)
    .where(and(partsOf(routePoints, key), ne(routePoints.kind, 'END')))
    .orderBy(routePoints.ordinal),
);

export function lackedLicensesOn(db: Db, today: string): SQL<Offer['lackedLicenses']> {
  const needed = sql`licenses_needed(${products.categoryId})`;
  const hasExpired = db
    .select({ id: licenses.id })
    .from(licenses)
    .where(
      and(
        eq(licenses.organizationId, products.organizationId),
        sql`${licenses.type} = any (${needed})`,
        lt(licenses.expirationDate, today),
      ),
    );
  return sql`case when ${lacksLicense(products, today)}
    then jsonb_build_object('types', ${needed}, 'hasExpired', ${exists(hasExpired)}) end`;
}

const offerOf = builtOnce((db, key: ProductKey & Days & { today: string; now: string }) =>
  db
    .select({
      organization: { id: organizations.id, status: organizations.status },
      product: products,
      listingStatus: listings.status,
      lackedLicenses: lackedLicensesOn(db, key.today),
      terms: saleTermsOn(key.today),
      packages: rowsAsJson(packages, packagesOf.build(db, key)),
      guestTypes: rowsAsJson(guestTypes, guestTypesOf.build(db, key)),
      startPoints: rowsAsJson(routePoints, startPointsOf.build(db, key)),
      priceContracts: rowsAsJson(priceContracts, priceContractsOf.build(db, key)),
      quotaContracts: rowsAsJson(quotaContracts, quotaContractsOf.build(db, key)),
      overrides: rowsAsJson(departureOverrides, overridesOn.build(db, key)),
      seats: rowsAsJson(pools, selectSeatsInUse(db, key)),
    })
    .from(products)
    .innerJoin(organizations, eq(organizations.id, products.organizationId))
    .leftJoin(listings, partsOf(listings, key))
    .where(and(eq(products.organizationId, key.organizationId), eq(products.id, key.productId))),
);

/** A product's offer on some days, with the seats that are in use on them. It takes one query. */
export async function loadOffer(
  tx: Transaction,
  key: ProductKey,
  { from, to }: Days,
): Promise<StoredOffer> {
  // A minute after midnight may belong to the opening hours of the day before.
  const days = { from: addDays(from, -1), to };
  const { overrides, seats, ...offer } = found(
    await offerOf(tx, { ...key, ...days, today: todayOf(tx), now: tx.now.toISOString() }),
  );
  return { ...offer, overrides: overridesByKey(overrides), ...seatCountsOf(seats) };
}
