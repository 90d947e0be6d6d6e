import { eq, sql, type SQL } from 'drizzle-orm';
import { textIn } from '../../../../shared/content/fields';
import { localDateAt, localTimeAt } from '../../../../shared/dates';
import { pickUpAtOf, type PickUpReply } from '../../../../shared/booking/reservations/pick-up';
import { formatDate } from '../../../../shared/format';
import type { Locale } from '../../../../shared/language';
import { withoutContactDetails } from '../../../../shared/offer/listings/contact-details';
import { packageNameIn } from '../../../../shared/offer/products/packages';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { translated } from '../../../schema/content';
import { listings } from '../../../schema/listings';
import { organizations } from '../../../schema/organizations';
import { places } from '../../../schema/places';
import { packages, products, type ProductRow } from '../../../schema/products';
import type { ReservationRow } from '../../../schema/reservations';
import { filesPassengers } from '../../../schema/uetds';

/** What a guest is told of their trip, in one language. */
export interface TripFacts {
  product: ProductRow;
  title: string;
  packageName: string;
  /** By id, the translated names of the product's packages. One that has none keeps the name that it was sold under. */
  packageNames: Record<string, string | null | undefined>;
  durationMinutes: number | null;
  /** The address is the one for guests' replies. Its others are its staff's own. */
  organization: { name: string; website: string | null; email: string | null };
  pickUp: PickUpReply | null;
  /** The supplier has U-ETDS switched on. */
  filesPassengers: boolean;
}

export function pickUpPlaceColumns(locale: Locale): {
  id: typeof places.id;
  name: SQL<string>;
  address: typeof places.address;
} {
  return { id: places.id, name: translated(places, 'name', locale), address: places.address };
}

export function pickUpOf(
  row: ReservationRow,
  place: { id: string; name: string; address: string | null } | null,
): PickUpReply | null {
  if (!row.pickUp || !place) return null;
  return { place, address: place.address, kind: row.pickUp.kind, at: pickUpAtOf(row) };
}

/** In the supplier's own words, whether or not the marketplace has approved them. */
export async function ownTripFactsOf(
  tx: Transaction,
  row: ReservationRow,
  locale: Locale,
): Promise<TripFacts> {
  const { place, ...facts } = found(
    await tx.db
      .select({
        product: products,
        packageName: packages.name,
        packageNames: sql<TripFacts['packageNames']>`(
          select json_object_agg(own.id, own.content -> ${locale}::text -> 'name') from packages own
          where own.organization_id = products.organization_id and own.product_id = products.id)`,
        durationMinutes: packages.durationMinutes,
        organization: {
          name: organizations.name,
          website: organizations.website,
          email: organizations.replyEmail,
        },
        place: pickUpPlaceColumns(locale),
        filesPassengers: filesPassengers(organizations.id),
      })
      .from(packages)
      .innerJoin(products, eq(products.id, packages.productId))
      .innerJoin(organizations, eq(organizations.id, products.organizationId))
      .leftJoin(places, row.pickUpPlaceId ? eq(places.id, row.pickUpPlaceId) : sql`false`)
      .where(eq(packages.id, row.packageId)),
  );
  return {
    ...facts,
    title: textIn(facts.product, 'title', locale) ?? facts.product.name,
    packageName: facts.packageNames[row.packageId] ?? facts.packageName,
    pickUp: pickUpOf(row, place),
  };
}

/**
 * A guest must be told the real place, so its name cannot wait for review. Until the marketplace has
 * made the sale, the name is given without any contact details.
 */
export function placeNameFor(row: ReservationRow, name: string): string {
  const isBooked = row.confirmedAt ?? row.requestedAt;
  return row.channel === 'MARKETPLACE' && !isBooked ? withoutContactDetails(name) : name;
}

/** A guest of the marketplace reads the approved texts, with the real times, places and terms. */
export async function tripFactsOf(
  tx: Transaction,
  row: ReservationRow,
  locale: Locale,
): Promise<TripFacts> {
  if (row.channel !== 'MARKETPLACE') return ownTripFactsOf(tx, row, locale);
  const [own, [listing]] = await Promise.all([
    ownTripFactsOf(tx, row, locale),
    tx.db
      .select({ approved: listings.approvedContent })
      .from(listings)
      .where(eq(listings.productId, row.productId)),
  ]);
  if (!listing?.approved) return own;
  const { name, content, contentLanguage, packages: named } = listing.approved;
  const { pickUp } = own;
  const approved = named[row.packageId];
  return {
    ...own,
    product: { ...own.product, name, content, contentLanguage },
    title: textIn(listing.approved, 'title', locale) ?? name,
    packageName: approved ? packageNameIn(approved, locale) : own.packageName,
    packageNames: Object.fromEntries(
      Object.entries(named).map(([id, each]) => [id, each.content?.[locale]?.name]),
    ),
    pickUp: pickUp && {
      ...pickUp,
      place: { ...pickUp.place, name: placeNameFor(row, pickUp.place.name) },
    },
  };
}

/** The start time, or a whole day's opening hours. */
export function hoursOf({
  time,
  startsAt,
  lastEntryAt,
  timeZone,
}: Pick<ReservationRow, 'time' | 'startsAt' | 'lastEntryAt' | 'timeZone'>): string {
  return time
    ? localTimeAt(startsAt, timeZone)
    : `${localTimeAt(startsAt, timeZone)}–${localTimeAt(lastEntryAt, timeZone)}`;
}

/** The pick-up's time and place. Its day is given too where that is the evening before. */
export function whereToBe(row: ReservationRow, pickUp: PickUpReply | null): string {
  const { date, timeZone, hotel, locale } = row;
  const at = pickUpAtOf(row);
  const day = at && localDateAt(at, timeZone);
  return [
    day && day !== date && formatDate(day, locale),
    at && localTimeAt(at, timeZone),
    pickUp?.place.name ?? hotel,
  ]
    .filter(Boolean)
    .join(', ');
}
