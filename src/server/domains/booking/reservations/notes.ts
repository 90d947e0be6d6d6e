import { desc, eq } from 'drizzle-orm';
import type { ReservationNote } from '../../../../shared/booking/reservations/schemas';
import { userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { outbox, type OutboxRow } from '../../../schema/outbox';
import { reservationNotes } from '../../../schema/reservations';
import { isToGuest } from './announce';
import { findReservation } from './record';

/** Newest first, as the guest's messages are. */
export async function listNotes(tx: Transaction, id: string): Promise<ReservationNote[]> {
  await findReservation(tx, id);
  return tx.db
    .select()
    .from(reservationNotes)
    .where(eq(reservationNotes.reservationId, id))
    .orderBy(desc(reservationNotes.id));
}

export async function addNote(tx: Transaction, id: string, text: string): Promise<ReservationNote> {
  const { organizationId } = await findReservation(tx, id);
  return found(
    await tx.db
      .insert(reservationNotes)
      .values({
        organizationId,
        reservationId: id,
        authorName: tx.actor.name ?? userOf(tx).name,
        text,
        createdAt: tx.now,
      })
      .returning(),
  );
}

/** An unsent message still has the guest's link, by which its reader could cancel the booking. */
export async function listGuestMessages(tx: Transaction, id: string): Promise<OutboxRow[]> {
  await findReservation(tx, id);
  const rows = await tx.db
    .select()
    .from(outbox)
    .where(isToGuest(id))
    .orderBy(desc(outbox.createdAt), outbox.channel);
  if (tx.actor.ability.can('cancel', 'Reservation')) return rows;
  return rows.map((row) => ({ ...row, body: row.bodyOnceSent ?? row.body }));
}
