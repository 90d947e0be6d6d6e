import { eq, sql, type SQL } from 'drizzle-orm';
import { textIn } from '../../../../shared/content/fields';
import { localDateAt, localTimeAt } from '../../../../shared/dates';
import { pickUpAtOf, type PickUpReply } from '../../../../shared/booking/reservations/pick-up';
import { formatDate } from '../../../../shared/format';
import type { Locale } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { translated } from '../../../schema/content';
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
  durationMinutes: number | null;
  organization: { name: string; website: string | null };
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

export async function tripFactsOf(
  tx: Transaction,
  row: ReservationRow,
  locale: Locale,
): Promise<TripFacts> {
  const { place, ...facts } = found(
    await tx.db
      .select({
        product: products,
        packageName: packages.name,
        durationMinutes: packages.durationMinutes,
        organization: { name: organizations.name, website: organizations.website },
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
    pickUp: pickUpOf(row, place),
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
