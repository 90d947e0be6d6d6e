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
import { addApprovedLicense } from '../organizations/add-license';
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
};

export async function announceDocument(
  tx: Transaction,
  row: DocumentRow,
  action: DocumentAction,
): Promise<void> {
  const { id, organizationId, kind } = row;
  const { name } = await findOrganization(tx, organizationId);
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
    link: `/documents?document=${id}`,
  });
}

export const documentMachine: Machine<DocumentRow, DocumentAction> = {
  subject: 'Document',
  states: documentStates,
  table: documents,
  lock: lockDocument,
  about: aboutDocument,
  prepare: (_tx, _row, action, reason) => ({ statusReason: action === 'reject' ? reason : null }),
  async effects(tx, row, action) {
    const { kind: type, number, issueAuthority, issueDate, expirationDate } = row;
    if (action === 'approve' && isLicense(type) && number && issueAuthority && issueDate) {
      await addApprovedLicense(tx, row.organizationId, {
        type,
        number,
        issueAuthority,
        issueDate,
        expirationDate,
      });
    }
    await announceDocument(tx, row, action);
  },
};
