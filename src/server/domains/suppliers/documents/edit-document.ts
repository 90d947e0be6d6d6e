import { and, eq, ne } from 'drizzle-orm';
import type {
  DocumentInput,
  NewDocumentInput,
  StoredDocument,
} from '../../../../shared/suppliers/documents/schemas';
import { documentStates } from '../../../../shared/suppliers/documents/states';
import { fixedMessage } from '../../../../shared/message';
import type { Context, Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflict } from '../../../platform/refusal';
import { documents, type DocumentRow } from '../../../schema/documents';
import { findOrganization } from '../organizations/record';
import { removePrivateFile, storePrivateFile } from '../private-files/private-files';
import { announceDocument } from './machine';
import { aboutDocument, getDocument, lockDocument } from './queries';

/** Anyone can register and upload, so the number of documents that are not approved is limited. */
const MOST_UNAPPROVED = 50;

const alreadyApproved = fixedMessage('document_approved', {
  en: 'An approved document stays as it is. Upload a new one in its place.',
  tr: 'Onaylanmış bir belge değiştirilemez. Yerine yenisini yükleyin.',
});
const tooManyWaiting = fixedMessage('too_many_documents', {
  en: `At most ${MOST_UNAPPROVED} documents can be waiting or rejected. Delete one first.`,
  tr: `Bekleyen veya reddedilen en fazla ${MOST_UNAPPROVED} belge olabilir. Önce birini silin.`,
});

function snapshot(
  _tx: Transaction,
  { kind, number, issueAuthority, issueDate, expirationDate, file }: DocumentRow,
): Snapshot {
  return { kind, number, issueAuthority, issueDate, expirationDate, file: file.name };
}

const documentKind: RecordKind<typeof documents> = {
  table: documents,
  lock: lockDocument,
  about: aboutDocument,
  snapshot,
};

export async function addDocument(
  context: Context,
  organizationId: string,
  { file: upload, ...fields }: NewDocumentInput,
): Promise<StoredDocument> {
  await context.transaction(async (tx) => {
    await findOrganization(tx, organizationId);
    const unapproved = await tx.db.$count(
      documents,
      and(eq(documents.organizationId, organizationId), ne(documents.status, 'APPROVED')),
    );
    if (unapproved >= MOST_UNAPPROVED) throw conflict(tooManyWaiting);
  });

  return storePrivateFile(context, upload, async (tx, fileId, file) => {
    const row = await createRecord(tx, documentKind, {
      ...fields,
      organizationId,
      fileId,
      file,
      status: documentStates.initial,
    });
    await announceDocument(tx, row, 'submit');
    return getDocument(tx, row.id);
  });
}

export async function updateDocument(
  tx: Transaction,
  id: string,
  input: DocumentInput,
): Promise<void> {
  await updateRecord(tx, documentKind, id, input, (row) => {
    if (row.status === 'APPROVED') throw conflict(alreadyApproved);
    return input;
  });
}

/** An approved document is the platform's evidence, so only an admin removes it. */
export async function deleteDocument(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, documentKind, id, async (row) => {
    if (row.status === 'APPROVED' && tx.actor.ability.cannot('approve', 'Document'))
      throw conflict(alreadyApproved);
    await tx.enqueue(removePrivateFile, { id: row.fileId });
  });
}
