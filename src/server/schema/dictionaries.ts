import { pgTable, text } from 'drizzle-orm/pg-core';
import type { NameOnly } from '../../shared/catalogue/dictionaries/schemas';
import { ENTRY_STATUSES } from '../../shared/catalogue/dictionaries/states';
import { searchColumn, versionedColumns } from './columns';
import { contentColumn, translationColumns } from './content';

export const entryColumns = {
  ...versionedColumns,
  ...searchColumn,
  ...translationColumns,
  status: text({ enum: ENTRY_STATUSES }).notNull(),
};

export const placeCategories = pgTable('place_categories', {
  ...entryColumns,
  content: contentColumn<NameOnly>(),
  code: text(),
});

export const tags = pgTable('tags', { ...entryColumns, content: contentColumn<NameOnly>() });

export type EntryRow = typeof tags.$inferSelect;
