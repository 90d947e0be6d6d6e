import { after, localTimeAt, MINUTE } from '../../../../shared/dates';
import type { Transaction } from '../../../platform/context';
import { edited } from '../../../platform/records';
import type { ReservationRow } from '../../../schema/reservations';
import { tellGuest } from './announce';
import { recordReservationChange } from './domain-events';
import { updateReservation } from './record';
import { leaveAgentNews } from './tell-agent';

/** The local time that lies some minutes before the start. A whole day has none. */
export function pickUpTimeOf(
  { time, startsAt, timeZone }: ReservationRow,
  minutesBefore: number | null,
): string | null {
  if (time === null || minutesBefore === null) return null;
  return localTimeAt(after(startsAt, -minutesBefore * MINUTE), timeZone);
}

/** Gives a reservation a new time at its place. The caller has locked it, or its product. */
export async function movePickUp(
  tx: Transaction,
  before: ReservationRow,
  minutesBefore: number,
): Promise<void> {
  if (!before.pickUp) throw new Error('The reservation has no pick-up to move');
  const row = await updateReservation(tx, before.id, {
    ...edited(tx, before),
    pickUp: { ...before.pickUp, minutesBefore },
  });
  await recordReservationChange(tx, row, {
    action: 'update',
    before: { pickUpTime: pickUpTimeOf(before, before.pickUp.minutesBefore) },
    after: { pickUpTime: pickUpTimeOf(row, minutesBefore) },
  });
  // The others learn the time when they are confirmed.
  if (row.status !== 'CONFIRMED') return;
  await tellGuest(tx, row, 'reservation_changed');
  await leaveAgentNews(tx, row, 'CHANGED');
}
