import type { OrganizationAction } from '../../../../shared/suppliers/organizations/states';
import { formatInstant } from '../../../../shared/format';
import { defineMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import type { OrganizationRow } from '../../../schema/organizations';
import { postNotice } from '../messages/post';
import { notify } from '../../messaging/notifications/notify';
import { tellStaff } from '../../messaging/templates/send';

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

const MAILS = {
  submit: 'organization_submitted',
  approve: 'organization_approved',
  reject: 'organization_rejected',
  ban: 'organization_banned',
  lift: 'organization_ban_lifted',
} as const;

/**
 * E-mails the organization's managers about a change of status, and notifies the other side in the
 * portal.
 */
export async function announce(
  tx: Transaction,
  action: OrganizationAction,
  { id, name, statusReason, reviewDueAt }: OrganizationRow,
): Promise<void> {
  const { publicUrl, timeZone } = tx.settings;
  const link = `/organizations/${id}`;
  await tellStaff(tx, { organizationId: id }, MAILS[action], (locale) => ({
    organization: name,
    link: publicUrl + link,
    reason: statusReason ?? '',
    deadline: reviewDueAt ? formatInstant(reviewDueAt, locale, timeZone) : '',
  }));

  await postNotice(tx, id, { event: action, text: statusReason });
  await notify(tx, NOTICES[action]({ name }), {
    audience: action === 'submit' ? 'ADMINS' : 'ORGANIZATION',
    organizationId: id,
    subject: 'Organization',
    link,
  });
}
