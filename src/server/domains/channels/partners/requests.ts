import { and, eq, getTableColumns, gte, sql } from 'drizzle-orm';
import { MINUTE } from '../../../../shared/dates';
import type { Transaction } from '../../../platform/context';
import {
  type ConnectionRow,
  connections,
  partnerRequests,
  partners,
} from '../../../schema/partners';
import { hashToken } from '../../identity/accounts/tokens';

/**
 * Counts and logs the calls that resellers make. Each function must be the only work of its
 * transaction.
 */

/**
 * The commit does not wait for the disk, because losing a count or a log line in a crash does no
 * harm.
 */
async function commitWithoutWaiting({ db }: Transaction): Promise<void> {
  await db.execute(sql`set local synchronous_commit = off`);
}

/** Finds the key's connection and counts the request, in one statement. Needs the unrestricted scope. */
export async function countRequest(
  tx: Transaction,
  key: string,
): Promise<(ConnectionRow & { partnerName: string }) | undefined> {
  const { db, now } = tx;
  await commitWithoutWaiting(tx);
  const minute = new Date(now.getTime() - (now.getTime() % MINUTE));
  const [row] = await db
    .update(connections)
    .set({
      lastUsedAt: now,
      requests: sql`case when ${gte(connections.lastUsedAt, minute)} then ${connections.requests} + 1 else 1 end`,
    })
    .from(partners)
    .where(
      and(
        eq(connections.keyHash, hashToken(key)),
        eq(partners.id, connections.partnerId),
        eq(partners.active, true),
      ),
    )
    .returning({ ...getTableColumns(connections), partnerName: partners.name });
  return row;
}

export async function logRequest(
  tx: Transaction,
  { id: connectionId, organizationId }: ConnectionRow,
  request: Omit<typeof partnerRequests.$inferInsert, 'organizationId' | 'connectionId' | 'at'>,
): Promise<void> {
  await commitWithoutWaiting(tx);
  await tx.db
    .insert(partnerRequests)
    .values({ ...request, organizationId, connectionId, at: tx.now });
}
