import { sql, type SQL } from 'drizzle-orm';
import { jsonb, text, type PgColumn } from 'drizzle-orm/pg-core';
import type { Content, ContentFields, Outdated } from '../../shared/content/fields';
import { LOCALES, type Locale } from '../../shared/language';

/**
 * The columns of a translated record. Add `content: contentColumn<typeof fields>()` beside them.
 */
export const translationColumns = {
  contentLanguage: text({ enum: LOCALES }).notNull(),
  outdated: jsonb().$type<Outdated>().notNull().default({}),
};

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- Drizzle's builder type
export function contentColumn<Fields extends ContentFields>() {
  return jsonb().$type<Content<Fields>>().notNull();
}

export type TranslatedTable = Record<'contentLanguage' | 'content' | 'outdated', PgColumn>;

/**
 * `textIn` for a query: a field in the asked locale, or else in the record's content language, or
 * else in English. Give the type `string | null` for a field that is not required.
 */
export function translated<Text extends string | null = string>(
  { content, contentLanguage }: TranslatedTable,
  field: string,
  locale: Locale,
): SQL<NoInfer<Text>> {
  return sql`content_in(${content}, ${contentLanguage}, ${field}, ${locale})`;
}
