import { eq } from 'drizzle-orm';
import type { ChangeDecision } from '../../../../shared/suppliers/organizations/edit-schema';
import {
  REVIEWED_FIELDS,
  type PendingChange,
} from '../../../../shared/suppliers/organizations/schemas';
import { isRequired } from '../../../../shared/field-messages';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { edited } from '../../../platform/records';
import { checkVersion, conflict, invalidAt } from '../../../platform/refusal';
import { organizations, type OrganizationRow } from '../../../schema/organizations';
import { postNotice } from '../messages/post';
import { notify } from '../../messaging/notifications/notify';
import { tellStaff } from '../../messaging/templates/send';
import { payeeChanged } from './domain-events';
import { aboutOrganization, lockOrganization } from './record';

const nothingPending = fixedMessage('no_pending_change', {
  en: 'No change is waiting for review.',
  tr: 'İnceleme bekleyen bir değişiklik yok.',
});

const notice = defineMessage<{ name: string }>;

const NOTICES = {
  request_change: notice('change_requested', {
    en: ({ name }) => `${name} asks to change its company or bank details`,
    tr: ({ name }) => `${name}, şirket veya banka bilgilerini değiştirmek istiyor`,
  }),
  approve_change: notice('change_approved', {
    en: ({ name }) => `The new details of ${name} are approved`,
    tr: ({ name }) => `${name} için yeni bilgiler onaylandı`,
  }),
  reject_change: notice('change_rejected', {
    en: ({ name }) => `The new details of ${name} were rejected`,
    tr: ({ name }) => `${name} için yeni bilgiler reddedildi`,
  }),
};

const MAILS = {
  request_change: 'organization_change_requested',
  approve_change: 'organization_change_approved',
  reject_change: 'organization_change_rejected',
} as const;

async function record(
  tx: Transaction,
  row: OrganizationRow,
  action: keyof typeof NOTICES | 'withdraw_change',
  after: PendingChange,
  reason: string | null = null,
): Promise<void> {
  const before = Object.fromEntries(
    REVIEWED_FIELDS.filter((name) => name in after).map((name) => [name, row[name]]),
  );
  await recordHistory(tx, aboutOrganization(row), { action, before, after, reason });
  await postNotice(tx, row.id, { event: action, text: reason });
  if (action === 'withdraw_change') return;
  await tellStaff(tx, { organizationId: row.id }, MAILS[action], () => ({
    organization: row.name,
    reason: reason ?? '',
    link: `${tx.settings.publicUrl}/organizations/${row.id}`,
  }));
  await notify(tx, NOTICES[action]({ name: row.name }), {
    audience: action === 'request_change' ? 'ADMINS' : 'ORGANIZATION',
    organizationId: row.id,
    subject: action === 'request_change' ? 'Organization' : 'Message',
    link: `/organizations/${row.id}${action === 'request_change' ? '' : '/messages'}`,
  });
}

/**
 * Adds to any change that is already waiting for review. The caller has locked the row and raised
 * its version.
 */
export async function requestChange(
  tx: Transaction,
  row: OrganizationRow,
  asked: PendingChange,
): Promise<void> {
  await tx.db
    .update(organizations)
    .set({
      pendingChange: { ...row.pendingChange, ...asked },
      changeRequestedAt: row.changeRequestedAt ?? tx.now,
    })
    .where(eq(organizations.id, row.id));
  await record(tx, row, 'request_change', asked);
}

export async function decideChange(
  tx: Transaction,
  id: string,
  decision: 'approve' | 'reject' | 'withdraw',
  input: ChangeDecision,
): Promise<void> {
  const row = await lockOrganization(tx, id);
  if (!row.pendingChange) throw conflict(nothingPending);
  checkVersion(row, input);
  if (decision === 'reject' && !input.reason) throw invalidAt('reason', isRequired);
  await tx.db
    .update(organizations)
    .set({
      ...(decision === 'approve' && row.pendingChange),
      pendingChange: null,
      changeRequestedAt: null,
      ...edited(tx, row),
    })
    .where(eq(organizations.id, id));
  await record(tx, row, `${decision}_change`, row.pendingChange, input.reason);
  if (decision === 'approve') await tx.emit(payeeChanged, id);
}
