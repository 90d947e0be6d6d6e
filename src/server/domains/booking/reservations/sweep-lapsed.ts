import type { Job, Transaction } from '../../../platform/context';
import { runAction } from '../../../platform/states';
import { reservations } from '../../../schema/reservations';
import { forEachDue } from './due';
import { reservationMachine } from './machine';
import { hasLapsed, lapse, lockReservation } from './record';
import { returnEverything } from './claims';

const lapsing: typeof reservationMachine = {
  ...reservationMachine,
  async prepare(tx, row) {
    await returnEverything(tx, row);
    return { ...lapse(row), remindAt: null, cancelledAt: tx.now };
  },
};

async function cancelIfLapsed(tx: Transaction, id: string): Promise<void> {
  if (hasLapsed(await lockReservation(tx, id), tx.now)) await runAction(tx, lapsing, id, 'cancel');
}

/** Stores the cancellation and sends its messages. A lapsed reservation already reads as cancelled, with its seats free. */
export const sweepLapsed: Job<null> = {
  name: 'sweep-lapsed-reservations',
  schedule: '* * * * *',
  run: (context) => forEachDue(context, reservations.expiresAt, cancelIfLapsed),
};
