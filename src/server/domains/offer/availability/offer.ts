import { and, eq, exists, lt, ne, sql, type SQL } from 'drizzle-orm';
import { addDays } from '../../../../shared/dates';
import { allottedAt, type StandingAllotment } from '../../../../shared/offer/quota/allotments';
import { busyDates } from '../../../../shared/offer/resources/room';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { Offer } from '../../../../shared/offer/availability/on-sale';
import { organizationIdOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { builtOnce, type Query } from '../../../platform/db/built-once';
import type { Db } from '../../../platform/db/engine';
import { rowsAsJson } from '../../../platform/db/json-rows';
import { found, notFound } from '../../../platform/refusal';
import { todayOf } from '../../../platform/today';
import { allotments } from '../../../schema/allotments';
import { lacksLicense } from '../../../schema/documents';
import { listings } from '../../../schema/listings';
import { licenses, organizations } from '../../../schema/organizations';
import { priceContracts } from '../../../schema/pricing';
import {
  type GuestTypeRow,
  guestTypes,
  type PackageRow,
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
import { keyOf, partsOf, type ProductKey } from '../products/record';
import {
  overridesByKey,
  overridesOn,
  quotaContractsOf,
  type SeatCounts,
  seatCountsOf,
  selectRetimings,
  selectSeatsInUse,
} from '../quota/queries';
import { selectStandingAllotments } from '../quota/standing-allotments';
import { lockResources } from '../resources/fleet';

export interface StoredOffer extends Offer, SeatCounts {
  product: ProductRow;
  packages: PackageRow[];
  guestTypes: GuestTypeRow[];
  allotments: StandingAllotment[];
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

export const startPointsOf = builtOnce((db, key: ProductKey) =>
  db
    .select()
    .from(routePoints)
    .where(and(partsOf(routePoints, key), ne(routePoints.kind, 'END')))
    .orderBy(routePoints.ordinal),
);

export function lackedLicensesOn(
  db: Db,
  today: string,
  product: Parameters<typeof lacksLicense>[0] = products,
): SQL<Offer['lackedLicenses']> {
  const needed = sql`licenses_needed(${product.categoryId})`;
  const hasExpired = db
    .select({ id: licenses.id })
    .from(licenses)
    .where(
      and(
        eq(licenses.organizationId, product.organizationId),
        sql`${licenses.type} = any (${needed})`,
        lt(licenses.expirationDate, today),
      ),
    );
  return sql`case when ${lacksLicense(product, today)}
    then jsonb_build_object('types', ${needed}, 'hasExpired', ${exists(hasExpired)}) end`;
}

type OfferRow = Omit<StoredOffer, 'overrides' | 'allottedIn' | keyof SeatCounts> & {
  overrides: Parameters<typeof overridesByKey>[0];
  seats: Parameters<typeof seatCountsOf>[0];
};

type Window = Days & { today: string; now: string };

function windowOf(tx: Transaction, { from, to }: Days): Window {
  // A minute after midnight may belong to the opening hours of the day before.
  return { from: addDays(from, -1), to, today: todayOf(tx), now: tx.now.toISOString() };
}

/** A query's parts only put a key into their conditions, so the product's own columns can stand for it. */
const EACH_PRODUCT = { organizationId: products.organizationId, productId: products.id };

function selectOffers(db: Db, window: Window, where: SQL | undefined): Query<OfferRow[]> {
  const key = EACH_PRODUCT as unknown as ProductKey;
  const { from, to, today, now } = window;
  const since = sql`least(${from}::date, ${today}::date)`;
  return db
    .select({
      organization: { id: organizations.id, status: organizations.status },
      product: products,
      listingStatus: listings.status,
      approvedPackages: listings.approvedPackages,
      lackedLicenses: lackedLicensesOn(db, today),
      terms: saleTermsOn(today),
      packages: rowsAsJson(packages, packagesOf.build(db, key)),
      guestTypes: rowsAsJson(guestTypes, guestTypesOf.build(db, key)),
      startPoints: rowsAsJson(routePoints, startPointsOf.build(db, key)),
      priceContracts: rowsAsJson(priceContracts, priceContractsOf.build(db, key)),
      quotaContracts: rowsAsJson(quotaContracts, quotaContractsOf.build(db, key)),
      overrides: rowsAsJson(departureOverrides, overridesOn.build(db, { ...key, from, to })),
      retimings: rowsAsJson(departureOverrides, selectRetimings(db, { ...key, since })),
      seats: rowsAsJson(pools, selectSeatsInUse(db, { ...key, from, to, now })),
      allotments: rowsAsJson(allotments, selectStandingAllotments(db, { ...key, from, to, now })),
      fleet: sql<
        Offer['fleet']
      >`fleet_of(${products.id}, ${from}::date, ${to}::date, ${now}::timestamptz)`,
    })
    .from(products)
    .innerJoin(organizations, eq(organizations.id, products.organizationId))
    .leftJoin(listings, partsOf(listings, key))
    .where(where);
}

function asOffer({ overrides, seats, ...row }: OfferRow, now: Date, days: Days): StoredOffer {
  const offer = { ...row, overrides: overridesByKey(overrides), ...seatCountsOf(seats) };
  const { fleet, product } = row;
  if (fleet) {
    const needs = fleet.needs.filter(({ productId }) => productId === product.id);
    offer.datesInUse = offer.datesInUse.concat(busyDates(fleet, needs, days, product.timeZone));
  }
  return { ...offer, allottedIn: allottedAt(now, offer, row.allotments, row.product.timeZone) };
}

const offerOf = builtOnce((db, values: ProductKey & Window) =>
  selectOffers(
    db,
    values,
    and(eq(products.organizationId, values.organizationId), eq(products.id, values.productId)),
  ),
);

/** A product's offer on some days, with the seats that are in use on them. It takes one query. */
export async function loadOffer(
  tx: Transaction,
  { organizationId, productId }: ProductKey,
  days: Days,
): Promise<StoredOffer> {
  return asOffer(
    found(await offerOf(tx, { organizationId, productId, ...windowOf(tx, days) })),
    tx.now,
    days,
  );
}

interface OwnPackage {
  packageId: string;
  /** Null for a caller who acts across organizations. */
  ownerId: string | null;
}

function hasPackage(db: Db, values: OwnPackage): SQL {
  const isOwned = sql`${packages.organizationId} = coalesce(${values.ownerId}, ${packages.organizationId})`;
  const productId = db
    .select({ id: packages.productId })
    .from(packages)
    .where(and(eq(packages.id, values.packageId), isOwned));
  return eq(products.id, productId);
}

const lockByPackage = builtOnce((db, values: OwnPackage) =>
  db
    .select({ id: products.id })
    .from(organizations)
    .innerJoin(products, eq(products.organizationId, organizations.id))
    .where(hasPackage(db, values))
    .for('key share'),
);

const offerByPackage = builtOnce((db, values: OwnPackage & Window) =>
  selectOffers(db, values, hasPackage(db, values)),
);

/** `loadOffer` for the product of a package, if the organization has that package. */
export async function loadOfferOf(
  tx: Transaction,
  ownerId: string,
  packageId: string,
  days: Days,
): Promise<StoredOffer | undefined> {
  const [row] = await offerByPackage(tx, { packageId, ownerId, ...windowOf(tx, days) });
  return row && asOffer(row, tx.now, days);
}

/**
 * `lockOffer` and `loadOffer` for the product of a package, in one round trip. The database runs
 * them in this order, so the offer is read once the lock is had. A package never changes its product.
 */
export async function lockAndLoadOfferOf(
  tx: Transaction,
  packageId: string,
  days: Days,
): Promise<StoredOffer> {
  const own = { packageId, ownerId: organizationIdOf(tx) };
  const [locked, offers] = await Promise.all([
    lockByPackage(tx, own),
    offerByPackage(tx, { ...own, ...windowOf(tx, days) }),
  ]);
  if (locked.length === 0) throw notFound();
  return asOffer(found(offers), tx.now, days);
}

/**
 * The offer again, read under the lock of its resources, so that what they allow holds until the
 * transaction ends. It costs nothing where the product needs none.
 */
export async function withResourcesLocked(
  tx: Transaction,
  offer: StoredOffer,
  days: Days,
): Promise<StoredOffer> {
  if (!offer.fleet) return offer;
  await lockResources(tx, offer.organization.id);
  return loadOffer(tx, keyOf(offer.product), days);
}
