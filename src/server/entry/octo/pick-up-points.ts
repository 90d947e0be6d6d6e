import { inArray } from 'drizzle-orm';
import { after, MINUTE, withOffset } from '../../../shared/dates';
import type { Locale } from '../../../shared/language';
import type { Transaction } from '../../platform/context';
import { translated } from '../../schema/content';
import { places } from '../../schema/places';
import type { StoredOffer } from '../../domains/offer/availability/offer';
import type { Call } from './call';
import type { Listed, PickUpPlace } from './catalogue';

/** What `octo/pickups` adds to an option and to an availability. */

export function hasPickUps({ capabilities }: Call): boolean {
  return capabilities.includes('octo/pickups');
}

export async function readPlaces(
  { db }: Transaction,
  ids: string[],
  locale: Locale,
): Promise<PickUpPlace[]> {
  if (ids.length === 0) return [];
  return db
    .select({
      id: places.id,
      name: translated(places, 'name', locale),
      directions: translated<string | null>(places, 'description', locale),
      address: places.address,
      position: places.position,
    })
    .from(places)
    .where(inArray(places.id, ids));
}

/** A party at a place that is also a meeting point is met there, so that place is no pick-up point. */
export function pickUpPointsIn(
  startPoints: StoredOffer['startPoints'],
): StoredOffer['startPoints'] {
  const met = startPoints.filter(({ kind }) => kind === 'MEETING').map(({ placeId }) => placeId);
  return startPoints.filter(({ placeId }) => !met.includes(placeId));
}

export async function withPickUpPoints(
  tx: Transaction,
  call: Call,
  listed: Listed,
): Promise<Listed> {
  if (!hasPickUps(call)) return listed;
  const points = pickUpPointsIn(listed.offer.startPoints);
  const ids = points.map(({ placeId }) => placeId);
  const byId = new Map((await readPlaces(tx, ids, call.locale)).map((each) => [each.id, each]));
  const pickUpPoints = points.flatMap(({ placeId, minutesBefore }) => {
    const place = byId.get(placeId);
    return place ? { ...place, minutesBefore } : [];
  });
  return { ...listed, pickUpPoints };
}

export function presentPoint(
  { id, name, directions, address, position }: PickUpPlace,
  localDateTime: string | null,
): object {
  return {
    id,
    name,
    directions,
    address: address ?? name,
    latitude: position?.latitude ?? null,
    longitude: position?.longitude ?? null,
    googlePlaceId: null,
    street: null,
    postalCode: null,
    locality: null,
    region: null,
    state: null,
    country: null,
    localDateTime,
    localDateTimeTo: null,
  };
}

/** Only a departure with a start time gives the points a time. A point whose time has passed is left out. */
export function pickUpFieldsOf(
  call: Call,
  { offer: { product }, pickUpPoints }: Listed,
  departure?: { startsAt: Date; now: Date },
): object {
  if (!hasPickUps(call)) return {};
  // Most points share their time, and writing one is slow.
  const written = new Map<number, string>();
  return {
    pickupAvailable: product.transferType !== 'MEETING_POINT',
    pickupRequired: product.transferType === 'PICK_UP',
    pickupPoints: pickUpPoints?.flatMap((point) => {
      if (!departure) return presentPoint(point, null);
      const at = after(departure.startsAt, -point.minutesBefore * MINUTE);
      if (at <= departure.now) return [];
      const time = written.get(point.minutesBefore) ?? withOffset(at, product.timeZone);
      written.set(point.minutesBefore, time);
      return presentPoint(point, time);
    }),
  };
}
