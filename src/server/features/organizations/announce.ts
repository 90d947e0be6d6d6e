import { and, eq } from 'drizzle-orm';
import type { OrganizationAction } from '../../../shared/features/organizations/states';
import { formatInstant } from '../../../shared/format';
import { defineMessage } from '../../../shared/message';
import type { Transaction } from '../../platform/context';
import { users } from '../../schema/accounts';
import type { OrganizationRow } from '../../schema/organizations';
import { postNotice } from '../messages/post';
import { notify } from '../notifications/notify';
import { queueMail } from '../outbox/queue-mail';
import { statusMails } from './mails';

const notice = defineMessage<{ name: string }>;

const NOTICES = {
  submit: notice('organization_submitted', {
    en: ({ name }) => `${name} is waiting for review`,
    tr: ({ name }) => `${name} inceleme bekliyor`,
  }),
  approve: notice('organization_approved', {
    en: ({ name }) => `${name} is approved`,
    tr: ({ name }) => `${name} onaylandı`,
  }),
  reject: notice('organization_rejected', {
    en: ({ name }) => `Your application for ${name} needs changes`,
    tr: ({ name }) => `${name} başvurusunda düzeltme gerekiyor`,
  }),
  ban: notice('organization_banned', {
    en: ({ name }) => `${name} is banned from selling`,
    tr: ({ name }) => `${name} için satış yasağı getirildi`,
  }),
  lift: notice('organization_ban_lifted', {
    en: ({ name }) => `${name} can sell again`,
    tr: ({ name }) => `${name} yeniden satış yapabilir`,
  }),
};

/** Mails the organization's managers about a change of status, and rings the other side's bell. */
export async function announce(
  tx: Transaction,
  action: OrganizationAction,
  { id, name, statusReason, reviewDueAt }: OrganizationRow,
): Promise<void> {
  const { publicUrl, timeZone } = tx.settings;
  const link = `/organizations/${id}`;
  const managers = await tx.db
    .select()
    .from(users)
    .where(
      and(eq(users.organizationId, id), eq(users.staffRole, 'MANAGER'), eq(users.status, 'ACTIVE')),
    );

  for (const { email, language, ...manager } of managers) {
    const params = {
      name: manager.name,
      organization: name,
      link: publicUrl + link,
      reason: statusReason ?? '',
      reviewDue: reviewDueAt ? formatInstant(reviewDueAt, language, timeZone) : '',
    };
    await queueMail(tx, statusMails[action], params, { to: email, language, organizationId: id });
  }

  await postNotice(tx, id, { event: action, text: statusReason });
  await notify(tx, NOTICES[action]({ name }), {
    audience: action === 'submit' ? 'ADMINS' : 'ORGANIZATION',
    organizationId: id,
    subject: 'Organization',
    link,
  });
}
