import { randomBytes } from 'node:crypto';
import { and, eq, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { NOTIFICATION_TYPES } from '../../../shared/channels/partners/schemas';
import { webAddress } from '../../../shared/payments/terminals/schemas';
import { sortedSet } from '../../../shared/fields';
import { WEBHOOK_SECRETS } from '../../domains/channels/partners/deliver-webhooks';
import { filter } from '../../platform/lists';
import { type WebhookRow, webhooks } from '../../schema/partners';
import { badRequest, type Call, inputOf, isUuid, unprocessable } from './call';
import { lockUuid } from './reserve';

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

function only(rows: WebhookRow[]): object {
  if (!rows[0]) throw badRequest('There is no such subscription.');
  return present(rows[0]);
}

export async function subscribeToNews(call: Call): Promise<object> {
  const { context, connection } = call;
  const { url, notificationTypes: types } = inputOf(call, subscriptionBody);
  if (!(await context.providers.outbound.allows(url, 'USERS')))
    throw badRequest('url must be an HTTPS address on the public internet.');
  const secret = randomBytes(32).toString('base64');
  return context.transaction(async (tx) => {
    await lockUuid(tx, call, 'subscriptions');
    if ((await tx.db.$count(webhooks, isOwn(call))) >= MOST_WEBHOOKS)
      throw unprocessable(`A partner has at most ${MOST_WEBHOOKS} subscriptions.`);
    const values = {
      organizationId: connection.organizationId,
      connectionId: connection.id,
      url,
      types,
      sealedSecret: tx.secrets.encrypt(WEBHOOK_SECRETS, secret),
      createdAt: tx.now,
    };
    return {
      ...only(await tx.db.insert(webhooks).values(values).returning()),
      secret: `whsec_${secret}`,
    };
  });
}

export async function listWebhooks(call: Call): Promise<object> {
  const rows = await call.context.transaction(({ db }) =>
    db.select().from(webhooks).where(isOwn(call)).orderBy(webhooks.createdAt),
  );
  return call.parameter ? only(rows) : rows.map(present);
}

export async function deleteWebhook(call: Call): Promise<object> {
  return only(
    await call.context.transaction(({ db }) => db.delete(webhooks).where(isOwn(call)).returning()),
  );
}
