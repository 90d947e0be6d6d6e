import { sql, type SQL } from 'drizzle-orm';
import { jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import {
  EDIT_STATUSES,
  type RevisedPackages,
  type Revision,
} from '../../shared/offer/listings/revision';
import { LISTING_STATUSES } from '../../shared/offer/products/listing-states';
import { MOMENT, recordColumns } from './columns';

export const listings = pgTable('listings', {
  ...recordColumns,
  organizationId: uuid().notNull(),
  productId: uuid().notNull(),
  status: text({ enum: LISTING_STATUSES }).notNull(),
  note: text(),
  /** What the marketplace shows. Null until the first approval. */
  approvedContent: jsonb().$type<Revision>(),
  approvedPackages: jsonb()
    .$type<RevisedPackages>()
    .generatedAlwaysAs(sql`approved_content -> 'packages'`),
  /** Set where an upgrade found unreviewed changes on sale: what a reviewer had last read. */
  lastReviewed: jsonb().$type<Revision>(),
  /** Null while the product is as approved. */
  editStatus: text({ enum: EDIT_STATUSES }),
  /** When the edit began to wait, or was rejected. */
  editedAt: timestamp(MOMENT),
  /** Why an edit was rejected. It stays until one is approved, or the product is changed back. */
  editNote: text(),
  rejectedFingerprint: text(),
  submittedAt: timestamp(MOMENT).notNull(),
});
export type ListingRow = typeof listings.$inferSelect;

export const trustedSuppliers = pgTable('trusted_suppliers', {
  organizationId: uuid().primaryKey(),
  createdAt: timestamp(MOMENT).notNull(),
});

/** An edit of the listing's product waits for review. */
export const changedSinceApproval: SQL<boolean> = sql`(${listings.editStatus} is not null and ${listings.editStatus} = 'WAITING')`;

/** The product differs from its approved revision. Only these listings show what it no longer has. */
export const hasEdit: SQL<boolean> = sql`${listings.editStatus} is not null`;

export const isOfTrusted: SQL<boolean> = sql`${sql`exists (select from ${trustedSuppliers} t where t.organization_id = ${listings.organizationId})`}`;

/** The products whose approved revision has this, though they themselves may not. */
export function approvedWith(part: object): SQL {
  return sql`(select ${listings.productId} from ${listings}
    where ${hasEdit} and ${listings.approvedContent} @> ${JSON.stringify(part)}::text::jsonb)`;
}
