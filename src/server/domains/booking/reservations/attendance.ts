import { inArray, sql, type SQL } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { guests, type GuestRow, type ReservationRow } from '../../../schema/reservations';
import { partnersGuestCame, recordReservationChange } from './domain-events';
import { guestsOf } from './record';

function hasGuestWho(attendance: 'NO_SHOW' | 'CHECKED_IN'): SQL {
  return sql`exists (
    select from guests where guests.reservation_id = reservations.id
      and guests.attendance = ${sql.raw(`'${attendance}'`)} and guests.cancelled_at is null
  )`;
}

/** For a query on reservations: a guest is marked as a no-show, and nobody in the party is checked in. */
export const nobodyCame = sql`(${hasGuestWho('NO_SHOW')} and not ${hasGuestWho('CHECKED_IN')})`;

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
  const isArrival =
    row.partnerId !== null &&
    attendance === 'CHECKED_IN' &&
    (await guestsOf(tx, row.id)).every((guest) => guest.attendance !== 'CHECKED_IN');
  await tx.db
    .update(guests)
    .set({ attendance, attendanceAt: attendance && at })
    .where(inArray(guests.id, changed));
  await recordReservationChange(tx, row, {
    action: attendance?.toLowerCase() ?? 'attendance_cleared',
    after: { guestCount: changed.length },
  });
  if (isArrival) await tx.emit(partnersGuestCame, row);
}
