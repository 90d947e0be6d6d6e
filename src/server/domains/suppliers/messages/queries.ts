import { and, count, desc, eq, isNull, ne, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Page } from '../../../../shared/api';
import type {
  Thread,
  ThreadMessage,
  ThreadQuery,
} from '../../../../shared/suppliers/messages/schemas';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { messages, type MessageRow } from '../../../schema/messages';
import { organizations } from '../../../schema/organizations';

export function sideOf(tx: Transaction): MessageRow['side'] {
  return organizationIdOf(tx) ? 'ORGANIZATION' : 'PLATFORM';
}

function isVisible(tx: Transaction): SQL | undefined {
  return and(
    owned(tx, messages.organizationId),
    tx.actor.ability.can('read', 'Note') ? undefined : ne(messages.type, 'NOTE'),
  );
}

export function isUnread(tx: Transaction): SQL | undefined {
  return and(eq(messages.type, 'MESSAGE'), ne(messages.side, sideOf(tx)), isNull(messages.readAt));
}

/** Every organization has a thread, if only an empty one. */
export async function findThread(
  tx: Transaction,
  id: string,
): Promise<{ id: string; name: string }> {
  return found(
    await tx.db
      .select({ id: organizations.id, name: organizations.name })
      .from(organizations)
      .where(and(eq(organizations.id, id), owned(tx, organizations.id))),
  );
}

export async function getMessage(tx: Transaction, id: string): Promise<MessageRow> {
  return found(
    await tx.db
      .select()
      .from(messages)
      .where(and(eq(messages.id, id), isVisible(tx))),
  );
}

export async function listMessages(
  tx: Transaction,
  id: string,
  query: { page: number; pageSize: number },
): Promise<Page<ThreadMessage>> {
  await findThread(tx, id);
  const rows = tx.db
    .select()
    .from(messages)
    .where(and(eq(messages.organizationId, id), isVisible(tx)));
  return listPage(tx, rows, {
    query: { ...query, sort: '-ordinal' },
    sorts: { ordinal: sql`(${messages.createdAt}, ${messages.ordinal})` },
    id: messages.id,
  });
}

/** The threads in which someone has written, each with its last message. */
export function listThreads(tx: Transaction, query: ThreadQuery): Promise<Page<Thread>> {
  const itsOwn = eq(messages.organizationId, organizations.id);
  // An announcement would put every supplier at the top of the admins' list.
  const isConversation = organizationIdOf(tx) ? undefined : isNull(messages.announcementId);
  const newest = tx.db
    .select({ id: messages.id })
    .from(messages)
    .where(and(itsOwn, eq(messages.type, 'MESSAGE'), isConversation))
    .orderBy(desc(messages.ordinal))
    .limit(1);
  const unread = sql`${tx.db
    .select({ count: count() })
    .from(messages)
    .where(and(itsOwn, isUnread(tx)))}`.mapWith(Number);
  const last = alias(messages, 'last');
  const rows = tx.db
    .select({ id: organizations.id, name: organizations.name, unread, last })
    .from(organizations)
    .innerJoin(last, eq(last.id, newest))
    .where(
      and(
        owned(tx, organizations.id),
        filter(organizations.id, query.organizationId),
        matching(organizations.searchText, query.q),
        filter(sql`(${unread} > 0)`, query.unread),
      ),
    );
  return listPage(tx, rows, {
    query,
    sorts: { name: alphabetical(organizations.name), unread, createdAt: last.ordinal },
    id: organizations.id,
  });
}
