import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { ListingChanges } from '../../../../shared/offer/listings/schemas';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { changedMeanwhile, conflict } from '../../../platform/refusal';
import { type ListedContent, listings } from '../../../schema/listings';
import { findPart } from '../products/record';
import { readerOf } from './contents';
import { aboutListing, contentOf, listingMachine } from './machine';

function fingerprintOf(content: ListedContent): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('base64url');
}

export async function listingChangesOf(tx: Transaction, id: string): Promise<ListingChanges> {
  const { productId, approvedContent } = await findPart(tx, listings, id);
  const now = await contentOf(tx, productId);
  const approved = approvedContent ?? now;
  const readable = await readerOf(tx, [approved, now]);
  const [before, after] = [readable(approved), readable(now)];
  return {
    items: Object.keys({ ...before, ...after })
      .map((field) => ({ field, before: before[field] ?? [], after: after[field] ?? [] }))
      .filter((each) => !isDeepStrictEqual(each.before, each.after)),
    fingerprint: fingerprintOf(now),
  };
}

/** Refused if the content has changed again since the admin read the difference. */
export async function acceptChanges(
  tx: Transaction,
  id: string,
  fingerprint: string,
): Promise<void> {
  const row = await listingMachine.lock(tx, id);
  const now = await contentOf(tx, row.productId);
  if (fingerprintOf(now) !== fingerprint) throw conflict(changedMeanwhile);
  if (!row.approvedContent || isDeepStrictEqual(row.approvedContent, now)) return;
  await tx.db
    .update(listings)
    .set({ approvedContent: now, updatedAt: tx.now })
    .where(eq(listings.id, id));
  await recordHistory(tx, aboutListing(row), { action: 'accept' });
}
