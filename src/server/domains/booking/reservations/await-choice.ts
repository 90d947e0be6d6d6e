import { withoutPlan } from '../../../../shared/booking/reservations/pick-up';
import type { Transaction } from '../../../platform/context';
import { edited } from '../../../platform/records';
import type { ReservationRow } from '../../../schema/reservations';
import { recordReservationChange, tripsChanging } from './domain-events';
import { updateReservation } from './record';

/**
 * Takes a locked, confirmed reservation off its cancelled departure until its guest has chosen. The
 * sale and its payments stand. A move or a cancellation, by anyone, ends the wait.
 */
export async function awaitChoice(
  tx: Transaction,
  before: ReservationRow,
  chooseBy: Date,
  reason: string,
): Promise<ReservationRow> {
  await tx.emit(tripsChanging, [before]);
  const row = await updateReservation(tx, before.id, {
    ...edited(tx, before),
    chooseBy,
    remindAt: null,
    toldStart: null,
    pickUp: withoutPlan(before.pickUp),
  });
  await recordReservationChange(tx, row, { action: 'await_choice', reason });
  return row;
}
