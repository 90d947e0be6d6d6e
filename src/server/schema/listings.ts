import { pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import { LISTING_STATUSES } from '../../shared/features/listings/states';
import { MOMENT, recordColumns } from './columns';

export const listings = pgTable('listings', {
  ...recordColumns,
  organizationId: uuid().notNull(),
  productId: uuid().notNull(),
  status: text({ enum: LISTING_STATUSES }).notNull(),
  note: text(),
  submittedAt: timestamp(MOMENT).notNull(),
});
export type ListingRow = typeof listings.$inferSelect;
