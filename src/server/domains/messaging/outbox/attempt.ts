import { and, eq } from 'drizzle-orm';
import { owned } from '../../../platform/actor';
import type { Context } from '../../../platform/context';
import type { Attachment } from '../../../providers/mail/mailer';
import type { SendResult } from '../../../providers/send-result';
import { outbox, type OutboxRow } from '../../../schema/outbox';

/** Makes the files that go with a message about a reservation. The outbox does not know what they are. */
export type AttachmentsFor = (context: Context, reservationId: string) => Promise<Attachment[]>;

/** Stored as an SMS's error before the provider is called. It stays only if no answer is ever recorded. */
const CUT_OFF = 'No answer has been recorded. The message may have been sent.';

/** Returns undefined if no provider is set up for the channel. */
async function handOver(
  context: Context,
  message: OutboxRow,
  attachmentsFor: AttachmentsFor,
): Promise<SendResult | undefined> {
  const { id, channel, recipient: to, subject, body: text, reservationId } = message;
  const { mail, sms } = context.providers;
  if (channel === 'SMS') return sms?.send({ to, text });
  const attachments =
    mail && reservationId && message.hasAttachments
      ? await attachmentsFor(context, reservationId)
      : [];
  const { replyTo, unsubscribeUrl } = message;
  return mail?.send({ id, to, replyTo, subject, text, attachments, unsubscribeUrl });
}

function outcomeOf(
  { clock }: Context,
  message: OutboxRow,
  result: SendResult | undefined,
  isLast: boolean,
): Partial<OutboxRow> {
  if (!result) return { status: 'NOT_SENT', error: message.error };
  const attempts = message.attempts + 1;
  if (!result.sent)
    return {
      status: result.worthRetrying && !isLast ? 'QUEUED' : 'FAILED',
      attempts,
      error: result.error,
    };
  return {
    status: 'SENT',
    attempts,
    error: null,
    sentAt: clock.now(),
    providerId: result.providerId ?? null,
    body: message.bodyOnceSent ?? message.body,
    bodyOnceSent: null,
  };
}

/** Hands a queued message to its provider once, and records how that went. */
export async function attemptDelivery(
  context: Context,
  id: string,
  isLast: boolean,
  attachmentsFor: AttachmentsFor,
): Promise<'DONE' | 'TRY_AGAIN'> {
  const waiting = and(
    eq(outbox.id, id),
    eq(outbox.status, 'QUEUED'),
    owned(context, outbox.organizationId),
  );

  const message = await context.transaction(async ({ db, now }) => {
    const [row] = await db.select().from(outbox).where(waiting).for('update');
    if (row?.channel !== 'SMS') return row;
    const wasCutOff = row.error === CUT_OFF;
    await db
      .update(outbox)
      .set({ status: wasCutOff ? 'FAILED' : 'QUEUED', error: CUT_OFF, updatedAt: now })
      .where(waiting);
    return wasCutOff ? undefined : row;
  });
  if (!message) return 'DONE';

  const outcome = outcomeOf(
    context,
    message,
    await handOver(context, message, attachmentsFor),
    isLast,
  );
  await context.transaction(({ db, now }) =>
    db
      .update(outbox)
      .set({ ...outcome, updatedAt: now })
      .where(waiting),
  );
  return outcome.status === 'QUEUED' ? 'TRY_AGAIN' : 'DONE';
}
