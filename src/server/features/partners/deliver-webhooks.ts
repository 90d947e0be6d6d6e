import { createHmac } from 'node:crypto';
import { and, eq, getTableColumns, inArray, lte, ne, sql } from 'drizzle-orm';
import type { Page } from '../../../shared/api';
import { inUtcSeconds } from '../../../shared/dates';
import type { DeliveryQuery } from '../../../shared/features/partners/schemas';
import type { Context, Job, Transaction } from '../../platform/context';
import { filter, listPage, matching } from '../../platform/lists';
import type { WireReply, WireRequest } from '../../providers/outbound';
import {
  type DeliveryRow,
  webhookDeliveries,
  type WebhookRow,
  webhooks,
} from '../../schema/partners';
import { findConnection } from './connection-queries';

export const WEBHOOK_SECRETS = 'webhook secrets';

/** The minutes between attempts: eight of them over about two days. */
const WAITS = [1, 5, 30, 120, 360, 720, 1440];
const BATCH = 100;

/** Moves each on to its next attempt before it is sent, so that a crash only delays it. */
async function claimDue(tx: Transaction): Promise<DeliveryRow[]> {
  const { id, dueAt, ordinal, attempts } = webhookDeliveries;
  const due = await tx.db
    .select({ id })
    .from(webhookDeliveries)
    .where(lte(dueAt, tx.now))
    .orderBy(ordinal)
    .limit(BATCH)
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

/** An address that does not answer is tried once for all of its notifications. */
async function deliverTo(
  context: Context,
  webhook: WebhookRow,
  deliveries: DeliveryRow[],
): Promise<void> {
  let silence: WireReply | undefined;
  for (const delivery of deliveries) {
    const reply =
      silence ??
      (await context.providers.outbound.post(
        webhook.url,
        'USERS',
        requestFor(context, webhook, delivery),
      ));
    if ('error' in reply) silence = reply;
    const error =
      'error' in reply
        ? reply.error
        : reply.status >= 200 && reply.status < 300
          ? null
          : `HTTP ${reply.status}`;
    const isLast = !error || delivery.attempts > WAITS.length;
    await context.transaction(({ db }) =>
      db
        .update(webhookDeliveries)
        .set({ error, ...(isLast && { dueAt: null, status: error ? 'FAILED' : 'DELIVERED' }) })
        .where(eq(webhookDeliveries.id, delivery.id)),
    );
  }
}

export const deliverWebhooks: Job<null> = {
  name: 'deliver-webhooks',
  schedule: '* * * * *',
  async run(context) {
    for (let due; (due = await context.transaction(claimDue)).length > 0;) {
      const deliveries = due;
      const targets = await context.transaction(({ db }) =>
        db
          .select()
          .from(webhooks)
          .where(
            inArray(
              webhooks.id,
              deliveries.map(({ webhookId }) => webhookId),
            ),
          ),
      );
      await Promise.all(
        targets.map((webhook) =>
          deliverTo(
            context,
            webhook,
            deliveries.filter(({ webhookId }) => webhookId === webhook.id),
          ),
        ),
      );
    }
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

/** Starts over with all that have not arrived. */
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
