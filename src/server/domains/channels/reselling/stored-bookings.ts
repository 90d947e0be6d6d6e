import { and, desc, eq } from 'drizzle-orm';
import { isStanding } from '../../../../shared/booking/reservations/bill';
import { fixedMessage } from '../../../../shared/message';
import { netOf } from '../../../../shared/offer/pricing/net-price';
import { atListPrice } from '../../../../shared/offer/pricing/quote-adjustments';
import type { GuestTypeCode } from '../../../../shared/offer/products/enums';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import type { ConnectionRow } from '../../../schema/partners';
import { type GuestRow, type ReservationRow, reservations } from '../../../schema/reservations';
import { asOfNow, guestsOf, lockReservation } from '../../booking/reservations/record';
import { voucherCode } from '../../booking/vouchers/voucher';
import { isPartners } from '../partners/edit-connection';
import { Declined } from './declined';
import { isUuid } from './options';
import type { Amounts, Price } from './prices';

/** Finds a reseller's reservations by the reseller's own marks. */

export interface Booking {
  row: ReservationRow;
  holdId: string;
  guests: GuestRow[];
  /** What the voucher's QR code says. */
  ticketCode: string;
  price: Price;
  /** Of one guest of each type that is priced per person. */
  prices: (Amounts & { type: GuestTypeCode })[];
  /** When its first guest was checked in. */
  redeemedAt: Date | null;
}

export interface BookingKey {
  /** The reseller's. */
  reference: string;
  /** Kervan's reference. It tells apart the bookings that share one of the reseller's. */
  confirmation?: string | null;
}

const unknownBooking = fixedMessage('unknown_booking', {
  en: 'There is no booking with these references.',
  tr: 'Bu numaralarla bir rezervasyon yok.',
});

export async function asBooking(tx: Transaction, row: ReservationRow): Promise<Booking> {
  const guests = await guestsOf(tx, row.id);
  const { quote, currency, partnerTerms: terms } = row;
  const checkIns = guests.flatMap(({ attendance, attendanceAt }) =>
    attendance === 'CHECKED_IN' && attendanceAt ? attendanceAt.getTime() : [],
  );
  return {
    row,
    guests,
    holdId: row.partnerUuid ?? row.id,
    ticketCode: voucherCode(tx, row),
    price: { currency, retail: atListPrice(quote).total, net: row.charged },
    prices: quote.lines.flatMap(({ package: sold, guestType, unitAmount: retail }) => {
      if (sold.type !== 'PRIMARY' || !guestType || retail === null || !terms) return [];
      const priced = { packageId: sold.id, guestType, groupSize: null, currency };
      return { type: guestType, retail, net: netOf(terms, priced, retail) };
    }),
    redeemedAt: checkIns.length > 0 ? new Date(Math.min(...checkIns)) : null,
  };
}

function findingBy(
  column: typeof reservations.partnerReference | typeof reservations.partnerUuid,
): (tx: Transaction, connection: ConnectionRow, mark: string) => Promise<ReservationRow[]> {
  const marked = builtOnce((db, values: Record<'organizationId' | 'partnerId' | 'mark', string>) =>
    db
      .select()
      .from(reservations)
      .where(and(isPartners(values), eq(column, values.mark)))
      .orderBy(desc(reservations.createdAt), desc(reservations.id)),
  );
  return async (tx, { organizationId, partnerId }, mark) =>
    (await marked(tx, { organizationId, partnerId, mark })).map((row) => asOfNow(row, tx.now));
}

const underUuid = findingBy(reservations.partnerUuid);

/** Holds too, and the newest first. */
export const underReference = findingBy(reservations.partnerReference);

export async function lockedAsOfNow(
  tx: Transaction,
  { id }: ReservationRow,
): Promise<ReservationRow> {
  return asOfNow(await lockReservation(tx, id), tx.now);
}

/** It may have been booked, released or lapsed since it was held. */
export async function lockHold(
  tx: Transaction,
  connection: ConnectionRow,
  holdId: string | null | undefined,
): Promise<ReservationRow | undefined> {
  if (!isUuid(holdId)) return undefined;
  const [row] = await underUuid(tx, connection, holdId);
  return row && lockedAsOfNow(tx, row);
}

/** It was more than a hold. */
export function wasBooked({ confirmedAt, requestedAt }: ReservationRow): boolean {
  return (confirmedAt ?? requestedAt) !== null;
}

/** A change of product gave its marks to another reservation. */
export function wasReplaced({ partnerUuid, partnerRequestHash }: ReservationRow): boolean {
  return partnerUuid === null && partnerRequestHash !== null;
}

/** The confirmation of a reservation that was replaced finds the one that replaced it. */
export async function bookedUnder(
  tx: Transaction,
  connection: ConnectionRow,
  { reference, confirmation }: BookingKey,
): Promise<ReservationRow | undefined> {
  const booked = (await underReference(tx, connection, reference)).filter(wasBooked);
  if (confirmation) {
    const named = booked.find((row) => row.reference === confirmation.toUpperCase());
    if (!named || !wasReplaced(named)) return named;
  }
  const current = booked.filter((row) => !wasReplaced(row));
  return current.find(isStanding) ?? current[0];
}

export async function bookingWith(
  tx: Transaction,
  connection: ConnectionRow,
  key: BookingKey,
): Promise<ReservationRow> {
  const row = await bookedUnder(tx, connection, key);
  if (!row) throw new Declined('UNKNOWN_BOOKING', unknownBooking);
  return row;
}
