import { and, eq, sql } from 'drizzle-orm';
import { MINUTE } from '../../../shared/dates';
import { assessSale, type SaleRequest } from '../../../shared/offer/availability/on-sale';
import { withoutReservations } from '../../../shared/offer/resources/fleet';
import {
  type DepartureKey,
  departureOf,
  openingDateOf,
  poolKey,
  slotAt,
} from '../../../shared/offer/quota/rules';
import { isSameTime } from '../../../shared/offer/quota/when';
import { isStanding } from '../../../shared/booking/reservations/bill';
import type { ReservationInput } from '../../../shared/booking/reservations/schemas';
import { HOLD_MINUTES, LONGEST_HOLD_MINUTES } from '../../../shared/booking/reservations/states';
import { fixedMessage } from '../../../shared/message';
import { sumOf } from '../../../shared/money';
import { keyOf } from '../../domains/offer/products/record';
import { loadOffer, type StoredOffer } from '../../domains/offer/availability/offer';
import { reservationMachineWith } from '../../domains/booking/reservations/machine';
import { asOfNow, lockReservation } from '../../domains/booking/reservations/record';
import type { Transaction } from '../../platform/context';
import { lockName } from '../../platform/db/lock-name';
import { found, Refusal } from '../../platform/refusal';
import { runAction } from '../../platform/states';
import { pools, seatClaims, withheldFromGuests } from '../../schema/quota';
import { type ReservationRow, reservations } from '../../schema/reservations';
import type { ShownProduct } from './catalogue';

/**
 * Keeps one visitor from holding a departure empty. A browser's own holds give way to its newer one.
 * A network may be many guests, so it can be refused a hold but never loses one.
 */

/** For one product in a day: five holds that run out. The wait for a mailed link is not the guest's doing, and is not counted. */
const BROWSER_UNCONFIRMED_LIMIT = 5 * HOLD_MINUTES * MINUTE;
/** For one product in a day, in time for which a whole departure was held. */
const NETWORK_UNCONFIRMED_LIMIT = 2 * BROWSER_UNCONFIRMED_LIMIT;

export const tooManySeats = fixedMessage('too_many_seats', {
  en: 'One visitor may not take this many seats.',
  tr: 'Bir ziyaretçi bu kadar çok koltuk alamaz.',
});
const tooManyHolds = fixedMessage('too_many_attempts', {
  en: 'This visitor has left too many holds unfinished today.',
  tr: 'Bu ziyaretçi bugün çok fazla opsiyonu yarım bıraktı.',
});
const networkBusy = fixedMessage('network_busy', {
  en: 'Too many of this departure’s seats are being held from this network.',
  tr: 'Bu kalkışta aynı ağdan çok fazla koltuk opsiyonda tutuluyor.',
});

/** The guest has paid or opened the mailed link, or the supplier has confirmed. */
function isVouchedFor({ received, linkOpenedAt, status }: ReservationRow): boolean {
  return received > 0 || linkOpenedAt !== null || status === 'CONFIRMED';
}

/** How long a hold that nobody has vouched for keeps its seats, counted up to `until`. */
function unconfirmedHoldTime(row: ReservationRow, until = Infinity): number {
  if (isVouchedFor(row)) return 0;
  const end = Math.min((row.expiresAt ?? row.updatedAt).getTime(), until);
  const longest = row.termsAccepted ? LONGEST_HOLD_MINUTES : HOLD_MINUTES;
  return Math.min(end - row.createdAt.getTime(), longest * MINUTE);
}

/** The same form was sent again, as when its reply was lost. The guest never saw the earlier hold. */
function isRepeatedBy(input: ReservationInput, held: ReservationRow): boolean {
  return (
    !held.termsAccepted &&
    poolKey(held) === poolKey(input) &&
    held.guestCount === input.guests.length
  );
}

/** Whether the party would be refused, or get dearer vehicles, for the seats that these holds have. */
function areInTheWay(
  offer: StoredOffer,
  input: ReservationInput,
  holds: ReservationRow[],
  now: Date,
): boolean {
  const [first] = holds;
  if (!first) return false;
  const own = sumOf(holds.map(({ seats }) => seats));
  const request = { ...input, channel: first.channel };
  const fleet =
    offer.fleet &&
    withoutReservations(
      offer.fleet,
      holds.map(({ id }) => id),
    );
  const { left, seats, carried } = assessSale(
    { ...offer, fleet },
    request,
    now,
    (pool) => offer.takenIn(pool) - own,
  );
  if (carried && !assessSale(offer, request, now, offer.takenIn).carried?.fits) return true;
  return left !== null && left - own < seats;
}

/** What a departure holds when it is empty: the least that its quota and its resources allow. */
function capacityOf(offer: StoredOffer, departure: DepartureKey, now: Date): number | null {
  if (!offer.fleet) return slotAt(offer, departure)?.pool.capacity ?? null;
  const empty = { ...offer, fleet: { ...offer.fleet, loads: [] }, allottedIn: () => [] };
  return assessSale(empty, departureRequest(departure), now, () => 0).left;
}

function departureRequest({ packageId, date, time }: DepartureKey): SaleRequest {
  return { packageId, date, time, channel: 'WEBSITE' };
}

/**
 * A first party may take whatever is left. With more, a browser has at most half of a departure: its
 * earlier holds give way, as when the visitor goes back and chooses again, and what is booked does not.
 * They also give way to a repeat of themselves, and to a party that needs their seats.
 */
export async function makeRoom(
  tx: Transaction,
  product: ShownProduct,
  input: ReservationInput,
  visitor: string,
): Promise<void> {
  await lockName(tx.db, visitor);
  const earlier = await tx.db
    .select()
    .from(reservations)
    .where(and(eq(reservations.visitor, visitor), eq(reservations.productId, product.id)));
  const holds = earlier.filter(({ status }) => status !== 'PENDING_CONFIRMATION');
  if (
    sumOf(
      holds.map((each) =>
        Math.min(unconfirmedHoldTime(each, tx.now.getTime()), HOLD_MINUTES * MINUTE),
      ),
    ) >= BROWSER_UNCONFIRMED_LIMIT
  )
    throw new Refusal(429, tooManyHolds);

  const standing = earlier.filter((each) => isStanding(asOfNow(each, tx.now)));
  if (standing.length === 0) return;
  const offer = await loadOffer(tx, keyOf(product), { from: input.date, to: input.date });
  const here = slotAt(offer, input)
    ? input
    : departureOf({ ...input, openingDate: openingDateOf(offer, input, product.timeZone) });
  const isHere = (each: ReservationRow): boolean => isSameTime(departureOf(each), here);
  // A booking of another departure that waits for its link is no change of mind.
  const isOpen = (each: ReservationRow): boolean =>
    each.status === 'CREATED' &&
    (!each.termsAccepted || (each.linkSentAt !== null && isHere(each)));
  const open = standing.filter(isOpen);
  const isPaying = ({ status, linkSentAt }: ReservationRow): boolean =>
    status === 'CREATED' && !linkSentAt;
  const kept = standing.filter((each) => !isOpen(each) && (isPaying(each) || isHere(each)));
  if (open.length + kept.length === 0) return;
  const pool = slotAt(offer, here)?.pool;
  const wanted = pool?.strategy === 'PER_PERSON' ? input.guests.length : 1;
  const capacity = capacityOf(offer, here, tx.now) ?? Infinity;
  const isTooMany = (others: ReservationRow[]): boolean =>
    wanted + sumOf(others.map(({ seats }) => seats)) > capacity / 2;

  if (kept.length > 0 && isTooMany(kept)) throw new Refusal(429, tooManySeats);
  const inThisPool = open.filter(
    (each) => isHere(each) && slotAt(offer, departureOf(each))?.pool.packageId === pool?.packageId,
  );
  const replaced = isTooMany([...kept, ...open])
    ? open
    : areInTheWay(offer, input, inThisPool, tx.now)
      ? inThisPool
      : open.filter((each) => isRepeatedBy(input, each));
  for (const { id } of replaced) {
    if (isOpen(asOfNow(await lockReservation(tx, id), tx.now)))
      await runAction(tx, reservationMachineWith({ cancellation: 'HOLD_REPLACED' }), id, 'cancel');
  }
}

/**
 * Bounds a visitor who drops cookies. Until they are vouched for, the parties of one network must leave
 * others a quarter of a departure's free seats, and half once the network has left too much unconfirmed.
 * `held` has just taken its seats, so its pool is locked and simultaneous holds are counted in turn.
 */
export async function checkNetworkShare(
  tx: Transaction,
  held: ReservationRow,
  network: string,
): Promise<void> {
  const earlier = (
    await tx.db
      .select()
      .from(reservations)
      .where(and(eq(reservations.network, network), eq(reservations.productId, held.productId)))
  ).filter((each) => each.id !== held.id && !isVouchedFor(each));
  if (earlier.length === 0) return;
  const { taken, packageId, withheld, ...pool } = found(
    await tx.db
      .select({
        capacity: pools.capacity,
        taken: pools.taken,
        packageId: pools.packageId,
        withheld: withheldFromGuests(tx.now),
        needsResources: sql<boolean>`exists (select from resource_claims where reservation_id = ${held.id})`,
      })
      .from(seatClaims)
      .innerJoin(pools, eq(pools.id, seatClaims.poolId))
      .where(eq(seatClaims.reservationId, held.id)),
  );
  let { capacity } = pool;
  let left = capacity === null ? null : capacity - taken - withheld;
  if (pool.needsResources) {
    const departure = departureOf(held);
    const offer = await loadOffer(tx, held, { from: departure.date, to: departure.date });
    capacity = capacityOf(offer, departure, tx.now);
    ({ left } = assessSale(offer, departureRequest(departure), tx.now, offer.takenIn));
  }
  if (capacity === null || left === null || held.seats === 0) return;

  const isHere = (each: ReservationRow): boolean =>
    isSameTime(departureOf(each), departureOf(held)) &&
    (packageId === null || each.packageId === packageId);
  const alongside = earlier.filter((each) => isHere(each) && isStanding(asOfNow(each, tx.now)));
  const free = left + held.seats + sumOf(alongside.map(({ seats }) => seats));
  const unconfirmedTime = sumOf(
    earlier.map(
      (each) =>
        unconfirmedHoldTime(each) * Math.min(1, each.seats / (isHere(each) ? free : capacity)),
    ),
  );

  const hasHeldTooMuch = unconfirmedTime >= NETWORK_UNCONFIRMED_LIMIT;
  if (!hasHeldTooMuch && alongside.length === 0) return;
  if (left < Math.max(1, Math.floor(free / (hasHeldTooMuch ? 2 : 4))))
    throw new Refusal(429, alongside.length > 0 ? networkBusy : tooManyHolds);
}
