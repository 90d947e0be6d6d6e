import { and, inArray, isNotNull, sql } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { ERASED } from '../../../platform/erasure/mentions';
import type { TypedTexts } from '../../../platform/erasure/typed-texts';
import { payments } from '../../../schema/ledger';
import {
  guests,
  reservationNotes,
  type ReservationRow,
  reservations,
} from '../../../schema/reservations';
import { editReservation } from './edit';

/** Guides and drivers work from a reservation's details, and from its notes until the trip is over. */
export function reservationTexts(now: Date): TypedTexts[] {
  const isToCome = sql`(last_entry_at > ${now.toISOString()}::timestamptz or choose_by is not null)`;
  const own = { table: reservations, reservation: 'id', hasVersion: true };
  return [
    {
      ...own,
      columns: [
        'contact_name',
        'contact_phone',
        'hotel',
        'room',
        'flight',
        'partner_reference',
        'agent_ticket',
      ],
      isInUse: sql`true`,
    },
    { ...own, columns: ['note'], isInUse: isToCome },
    { ...own, columns: ['status_reason', 'adjustments'] },
    {
      table: guests,
      columns: ['name', 'passport'],
      reservation: 'reservation_id',
      isInUse: sql`true`,
    },
    {
      table: reservationNotes,
      columns: ['text'],
      reservation: 'reservation_id',
      isInUse: sql`(select ${isToCome} from reservations where reservations.id = stored.reservation_id)`,
    },
    { table: payments, columns: ['reference'], reservation: 'reservation_id' },
  ];
}

/** Erases the contact, the guests' details, the notes, the reasons and the payments' references. The rows are locked. */
export async function eraseFromReservations(
  tx: Transaction,
  rows: ReservationRow[],
): Promise<void> {
  const ids = rows.map(({ id }) => id);
  for (const row of rows) {
    const erased = {
      contactName: ERASED,
      guestNames: '',
      contactEmail: null,
      contactPhone: null,
      hotel: null,
      room: null,
      flight: null,
      note: null,
      statusReason: null,
      adjustments: row.adjustments.map((each) => ({ ...each, reason: each.reason && ERASED })),
      pickUp: null,
      pickUpPlaceId: null,
      visitor: null,
      network: null,
      partnerContact: null,
    };
    await editReservation(tx, row, erased, { action: 'erase' });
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
