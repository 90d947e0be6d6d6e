import { lt } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import type { Message } from '../../../../shared/message';
import type { Subject } from '../../../../shared/permissions';
import { userIdOf } from '../../../platform/actor';
import type { Job, Transaction } from '../../../platform/context';
import { notifications } from '../../../schema/notifications';

const KEPT_FOR = 90 * DAY;

interface Notice {
  audience: 'ADMINS' | 'ORGANIZATION';
  /** The organization that the notification is about, if any. */
  organizationId: string | null;
  /** Staff see the notification if they may read this subject, and admins if they may do more. */
  subject: Subject;
  link: string;
  /** Narrows the audience to one user. */
  recipientId?: string;
}

/** Notifies everyone in the audience, except the user who caused the notification. */
export async function notify(tx: Transaction, message: Message, notice: Notice): Promise<void> {
  await tx.db.insert(notifications).values({
    ...notice,
    kind: message.code,
    text: { en: message.text('en'), tr: message.text('tr') },
    actorId: userIdOf(tx),
    createdAt: tx.now,
  });
}

export const forgetOldNotifications: Job<null> = {
  name: 'forget-old-notifications',
  schedule: '29 * * * *',
  run: (context) =>
    context.transaction(async ({ db, now }) => {
      await db.delete(notifications).where(lt(notifications.createdAt, after(now, -KEPT_FOR)));
    }),
};
