import { sql, type SQL } from 'drizzle-orm';
import { jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { LISTING_STATUSES } from '../../shared/offer/products/listing-states';
import type { CancellationPolicy } from '../../shared/offer/products/booking-rules';
import { MOMENT, recordColumns } from './columns';
import { type ProductRow, products, routePoints } from './products';

export const listings = pgTable('listings', {
  ...recordColumns,
  organizationId: uuid().notNull(),
  productId: uuid().notNull(),
  status: text({ enum: LISTING_STATUSES }).notNull(),
  note: text(),
  approvedContent: jsonb().$type<ListedContent>(),
  submittedAt: timestamp(MOMENT).notNull(),
});
export type ListingRow = typeof listings.$inferSelect;

export interface ListedContent {
  name: string;
  content: ProductRow['content'];
  categoryId: string | null;
  destinationId: string | null;
  packages: string[];
  stops: string[];
  points: string[];
  policy: CancellationPolicy;
  images: string[];
  videos: string[];
}

/**
 * The part of a product that admins review: what a traveller reads and sees. Prices and quotas are
 * left out, because the supplier may change them freely.
 */
export const listedContent: SQL<ListedContent> = sql`${sql`jsonb_build_object(
  'name', ${products.name}, 'content', ${products.content},
  'categoryId', ${products.categoryId}, 'destinationId', ${products.destinationId},
  'packages', array(select k.name from packages k where k.product_id = ${products.id} and k.status = 'PUBLISHED' order by k.ordinal, k.id),
  'stops', array(select s.place_id from itinerary_stops s where s.organization_id = ${products.organizationId} and s.product_id = ${products.id} order by s.ordinal),
  'images', array(select m.file_id from media m where m.owner_id = ${products.id} and m.kind = 'IMAGE' order by m.type <> 'MAIN', m.ordinal, m.id),
  'points', array(select p.place_id from ${routePoints} p where p.organization_id = ${products.organizationId} and p.product_id = ${products.id} order by p.kind, p.ordinal),
  'policy', ${products.cancellationPolicy},
  'videos', array(select m.video_url from media m where m.owner_id = ${products.id} and m.kind = 'VIDEO' order by m.video_url))`}`;

/** For a query that joins a listing to its product. */
export const changedSinceApproval: SQL<boolean> = sql`coalesce(${listings.approvedContent} <> ${listedContent}, false)`;

/**
 * A number that changes whenever the content does, so that an approval can say which content it is
 * for.
 */
export const contentVersion: SQL<number> = sql`greatest(1, hashtext(${listedContent}::text) & 2147483647)`;
