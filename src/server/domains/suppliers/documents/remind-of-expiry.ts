import { and, eq, gte, inArray, isNull, notInArray, or, type SQL } from 'drizzle-orm';
import { addDays, instantAt, localDateAt } from '../../../../shared/dates';
import {
  documentName,
  kindName,
  type DocumentKind,
} from '../../../../shared/suppliers/documents/kinds';
import { REMINDER_DAYS } from '../../../../shared/suppliers/documents/schemas';
import { LICENSE_TYPES } from '../../../../shared/suppliers/organizations/enums';
import { formatDate } from '../../../../shared/format';
import { defineMessage } from '../../../../shared/message';
import type { Job, Transaction } from '../../../platform/context';
import { documents, reminders } from '../../../schema/documents';
import { licenses, organizations } from '../../../schema/organizations';
import { postNotice } from '../messages/post';
import { notify } from '../../messaging/notifications/notify';
import { findOrganization } from '../organizations/record';
import { tellStaff } from '../../messaging/templates/send';

/** Reminders wait until this time of day, so that an SMS wakes nobody. */
const NOT_BEFORE = '08:00';

/** No reminder is sent for a document that expired more than this many days ago. */
const NEWS_FOR_DAYS = 30;

interface Dated {
  organizationId: string;
  kind: DocumentKind;
  number: string | null;
  issueDate: string | null;
  expirationDate: string | null;
}

const notice = defineMessage<{ kind: DocumentKind; date: string }>;
const NOTICES = {
  document_expiring: notice('document_expiring', {
    en: ({ kind, date }) => `${kindName(kind, 'EN')} expires on ${formatDate(date, 'en')}`,
    tr: ({ kind, date }) =>
      `${kindName(kind, 'TR')}: süresi ${formatDate(date, 'tr')} tarihinde doluyor`,
  }),
  document_expired: notice('document_expired', {
    en: ({ kind }) => `${kindName(kind, 'EN')} has expired`,
    tr: ({ kind }) => `${kindName(kind, 'TR')}: süresi doldu`,
  }),
};

/** The licences and the other approved documents of organizations that trade. */
async function heldDocuments({ db }: Transaction, since: string): Promise<Dated[]> {
  const approved = db
    .select({ id: organizations.id })
    .from(organizations)
    .where(eq(organizations.status, 'APPROVED'));
  const counts = (table: typeof licenses | typeof documents): SQL | undefined =>
    and(
      inArray(table.organizationId, approved),
      or(isNull(table.expirationDate), gte(table.expirationDate, since)),
    );
  const held = await db.select().from(licenses).where(counts(licenses));
  const others = await db
    .select()
    .from(documents)
    .where(
      and(
        counts(documents),
        eq(documents.status, 'APPROVED'),
        notInArray(documents.kind, [...LICENSE_TYPES]),
      ),
    );
  return [...held.map((row) => ({ ...row, kind: row.type })), ...others];
}

/** Whether another document of the same kind takes over from this one, with no day between them. */
function isRenewed({ organizationId, kind }: Dated, lastDay: string, all: Dated[]): boolean {
  const next = addDays(lastDay, 1);
  return (
    kind !== 'OTHER' &&
    all.some(
      (other) =>
        other.organizationId === organizationId &&
        other.kind === kind &&
        (other.issueDate ?? next) <= next &&
        (other.expirationDate ?? next) >= next,
    )
  );
}

async function remind(
  tx: Transaction,
  dated: Dated,
  date: string,
  step: number | 'expired',
): Promise<void> {
  const { organizationId, kind, number } = dated;
  const key = [kind, number, date, step].join(' ');
  const claimed = await tx.db
    .insert(reminders)
    .values({ organizationId, key, sentAt: tx.now })
    .onConflictDoNothing()
    .returning();
  if (claimed.length === 0) return;

  const type = step === 'expired' ? 'document_expired' : 'document_expiring';
  const { name: organization } = await findOrganization(tx, organizationId);
  await tellStaff(tx, { organizationId }, type, (locale) => ({
    organization,
    document: documentName(dated, locale),
    date: formatDate(date, locale),
    link: `${tx.settings.publicUrl}/documents`,
  }));
  await postNotice(tx, organizationId, {
    event: type,
    about: number ?? undefined,
    documentKind: kind,
    date,
    text: null,
  });
  await notify(tx, NOTICES[type]({ kind, date }), {
    audience: 'ORGANIZATION',
    organizationId,
    subject: 'Document',
    link: '/documents',
  });
}

/**
 * This job only sends reminders. An expired licence takes a product off sale at midnight, whether
 * or not the job has run.
 */
export const remindOfExpiry: Job<null> = {
  name: 'remind-of-expiry',
  schedule: '5 * * * *',
  async run(context) {
    const { timeZone } = context.settings;
    const now = context.clock.now();
    const today = localDateAt(now, timeZone);
    if (now < instantAt(today, NOT_BEFORE, timeZone)) return;

    const all = await context.transaction((tx) =>
      heldDocuments(tx, addDays(today, -NEWS_FOR_DAYS)),
    );
    for (const dated of all) {
      const date = dated.expirationDate;
      if (!date) continue;
      // If the job has not run for a while, only the most urgent of the missed reminders is sent.
      const step =
        date < today ? 'expired' : REMINDER_DAYS.findLast((days) => date <= addDays(today, days));
      if (step && !isRenewed(dated, date < today ? addDays(today, -1) : date, all)) {
        await context.transaction((tx) => remind(tx, dated, date, step));
      }
    }
  },
};
