import { DAY } from '../../../../shared/dates';
import type { Context } from '../../../platform/context';
import { conflict } from '../../../platform/refusal';
import { spendAttempt } from '../../../platform/throttle';
import { outbox } from '../../../schema/outbox';
import { isToGuest } from '../../booking/reservations/announce';
import { askTheOperator } from './rights';

const ATTEMPTS_A_DAY = 30;

/** A reservation sends a bounded number of messages. The rest are kept for news such as a cancelled departure. */
const MESSAGES_BEFORE_STOP = 40;

/** A change mails the guest and tells staff, so a link cannot make any number of them. */
export function spendChange(context: Context, reservationId: string): Promise<void> {
  return context.unrestricted(async (tx) => {
    if ((await tx.db.$count(outbox, isToGuest(reservationId))) >= MESSAGES_BEFORE_STOP)
      throw conflict(askTheOperator);
    await spendAttempt(tx, [
      { name: 'guest changes', most: ATTEMPTS_A_DAY, within: DAY, subject: reservationId },
    ]);
  });
}
