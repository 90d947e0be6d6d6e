import { and, eq, lte } from 'drizzle-orm';
import type { Context, Job } from '../../platform/context';
import { type CardRow, cardTransactions } from '../../schema/cards';
import { SEND_REFUNDS } from '../refunds/queue-refunds';
import { sendRefund } from './send-refunds';
import { checkCharge } from './settle-charge';

const BATCH = 100;

/** `work` must move each one's due time on. One that throws does not hold up the others. */
async function forEachDueCard(
  context: Context,
  kind: CardRow['kind'],
  work: (context: Context, id: string) => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  let due: { id: string }[];
  do {
    due = await context.transaction(({ db, now }) =>
      db
        .select({ id: cardTransactions.id })
        .from(cardTransactions)
        .where(and(eq(cardTransactions.kind, kind), lte(cardTransactions.dueAt, now)))
        .orderBy(cardTransactions.ordinal)
        .limit(BATCH),
    );
    for (const { id } of due)
      await work(context, id).catch((error: unknown) => failures.push(error));
  } while (due.length === BATCH && failures.length === 0);
  if (failures.length > 0) throw failures[0];
}

export const checkCharges: Job<null> = {
  name: 'check-card-payments',
  schedule: '* * * * *',
  run: (context) => forEachDueCard(context, 'PAYMENT', checkCharge),
};

export const sendRefunds: Job<null> = {
  ...SEND_REFUNDS,
  schedule: '* * * * *',
  run: (context) => forEachDueCard(context, 'REFUND', sendRefund),
};
