import { createHmac } from 'node:crypto';
import { and, eq, getTableColumns, inArray, lte, ne, sql } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { inUtcSeconds } from '../../../../shared/dates';
import type { DeliveryQuery } from '../../../../shared/channels/partners/schemas';
import type { Context, Job, Transaction } from '../../../platform/context';
import { allLanes } from '../../../platform/jobs/lanes';
import { filter, listPage, matching } from '../../../platform/lists';
import type { WireReply, WireRequest } from '../../../providers/outbound';
import {
  type DeliveryRow,
  webhookDeliveries,
  type WebhookRow,
  webhooks,
} from '../../../schema/partners';
import { findConnection } from './connection-queries';

export const WEBHOOK_SECRETS = 'webhook secrets';

/** The minutes between attempts: eight of them over about two days. */
const WAITS = [1, 5, 30, 120, 360, 720, 1440];
const BATCH = 100;

/** Moves deliveries on to their next attempt before they are sent, so that a crash only delays them. */
async function claimDue(tx: Transaction, webhookId: string, most: number): Promise<DeliveryRow[]> {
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

/** Signed as the Standard Webhooks specification says. */
function requestFor(
  { secrets, clock }: Context,
  webhook: WebhookRow,
  { id, type, data, createdAt }: DeliveryRow,
): WireRequest {
  const body = JSON.stringify({
    id,
    subscriptionId: webhook.id,
    notificationType: type,
    utcCreatedAt: inUtcSeconds(createdAt),
    data,
  });
  const timestamp = String(Math.floor(clock.now().getTime() / 1000));
  const key = Buffer.from(secrets.decrypt(WEBHOOK_SECRETS, webhook.sealedSecret), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return {
    body,
    headers: {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    },
  };
}

function errorIn(reply: WireReply): string | null {
  if ('error' in reply) return reply.error;
  return reply.status >= 200 && reply.status < 300 ? null : `HTTP ${reply.status}`;
}

async function recordAttempt(
  { db }: Transaction,
  { id, attempts }: DeliveryRow,
  error: string | null,
): Promise<void> {
  const isLast = !error || attempts > WAITS.length;
  await db
    .update(webhookDeliveries)
    .set({ error, ...(isLast && { dueAt: null, status: error ? 'FAILED' : 'DELIVERED' }) })
    .where(eq(webhookDeliveries.id, id));
}

/** An address that does not answer is tried once for all of its due notifications. */
async function failAllDue(context: Context, webhookId: string, error: string): Promise<void> {
  let count: number;
  do {
    count = await context.transaction(async (tx) => {
      const due = await claimDue(tx, webhookId, BATCH);
      for (const delivery of due) await recordAttempt(tx, delivery, error);
      return due.length;
    });
  } while (count === BATCH);
}

async function* deliverTo(context: Context, webhook: WebhookRow): AsyncGenerator<void> {
  for (;;) {
    const [delivery] = await context.transaction((tx) => claimDue(tx, webhook.id, 1));
    if (!delivery) return;
    const request = requestFor(context, webhook, delivery);
    const reply = await context.providers.outbound.post(webhook.url, 'USERS', request);
    await context.transaction((tx) => recordAttempt(tx, delivery, errorIn(reply)));
    if ('error' in reply) return failAllDue(context, webhook.id, reply.error);
    yield;
  }
}

export const deliverWebhooks: Job<null> = {
  name: 'deliver-webhooks',
  schedule: '* * * * *',
  usesLanes: true,
  async run(context) {
    const waiting = await context.transaction(({ db, now }) => {
      const withDue = db
        .select({ id: webhookDeliveries.webhookId })
        .from(webhookDeliveries)
        .where(lte(webhookDeliveries.dueAt, now));
      return db.select().from(webhooks).where(inArray(webhooks.id, withDue));
    });
    await allLanes(
      waiting.map((webhook) =>
        context.inLane(`webhook ${webhook.id}`, () => deliverTo(context, webhook)),
      ),
    );
  },
};

export async function listDeliveries(
  tx: Transaction,
  connectionId: string,
  query: DeliveryQuery,
): Promise<Page<DeliveryRow & { url: string }>> {
  await findConnection(tx, connectionId);
  const rows = tx.db
    .select({ ...getTableColumns(webhookDeliveries), url: webhooks.url })
    .from(webhookDeliveries)
    .innerJoin(webhooks, eq(webhooks.id, webhookDeliveries.webhookId))
    .where(
      and(
        eq(webhooks.connectionId, connectionId),
        filter(webhookDeliveries.status, query.status),
        matching(sql`fold(${webhooks.url} || ${webhookDeliveries.data}::text)`, query.q),
      ),
    );
  return listPage(tx, rows, {
    query,
    sorts: { createdAt: webhookDeliveries.ordinal },
    id: webhookDeliveries.id,
  });
}

/** Queues again every delivery that has not arrived, with its attempts counted from zero. */
export async function resendWebhooks(tx: Transaction, connectionId: string): Promise<void> {
  await findConnection(tx, connectionId);
  const own = tx.db
    .select({ id: webhooks.id })
    .from(webhooks)
    .where(eq(webhooks.connectionId, connectionId));
  await tx.db
    .update(webhookDeliveries)
    .set({ status: 'PENDING', attempts: 0, dueAt: tx.now })
    .where(
      and(inArray(webhookDeliveries.webhookId, own), ne(webhookDeliveries.status, 'DELIVERED')),
    );
  await tx.enqueue(deliverWebhooks, null);
}
