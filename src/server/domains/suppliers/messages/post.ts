import { and, eq, lte } from 'drizzle-orm';
import type { MessageData } from '../../../../shared/suppliers/messages/schemas';
import { localeOf } from '../../../../shared/language';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { forbidden, found } from '../../../platform/refusal';
import { messages, type MessageRow } from '../../../schema/messages';
import { notify } from '../../messaging/notifications/notify';
import { findThread, getMessage, isUnread, sideOf } from './queries';

const fromOrganization = defineMessage<{ name: string }>('message_from_organization', {
  en: ({ name }) => `${name} sent a message`,
  tr: ({ name }) => `${name} bir mesaj gönderdi`,
});

const fromPlatform = fixedMessage('message_from_platform', {
  en: 'The platform sent you a message',
  tr: 'Platformdan yeni bir mesajınız var',
});

type NewMessage = Pick<MessageRow, 'type' | 'data'> & { id?: string; announcementId?: string };

async function insert(
  tx: Transaction,
  organizationId: string,
  message: NewMessage,
): Promise<MessageRow> {
  const authorName = tx.actor.kind === 'user' ? tx.actor.name : null;
  return found(
    await tx.db
      .insert(messages)
      .values({
        ...message,
        organizationId,
        authorName,
        side: sideOf(tx),
        locale: localeOf(tx.language),
        createdAt: tx.now,
      })
      .returning(),
  );
}

/**
 * Records in the thread what happened to the organization. It sends no notification: the caller
 * does that.
 */
export async function postNotice(
  tx: Transaction,
  organizationId: string,
  data: MessageData,
): Promise<void> {
  await insert(tx, organizationId, { type: 'NOTICE', data });
}

export async function checkMayPost(
  tx: Transaction,
  organizationId: string,
  type: MessageRow['type'],
): Promise<{ name: string }> {
  const thread = await findThread(tx, organizationId);
  if (type === 'NOTE' && tx.actor.ability.cannot('create', 'Note')) throw forbidden();
  return thread;
}

export async function postMessage(
  tx: Transaction,
  organizationId: string,
  message: NewMessage,
): Promise<MessageRow> {
  const { name } = await checkMayPost(tx, organizationId, message.type);
  const row = await insert(tx, organizationId, message);
  if (row.type === 'MESSAGE') {
    const isToAdmins = row.side === 'ORGANIZATION';
    await notify(tx, isToAdmins ? fromOrganization({ name }) : fromPlatform, {
      audience: isToAdmins ? 'ADMINS' : 'ORGANIZATION',
      organizationId,
      subject: 'Message',
      link: `/organizations/${organizationId}/messages`,
    });
  }
  return row;
}

/**
 * When one user reads the thread, it counts as read for their whole side. Messages after `upTo`
 * have not been seen, and stay unread.
 */
export async function markThreadRead(
  tx: Transaction,
  organizationId: string,
  upTo: string,
): Promise<void> {
  await findThread(tx, organizationId);
  const seen = await getMessage(tx, upTo);
  await tx.db
    .update(messages)
    .set({ readAt: tx.now })
    .where(
      and(
        eq(messages.organizationId, organizationId),
        isUnread(tx),
        lte(messages.ordinal, seen.ordinal),
      ),
    );
}
