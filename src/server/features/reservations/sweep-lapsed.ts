import { lte } from 'drizzle-orm';
import type { Job, Transaction } from '../../platform/context';
import { runAction } from '../../platform/states';
import { reservations } from '../../schema/reservations';
import { returnSeats } from '../quota/seats';
import { reservationMachine } from './machine';
import { hasLapsed, lapse, lockReservation } from './record';

const BATCH = 200;

const lapsing: typeof reservationMachine = {
  ...reservationMachine,
  async prepare(tx, row) {
    await returnSeats(tx, row.id);
    return lapse(row);
  },
};

async function cancelIfLapsed(tx: Transaction, id: string): Promise<void> {
  if (hasLapsed(await lockReservation(tx, id), tx.now)) await runAction(tx, lapsing, id, 'cancel');
}

/** Only tidies up: what has lapsed reads as cancelled, with its seats free, before this runs. */
export const sweepLapsed: Job<null> = {
  name: 'sweep-lapsed-reservations',
  schedule: '* * * * *',
  async run(context) {
    let due: { id: string }[];
    do {
      due = await context.transaction(({ db, now }) =>
        db
          .select({ id: reservations.id })
          .from(reservations)
          .where(lte(reservations.expiresAt, now))
          .limit(BATCH),
      );
      for (const { id } of due) await context.transaction((tx) => cancelIfLapsed(tx, id));
    } while (due.length === BATCH);
  },
};
