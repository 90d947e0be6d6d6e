import { integer, jsonb, pgTable, text, timestamp, uuid } from 'drizzle-orm/pg-core';
import type { landingFields } from '../../shared/content/landing';
import { DESTINATION_TYPES } from '../../shared/catalogue/destinations/schemas';
import { DESTINATION_STATUSES } from '../../shared/catalogue/destinations/states';
import type { featuredContent } from '../../shared/catalogue/featured-categories/schemas';
import type { Position } from '../../shared/fields';
import { MOMENT, searchColumn, versionedColumns } from './columns';
import { contentColumn, translationColumns } from './content';

export const destinations = pgTable('destinations', {
  ...versionedColumns,
  ...searchColumn,
  ...translationColumns,
  content: contentColumn<typeof landingFields>(),
  organizationId: uuid(),
  parentId: uuid(),
  name: text().notNull(),
  type: text({ enum: DESTINATION_TYPES }).notNull(),
  code: text().notNull(),
  secondaryId: text(),
  timeZone: text().notNull(),
  position: jsonb().$type<Position>(),
  status: text({ enum: DESTINATION_STATUSES }).notNull(),
  statusReason: text(),
  submittedAt: timestamp(MOMENT),
});
export type DestinationRow = typeof destinations.$inferSelect;

export const destinationCategories = pgTable('destination_categories', {
  destinationId: uuid().notNull(),
  categoryId: uuid().notNull(),
  ordinal: integer().notNull(),
});

export const featuredCategories = pgTable('featured_categories', {
  ...versionedColumns,
  ...searchColumn,
  ...translationColumns,
  content: contentColumn<typeof featuredContent>(),
  destinationId: uuid().notNull(),
  categoryId: uuid().notNull(),
});
export type FeaturedRow = typeof featuredCategories.$inferSelect;
