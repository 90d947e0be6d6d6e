import { guestPays } from '../../../../shared/booking/reservations/buyer';
import type { PaidReservationInput } from '../../../../shared/payments/cash/paid-reservation';
import type { Transaction } from '../../../platform/context';
import { forbidden, Refusal } from '../../../platform/refusal';
import { book } from '../../booking/reservations/book';
import { completeReservation } from '../../booking/reservations/complete';
import { findReservation, lockReservation } from '../../booking/reservations/record';
import { takeTenders } from './tenders';

/** A fault of the tenders names its field as this request has it. */
function underPayment(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  const findings = error.findings.map((each) => ({
    ...each,
    path: each.path && `payment.${each.path}`,
  }));
  throw new Refusal(error.status, error.reason, findings);
}

/**
 * Takes a reservation at the desk together with its money: a refusal of either undoes both. The money
 * is entered before the hold is completed, so that the guest's confirmation counts it as paid.
 */
export async function bookAndPay(
  tx: Transaction,
  { payment, ...input }: PaidReservationInput,
): Promise<string> {
  if (tx.actor.ability.cannot('create', 'Payment')) throw forbidden();
  const { id } = await book(tx, { channel: 'DESK' }, { ...input, confirm: false });
  await takeTenders(tx, await lockReservation(tx, id), payment).catch(underPayment);

  // `book` has completed a walk-up already.
  if (input.confirm && !input.walkUp) {
    const row = await findReservation(tx, id);
    await completeReservation(tx, row, { tellGuest: guestPays(row) });
  }
  return id;
}
