import { and, eq, gt, inArray, isNotNull } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import type { Context, Job } from '../../../platform/context';
import { allLanes } from '../../../platform/jobs/lanes';
import { outbox, type OutboxRow } from '../../../schema/outbox';
import { type AttachmentsFor, attemptDelivery } from './attempt';
import { bulkJob } from './deliver-bulk';
import { type Line, LINES, SMS_LINES } from './lines';

const REPORTED_WITHIN = 2 * DAY;
const REPORTS_AT_ONCE = 50;

export function deliveryJobs(attachmentsFor: AttachmentsFor): Job<never>[] {
  const single = LINES.map(({ job }): Job<{ id: string }> => ({
    ...job,
    async run(context, { id }, { isLast }) {
      // The provider's own words may hold the address, so they stay in the outbox and out of the log.
      if ((await attemptDelivery(context, id, isLast, attachmentsFor)) === 'TRY_AGAIN')
        throw new Error('The provider did not take the message');
    },
  }));
  return [...single, bulkJob(attachmentsFor)];
}

/** Asks the provider whether sent messages have arrived, starting with those checked longest ago. */
async function* checkReports(context: Context, line: Line): AsyncGenerator<void> {
  const { sms } = context.providers;
  if (!sms) return;
  const isOnItsWay = and(line.messages, eq(outbox.status, 'SENT'));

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

  // If the provider cannot be reached, it is asked again in a minute.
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
  yield;
}

export const checkSmsDelivery: Job<null> = {
  name: 'check-sms-delivery',
  schedule: '* * * * *',
  usesLanes: true,
  run: (context) =>
    allLanes(
      SMS_LINES.map((line) =>
        context.inLane(`reports ${line.job.name}`, () => checkReports(context, line)),
      ),
    ),
};
