import { and, eq, gt, inArray, isNotNull, isNull, notExists, or, type SQL } from 'drizzle-orm';
import { addDays, localDateAt } from '../../../../shared/dates';
import type {
  CancellationPreview,
  CancelledDeparture,
} from '../../../../shared/operations/departure-cancellations/schemas';
import { isSameTime, type When } from '../../../../shared/offer/quota/when';
import { departuresOf, poolKey } from '../../../../shared/offer/quota/rules';
import { withoutReservations } from '../../../../shared/offer/resources/fleet';
import { sortedSet } from '../../../../shared/fields';
import { fixedMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import { mayBeOfferedChoice } from '../../../../shared/operations/departure-cancellations/choice';
import { resellersToTell } from '../../booking/reservations/resellers-to-tell';
import { keyOf, readProduct } from '../../offer/products/record';
import { loadSold, roomFor } from '../../booking/reservations/plan-change';
import { loadOffer } from '../../offer/availability/offer';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { invalidAt } from '../../../platform/refusal';
import { isOnDeparture } from '../../../schema/departure-of';
import { partners } from '../../../schema/partners';
import type { ProductRow } from '../../../schema/products';
import {
  guests,
  reservations,
  reservationStatusAt,
  type ReservationRow,
} from '../../../schema/reservations';
import { canReach } from '../../messaging/outbox/queries';
import { refundOnCancelling } from './refunds';

const DAYS_SEARCHED = 14;
/** A party is shown more than the usual number only until they would hold everyone twice over. */
const OPTIONS = { usual: 12, most: 60 };

const oneOrganization = fixedMessage('one_organization', {
  en: 'The departures must all be one organization’s.',
  tr: 'Kalkışların hepsi aynı kuruluşa ait olmalıdır.',
});

/** A reservation for a minute keeps that minute when it moves to another day with opening hours. */
export function targetOf(row: ReservationRow, { date, time }: When): When {
  if (time !== null || !row.openingDate) return { date, time };
  return { date: row.date === row.openingDate ? date : addDays(date, 1), time: row.time };
}

/** In the order in which they are locked. */
export async function productsOf(
  departures: { productId: string }[],
  read: (id: string) => Promise<ProductRow>,
): Promise<ProductRow[]> {
  const rows: ProductRow[] = [];
  for (const id of sortedSet(departures.map(({ productId }) => productId)))
    rows.push(await read(id));
  if (new Set(rows.map(({ organizationId }) => organizationId)).size > 1)
    throw invalidAt('departures', oneOrganization);
  return rows;
}

/** A day with opening hours may be cancelled halfway. A minute that has passed with its check-in is over. */
function isNotOver({ db, now }: Transaction): SQL | undefined {
  const attended = db
    .select({ id: guests.id })
    .from(guests)
    .where(and(eq(guests.reservationId, reservations.id), isNotNull(guests.attendance)));
  return or(isNull(reservations.openingDate), gt(reservations.startsAt, now), notExists(attended));
}

/** Oldest first: those who booked first get the first choice. A party that is choosing has been dealt with. */
export function standingOn(
  tx: Transaction,
  departures: CancelledDeparture[],
): Promise<ReservationRow[]> {
  const isOnOne = or(
    ...departures.map((each) =>
      and(eq(reservations.productId, each.productId), isOnDeparture(each)),
    ),
  );
  return tx.db
    .select()
    .from(reservations)
    .where(
      and(
        owned(tx, reservations.organizationId),
        isOnOne,
        isNotOver(tx),
        isNull(reservations.chooseBy),
        inArray(reservationStatusAt(tx.now), ['CREATED', 'PENDING_CONFIRMATION', 'CONFIRMED']),
      ),
    )
    .orderBy(reservations.createdAt, reservations.reference);
}

type Affected = Omit<
  CancellationPreview['reservations'][number],
  'checkedIn' | 'refund' | 'toCard' | 'throughAgent' | 'options' | 'mayChoose'
>;

/** Reads who sold these reservations, and gives a function that describes any one of them. */
export async function describerOf(
  tx: Transaction,
  rows: ReservationRow[],
): Promise<(row: ReservationRow, product: Affected['product']) => Affected> {
  const resold = rows.filter(({ partnerId }) => partnerId);
  const toTell = await resellersToTell(
    tx,
    resold.map(({ id }) => id),
  );
  const sellers = await tx.db
    .select({ id: partners.id, name: partners.name })
    .from(partners)
    .where(inArray(partners.id, sortedSet(resold.flatMap(({ partnerId }) => partnerId ?? []))));
  return (row, product) => ({
    ...row,
    product,
    name: row.contactName,
    partnerName: sellers.find(({ id }) => id === row.partnerId)?.name ?? null,
    resellerToTell: toTell.get(row.id) ?? null,
    isReachable: canReach(tx, row.contactEmail, row.contactPhone),
  });
}

export async function previewCancellations(
  tx: Transaction,
  departures: CancelledDeparture[],
): Promise<CancellationPreview> {
  const preview: CancellationPreview = { reservations: [], days: [], room: {} };

  for (const product of await productsOf(departures, (id) => readProduct(tx, id))) {
    const own = departures.filter(({ productId }) => productId === product.id);
    const dates = own.map(({ date }) => date).sort();
    const today = localDateAt(tx.now, product.timeZone);
    const from = [today, dates[0] ?? today].sort()[1] ?? today;
    const days = { from, to: addDays([from, ...dates].sort().at(-1) ?? from, DAYS_SEARCHED) };
    const stored = await loadOffer(tx, keyOf(product), days);
    const leaving = stored.fleet ? (await standingOn(tx, departures)).map(({ id }) => id) : [];
    const offer = { ...stored, fleet: stored.fleet && withoutReservations(stored.fleet, leaving) };

    const standing = await standingOn(tx, own);
    const describe = await describerOf(tx, standing);
    const allSeats = sumOf(standing.map(({ seats }) => seats));
    for (const row of standing) {
      let listedRoom = 0;
      const sold = await loadSold(tx, row);
      const options: CancellationPreview['reservations'][number]['options'] = [];
      for (const departure of departuresOf(offer, [row.packageId], days)) {
        if (own.some((each) => isSameTime(each, departure))) continue;
        const hasEnough =
          options.length >= (listedRoom >= 2 * allSeats ? OPTIONS.usual : OPTIONS.most);
        if (hasEnough && preview.days.includes(departure.date)) continue;
        const trip = targetOf(row, departure);
        const room = roomFor(offer, sold, { ...departure, ...trip }, tx.now);
        // Where the days' hours differ, the minute may fall within the hours of another day.
        if (!room || !isSameTime(room.pool, departure)) continue;
        preview.days = sortedSet([...preview.days, departure.date]);
        if (hasEnough) continue;
        const pool = `${product.id} ${poolKey(room.pool)}`;
        const { left, seats, kept } = room;
        preview.room[pool] = left === null ? null : left - kept;
        listedRoom += left ?? Infinity;
        options.push({ ...departure, trip, pool, seats, kept });
      }
      preview.reservations.push({
        ...describe(row, product),
        ...(await refundOnCancelling(tx, row)),
        options,
        mayChoose: mayBeOfferedChoice(row),
        checkedIn: sold.guests.filter(({ attendance }) => attendance === 'CHECKED_IN').length,
      });
    }
  }
  return preview;
}
