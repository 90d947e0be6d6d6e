import { and, count, eq, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  Announcement,
  AnnouncementQuery,
  Recipient,
  RecipientQuery,
} from '../../../../shared/console/announcements/schemas';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { messages } from '../../../schema/messages';
import { organizations } from '../../../schema/organizations';

/** An announcement is a message in each recipient's thread. Those messages share its id. */

export const TEXT = sql<string>`${messages.data} ->> 'text'`;
const SENT_AT = sql`min(${messages.createdAt})`.mapWith(messages.createdAt);

function selectAnnouncements({ db }: Transaction, where?: SQL, having?: SQL): Rows<Announcement> {
  return db
    .select({
      id: sql<string>`${messages.announcementId}`,
      body: sql<string>`min(${TEXT})`,
      authorName: sql<string | null>`min(${messages.authorName})`,
      sentAt: SENT_AT,
      recipientCount: count(),
      readCount: count(messages.readAt),
    })
    .from(messages)
    .where(and(isNotNull(messages.announcementId), where))
    .groupBy(messages.announcementId)
    .having(having);
}

export function listAnnouncements(
  tx: Transaction,
  query: AnnouncementQuery,
): Promise<Page<Announcement>> {
  const matches = matching(sql`fold(min(${TEXT}))`, query.q);
  return listPage(tx, selectAnnouncements(tx, undefined, matches), {
    query,
    sorts: { sentAt: sql`min(${messages.ordinal})` },
    id: messages.announcementId,
  });
}

export async function getAnnouncement(tx: Transaction, id: string): Promise<Announcement> {
  return found(await selectAnnouncements(tx, eq(messages.announcementId, id)));
}

export async function listRecipients(
  tx: Transaction,
  id: string,
  query: RecipientQuery,
): Promise<Page<Recipient>> {
  await getAnnouncement(tx, id);
  const rows = tx.db
    .select({ id: organizations.id, name: organizations.name, readAt: messages.readAt })
    .from(messages)
    .innerJoin(organizations, eq(organizations.id, messages.organizationId))
    .where(
      and(
        eq(messages.announcementId, id),
        matching(organizations.searchText, query.q),
        filter(sql`(${messages.readAt} is null)`, query.unread),
      ),
    );
  return listPage(tx, rows, {
    query,
    sorts: { name: alphabetical(organizations.name), readAt: messages.readAt },
    id: organizations.id,
    nullsLast: true,
  });
}
