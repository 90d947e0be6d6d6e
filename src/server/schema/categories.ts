import type { SQL } from 'drizzle-orm';
import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { categoryContent } from '../../shared/catalogue/categories/schemas';
import { localeOf, type Language } from '../../shared/language';
import { contentColumn, translated } from './content';
import { entryColumns } from './dictionaries';

export const categories = pgTable('categories', {
  ...entryColumns,
  content: contentColumn<typeof categoryContent>(),
  parentId: uuid(),
  code: text(),
  ordinal: integer().notNull(),
});
export type CategoryRow = typeof categories.$inferSelect;

export function categoryName(language: Language): SQL<string> {
  return translated(categories, 'name', localeOf(language));
}
