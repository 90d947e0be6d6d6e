import { eq } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import type { NamedJob, Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { conflict, found } from '../../../platform/refusal';
import { outbox, type OutboxRow, type Outgoing } from '../../../schema/outbox';
import type { Sender } from '../allowances/mail';
import { bulkDueAtOf, chargeFor } from './charge';
import { lineOf } from './lines';
import { canRetry, hasProvider } from './queries';

const cannotRetry = fixedMessage('cannot_retry', {
  en: 'Only a message that was not sent can be sent again, and it needs a mail server or an SMS provider.',
  tr: 'Yalnızca gönderilememiş bir ileti yeniden gönderilebilir; bunun için e-posta sunucusu veya SMS sağlayıcısı gerekir.',
});

export const DELIVER_BULK: NamedJob<null> = { name: 'deliver-bulk' };

async function queueDelivery(tx: Transaction, message: OutboxRow): Promise<void> {
  if (message.bulkDueAt) await tx.enqueue(DELIVER_BULK, null);
  else await tx.enqueue(lineOf(message).job, { id: message.id });
}

/**
 * The one way into the outbox. A message that the sender's allowance does not cover is refused, or
 * left out if it is only a notice.
 */
export async function queueMessage(
  tx: Transaction,
  message: Outgoing,
  sender: Sender,
): Promise<OutboxRow | undefined> {
  if (!(await chargeFor(tx, message, sender))) return undefined;
  const bulkDueAt = bulkDueAtOf(tx, message, sender);
  const status = hasProvider(tx, message.channel) ? 'QUEUED' : 'NOT_SENT';
  const row = found(
    await tx.db
      .insert(outbox)
      .values({ ...message, ...created(tx), status, bulkDueAt })
      .returning(),
  );
  if (status === 'QUEUED') await queueDelivery(tx, row);
  return row;
}

export async function retryMessage(tx: Transaction, id: string): Promise<void> {
  const message = found(await tx.db.select().from(outbox).where(eq(outbox.id, id)).for('update'));
  if (!canRetry(tx, message)) throw conflict(cannotRetry);
  await tx.db
    .update(outbox)
    .set({
      status: 'QUEUED',
      error: null,
      sentAt: null,
      bulkDueAt: message.bulkDueAt && tx.now,
      updatedAt: tx.now,
    })
    .where(eq(outbox.id, id));
  await queueDelivery(tx, message);
}
