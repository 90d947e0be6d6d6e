import {
  isLicense,
  kindName,
  type DocumentKind,
} from '../../../../shared/suppliers/documents/kinds';
import { documentStates, type DocumentAction } from '../../../../shared/suppliers/documents/states';
import { defineMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import type { Machine } from '../../../platform/states';
import { documents, type DocumentRow } from '../../../schema/documents';
import { postNotice } from '../messages/post';
import { notify } from '../../messaging/notifications/notify';
import { tellStaff } from '../../messaging/templates/send';
import { addApprovedLicense, type License } from '../organizations/add-license';
import { findOrganization } from '../organizations/record';
import { aboutDocument, lockDocument } from './queries';

const notice = defineMessage<{ name: string; kind: DocumentKind }>;

const NOTICES = {
  submit: notice('document_submitted', {
    en: ({ name, kind }) => `${name} sent a document for review: ${kindName(kind, 'EN')}`,
    tr: ({ name, kind }) => `${name} incelenmek üzere bir belge gönderdi: ${kindName(kind, 'TR')}`,
  }),
  approve: notice('document_approved', {
    en: ({ kind }) => `Your document was approved: ${kindName(kind, 'EN')}`,
    tr: ({ kind }) => `Belgeniz onaylandı: ${kindName(kind, 'TR')}`,
  }),
  reject: notice('document_rejected', {
    en: ({ kind }) => `Your document was rejected: ${kindName(kind, 'EN')}`,
    tr: ({ kind }) => `Belgeniz reddedildi: ${kindName(kind, 'TR')}`,
  }),
  correct: notice('document_corrected', {
    en: ({ kind }) => `The platform corrected your document: ${kindName(kind, 'EN')}`,
    tr: ({ kind }) => `Platform belgenizi düzeltti: ${kindName(kind, 'TR')}`,
  }),
};

const MAILS = {
  approve: 'document_approved',
  reject: 'document_rejected',
  correct: 'document_corrected',
} as const;

/** The licence that a document proves, if it is of such a kind. */
export function licenseOf(row: DocumentRow): License | null {
  const { kind: type, number, issueAuthority, issueDate, expirationDate } = row;
  return isLicense(type) && number && issueAuthority && issueDate
    ? { type, number, issueAuthority, issueDate, expirationDate }
    : null;
}

export async function announceDocument(
  tx: Transaction,
  row: DocumentRow,
  action: DocumentAction | 'correct',
): Promise<void> {
  const { id, organizationId, kind } = row;
  const { name } = await findOrganization(tx, organizationId);
  const link = `/documents?document=${id}`;
  if (action !== 'submit')
    await tellStaff(tx, { organizationId }, MAILS[action], (locale) => ({
      organization: name,
      // The number is left out, because an applicant can type anything there.
      document: kindName(kind, locale),
      reason: row.statusReason ?? '',
      link: tx.settings.publicUrl + link,
    }));
  await postNotice(tx, organizationId, {
    event: `${action}_document`,
    about: row.number ?? undefined,
    documentKind: kind,
    text: row.statusReason,
  });
  await notify(tx, NOTICES[action]({ name, kind }), {
    audience: action === 'submit' ? 'ADMINS' : 'ORGANIZATION',
    organizationId,
    subject: 'Document',
    link,
  });
}

export const documentMachine: Machine<DocumentRow, DocumentAction> = {
  subject: 'Document',
  states: documentStates,
  table: documents,
  lock: lockDocument,
  about: aboutDocument,
  prepare: ({ now }, _row, action, reason) => ({
    statusReason: action === 'reject' ? reason : null,
    ...(action === 'submit' && { submittedAt: now }),
  }),
  async effects(tx, row, action) {
    const license = licenseOf(row);
    if (action === 'approve' && license) await addApprovedLicense(tx, row.organizationId, license);
    await announceDocument(tx, row, action);
  },
};
