import { inArray } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { guests, type GuestRow, type ReservationRow } from '../../../schema/reservations';
import { recordReservationChange } from './domain-events';

/** The caller has locked the reservation. */
export async function storeAttendance(
  tx: Transaction,
  row: ReservationRow,
  party: GuestRow[],
  attendance: GuestRow['attendance'],
  at = tx.now,
): Promise<void> {
  const changed = party.filter((guest) => guest.attendance !== attendance).map(({ id }) => id);
  if (changed.length === 0) return;
  await tx.db
    .update(guests)
    .set({ attendance, attendanceAt: attendance && at })
    .where(inArray(guests.id, changed));
  await recordReservationChange(tx, row, {
    action: attendance?.toLowerCase() ?? 'attendance_cleared',
    after: { guestCount: changed.length },
  });
}
