import { and, eq, gt, inArray, isNotNull } from 'drizzle-orm';
import { after, DAY } from '../../../shared/dates';
import { owned } from '../../platform/actor';
import type { Context, Job } from '../../platform/context';
import type { SendResult } from '../../providers/send-result';
import { outbox, type OutboxRow } from '../../schema/outbox';
import { attachmentsFor } from '../vouchers/attachments';

const REPORTED_WITHIN = 2 * DAY;
const REPORTS_AT_ONCE = 50;

/** Gives nothing where there is no provider. */
async function handOver(context: Context, message: OutboxRow): Promise<SendResult | undefined> {
  const { id, channel, recipient: to, subject, body: text, reservationId } = message;
  const { mail, sms } = context.providers;
  if (channel === 'SMS') return sms?.send({ to, text });
  const attachments =
    mail && reservationId && message.hasAttachments
      ? await attachmentsFor(context, reservationId)
      : [];
  return mail?.send({ id, to, subject, text, attachments, unsubscribeUrl: message.unsubscribeUrl });
}

/** Mail and SMS have a queue each, so that a provider that hangs holds up only its own. */
function deliveryJob(name: string): Job<{ id: string }> {
  return {
    name,
    async run(context, { id }, { isLast }) {
      const waiting = and(
        eq(outbox.id, id),
        eq(outbox.status, 'QUEUED'),
        owned(context, outbox.organizationId),
      );
      const record = async (changes: Partial<OutboxRow>): Promise<void> => {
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
      const result = await handOver(context, message);
      if (!result) return record({ status: 'NOT_SENT' });

      const attempts = message.attempts + 1;
      if (result.sent) {
        return record({
          status: 'SENT',
          attempts,
          error: null,
          sentAt: context.clock.now(),
          providerId: result.providerId ?? null,
          body: message.bodyOnceSent ?? message.body,
          bodyOnceSent: null,
        });
      }

      const willRetry = result.worthRetrying && !isLast;
      await record({ status: willRetry ? 'QUEUED' : 'FAILED', attempts, error: result.error });
      // The provider's own words may hold the address, so they stay in the outbox and out of the log.
      if (willRetry) throw new Error('The provider did not take the message');
    },
  };
}

export const DELIVERY_JOBS = {
  EMAIL: deliveryJob('deliver-mail'),
  SMS: deliveryJob('deliver-sms'),
};

/** Asks after the messages that were asked after longest ago. */
export const checkSmsDelivery: Job<null> = {
  name: 'check-sms-delivery',
  schedule: '* * * * *',
  async run(context) {
    const { sms } = context.providers;
    if (!sms) return;
    const isOnItsWay = and(eq(outbox.channel, 'SMS'), eq(outbox.status, 'SENT'));

    const asked = await context.transaction(({ db, now }) => {
      const due = db
        .select({ id: outbox.id })
        .from(outbox)
        .where(
          and(
            isOnItsWay,
            gt(outbox.sentAt, after(now, -REPORTED_WITHIN)),
            isNotNull(outbox.providerId),
          ),
        )
        .orderBy(outbox.updatedAt)
        .limit(REPORTS_AT_ONCE);
      return db.update(outbox).set({ updatedAt: now }).where(inArray(outbox.id, due)).returning();
    });
    if (asked.length === 0) return;

    // A provider that is away is asked again in a minute.
    const reports = await sms
      .report(asked.flatMap(({ providerId }) => providerId ?? []))
      .catch(() => []);
    for (const report of reports) {
      const outcome: Partial<OutboxRow> = report.delivered
        ? { status: 'DELIVERED' }
        : { status: 'FAILED', error: report.error };
      await context.transaction(({ db }) =>
        db
          .update(outbox)
          .set(outcome)
          .where(and(isOnItsWay, eq(outbox.providerId, report.providerId))),
      );
    }
  },
};
