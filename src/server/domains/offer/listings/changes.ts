import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import type { ListingChanges } from '../../../../shared/offer/listings/schemas';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { changedMeanwhile, conflict } from '../../../platform/refusal';
import { listings } from '../../../schema/listings';
import { findPart } from '../products/record';
import { announce } from './announce';
import { marketplaceChanged } from './domain-events';
import { aboutListing, type LockedListing, lockListing } from './machine';
import { readerOf } from './readable';
import { proposedOf, storeApproved, versionOf } from './revisions';

const noEditWaits = fixedMessage('no_edit_waits', {
  en: 'No edit of this product waits for review. Someone may have just decided on it.',
  tr: 'Bu ürünün inceleme bekleyen değişikliği yok. Başka biri az önce karar vermiş olabilir.',
});

export async function listingChangesOf(tx: Transaction, id: string): Promise<ListingChanges> {
  const { productId, approvedContent, lastReviewed } = await findPart(tx, listings, id);
  const { revision, fingerprint } = await proposedOf(tx, productId);
  const approved = lastReviewed ?? approvedContent ?? revision;
  const readable = await readerOf(tx, [approved, revision]);
  const [before, after] = [readable(approved), readable(revision)];
  return {
    items: Object.keys({ ...after, ...before })
      .map((field) => ({ field, before: before[field] ?? [], after: after[field] ?? [] }))
      .filter((each) => !isDeepStrictEqual(each.before, each.after)),
    fields: after,
    contentLanguage: revision.contentLanguage,
    partlyShown: lastReviewed !== null,
    fingerprint,
    version: versionOf(tx, fingerprint),
  };
}

/** Refused if the product has changed again since the admin read the difference. */
async function lockAsRead(tx: Transaction, id: string, read: string): Promise<LockedListing> {
  const row = await lockListing(tx, id);
  if (row.proposed.fingerprint !== read) throw conflict(changedMeanwhile);
  return row;
}

export async function acceptChanges(
  tx: Transaction,
  id: string,
  fingerprint: string,
): Promise<void> {
  const row = await lockAsRead(tx, id, fingerprint);
  const { revision } = row.proposed;
  if (!row.approvedContent) throw conflict(noEditWaits);
  if (!row.editStatus && isDeepStrictEqual(row.approvedContent, revision)) return;
  await storeApproved(tx, row, revision);
  await recordHistory(tx, aboutListing(row), { action: 'accept' });
  await announce(tx, 'accept', row.product);
  await tx.emit(marketplaceChanged, null);
}

/** The approved revision stays on sale, and the product keeps its edit everywhere else. */
export async function rejectChanges(
  tx: Transaction,
  id: string,
  { fingerprint, reason }: { fingerprint: string; reason: string },
): Promise<void> {
  const row = await lockAsRead(tx, id, fingerprint);
  if (row.editStatus !== 'WAITING') throw conflict(noEditWaits);
  await tx.db
    .update(listings)
    .set({
      editStatus: 'REJECTED',
      editedAt: tx.now,
      editNote: reason,
      rejectedFingerprint: fingerprint,
      updatedAt: tx.now,
    })
    .where(eq(listings.id, id));
  await recordHistory(tx, aboutListing(row), { action: 'decline', reason });
  await announce(tx, 'decline', row.product);
}
