import { sql, type SQL } from 'drizzle-orm';
import { integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { localeOf, type Language, type Locale } from '../../shared/language';
import { versionedColumns } from './columns';

export const categories = pgTable('categories', {
  ...versionedColumns,
  parentId: uuid(),
  code: text().notNull(),
  names: jsonb().$type<Partial<Record<Locale, string>>>().notNull(),
  ordinal: integer().notNull(),
});

/** A category's name in a language, or else in English. */
export function categoryName(language: Language): SQL<string> {
  return sql`coalesce(${categories.names}->>${localeOf(language)}, ${categories.names}->>'EN')`;
}
