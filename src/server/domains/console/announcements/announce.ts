import { randomUUID } from 'node:crypto';
import { and, eq, gt, isNotNull } from 'drizzle-orm';
import type {
  Announcement,
  AnnouncementInput,
} from '../../../../shared/console/announcements/schemas';
import { after, DAY } from '../../../../shared/dates';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { lockName } from '../../../platform/db/lock-name';
import { conflict } from '../../../platform/refusal';
import { messages } from '../../../schema/messages';
import { postMessage } from '../../suppliers/messages/post';
import { selectSuppliers } from '../quality/queries';
import { getAnnouncement, TEXT } from './queries';

const nobodyMatches = fixedMessage('no_recipients', {
  en: 'No approved supplier matches, so nothing was sent.',
  tr: 'Eşleşen onaylı tedarikçi olmadığı için duyuru gönderilmedi.',
});

const recipientsChanged = defineMessage<{ count: number }>('recipients_changed', {
  en: ({ count }) => `The number of matching suppliers is now ${count}. Nothing was sent.`,
  tr: ({ count }) => `Eşleşen tedarikçi sayısı artık ${count}. Duyuru gönderilmedi.`,
});

const sentAlready = fixedMessage('already_announced', {
  en: 'All of these suppliers were sent this text in the last 24 hours.',
  tr: 'Bu metin son 24 saat içinde bu tedarikçilerin hepsine gönderildi.',
});

/** The lock makes a second call with the same text wait, and then find the first one's messages. */
async function lockAndFindWhoHas(tx: Transaction, text: string | null): Promise<Set<string>> {
  await lockName(tx.db, 'kervan announcements');
  const sent = await tx.db
    .select({ id: messages.organizationId })
    .from(messages)
    .where(
      and(
        isNotNull(messages.announcementId),
        gt(messages.createdAt, after(tx.now, -DAY)),
        eq(TEXT, text ?? ''),
      ),
    );
  return new Set(sent.map(({ id }) => id));
}

/** No supplier gets the same text twice in a day, so a repeated call or an overlapping filter is harmless. */
export async function announce(
  tx: Transaction,
  { text, expectedRecipients, ...audience }: AnnouncementInput,
): Promise<Announcement> {
  const haveIt = await lockAndFindWhoHas(tx, text);
  const matched = await selectSuppliers(tx, audience);
  if (matched.length === 0) throw conflict(nobodyMatches);
  if ((expectedRecipients ?? matched.length) !== matched.length)
    throw conflict(recipientsChanged({ count: matched.length }));
  const recipients = matched.map(({ id }) => id).filter((id) => !haveIt.has(id));
  if (recipients.length === 0) throw conflict(sentAlready);

  const announcementId = randomUUID();
  for (const id of recipients.toSorted())
    await postMessage(tx, id, { type: 'MESSAGE', data: { text }, announcementId });
  return getAnnouncement(tx, announcementId);
}
