import { and, eq, inArray, sql } from 'drizzle-orm';
import type { ListingContent } from '../../../../shared/offer/listings/content-schemas';
import type { Revision } from '../../../../shared/offer/listings/revision';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { listings } from '../../../schema/listings';
import { products } from '../../../schema/products';
import { readerOf } from './readable';
import { versionOf } from './revisions';

/** One statement reads each content with its version, so the two always belong together. */
export async function listContents(tx: Transaction, ids: string[]): Promise<ListingContent[]> {
  const rows = await tx.db
    .select({
      id: listings.id,
      product: { id: products.id, version: products.version },
      revision: sql<Revision>`revision`,
      fingerprint: sql<string>`fingerprint_of(revision)`,
    })
    .from(listings)
    .innerJoin(products, eq(products.id, listings.productId))
    .innerJoin(sql`lateral revision_of(${listings.productId}) revision`, sql`true`)
    .where(and(owned(tx, listings.organizationId), inArray(listings.id, ids)))
    .orderBy(listings.id);
  const readable = await readerOf(
    tx,
    rows.map(({ revision }) => revision),
  );
  return rows.map(({ revision, fingerprint, ...row }) => ({
    ...row,
    version: versionOf(tx, fingerprint),
    fields: readable(revision),
  }));
}
