import { pickUpAtOf, plannedPickUp } from '../../../../shared/booking/reservations/pick-up';
import { localTimeAt } from '../../../../shared/dates';
import type { Job, Transaction } from '../../../platform/context';
import type { Snapshot } from '../../../platform/history';
import type { ReservationRow } from '../../../schema/reservations';
import { tellGuest } from './announce';
import { editReservation } from './edit';
import { lockReservation, updateReservation } from './record';
import { leaveAgentNews } from './tell-agent';

/** The pick-up times that a published plan gives to reservations. */

async function tellOfPickUp(tx: Transaction, id: string): Promise<void> {
  const { pickUp } = await lockReservation(tx, id);
  // Another run of the job has told them, or a change has taken the time away again.
  if (!pickUp?.planned || pickUp.planned.isTold) return;
  const row = await updateReservation(tx, id, {
    pickUp: { ...pickUp, planned: { ...pickUp.planned, isTold: true } },
  });
  if (row.status === 'CONFIRMED' && row.lastEntryAt > tx.now)
    await tellGuest(tx, row, 'reservation_pick_up');
}

/** Writing hundreds of messages takes seconds, so no lock of the plan is held for it. */
export const tellOfPickUps: Job<{ reservationIds: string[] }> = {
  name: 'tell-of-pick-ups',
  async run(context, { reservationIds }) {
    for (const id of reservationIds) await context.transaction((tx) => tellOfPickUp(tx, id));
  },
};

function snapshot(row: ReservationRow): Snapshot {
  const at = pickUpAtOf(row);
  return { pickUpTime: at && localTimeAt(at, row.timeZone) };
}

/** The caller has locked the reservations. Their guests are told once this transaction commits. */
export async function publishPickUps(
  tx: Transaction,
  times: readonly { row: ReservationRow; at: Date }[],
): Promise<void> {
  if (times.length === 0) return;
  for (const { row: before, at } of times) {
    const pickUp = plannedPickUp(before, at);
    const row = await editReservation(tx, before, { pickUp }, { action: 'plan', snapshot });
    if (pickUpAtOf(before)?.getTime() !== at.getTime()) await leaveAgentNews(tx, row, 'CHANGED');
  }
  await tx.enqueue(tellOfPickUps, { reservationIds: times.map(({ row }) => row.id) });
}
