import { eq } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import type { NamedJob, Transaction } from '../../../platform/context';
import { created } from '../../../platform/records';
import { conflict, found } from '../../../platform/refusal';
import { outbox, type OutboxRow, type Outgoing } from '../../../schema/outbox';
import type { Sender } from '../allowances/mail';
import { bulkDueAtOf, chargeFor } from './charge';
import { canRetry, hasProvider } from './queries';

const cannotRetry = fixedMessage('cannot_retry', {
  en: 'Only a message that was not sent can be sent again, and it needs a mail server or an SMS provider.',
  tr: 'Yalnızca gönderilememiş bir ileti yeniden gönderilebilir; bunun için e-posta sunucusu veya SMS sağlayıcısı gerekir.',
});

/** Mail and SMS have a queue each, so that a provider that hangs delays only its own messages. */
export const DELIVER: Record<OutboxRow['channel'], NamedJob<{ id: string }>> = {
  EMAIL: { name: 'deliver-mail' },
  SMS: { name: 'deliver-sms' },
};

export const DELIVER_BULK: NamedJob<null> = { name: 'deliver-bulk' };

async function queueDelivery(
  tx: Transaction,
  { id, channel, bulkDueAt }: OutboxRow,
): Promise<void> {
  await (bulkDueAt ? tx.enqueue(DELIVER_BULK, null) : tx.enqueue(DELIVER[channel], { id }));
}

/** The one way into the outbox. It refuses a message that the sender's allowance does not cover. */
export async function queueMessage(
  tx: Transaction,
  message: Outgoing,
  sender: Sender,
): Promise<OutboxRow> {
  await chargeFor(tx, message, sender);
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
