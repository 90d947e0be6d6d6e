import { isDeepStrictEqual } from 'node:util';
import { and, eq, ne } from 'drizzle-orm';
import type {
  DocumentInput,
  NewDocumentInput,
  ReplacementInput,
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
import { recordHistory, type Snapshot } from '../../../platform/history';
import { conflict } from '../../../platform/refusal';
import { runAction } from '../../../platform/states';
import { documents, type DocumentRow } from '../../../schema/documents';
import { correctLicense } from '../organizations/add-license';
import { findOrganization } from '../organizations/record';
import { removePrivateFile, storePrivateFile } from '../private-files/private-files';
import { announceDocument, documentMachine, licenseOf } from './machine';
import { aboutDocument, getDocument, lockDocument } from './queries';

/** Anyone can register and upload, so the number of documents that are not approved is limited. */
const MOST_UNAPPROVED = 50;

const alreadyApproved = fixedMessage('document_approved', {
  en: 'Only the platform can change an approved document. Upload a new one in its place.',
  tr: 'Onaylanmış bir belgeyi yalnızca platform değiştirebilir. Yerine yenisini yükleyin.',
});
const fileIsApproved = fixedMessage('document_approved', {
  en: 'The file of an approved document cannot be replaced. Upload a new document.',
  tr: 'Onaylanmış bir belgenin dosyası değiştirilemez. Yeni bir belge yükleyin.',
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
      submittedAt: tx.now,
    });
    await announceDocument(tx, row, 'submit');
    return getDocument(tx, row.id);
  });
}

/** An approved document is the platform's evidence, so only an admin corrects or removes it. */
function checkMayChange({ actor }: Transaction, { status }: DocumentRow): void {
  if (status === 'APPROVED' && actor.ability.cannot('approve', 'Document'))
    throw conflict(alreadyApproved);
}

async function followCorrection(
  tx: Transaction,
  before: DocumentRow,
  after: DocumentRow,
): Promise<void> {
  const { id, organizationId } = after;
  const others = await tx.db
    .select()
    .from(documents)
    .where(
      and(
        eq(documents.organizationId, organizationId),
        eq(documents.status, 'APPROVED'),
        ne(documents.id, id),
      ),
    )
    .orderBy(documents.expirationDate);
  await correctLicense(tx, organizationId, {
    wrong: licenseOf(before),
    right: licenseOf(after),
    others: others.flatMap((other) => licenseOf(other) ?? []),
  });
  await announceDocument(tx, after, 'correct');
}

export async function updateDocument(
  tx: Transaction,
  id: string,
  input: DocumentInput,
): Promise<void> {
  const { before, after } = await updateRecord(tx, documentKind, id, input, (row) => {
    checkMayChange(tx, row);
    return input;
  });
  if (after.status === 'APPROVED' && !isDeepStrictEqual(snapshot(tx, before), snapshot(tx, after)))
    await followCorrection(tx, before, after);
}

/** The new file may have the old one's name, so the history names the action itself. */
const replacementKind: RecordKind<typeof documents> = {
  ...documentKind,
  record: (tx, about, happening) =>
    recordHistory(tx, about, { ...happening, action: 'replace_file' }),
};

/** Replaces a document's file and details. A rejected document goes back for review. */
export async function replaceDocumentFile(
  context: Context,
  id: string,
  { file: upload, ...input }: ReplacementInput,
): Promise<StoredDocument> {
  const checkNotApproved = ({ status }: DocumentRow): void => {
    if (status === 'APPROVED') throw conflict(fileIsApproved);
  };
  checkNotApproved(await context.transaction((tx) => getDocument(tx, id)));

  return storePrivateFile(context, upload, async (tx, fileId, file) => {
    const { before } = await updateRecord(tx, replacementKind, id, input, (row) => {
      checkNotApproved(row);
      return { ...input, fileId, file };
    });
    await tx.enqueue(removePrivateFile, { id: before.fileId });
    if (before.status === 'REJECTED') await runAction(tx, documentMachine, id, 'submit');
    return getDocument(tx, id);
  });
}

export async function deleteDocument(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, documentKind, id, async (row) => {
    checkMayChange(tx, row);
    await tx.enqueue(removePrivateFile, { id: row.fileId });
  });
}
