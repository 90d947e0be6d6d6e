import { createHmac } from 'node:crypto';
import { and, eq, getTableColumns, inArray, isNotNull, ne, sql } from 'drizzle-orm';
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
import { products } from '../../../schema/products';
import { findConnection } from './connection-queries';
import { WEBHOOK_SECRETS } from './credentials';
import {
  claimNext,
  failAllDue,
  hasDueDeliveries,
  PUSH_JOB,
  recordAttempt,
  WEBHOOK_JOB,
} from './delivery-queue';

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

async function* deliverTo(
  context: Context,
  webhook: WebhookRow,
  url: string,
): AsyncGenerator<void> {
  for (;;) {
    const delivery = await context.transaction((tx) => claimNext(tx, webhook.id));
    if (!delivery) return;
    const request = requestFor(context, webhook, delivery);
    const reply = await context.providers.outbound.post(url, 'USERS', request);
    await context.transaction((tx) => recordAttempt(tx, delivery, errorIn(reply)));
    if ('error' in reply) return failAllDue(context, webhook.id, reply.error);
    yield;
  }
}

export const deliverWebhooks: Job<null> = {
  ...WEBHOOK_JOB,
  schedule: '* * * * *',
  usesLanes: true,
  async run(context) {
    const waiting = await context.reading(({ db, now }) =>
      db
        .select()
        .from(webhooks)
        .where(and(isNotNull(webhooks.url), hasDueDeliveries(db, now.toISOString()))),
    );
    await allLanes(
      waiting.map((webhook) =>
        context.inLane(`webhook ${webhook.id}`, () =>
          deliverTo(context, webhook, webhook.url ?? ''),
        ),
      ),
    );
  },
};

export async function listDeliveries(
  tx: Transaction,
  connectionId: string,
  query: DeliveryQuery,
): Promise<Page<DeliveryRow & { url: string | null; productName: string | null }>> {
  await findConnection(tx, connectionId);
  const rows = tx.db
    .select({
      ...getTableColumns(webhookDeliveries),
      url: webhooks.url,
      productName: products.name,
    })
    .from(webhookDeliveries)
    .innerJoin(webhooks, eq(webhooks.id, webhookDeliveries.webhookId))
    .leftJoin(products, sql`${products.id} = (${webhookDeliveries.data} ->> 'productId')::uuid`)
    .where(
      and(
        eq(webhooks.connectionId, connectionId),
        filter(webhookDeliveries.status, query.status),
        matching(
          sql`fold(concat_ws(' ', ${webhooks.url}, ${webhookDeliveries.data}, ${products.name}))`,
          query.q,
        ),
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
  const { protocol } = await findConnection(tx, connectionId);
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
  await tx.enqueue(protocol === 'OCTO' ? WEBHOOK_JOB : PUSH_JOB, null);
}
