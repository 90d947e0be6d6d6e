import { and, eq } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  MessageChannel,
  OutboxMessage,
  OutboxQuery,
} from '../../../../shared/messaging/outbox/schemas';
import type { Transaction } from '../../../platform/context';
import { filter, listPage, matching } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { outbox, type OutboxRow } from '../../../schema/outbox';

export function hasProvider(
  { providers }: Pick<Transaction, 'providers'>,
  channel: MessageChannel,
): boolean {
  return providers[channel === 'SMS' ? 'sms' : 'mail'] !== null;
}

/** Whether a message to these addresses would leave the outbox. */
export function canReach(
  tx: Pick<Transaction, 'providers'>,
  email: string | null,
  phone: string | null,
): boolean {
  return (email !== null && hasProvider(tx, 'EMAIL')) || (phone !== null && hasProvider(tx, 'SMS'));
}

export function canRetry(tx: Transaction, { channel, status }: OutboxRow): boolean {
  return hasProvider(tx, channel) && (status === 'FAILED' || status === 'NOT_SENT');
}

function present(tx: Transaction, row: OutboxRow): OutboxMessage {
  return { ...row, canRetry: canRetry(tx, row) };
}

export async function listOutbox(
  tx: Transaction,
  query: OutboxQuery,
): Promise<Page<OutboxMessage>> {
  const rows = tx.db
    .select()
    .from(outbox)
    .where(
      and(
        matching(outbox.searchText, query.q),
        filter(outbox.status, query.status),
        filter(outbox.channel, query.channel),
      ),
    );
  const { items, total } = await listPage(tx, rows, {
    query,
    sorts: { createdAt: outbox.createdAt, recipient: outbox.recipient, status: outbox.status },
    id: outbox.id,
  });
  return { items: items.map((row) => present(tx, row)), total };
}

export async function getOutboxMessage(tx: Transaction, id: string): Promise<OutboxMessage> {
  return present(tx, found(await tx.db.select().from(outbox).where(eq(outbox.id, id))));
}
