import { and, eq, inArray, lte, ne, sql, type SQL } from 'drizzle-orm';
import type { Context, NamedJob, Transaction } from '../../../platform/context';
import { type DeliveryRow, webhookDeliveries, webhooks } from '../../../schema/partners';

/** The one queue of what partners are to be told, in any protocol. */

export const WEBHOOK_JOB: NamedJob<null> = { name: 'deliver-webhooks' };
export const PUSH_JOB: NamedJob<null> = { name: 'push-to-resellers' };

/** The minutes between attempts: eight of them over about two days. */
const WAITS = [1, 5, 30, 120, 360, 720, 1440];
const BATCH = 100;

/** For a query on webhooks. */
export function hasDueDeliveries({ db, now }: Transaction): SQL {
  const withDue = db
    .select({ id: webhookDeliveries.webhookId })
    .from(webhookDeliveries)
    .where(lte(webhookDeliveries.dueAt, now));
  return inArray(webhooks.id, withDue);
}

/** Moves deliveries on to their next attempt before they are sent, so that a crash only delays them. */
export async function claimDue(
  tx: Transaction,
  webhookId: string,
  most: number,
): Promise<DeliveryRow[]> {
  const { id, dueAt, ordinal, attempts } = webhookDeliveries;
  const due = await tx.db
    .select({ id })
    .from(webhookDeliveries)
    .where(and(eq(webhookDeliveries.webhookId, webhookId), lte(dueAt, tx.now)))
    .orderBy(ordinal)
    .limit(most)
    .for('update', { skipLocked: true });
  const wait = sql`coalesce((${`{${WAITS.join()}}`}::int[])[${attempts} + 1], 5)`;
  const claimed = await tx.db
    .update(webhookDeliveries)
    .set({
      attempts: sql`${attempts} + 1`,
      dueAt: sql`${tx.now.toISOString()}::timestamptz + ${wait} * interval '1 minute'`,
    })
    .where(
      inArray(
        id,
        due.map((row) => row.id),
      ),
    )
    .returning();
  return claimed.sort((a, b) => a.ordinal - b.ordinal);
}

/**
 * Claims the next delivery, and merges into it all that has not arrived about the same product. Its
 * days then span all of theirs.
 */
export async function claimMerged(
  tx: Transaction,
  webhookId: string,
): Promise<DeliveryRow | undefined> {
  const [first] = await claimDue(tx, webhookId, 1);
  const productId = first?.data.productId;
  if (!first || !productId) return first;
  const { id, status, data } = webhookDeliveries;
  const alike = tx.db
    .select({ id })
    .from(webhookDeliveries)
    .where(
      and(
        eq(webhookDeliveries.webhookId, webhookId),
        ne(id, first.id),
        sql`${status} <> 'DELIVERED' and ${data} ->> 'productId' = ${productId}`,
      ),
    )
    .for('update', { skipLocked: true });
  const others = await tx.db.delete(webhookDeliveries).where(inArray(id, alike)).returning();
  if (others.length === 0) return first;

  const all = [first, ...others];
  const haveAll = (name: string): boolean => all.every((each) => name in each.data);
  const dates = all.flatMap((each) => [each.data.localDateStart, each.data.localDateEnd]).sort();
  const [merged] = await tx.db
    .update(webhookDeliveries)
    .set({
      type: all.some(({ type }) => type === 'PRODUCT_UPDATE') ? 'PRODUCT_UPDATE' : first.type,
      data: {
        productId,
        ...(haveAll('localDateStart') && {
          localDateStart: dates[0] ?? '',
          localDateEnd: dates.at(-1) ?? '',
        }),
        ...(haveAll('ownDoing') && { ownDoing: 'true' }),
      },
      // It is no longer the news of one transaction, and must not collide with any of that.
      madeIn: first.id,
    })
    .where(eq(id, first.id))
    .returning();
  return merged;
}

/** For one that turned out to have nothing to tell. */
export async function dropDelivery({ db }: Transaction, { id }: DeliveryRow): Promise<void> {
  await db.delete(webhookDeliveries).where(eq(webhookDeliveries.id, id));
}

export async function recordAttempt(
  { db }: Transaction,
  { id, attempts }: DeliveryRow,
  error: string | null,
  { isFinal = false } = {},
): Promise<void> {
  const isLast = !error || isFinal || attempts > WAITS.length;
  await db
    .update(webhookDeliveries)
    .set({ error, ...(isLast && { dueAt: null, status: error ? 'FAILED' : 'DELIVERED' }) })
    .where(eq(webhookDeliveries.id, id));
}

/** An address that does not answer is tried once for all of its due notifications. */
export async function failAllDue(
  context: Context,
  webhookId: string,
  error: string,
): Promise<void> {
  let count: number;
  do {
    count = await context.transaction(async (tx) => {
      const due = await claimDue(tx, webhookId, BATCH);
      for (const delivery of due) await recordAttempt(tx, delivery, error);
      return due.length;
    });
  } while (count === BATCH);
}
