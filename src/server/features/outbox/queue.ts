import { eq } from 'drizzle-orm';
import { fixedMessage } from '../../../shared/message';
import type { Transaction } from '../../platform/context';
import { created } from '../../platform/records';
import { conflict, found } from '../../platform/refusal';
import { outbox, type OutboxRow } from '../../schema/outbox';
import { DELIVERY_JOBS } from './deliver';
import { canRetry, hasProvider } from './queries';

const cannotRetry = fixedMessage('cannot_retry', {
  en: 'Only a message that was not sent can be sent again, and it needs a mail server or an SMS provider.',
  tr: 'Yalnızca gönderilememiş bir ileti yeniden gönderilebilir; bunun için e-posta sunucusu veya SMS sağlayıcısı gerekir.',
});

export type Outgoing = Omit<typeof outbox.$inferInsert, 'status' | 'createdAt' | 'updatedAt'>;

export async function queueMessage(tx: Transaction, message: Outgoing): Promise<OutboxRow> {
  const status = hasProvider(tx, message.channel) ? 'QUEUED' : 'NOT_SENT';
  const row = found(
    await tx.db
      .insert(outbox)
      .values({ ...message, ...created(tx), status })
      .returning(),
  );
  if (status === 'QUEUED') await tx.enqueue(DELIVERY_JOBS[row.channel], { id: row.id });
  return row;
}

export async function retryMessage(tx: Transaction, id: string): Promise<void> {
  const message = found(await tx.db.select().from(outbox).where(eq(outbox.id, id)).for('update'));
  if (!canRetry(tx, message)) throw conflict(cannotRetry);
  await tx.db
    .update(outbox)
    .set({ status: 'QUEUED', sentAt: null, updatedAt: tx.now })
    .where(eq(outbox.id, id));
  await tx.enqueue(DELIVERY_JOBS[message.channel], { id });
}
