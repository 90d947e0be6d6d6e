import { and, eq } from 'drizzle-orm';
import { owned } from '../../platform/actor';
import type { Job } from '../../platform/context';
import { outbox } from '../../schema/outbox';

export const deliverMail: Job<{ id: string }> = {
  name: 'deliver-mail',
  async run(context, { id }, { isLast }) {
    const waiting = and(
      eq(outbox.id, id),
      eq(outbox.status, 'QUEUED'),
      owned(context, outbox.organizationId),
    );
    const record = async (changes: Partial<typeof outbox.$inferInsert>): Promise<void> => {
      await context.transaction(({ db, now }) =>
        db
          .update(outbox)
          .set({ ...changes, updatedAt: now })
          .where(waiting),
      );
    };

    const [message] = await context.transaction(({ db }) =>
      db.select().from(outbox).where(waiting),
    );
    if (!message) return;
    const { mail } = context.providers;
    if (!mail) return record({ status: 'NOT_SENT' });

    const { recipient: to, subject, body } = message;
    const result = await mail.send({ id, to, subject, text: body });
    const attempts = message.attempts + 1;
    if (result.sent) {
      return record({
        status: 'SENT',
        attempts,
        error: null,
        sentAt: context.clock.now(),
        body: message.bodyOnceSent ?? body,
        bodyOnceSent: null,
      });
    }

    const willRetry = result.worthRetrying && !isLast;
    await record({ status: willRetry ? 'QUEUED' : 'FAILED', attempts, error: result.error });
    // The server's own words may hold the address, so they stay in the outbox and out of the log.
    if (willRetry) throw new Error('The mail server did not take the message');
  },
};
