import { and, eq } from 'drizzle-orm';
import type { Page } from '../../../shared/api';
import type { OutboxMessage, OutboxQuery } from '../../../shared/features/outbox/schemas';
import type { Transaction } from '../../platform/context';
import { filter, listPage, matching } from '../../platform/lists';
import { found } from '../../platform/refusal';
import { outbox } from '../../schema/outbox';

export function canRetry({ providers }: Transaction, status: OutboxMessage['status']): boolean {
  return providers.mail !== null && (status === 'FAILED' || status === 'NOT_SENT');
}

function present(tx: Transaction, row: typeof outbox.$inferSelect): OutboxMessage {
  return { ...row, canRetry: canRetry(tx, row.status) };
}

export async function listOutbox(
  tx: Transaction,
  query: OutboxQuery,
): Promise<Page<OutboxMessage>> {
  const rows = tx.db
    .select()
    .from(outbox)
    .where(and(matching(outbox.searchText, query.q), filter(outbox.status, query.status)));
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
