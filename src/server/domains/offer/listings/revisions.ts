import { eq, sql } from 'drizzle-orm';
import type { Revision } from '../../../../shared/offer/listings/revision';
import type { Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { found } from '../../../platform/refusal';
import { type ListingRow, listings } from '../../../schema/listings';
import { removeMediaFiles } from '../../catalogue/media/files';

/** A product as it is now. */
export interface Proposed {
  revision: Revision;
  fingerprint: string;
}

export async function proposedOf(tx: Transaction, productId: string): Promise<Proposed> {
  return found(
    await rowsOf<Proposed>(
      tx.db,
      sql`select revision, fingerprint_of(revision) as fingerprint from revision_of(${productId}) revision`,
    ),
  );
}

/** A version is short, so it is keyed: nobody can prepare two revisions that have the same. */
export function versionOf({ secrets }: Transaction, fingerprint: string): number {
  const digest = Buffer.from(secrets.sign('revision', fingerprint), 'base64url');
  return Math.max(1, digest.readUInt32BE() >>> 1);
}

export const NO_EDIT = {
  editStatus: null,
  editedAt: null,
  editNote: null,
  rejectedFingerprint: null,
  lastReviewed: null,
};

/** Puts a revision on sale, and lets go of the images that only the former one had. */
export async function storeApproved(
  tx: Transaction,
  { id, approvedContent }: Pick<ListingRow, 'id' | 'approvedContent'>,
  revision: Revision,
): Promise<void> {
  await tx.db
    .update(listings)
    .set({ ...NO_EDIT, approvedContent: revision, updatedAt: tx.now })
    .where(eq(listings.id, id));
  const fileIds = (approvedContent?.images ?? [])
    .map(({ fileId }) => fileId)
    .filter((fileId) => !revision.images.some((each) => each.fileId === fileId));
  if (fileIds.length > 0) await tx.enqueue(removeMediaFiles, { fileIds });
}
