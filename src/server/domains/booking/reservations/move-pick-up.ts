import { after, localTimeAt, MINUTE } from '../../../../shared/dates';
import type { Transaction } from '../../../platform/context';
import type { Snapshot } from '../../../platform/history';
import type { ReservationRow } from '../../../schema/reservations';
import { tellGuest } from './announce';
import { editReservation } from './edit';
import { leaveAgentNews } from './tell-agent';

/** The local time that lies some minutes before the start. A whole day has none. */
export function pickUpTimeOf(
  { time, startsAt, timeZone }: ReservationRow,
  minutesBefore: number | null,
): string | null {
  if (time === null || minutesBefore === null) return null;
  return localTimeAt(after(startsAt, -minutesBefore * MINUTE), timeZone);
}

function snapshot(row: ReservationRow): Snapshot {
  return { pickUpTime: pickUpTimeOf(row, row.pickUp?.minutesBefore ?? null) };
}

/** Gives a reservation a new time at its place. The caller has locked it, or its product. */
export async function movePickUp(
  tx: Transaction,
  before: ReservationRow,
  minutesBefore: number,
): Promise<void> {
  if (!before.pickUp) throw new Error('The reservation has no pick-up to move');
  const pickUp = { ...before.pickUp, minutesBefore };
  const row = await editReservation(tx, before, { pickUp }, { action: 'update', snapshot });
  // The others learn the time when they are confirmed.
  if (row.status !== 'CONFIRMED') return;
  await tellGuest(tx, row, 'reservation_changed');
  await leaveAgentNews(tx, row, 'CHANGED');
}
