import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { pickUpAtOf } from '../../../../shared/booking/reservations/pick-up';
import { MINUTE } from '../../../../shared/dates';
import { groupedBy } from '../../../../shared/grouped-by';
import { localeOf, LOCALES } from '../../../../shared/language';
import { hotelKey, originOf, type Party, type Stop } from '../../../../shared/operations/runs/day';
import { willTravel } from '../../../../shared/booking/reservations/will-travel';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { translated } from '../../../schema/content';
import { places } from '../../../schema/places';
import { packages, products, routePoints } from '../../../schema/products';
import { reservations } from '../../../schema/reservations';

const USUAL_TRIP_MINUTES = 60;
const USUAL_MINUTES_BEFORE = 30;
const READ_AT_ONCE = 250;

type Place = Omit<Stop, 'key' | 'isTyped'> & { id: string };
type ListedPlace = { productId: string; minutesBefore: number; names: string[]; place: Place };

function placeColumns({ language }: Transaction): Pick<
  typeof places,
  'id' | 'address' | 'position'
> & {
  name: SQL<string>;
} {
  const { id, address, position } = places;
  return { id, name: translated(places, 'name', localeOf(language)), address, position };
}

function stopAt({ id, ...place }: Place): Stop {
  return { ...place, key: id, isTyped: false };
}

async function pickUpPlacesOf(tx: Transaction, productIds: string[]): Promise<ListedPlace[]> {
  if (productIds.length === 0) return [];
  const names = sql.join(
    LOCALES.map((locale) => translated(places, 'name', locale)),
    sql`, `,
  );
  const rows = await tx.db
    .select({
      productId: routePoints.productId,
      minutesBefore: routePoints.minutesBefore,
      names: sql<string[]>`jsonb_build_array(${names})`,
      place: placeColumns(tx),
    })
    .from(routePoints)
    .innerJoin(places, eq(places.id, routePoints.placeId))
    .where(and(inArray(routePoints.productId, productIds), eq(routePoints.kind, 'PICK_UP')))
    .orderBy(routePoints.ordinal);
  return rows.map((row) => ({ ...row, names: row.names.map(hotelKey) }));
}

/** A typed hotel that has the name of one of the product's places is that place. Any other is fetched first. */
function typedStop(hotel: string, listed: ListedPlace[]): { stop: Stop; minutesBefore: number } {
  const key = hotelKey(hotel);
  const known = listed.find(({ names }) => names.includes(key));
  if (known) return { stop: stopAt(known.place), minutesBefore: known.minutesBefore };
  return {
    stop: { key, name: hotel, address: null, position: null, isTyped: true },
    minutesBefore: Math.max(0, ...listed.map((each) => each.minutesBefore)) || USUAL_MINUTES_BEFORE,
  };
}

const guestsComing = sql<Party['guests']>`(
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', guest.id, 'name', guest.name,
    'type', guest.type, 'weight', guest.weight, 'takesSeat', coalesce(offered.takes_seat, true)
  ) order by guest.ordinal), '[]')
  from guests guest
  left join guest_types offered on offered.product_id = ${reservations.productId} and offered.type = guest.type
  where guest.reservation_id = ${reservations.id} and guest.cancelled_at is null)`;

async function partiesAmong(tx: Transaction, ids: string[]): Promise<Party[]> {
  const { id, reference, room, locale, status, date, time, openingDate, timeZone } = reservations;
  const { startsAt, lastEntryAt, pickUp, pickUpPlaceId, hotel, note, chooseBy } = reservations;
  const rows = await tx.db
    .select({
      ...{ id, reference, room, locale, status, date, time, openingDate, timeZone },
      ...{ startsAt, lastEntryAt, pickUp, pickUpPlaceId, hotel, note, chooseBy },
      name: reservations.contactName,
      product: { id: products.id, name: products.name },
      transferType: products.transferType,
      minutes: packages.durationMinutes,
      place: placeColumns(tx),
      guests: guestsComing,
    })
    .from(reservations)
    .innerJoin(products, eq(products.id, reservations.productId))
    .innerJoin(packages, eq(packages.id, reservations.packageId))
    .leftJoin(places, eq(places.id, reservations.pickUpPlaceId))
    .where(and(owned(tx, reservations.organizationId), inArray(reservations.id, ids)));
  const withTypedHotels = rows
    .filter((row) => row.hotel && !row.place)
    .map((row) => row.product.id);
  const listed = groupedBy(
    await pickUpPlacesOf(tx, [...new Set(withTypedHotels)]),
    ({ productId }) => productId,
  );

  return rows.map((row) => {
    const start = row.startsAt.getTime();
    const typed =
      !row.place && row.hotel ? typedStop(row.hotel, listed.get(row.product.id) ?? []) : null;
    const minutesBefore = (row.pickUp ?? typed)?.minutesBefore ?? USUAL_MINUTES_BEFORE;
    const lastEntry = row.time ? start : row.lastEntryAt.getTime();
    return {
      id: row.id,
      reference: row.reference,
      name: row.name,
      room: row.room,
      locale: row.locale,
      note: row.note,
      isConfirmed: willTravel(row),
      date: row.date,
      product: row.product,
      timeZone: row.timeZone,
      startsAt: start,
      lastEntryAt: lastEntry,
      endsAt: Math.max(start + (row.minutes || USUAL_TRIP_MINUTES) * MINUTE, lastEntry),
      travelsAlone: row.openingDate !== null,
      guests: row.guests,
      origin: originOf(row),
      stop: row.place ? stopAt(row.place) : (typed?.stop ?? null),
      isPickedUp: row.pickUp ? row.pickUp.kind === 'PICK_UP' : row.transferType !== 'MEETING_POINT',
      toldAt: pickUpAtOf(row)?.getTime() ?? null,
      isPublished: row.pickUp?.planned !== undefined,
      usualAt: start - minutesBefore * MINUTE,
      sales: [],
    };
  });
}

/** In the order of `ids`, and with no `sales`. Read a part at a time, so that no other request waits. */
export async function readParties(tx: Transaction, ids: string[]): Promise<Map<string, Party>> {
  const read = new Map<string, Party>();
  for (let start = 0; start < ids.length; start += READ_AT_ONCE)
    for (const party of await partiesAmong(tx, ids.slice(start, start + READ_AT_ONCE)))
      read.set(party.id, party);
  return new Map(ids.flatMap((id) => (read.has(id) ? [[id, read.get(id) as Party] as const] : [])));
}
