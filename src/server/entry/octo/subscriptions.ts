import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { NOTIFICATION_TYPES } from '../../../shared/channels/partners/schemas';
import { webAddress } from '../../../shared/payments/terminals/schemas';
import { sortedSet } from '../../../shared/fields';
import { addWebhook, removeWebhook } from '../../domains/channels/partners/subscriptions';
import { takeTurns } from '../../domains/channels/reselling/turns';
import { filter } from '../../platform/lists';
import { type WebhookRow, webhooks } from '../../schema/partners';
import { isUuid } from '../../domains/channels/reselling/options';
import { badRequest, type Call, inputOf, unprocessable } from './call';

const MOST_WEBHOOKS = 10;

const subscriptionBody = z.object({
  url: webAddress,
  notificationTypes: z.array(z.enum(NOTIFICATION_TYPES)).min(1).overwrite(sortedSet),
});

function present({ id, url, types }: WebhookRow): object {
  return { id, url, notificationTypes: types };
}

function isOwn({ connection, parameter }: Call): SQL | undefined {
  if (parameter && !isUuid(parameter)) throw badRequest('There is no such subscription.');
  return and(eq(webhooks.connectionId, connection.id), filter(webhooks.id, parameter || undefined));
}

function only(row: WebhookRow | undefined): object {
  if (!row) throw badRequest('There is no such subscription.');
  return present(row);
}

export async function subscribeToNews(call: Call): Promise<object> {
  const { context, connection } = call;
  const { url, notificationTypes: types } = inputOf(call, subscriptionBody);
  if (!(await context.providers.outbound.allows(url, 'USERS')))
    throw badRequest('url must be an HTTPS address on the public internet.');
  return context.transaction(async (tx) => {
    await takeTurns(tx, connection, 'subscriptions');
    if ((await tx.db.$count(webhooks, isOwn(call))) >= MOST_WEBHOOKS)
      throw unprocessable(`A partner has at most ${MOST_WEBHOOKS} subscriptions.`);
    const webhook = await addWebhook(tx, connection, { url, types });
    return { ...present(webhook), secret: webhook.secret };
  });
}

export async function listWebhooks(call: Call): Promise<object> {
  const rows = await call.context.transaction(({ db }) =>
    db.select().from(webhooks).where(isOwn(call)).orderBy(webhooks.createdAt),
  );
  return call.parameter ? only(rows[0]) : rows.map(present);
}

export async function deleteWebhook({ context, connection, parameter }: Call): Promise<object> {
  return only(
    isUuid(parameter)
      ? await context.transaction((tx) => removeWebhook(tx, connection, parameter))
      : undefined,
  );
}
