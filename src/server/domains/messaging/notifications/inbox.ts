import { and, count, eq, inArray, isNull, ne, or, sql, type SQL } from 'drizzle-orm';
import type { NotificationPage } from '../../../../shared/messaging/notifications/schemas';
import { ACTIONS, SUBJECTS } from '../../../../shared/permissions';
import { organizationIdOf, owned, userOf } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { listPage } from '../../../platform/lists';
import { notificationReads, notifications } from '../../../schema/notifications';

function addressedTo(tx: Transaction): SQL | undefined {
  const { id, member, ability } = userOf(tx);
  const isAdmin = member.role === 'admin';
  // What the admins are told is work to do, so it goes to those who may do more than read.
  const actions = ACTIONS.filter((action) => (action === 'read') !== isAdmin);
  return and(
    eq(notifications.audience, isAdmin ? 'ADMINS' : 'ORGANIZATION'),
    owned(tx, notifications.organizationId),
    inArray(
      notifications.subject,
      SUBJECTS.filter((subject) => actions.some((action) => ability.can(action, subject))),
    ),
    or(isNull(notifications.recipientId), eq(notifications.recipientId, id)),
    or(isNull(notifications.actorId), ne(notifications.actorId, id)),
  );
}

export async function listNotifications(
  tx: Transaction,
  query: { page: number; pageSize: number },
): Promise<NotificationPage> {
  const readByUser = and(
    eq(notificationReads.notificationId, notifications.id),
    eq(notificationReads.userId, userOf(tx).id),
  );
  const rows = tx.db
    .select({ notification: notifications, readBy: notificationReads.userId })
    .from(notifications)
    .leftJoin(notificationReads, readByUser)
    .where(addressedTo(tx));
  const { items, total } = await listPage(tx, rows, {
    query: { ...query, sort: '-createdAt' },
    sorts: { createdAt: notifications.createdAt },
    id: notifications.id,
  });
  const [read] = await tx.db
    .select({ count: count() })
    .from(notifications)
    .innerJoin(notificationReads, readByUser)
    .where(addressedTo(tx));

  return {
    items: items.map(({ notification, readBy }) => ({
      ...notification,
      text: notification.text[tx.language],
      read: readBy !== null,
    })),
    total,
    unread: Math.max(0, total - (read?.count ?? 0)),
  };
}

export async function markRead(tx: Transaction, ids: number[] | undefined): Promise<void> {
  await tx.db
    .insert(notificationReads)
    .select(
      tx.db
        .select({
          userId: sql<string>`${userOf(tx).id}::uuid`.as('user_id'),
          notificationId: notifications.id,
          organizationId: sql<string>`${organizationIdOf(tx)}::uuid`.as('organization_id'),
        })
        .from(notifications)
        .where(and(addressedTo(tx), ids && inArray(notifications.id, ids))),
    )
    .onConflictDoNothing();
}
