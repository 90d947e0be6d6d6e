import { and, eq, ne } from 'drizzle-orm';
import type {
  DocumentInput,
  NewDocumentInput,
  StoredDocument,
} from '../../../../shared/suppliers/documents/schemas';
import { documentStates } from '../../../../shared/suppliers/documents/states';
import { fixedMessage } from '../../../../shared/message';
import type { Context, Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, conflict, found } from '../../../platform/refusal';
import { documents, type DocumentRow } from '../../../schema/documents';
import { findOrganization } from '../organizations/record';
import { removePrivateFile, storePrivateFile } from '../private-files/private-files';
import { announceDocument } from './machine';
import { aboutDocument, getDocument, lockDocument } from './queries';

/** Anyone can register and upload, so what waits for review is bounded. */
const MOST_UNAPPROVED = 50;

const alreadyApproved = fixedMessage('document_approved', {
  en: 'An approved document stays as it is. Upload a new one in its place.',
  tr: 'Onaylanmış bir belge değiştirilemez. Yerine yenisini yükleyin.',
});
const tooManyWaiting = fixedMessage('too_many_documents', {
  en: `At most ${MOST_UNAPPROVED} documents can be waiting or rejected. Delete one first.`,
  tr: `Bekleyen veya reddedilen en fazla ${MOST_UNAPPROVED} belge olabilir. Önce birini silin.`,
});

function snapshot({
  kind,
  number,
  issueAuthority,
  issueDate,
  expirationDate,
  file,
}: DocumentRow): Snapshot {
  return { kind, number, issueAuthority, issueDate, expirationDate, file: file.name };
}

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
    const row = found(
      await tx.db
        .insert(documents)
        .values({
          ...fields,
          ...created(tx),
          organizationId,
          fileId,
          file,
          status: documentStates.initial,
        })
        .returning(),
    );
    await recordHistory(tx, aboutDocument(row), { action: 'create', after: snapshot(row) });
    await announceDocument(tx, row, 'submit');
    return getDocument(tx, row.id);
  });
}

export async function updateDocument(
  tx: Transaction,
  id: string,
  input: DocumentInput,
): Promise<void> {
  const row = await lockDocument(tx, id);
  checkVersion(row, input);
  if (row.status === 'APPROVED') throw conflict(alreadyApproved);
  const changed = found(
    await tx.db
      .update(documents)
      .set({ ...input, ...edited(tx, row) })
      .where(eq(documents.id, id))
      .returning(),
  );
  await recordHistory(tx, aboutDocument(changed), {
    action: 'update',
    before: snapshot(row),
    after: snapshot(changed),
  });
}

/** An approved one is the platform's evidence, so only an admin removes it. */
export async function deleteDocument(tx: Transaction, id: string): Promise<void> {
  const row = await lockDocument(tx, id);
  if (row.status === 'APPROVED' && tx.actor.ability.cannot('approve', 'Document'))
    throw conflict(alreadyApproved);
  await tx.db.delete(documents).where(eq(documents.id, id));
  await recordHistory(tx, aboutDocument(row), { action: 'delete', before: snapshot(row) });
  await tx.enqueue(removePrivateFile, { id: row.fileId });
}
