import { randomBytes } from 'node:crypto';
import { and, eq } from 'drizzle-orm';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { type ConnectionRow, type WebhookRow, webhooks } from '../../../schema/partners';
import { WEBHOOK_SECRETS } from './credentials';

/** The secret that signs the deliveries is stored encrypted, and is given out only here. */
export async function addWebhook(
  tx: Transaction,
  { id: connectionId, organizationId }: ConnectionRow,
  { url, types }: Pick<WebhookRow, 'url' | 'types'>,
): Promise<WebhookRow & { secret: string }> {
  const secret = randomBytes(32).toString('base64');
  const sealedSecret = tx.secrets.encrypt(WEBHOOK_SECRETS, secret);
  const row = found(
    await tx.db
      .insert(webhooks)
      .values({ organizationId, connectionId, url, types, sealedSecret, createdAt: tx.now })
      .returning(),
  );
  return { ...row, secret: `whsec_${secret}` };
}

export async function removeWebhook(
  { db }: Transaction,
  connection: ConnectionRow,
  id: string,
): Promise<WebhookRow | undefined> {
  const [row] = await db
    .delete(webhooks)
    .where(and(eq(webhooks.connectionId, connection.id), eq(webhooks.id, id)))
    .returning();
  return row;
}
