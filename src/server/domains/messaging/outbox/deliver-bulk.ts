import { and, eq, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { after, MINUTE } from '../../../../shared/dates';
import { systemActor } from '../../../platform/actor';
import type { Context, Job, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { allLanes } from '../../../platform/jobs/lanes';
import { organizations } from '../../../schema/organizations';
import { outbox } from '../../../schema/outbox';
import { type AttachmentsFor, attemptDelivery } from './attempt';
import { type Line, LINES } from './lines';
import { DELIVER_BULK } from './queue';

/** Ten attempts over about two hours, as for other messages. */
const ATTEMPTS = 10;
const FIRST_PAUSE = MINUTE / 4;

/**
 * If a message was claimed this long ago and has no result, the process that claimed it has died.
 */
const LOST_AFTER = 5 * MINUTE;

function isDue({ now }: Transaction, line: Line): SQL | undefined {
  return and(line.messages, eq(outbox.status, 'QUEUED'), lte(outbox.bulkDueAt, now));
}

/**
 * The first due message of the platform and of each organization. A banned organization's unsent
 * messages are not sent.
 */
async function nextRound(tx: Transaction, line: Line): Promise<string[]> {
  // This costs one index look-up for each sender, however many messages are waiting.
  const firstOf = (isSender: SQL): SQL =>
    sql`select id from ${outbox} where ${and(isDue(tx, line), isSender)} order by bulk_due_at limit 1`;
  const firsts = await rowsOf<{ id: string; sender: string | null; status: string }>(
    tx.db,
    sql`select first.id, senders.id as sender, senders.status
      from ${organizations} senders, lateral (${firstOf(sql`organization_id = senders.id`)}) first
      union all
      select id, null, 'APPROVED' from (${firstOf(sql`organization_id is null`)}) platform`,
  );
  const stopped = firsts.flatMap(({ sender, status }) =>
    sender && status !== 'APPROVED' ? sender : [],
  );
  if (stopped.length > 0)
    await tx.db
      .update(outbox)
      .set({ status: 'FAILED', error: 'The organization is not approved.', updatedAt: tx.now })
      .where(and(isDue(tx, line), inArray(outbox.organizationId, stopped)));
  return firsts.filter(({ status }) => status === 'APPROVED').map(({ id }) => id);
}

async function deliver(
  context: Context,
  line: Line,
  id: string,
  attachmentsFor: AttachmentsFor,
): Promise<void> {
  // Moving the due time forward stops other processes from taking the same message.
  const [taken] = await context.transaction((tx) =>
    tx.db
      .update(outbox)
      .set({ bulkDueAt: after(tx.now, LOST_AFTER) })
      .where(and(eq(outbox.id, id), isDue(tx, line)))
      .returning({ attempts: outbox.attempts }),
  );
  if (!taken) return;
  const isLast = taken.attempts + 1 >= ATTEMPTS;
  if ((await attemptDelivery(context, id, isLast, attachmentsFor)) === 'DONE') return;
  await context.transaction(({ db, now }) =>
    db
      .update(outbox)
      .set({ bulkDueAt: after(now, FIRST_PAUSE * 2 ** taken.attempts) })
      .where(eq(outbox.id, id)),
  );
}

async function* inTurns(
  context: Context,
  line: Line,
  attachmentsFor: AttachmentsFor,
): AsyncGenerator<void> {
  for (;;) {
    const round = await context.transaction((tx) => nextRound(tx, line));
    if (round.length === 0) return;
    for (const id of round) yield await deliver(context, line, id, attachmentsFor);
  }
}

/** Sends one bulk message at a time on each line, and the organizations take turns. */
export function bulkJob(attachmentsFor: AttachmentsFor): Job<null> {
  return {
    ...DELIVER_BULK,
    schedule: '* * * * *',
    usesLanes: true,
    run(context) {
      // A run sends for every organization, no matter which one queued the job.
      const system = context.as(systemActor({ kind: 'unrestricted' }), context.language);
      return allLanes(
        LINES.map((line) =>
          context.inLane(`bulk ${line.job.name}`, () => inTurns(system, line, attachmentsFor)),
        ),
      );
    },
  };
}
