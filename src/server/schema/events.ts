import { date, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { eventContent } from '../../shared/offer/events/schemas';
import { PRODUCT_STATUSES } from '../../shared/offer/products/enums';
import { searchColumn, versionedColumns } from './columns';
import { contentColumn, translationColumns } from './content';

export const events = pgTable('events', {
  ...versionedColumns,
  ...searchColumn,
  ...translationColumns,
  content: contentColumn<typeof eventContent>(),
  organizer: text().notNull(),
  venueId: uuid().notNull(),
  startDate: date().notNull(),
  startTime: text().notNull(),
  endDate: date().notNull(),
  endTime: text().notNull(),
  status: text({ enum: PRODUCT_STATUSES }).notNull(),
});
export type EventRow = typeof events.$inferSelect;

export const eventProducts = pgTable('event_products', {
  eventId: uuid().notNull(),
  organizationId: uuid().notNull(),
  productId: uuid().notNull(),
});
