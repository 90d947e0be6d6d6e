import { isStanding } from '../../../../shared/booking/reservations/bill';
import { holdEnd } from '../../../../shared/booking/reservations/hold-end';
import { formatDate } from '../../../../shared/format';
import type { Language } from '../../../../shared/language';
import { fixedMessage } from '../../../../shared/message';
import { departureOf, poolKey } from '../../../../shared/offer/quota/rules';
import type { Transaction } from '../../../platform/context';
import type { ConnectionRow } from '../../../schema/partners';
import type { ReservationRow } from '../../../schema/reservations';
import { completeReservation } from '../../booking/reservations/complete';
import { extendHold } from '../../booking/reservations/hold-time';
import { findReservation, guestsOf } from '../../booking/reservations/record';
import { alertOnce } from './alerts';
import type { Reseller } from './calls';
import { cancelFree } from './change-trip';
import { Declined, declining } from './declined';
import { notSold, type Option } from './options';
import { saveSentDetails } from './save-details';
import { type Details, lineOf } from './sent-details';
import {
  asBooking,
  bookedUnder,
  type Booking,
  type BookingKey,
  bookingWith,
  lockedAsOfNow,
  lockHold,
  underReference,
  wasBooked,
} from './stored-bookings';
import { bringToTrip, holdTrip, optionOf, type Trip } from './trips';
import { rehearse, takeTurns } from './turns';

export type { Booking, Details, Trip };

/**
 * The bookings of a reseller whose own policy decides what its guest may change or cancel. Calls
 * about one reference take turns, so a repeat finds what the first call made.
 */

const LEAST_MINUTES = 15;

const unknownHold = fixedMessage('unknown_hold', {
  en: 'There is no hold with these references.',
  tr: 'Bu numaralarla tutulmuş bir yer yok.',
});
const holdGone = fixedMessage('hold_gone', {
  en: 'This hold has lapsed, or was released.',
  tr: 'Tutulan yerin süresi dolmuş veya yer bırakılmış.',
});
const isCancelled = fixedMessage('booking_cancelled', {
  en: 'This booking has been cancelled.',
  tr: 'Bu rezervasyon iptal edilmiş.',
});
const isRedeemed = fixedMessage('booking_redeemed', {
  en: 'A guest of this booking has been checked in.',
  tr: 'Bu rezervasyonun bir misafirinin girişi yapılmış.',
});
const isPast = fixedMessage('booking_past', {
  en: 'This booking’s departure has left.',
  tr: 'Bu rezervasyonun kalkış saati geçmiş.',
});

interface Order {
  reference: string;
  trip: Trip;
  details: Details;
}

export async function checkIsToCome(tx: Transaction, row: ReservationRow): Promise<void> {
  if (!isStanding(row)) throw new Declined('CANCELLED', isCancelled);
  const party = await guestsOf(tx, row.id);
  if (party.some(({ attendance }) => attendance === 'CHECKED_IN'))
    throw new Declined('REDEEMED', isRedeemed);
  if (row.lastEntryAt <= tx.now) throw new Declined('PAST', isPast);
}

/**
 * GetYourGuide changes a booking by making another under the same reference, and cancels the first
 * only afterwards. Where both are for one trip, or the departure has no room for both, nothing is
 * held: the hold's id names the first booking, whose seats pass to the second when that is confirmed.
 */
function idOfSwap({ secrets }: Transaction, { id }: ReservationRow): string {
  const hex = Buffer.from(secrets.sign('hold in place of', id), 'base64url').toString('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

async function swappedBy(
  tx: Transaction,
  connection: ConnectionRow,
  { holdId, reference }: { holdId: string; reference?: string },
): Promise<ReservationRow | undefined> {
  const rows = reference ? await underReference(tx, connection, reference) : [];
  return rows.find((row) => idOfSwap(tx, row) === holdId.toLowerCase());
}

/** Frees the seats of the first booking of a swap. */
async function giveWay(tx: Transaction, booked: ReservationRow): Promise<void> {
  const row = await lockedAsOfNow(tx, booked);
  if (!isStanding(row)) return;
  await checkIsToCome(tx, row);
  await cancelFree(tx, row);
}

function isBookedFor(row: ReservationRow, trip: Trip): boolean {
  return (
    row.status === 'CONFIRMED' &&
    row.guestCount === trip.party.length &&
    poolKey(departureOf(row)) === poolKey(trip)
  );
}

interface HoldRequest {
  trip: Trip;
  minutes: number;
  reference?: string;
  /** The trip's, if this call has read it already. The sale is still assessed afresh, under its lock. */
  option?: Option;
}

function hashOf({ secrets }: Transaction, trip: Trip): string {
  return secrets.sign('reseller hold', JSON.stringify(trip));
}

async function holdAfresh(
  tx: Transaction,
  connection: ConnectionRow,
  { trip, minutes, reference, option }: HoldRequest,
  uuid?: string,
): Promise<Booking> {
  const requestHash = hashOf(tx, trip);
  const marks = { connection, reference, requestHash, uuid, holdMinutes: minutes };
  const sold = option ?? (await optionOf(tx, connection, trip));
  return asBooking(tx, await holdTrip(tx, sold, trip, marks));
}

/** A repeat may come late, and the guest still needs time to pay. */
async function heldAgain(tx: Transaction, earlier: ReservationRow): Promise<Booking> {
  const row = await lockedAsOfNow(tx, earlier);
  if (
    row.status === 'CREATED' &&
    row.expiresAt &&
    row.expiresAt < holdEnd(row, tx.now, LEAST_MINUTES)
  )
    await extendHold(tx, row, LEAST_MINUTES);
  return asBooking(tx, await findReservation(tx, row.id));
}

/** Gives a hold, or the booking that the reference has for this trip already. */
async function holdOnce(
  tx: Transaction,
  connection: ConnectionRow,
  request: HoldRequest,
): Promise<Booking> {
  const { trip, reference } = request;
  if (reference) {
    await takeTurns(tx, connection, reference);
    const rows = await underReference(tx, connection, reference);
    for (const earlier of rows) {
      if (earlier.status !== 'CREATED') continue;
      if (earlier.partnerRequestHash === hashOf(tx, trip)) return heldAgain(tx, earlier);
      await cancelFree(tx, earlier, 'HOLD_REPLACED');
    }
    // After a lost reply a reseller may start again, and will never cancel what it did not hear of.
    const booked = rows.find((row) => isBookedFor(row, trip));
    if (booked) return asBooking(tx, booked);
  }
  return holdAfresh(tx, connection, request);
}

/**
 * Holds seats and their price. Under a reference, a repeat gives the same hold, and another request
 * replaces it.
 */
export async function holdSeats(
  { context, connection }: Reseller,
  request: HoldRequest,
): Promise<Booking> {
  const { reference } = request;
  // It is tried and rolled back, so that the reseller hears now if the booking would be refused.
  const inPlaceOf = (booked: ReservationRow): Promise<Booking> =>
    rehearse(context, async (tx) => {
      await takeTurns(tx, connection, reference ?? '');
      const holdId = idOfSwap(tx, booked);
      const madeMeanwhile = await lockHold(tx, connection, holdId);
      if (madeMeanwhile) return asBooking(tx, madeMeanwhile);
      await giveWay(tx, booked);
      return holdAfresh(tx, connection, request, holdId);
    });
  return context
    .transaction((tx) => holdOnce(tx, connection, request))
    .then(
      (held) => (wasBooked(held.row) ? inPlaceOf(held.row) : held),
      async (error: unknown) => {
        if (!reference || !(error instanceof Declined) || error.kind !== 'SOLD_OUT') throw error;
        const booked = await context.reading((tx) => bookedUnder(tx, connection, { reference }));
        if (!booked || !isStanding(booked)) throw error;
        return inPlaceOf(booked);
      },
    )
    .catch(declining());
}

/** Releasing again, or after the hold has lapsed, changes nothing. */
export function releaseHold(
  { context, connection }: Reseller,
  key: { holdId: string; reference?: string },
): Promise<void> {
  return context.transaction(async (tx) => {
    const { holdId, reference } = key;
    if (reference) await takeTurns(tx, connection, reference);
    const row = await lockHold(tx, connection, holdId);
    if (!row && (await swappedBy(tx, connection, key))) return;
    if (!row || wasBooked(row) || (reference && row.partnerReference !== reference))
      throw new Declined('UNKNOWN_HOLD', unknownHold);
    if (isStanding(row)) await cancelFree(tx, row);
  });
}

/** Saves the details of a reservation that is on its trip, and confirms it if it is a hold. */
async function settle(
  tx: Transaction,
  row: ReservationRow,
  { offer }: Option,
  { reference, details }: Order,
): Promise<Booking> {
  await saveSentDetails(tx, row, offer, reference, details);
  if (row.status === 'CREATED') {
    if (offer.product.confirmation !== 'INSTANT') throw notSold();
    await completeReservation(tx, row, { tellGuest: false });
  }
  return asBooking(tx, await findReservation(tx, row.id));
}

async function bookFrom(
  tx: Transaction,
  connection: ConnectionRow,
  row: ReservationRow,
  order: Order,
): Promise<Booking> {
  const option = await optionOf(tx, connection, order.trip);
  return settle(tx, await bringToTrip(tx, connection, row, option, order.trip), option, order);
}

async function bookAfresh(
  tx: Transaction,
  connection: ConnectionRow,
  order: Order,
  uuid?: string,
): Promise<Booking> {
  const { trip, reference } = order;
  const option = await optionOf(tx, connection, trip);
  const row = await holdTrip(tx, option, trip, { connection, reference, uuid });
  return settle(tx, row, option, order);
}

function asRepeated(tx: Transaction, row: ReservationRow): Promise<Booking> {
  if (!isStanding(row)) throw new Declined('CANCELLED', isCancelled);
  return asBooking(tx, row);
}

const REFUSED = {
  booking_refused: { en: 'Refused booking', tr: 'Reddedilen rezervasyon' },
  amendment_refused: { en: 'Refused change to booking', tr: 'Reddedilen rezervasyon değişikliği' },
};

/** The guest may have paid the reseller already, so the supplier hears of a refusal. */
async function carryOut(
  reseller: Reseller,
  { reference, trip }: Order,
  code: keyof typeof REFUSED,
  work: (tx: Transaction) => Promise<Booking>,
): Promise<Booking> {
  const { context, connection } = reseller;
  try {
    return await context
      .transaction(async (tx) => {
        await takeTurns(tx, connection, reference);
        return work(tx);
      })
      .catch(declining());
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    const text = (language: Language): string =>
      `${REFUSED[code][language]} ${reference} (${context.actor.name}, ${formatDate(trip.date, language)}): ${error.reason.text(language)}`;
    await alertOnce(reseller, { code, params: {}, text }, reference);
    throw error;
  }
}

/** For a reseller that always holds first. A repeat is known by its hold. */
export function confirmHold(
  reseller: Reseller,
  order: Order & { holdId: string },
): Promise<Booking> {
  const { connection } = reseller;
  return carryOut(reseller, order, 'booking_refused', async (tx) => {
    const row = await lockHold(tx, connection, order.holdId);
    const swapped = row ? undefined : await swappedBy(tx, connection, order);
    if (swapped) {
      await giveWay(tx, swapped);
      return bookAfresh(tx, connection, order, order.holdId);
    }
    if (!row || (row.partnerReference ?? order.reference) !== order.reference)
      throw new Declined('UNKNOWN_HOLD', unknownHold);
    if (wasBooked(row)) return asRepeated(tx, row);
    if (!isStanding(row)) throw new Declined('HOLD_GONE', holdGone);
    return bookFrom(tx, connection, row, order);
  });
}

/** For a reseller that may book with no hold, or after it has lapsed. A repeat is known by its reference. */
export function bookByReference(
  reseller: Reseller,
  order: Order & { holdId?: string | null },
): Promise<Booking> {
  const { connection } = reseller;
  return carryOut(reseller, order, 'booking_refused', async (tx) => {
    const earlier = await bookedUnder(tx, connection, { reference: order.reference });
    if (earlier) return asRepeated(tx, earlier);
    const held = await lockHold(tx, connection, order.holdId);
    return held?.status === 'CREATED'
      ? bookFrom(tx, connection, held, order)
      : bookAfresh(tx, connection, order);
  });
}

/** All of the change, or none. Another product gives another reservation. */
export function amendBooking(reseller: Reseller, order: Order & BookingKey): Promise<Booking> {
  const { connection } = reseller;
  return carryOut(reseller, order, 'amendment_refused', async (tx) => {
    const row = await lockedAsOfNow(tx, await bookingWith(tx, connection, order));
    await checkIsToCome(tx, row);
    return bookFrom(tx, connection, row, order);
  });
}

/** The supplier's policy charges nothing. `wasCancelled` says that it was cancelled before, other than by a swap. */
export function cancelBooking(
  { context, connection }: Reseller,
  key: BookingKey & { reason?: string | null },
): Promise<Booking & { wasCancelled: boolean }> {
  return context
    .transaction(async (tx) => {
      await takeTurns(tx, connection, key.reference);
      const row = await lockedAsOfNow(tx, await bookingWith(tx, connection, key));
      const wasCancelled = !isStanding(row) && !(await lockHold(tx, connection, idOfSwap(tx, row)));
      if (isStanding(row)) {
        await checkIsToCome(tx, row);
        await cancelFree(tx, row, 'BY_PARTNER', lineOf(key.reason, 2000));
      }
      return { ...(await asBooking(tx, await findReservation(tx, row.id))), wasCancelled };
    })
    .catch(declining());
}

export function findBooking({ context, connection }: Reseller, key: BookingKey): Promise<Booking> {
  return context.reading(async (tx) => asBooking(tx, await bookingWith(tx, connection, key)));
}
