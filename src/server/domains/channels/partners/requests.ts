import { and, eq, getTableColumns, isNotNull, sql } from 'drizzle-orm';
import { MINUTE } from '../../../../shared/dates';
import type { Context, Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import { insertionOf } from '../../../platform/db/json-rows';
import {
  type ConnectionRow,
  connections,
  partnerRequests,
  partners,
} from '../../../schema/partners';
import type { LookUp } from './credentials';

/**
 * Counts and logs the calls that resellers make. Each is one statement outside any transaction, so
 * a connection's row is never locked while a reply travels.
 */

/** A reseller, in the scope of the supplier that connected it. */
export interface Reseller {
  context: Context;
  connection: ConnectionRow;
}

type Alone = Pick<Transaction, 'db' | 'now'>;

/** The commit does not wait for the disk, because losing a count or a log line in a crash does no harm. */
const withoutWaiting = sql<string>`set_config('synchronous_commit', 'off', true)`;

const counting = builtOnce((db, values: LookUp & Record<'now' | 'minute', string>) =>
  db
    .update(connections)
    .set({
      lastUsedAt: sql`${values.now}`,
      requests: sql`case when ${connections.lastUsedAt} >= ${values.minute} then ${connections.requests} + 1 else 1 end`,
    })
    .from(partners)
    .where(
      and(
        eq(connections.keyHash, values.keyHash),
        eq(connections.protocol, values.protocol),
        sql`coalesce(${connections.externalId}, '') = ${values.externalId}`,
        eq(partners.id, connections.partnerId),
        eq(partners.active, true),
        isNotNull(withoutWaiting),
      ),
    )
    .returning({ ...getTableColumns(connections), partnerName: partners.name }),
);

/** Finds the connection and counts the request. Needs the unrestricted scope. */
export async function countRequest(
  alone: Alone,
  sought: LookUp,
): Promise<(ConnectionRow & { partnerName: string }) | undefined> {
  const { now } = alone;
  const minute = new Date(now.getTime() - (now.getTime() % MINUTE));
  const [row] = await counting(alone, {
    ...sought,
    now: now.toISOString(),
    minute: minute.toISOString(),
  });
  return row;
}

export async function logRequest(
  { db, now }: Alone,
  { id: connectionId, organizationId }: ConnectionRow,
  request: Omit<typeof partnerRequests.$inferInsert, 'organizationId' | 'connectionId' | 'at'>,
): Promise<void> {
  const row = { ...request, organizationId, connectionId, at: now };
  await db.execute(sql`${insertionOf(partnerRequests, [row])} where ${withoutWaiting} is not null`);
}
