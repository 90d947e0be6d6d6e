import { eq } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { guests, type GuestRow, type ReservationRow } from '../../../schema/reservations';
import { updateReservation } from './record';

/** A reseller's own ids and details, which are kept on a reservation to be given back to it. */

export async function notePartnerDetails(
  tx: Transaction,
  id: string,
  details: Partial<Pick<ReservationRow, 'partnerContact' | 'partnerReference'>>,
): Promise<void> {
  await updateReservation(tx, id, details);
}

export async function notePartnerGuest(
  tx: Transaction,
  guestId: string,
  marks: Partial<Pick<GuestRow, 'partnerUuid' | 'partnerReference'>>,
): Promise<void> {
  await tx.db.update(guests).set(marks).where(eq(guests.id, guestId));
}

/** Takes the reseller's uuid off a reservation, and returns the marks for the one that replaces it. */
export async function releasePartnerUuid(
  tx: Transaction,
  row: ReservationRow,
): Promise<{ uuid: string; requestHash: string }> {
  const requestHash = row.partnerRequestHash ?? 'imported';
  await updateReservation(tx, row.id, { partnerUuid: null, partnerRequestHash: requestHash });
  return { uuid: row.partnerUuid ?? row.id, requestHash };
}
