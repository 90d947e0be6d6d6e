import { and, eq, isNotNull, sql } from 'drizzle-orm';
import type { Revision } from '../../../../shared/offer/listings/revision';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import { isOfTrusted, listings } from '../../../schema/listings';
import { itineraryStops, routePoints } from '../../../schema/products';
import type { MediaChange } from '../../catalogue/media/domain-events';
import { findPart, lockProduct, type ProductKey, readProduct } from '../products/record';
import { announce } from './announce';
import { NO_EDIT, storeApproved } from './revisions';

/**
 * Keeps each listing's edit status true. The marketplace reads only approved revisions, so nothing
 * here is needed to hold an edit back: this puts it before a reviewer, or lets it through.
 */

const standingOf = builtOnce((db, { productId }: { productId: string }) =>
  db
    .select({
      id: listings.id,
      editStatus: listings.editStatus,
      wasRejected: sql<boolean>`${listings.editNote} is not null`,
      isTrusted: isOfTrusted,
      revision: sql<Revision>`revision`,
      equals: sql<'REVIEWED' | 'APPROVED' | 'REJECTED' | null>`case
        when revision = ${listings.lastReviewed} then 'REVIEWED'
        when revision = ${listings.approvedContent} and ${listings.lastReviewed} is null then 'APPROVED'
        when ${listings.rejectedFingerprint} = fingerprint_of(revision) then 'REJECTED' end`,
    })
    .from(listings)
    .innerJoin(sql`lateral revision_of(${listings.productId}) revision`, sql`true`)
    .where(and(eq(listings.productId, productId), isNotNull(listings.approvedContent))),
);

/** The caller holds the product's lock. */
export async function followEdit(
  tx: Transaction,
  { productId }: Pick<ProductKey, 'productId'>,
): Promise<void> {
  const [standing] = await standingOf(tx, { productId });
  if (!standing) return;
  const { id, equals, isTrusted, wasRejected, revision } = standing;

  // Trust does not overrule a reviewer, so after a rejection the product waits until one approves.
  if (equals === 'REVIEWED' || (!equals && isTrusted && !wasRejected))
    return storeApproved(tx, await findPart(tx, listings, id), revision);

  const editStatus = equals === 'APPROVED' ? null : (equals ?? 'WAITING');
  if (editStatus === standing.editStatus) return;
  await tx.db
    .update(listings)
    .set({ ...(editStatus ? { editStatus, editedAt: tx.now } : NO_EDIT), updatedAt: tx.now })
    .where(eq(listings.id, id));
  if (editStatus === 'WAITING') await announce(tx, 'edit', await readProduct(tx, productId));
}

export async function followMedia(tx: Transaction, change: MediaChange): Promise<void> {
  if (change.organizationId) await followEdit(tx, { productId: change.ownerId });
}

/** For the listings whose products are not locked yet. */
export async function followEach(tx: Transaction, all: { productId: string }[]): Promise<void> {
  for (const each of all) {
    await lockProduct(tx, each.productId);
    await followEdit(tx, each);
  }
}

export async function followPlace(tx: Transaction, placeId: string): Promise<void> {
  const showing = await tx.db
    .select({ productId: listings.productId })
    .from(listings)
    .where(
      sql`${listings.productId} in (
        select product_id from ${routePoints} where place_id = ${placeId} and kind = 'MEETING'
        union
        select product_id from ${itineraryStops} where place_id = ${placeId})`,
    )
    .orderBy(listings.productId);
  await followEach(tx, showing);
}
