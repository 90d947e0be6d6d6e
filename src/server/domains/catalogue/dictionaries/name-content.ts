import type { Translated } from '../../../../shared/content/fields';
import type { NameOnly } from '../../../../shared/catalogue/dictionaries/schemas';
import type { Locale } from '../../../../shared/language';

export type Names = { EN: string } & Partial<Record<Locale, string>>;

/** The content of a record that has only a name, with English as its content language. */
export function nameContent(names: Names): Translated<NameOnly> {
  return {
    contentLanguage: 'EN',
    content: Object.fromEntries(Object.entries(names).map(([locale, name]) => [locale, { name }])),
  };
}
