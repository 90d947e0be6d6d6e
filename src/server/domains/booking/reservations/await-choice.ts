import { withoutPlan } from '../../../../shared/booking/reservations/pick-up';
import type { Transaction } from '../../../platform/context';
import type { ReservationRow } from '../../../schema/reservations';
import { tripsChanging } from './domain-events';
import { editReservation } from './edit';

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
  const columns = { chooseBy, remindAt: null, toldStart: null, pickUp: withoutPlan(before.pickUp) };
  return editReservation(tx, before, columns, { action: 'await_choice', reason });
}
