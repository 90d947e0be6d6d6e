import { and, eq, gt } from 'drizzle-orm';
import { after, DAY } from '../../../../shared/dates';
import type { Message } from '../../../../shared/message';
import { notifications } from '../../../schema/notifications';
import { notify } from '../../messaging/notifications/notify';
import type { Reseller } from './calls';
import { takeTurns } from './turns';

/** Rings the supplier's bell, unless it rang for the same thing lately. It opens a tab of the connection's page. */
export async function ringOnce(
  { context, connection }: Reseller,
  message: Message,
  { page, within }: { page: Record<string, string>; within: number },
): Promise<void> {
  const { id, organizationId } = connection;
  const link = `/partner/connections/${id}?${new URLSearchParams(page).toString()}`;
  await context.transaction(async (tx) => {
    await takeTurns(tx, connection, link);
    const isSame = and(
      eq(notifications.organizationId, organizationId),
      eq(notifications.audience, 'ORGANIZATION'),
      gt(notifications.createdAt, after(tx.now, -within)),
      eq(notifications.kind, message.code),
      eq(notifications.link, link),
    );
    if ((await tx.db.$count(notifications, isSame)) > 0) return;
    await notify(tx, message, {
      audience: 'ORGANIZATION',
      organizationId,
      subject: 'Connection',
      link,
    });
  });
}

/** For news that a call brought. `about` finds that call in the log, such as by the reseller's reference. */
export function alertOnce(reseller: Reseller, message: Message, about: string): Promise<void> {
  return ringOnce(reseller, message, { page: { tab: 'calls', q: about }, within: 7 * DAY });
}
