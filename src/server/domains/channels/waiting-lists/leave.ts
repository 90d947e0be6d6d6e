import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import { reservationMachineWith } from '../../booking/reservations/machine';
import { asOfNow, lockReservation } from '../../booking/reservations/record';
import { lockEntry, waitingMachine } from './record';

const offerIsOver = fixedMessage('offer_is_over', {
  en: 'This traveller’s offer was booked or has ended, so they are no longer on the list.',
  tr: 'Bu yolcuya yapılan öneri rezervasyona dönüştü veya sona erdi; yolcu artık listede değil.',
});

/** False if the hold has become a booking or has ended. Its seats go to the next in line. */
async function endOffer(
  tx: Transaction,
  reservationId: string,
  cancellation: 'BY_GUEST' | 'BY_STAFF' | 'BY_PLATFORM',
): Promise<boolean> {
  if (asOfNow(await lockReservation(tx, reservationId), tx.now).status !== 'CREATED') return false;
  await runAction(tx, reservationMachineWith({ cancellation }), reservationId, 'cancel');
  return true;
}

/** The traveller leaves the list, or declines an offer. It never cancels a booking, and a second time it does nothing. */
export async function leaveList(tx: Transaction, id: string): Promise<void> {
  const { status, reservationId } = await lockEntry(tx, id);
  if (status === 'WAITING') await runAction(tx, waitingMachine, id, 'withdraw');
  else if (reservationId) await endOffer(tx, reservationId, 'BY_GUEST');
}

export function removeEntry(tx: Transaction, id: string): Promise<void> {
  const isAdmin = tx.actor.kind === 'user' && tx.actor.member.role === 'admin';
  const cancellation = isAdmin ? 'BY_PLATFORM' : 'BY_STAFF';
  const removing: typeof waitingMachine = {
    ...waitingMachine,
    async prepare(_, { reservationId }) {
      if (reservationId && !(await endOffer(tx, reservationId, cancellation)))
        throw conflict(offerIsOver);
      return {};
    },
  };
  return runAction(tx, removing, id, 'remove');
}
