import { and, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { ERASED } from '../../../platform/erasure/mentions';
import type { TypedTexts } from '../../../platform/erasure/typed-texts';
import { edited } from '../../../platform/records';
import { payments } from '../../../schema/ledger';
import {
  guests,
  reservationNotes,
  type ReservationRow,
  reservations,
} from '../../../schema/reservations';
import { recordReservationChange } from './domain-events';
import { updateReservation } from './record';

export const reservationTexts: TypedTexts[] = [
  {
    table: reservations,
    columns: ['note', 'hotel', 'flight', 'status_reason', 'override_reason', 'partner_reference'],
    reservation: 'id',
    hasVersion: true,
  },
  { table: reservationNotes, columns: ['text'], reservation: 'reservation_id' },
  { table: payments, columns: ['reference'], reservation: 'reservation_id' },
];

/** The names, phone numbers and passports on a reservation, as one text. */
export function travellersOf(reservationId: SQL): SQL {
  return sql`(select concat_ws(' ; ', contact_name, contact_phone, partner_contact ->> 'phoneNumber',
      (select string_agg(concat_ws(' ; ', name, passport), ' ; ') from guests where guests.reservation_id = theirs.id))
    from reservations theirs where theirs.id = ${reservationId})`;
}

/** Erases the contact, the guests' details, the notes and the payments' references. The rows are locked. */
export async function eraseFromReservations(
  tx: Transaction,
  rows: ReservationRow[],
): Promise<void> {
  const ids = rows.map(({ id }) => id);
  for (const row of rows) {
    await updateReservation(tx, row.id, {
      contactName: ERASED,
      guestNames: '',
      contactEmail: null,
      contactPhone: null,
      hotel: null,
      flight: null,
      note: null,
      statusReason: null,
      // The dash still says that the price was set by hand.
      overrideReason: row.overrideReason && ERASED,
      pickUp: null,
      pickUpPlaceId: null,
      visitor: null,
      network: null,
      partnerContact: null,
      ...edited(tx, row),
    });
    await recordReservationChange(tx, row, { action: 'erase' });
  }
  await tx.db
    .update(guests)
    .set({
      name: null,
      birthDate: null,
      nationality: null,
      passport: null,
      height: null,
      weight: null,
    })
    .where(inArray(guests.reservationId, ids));
  await tx.db.delete(reservationNotes).where(inArray(reservationNotes.reservationId, ids));
  await tx.db
    .update(payments)
    .set({ reference: null })
    .where(and(inArray(payments.reservationId, ids), isNotNull(payments.reference)));
}
