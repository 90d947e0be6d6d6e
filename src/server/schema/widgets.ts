import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { versionedColumns } from './columns';

/** An organization has at most one. */
export const widgets = pgTable('widgets', {
  ...versionedColumns,
  organizationId: uuid().notNull(),
  /** Null once that website is deleted. The widget then shows nothing until another is chosen. */
  websiteId: uuid(),
  origins: text().array().notNull(),
});
