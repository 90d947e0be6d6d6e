import { and, eq, lte } from 'drizzle-orm';
import type { Context, Job } from '../../../platform/context';
import { allLanes } from '../../../platform/jobs/lanes';
import { type CardRow, cardTransactions } from '../../../schema/cards';
import { SEND_REFUNDS } from './queue-refunds';
import { sendRefund } from './send-refunds';
import { checkCharge } from './settle-charge';

const BATCH = 100;

type Lane = Pick<CardRow, 'kind' | 'terminalId' | 'organizationId'>;

/** Must move the row's due time on. */
type Work = (context: Context, id: string) => Promise<unknown>;

/** A row whose work throws does not hold up the others. */
async function* workOnDue(context: Context, lane: Lane, work: Work): AsyncGenerator<void> {
  const failures: unknown[] = [];
  let due: { id: string }[];
  do {
    due = await context.transaction(({ db, now }) =>
      db
        .select({ id: cardTransactions.id })
        .from(cardTransactions)
        .where(
          and(
            eq(cardTransactions.kind, lane.kind),
            eq(cardTransactions.terminalId, lane.terminalId),
            eq(cardTransactions.organizationId, lane.organizationId),
            lte(cardTransactions.dueAt, now),
          ),
        )
        .orderBy(cardTransactions.ordinal)
        .limit(BATCH),
    );
    for (const { id } of due) {
      await work(context, id).catch((error: unknown) => failures.push(error));
      yield;
    }
  } while (due.length === BATCH && failures.length === 0);
  if (failures.length > 0) throw failures[0];
}

/**
 * Each terminal has a lane. The platform's has one for each organization, since a job that an
 * organization caused sees only that organization's rows.
 */
async function forEachDueCard(context: Context, kind: CardRow['kind'], work: Work): Promise<void> {
  const { terminalId, organizationId, dueAt } = cardTransactions;
  const lanes = await context.transaction(({ db, now }) =>
    db
      .selectDistinct({ terminalId, organizationId })
      .from(cardTransactions)
      .where(and(eq(cardTransactions.kind, kind), lte(dueAt, now))),
  );
  await allLanes(
    lanes.map((lane) =>
      context.inLane(`${kind} ${lane.terminalId} ${lane.organizationId}`, () =>
        workOnDue(context, { ...lane, kind }, work),
      ),
    ),
  );
}

export const checkCharges: Job<null> = {
  name: 'check-card-payments',
  schedule: '* * * * *',
  usesLanes: true,
  run: (context) => forEachDueCard(context, 'PAYMENT', checkCharge),
};

export const sendRefunds: Job<null> = {
  ...SEND_REFUNDS,
  schedule: '* * * * *',
  usesLanes: true,
  run: (context) => forEachDueCard(context, 'REFUND', sendRefund),
};
