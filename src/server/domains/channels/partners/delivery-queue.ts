import { and, eq, inArray, ne, sql, type SQL } from 'drizzle-orm';
import type { Context, NamedJob, Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import type { Db } from '../../../platform/db/engine';
import { type DeliveryRow, webhookDeliveries, webhooks } from '../../../schema/partners';

/** The one queue of what partners are to be told, in any protocol. */

export const WEBHOOK_JOB: NamedJob<null> = { name: 'deliver-webhooks' };
export const PUSH_JOB: NamedJob<null> = { name: 'push-to-resellers' };

/** The minutes between attempts: eight of them over about two days. */
const WAITS = [1, 5, 30, 120, 360, 720, 1440];
const BATCH = 100;

function isDue(now: string): SQL {
  return sql`${webhookDeliveries.dueAt} <= ${now}`;
}

/** For a query on webhooks. */
export function hasDueDeliveries(db: Db, now: string): SQL {
  const withDue = db
    .select({ id: webhookDeliveries.webhookId })
    .from(webhookDeliveries)
    .where(isDue(now));
  return inArray(webhooks.id, withDue);
}

type Queue = Record<'webhookId' | 'now', string>;

const lockNextDue = builtOnce((db, { webhookId, now }: Queue) =>
  db
    .select({ id: webhookDeliveries.id, data: webhookDeliveries.data })
    .from(webhookDeliveries)
    .where(and(eq(webhookDeliveries.webhookId, webhookId), isDue(now)))
    .orderBy(webhookDeliveries.ordinal)
    .limit(1)
    .for('update', { skipLocked: true }),
);

const anyDue = builtOnce((db, { webhookId, now }: Queue) =>
  db
    .select({ id: webhookDeliveries.id })
    .from(webhookDeliveries)
    .where(and(eq(webhookDeliveries.webhookId, webhookId), isDue(now)))
    .limit(1),
);

export async function hasMoreDue(tx: Transaction, webhookId: string): Promise<boolean> {
  return (await anyDue(tx, { webhookId, now: tx.now.toISOString() })).length > 0;
}

/** Moves a delivery on to its next attempt before it is sent, so that a crash only delays it. */
const moveOn = builtOnce((db, { id, now }: Record<'id' | 'now', string>) => {
  const { attempts } = webhookDeliveries;
  const wait = sql`coalesce((${`{${WAITS.join()}}`}::int[])[${attempts} + 1], 5)`;
  return db
    .update(webhookDeliveries)
    .set({
      attempts: sql`${attempts} + 1`,
      dueAt: sql`${now}::timestamptz + ${wait} * interval '1 minute'`,
    })
    .where(eq(webhookDeliveries.id, id))
    .returning();
});

export async function claimNext(
  tx: Transaction,
  webhookId: string,
): Promise<DeliveryRow | undefined> {
  const now = tx.now.toISOString();
  const [next] = await lockNextDue(tx, { webhookId, now });
  return next && (await moveOn(tx, { id: next.id, now }))[0];
}

const takeAlike = builtOnce((db, values: Record<'webhookId' | 'id' | 'productId', string>) => {
  const { id, status, data } = webhookDeliveries;
  const alike = db
    .select({ id })
    .from(webhookDeliveries)
    .where(
      and(
        eq(webhookDeliveries.webhookId, values.webhookId),
        ne(id, values.id),
        sql`${status} <> 'DELIVERED' and ${data} ->> 'productId' = ${values.productId}`,
      ),
    )
    .for('update', { skipLocked: true });
  return db.delete(webhookDeliveries).where(inArray(id, alike)).returning();
});

export interface MergedDelivery extends DeliveryRow {
  /** Some of it has been claimed before, and may have arrived although nothing says so. */
  wasTried: boolean;
}

/**
 * Claims the next delivery, and merges into it all that has not arrived about the same product. Its
 * days then span all of theirs.
 */
export async function claimMerged(
  tx: Transaction,
  webhookId: string,
): Promise<MergedDelivery | undefined> {
  const now = tx.now.toISOString();
  const [next] = await lockNextDue(tx, { webhookId, now });
  if (!next) return undefined;
  const { productId } = next.data;
  const [[first], others] = await Promise.all([
    moveOn(tx, { id: next.id, now }),
    productId ? takeAlike(tx, { webhookId, id: next.id, productId }) : [],
  ]);
  if (!first) return undefined;
  const wasTried = first.attempts > 1 || others.some(({ attempts }) => attempts > 0);
  if (!productId || others.length === 0) return { ...first, wasTried };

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
    .where(eq(webhookDeliveries.id, first.id))
    .returning();
  return merged && { ...merged, wasTried };
}

/** For one that turned out to have nothing to tell. Its statement is sent when this is called. */
export async function dropDelivery({ db }: Transaction, { id }: DeliveryRow): Promise<void> {
  await db.delete(webhookDeliveries).where(eq(webhookDeliveries.id, id)).execute();
}

/** Its statement is sent when this is called. */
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
    .where(eq(webhookDeliveries.id, id))
    .execute();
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
      const now = tx.now.toISOString();
      const due = await tx.db
        .select({ id: webhookDeliveries.id })
        .from(webhookDeliveries)
        .where(and(eq(webhookDeliveries.webhookId, webhookId), isDue(now)))
        .orderBy(webhookDeliveries.ordinal)
        .limit(BATCH)
        .for('update', { skipLocked: true });
      const claimed = await Promise.all(due.map(({ id }) => moveOn(tx, { id, now })));
      await Promise.all(claimed.flat().map((delivery) => recordAttempt(tx, delivery, error)));
      return due.length;
    });
  } while (count === BATCH);
}
