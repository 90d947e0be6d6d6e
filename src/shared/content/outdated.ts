import { LOCALES, type Locale } from '../language';
import type { ContentField, ContentFields, Outdated, Translated } from './fields';
import type { ContentInput } from './schemas';
import { wordsOf } from './words';

/**
 * Which translations are outdated after an edit. A translation becomes outdated when the words of
 * its source change and its own do not. It stays outdated until someone edits it or confirms that
 * it is still right. The server stores the result, and a form shows it as the user types.
 */
export function outdatedAfter(
  fields: ContentFields,
  before: Translated & { outdated: Outdated },
  after: ContentInput,
): Outdated {
  const source = after.contentLanguage;
  const words = ({ content }: Translated, locale: Locale, field: ContentField): string =>
    wordsOf(field, content[locale]?.[field.name]);
  const hasChanged = (locale: Locale, field: ContentField): boolean =>
    words(before, locale, field) !== words(after, locale, field);

  const outdated: Outdated = {};
  for (const locale of LOCALES) {
    if (locale === source || after.stillRight?.includes(locale)) continue;
    const marked = fields
      .filter((field) => words(after, locale, field) && !hasChanged(locale, field))
      .filter(
        (field) => hasChanged(source, field) || before.outdated[locale]?.includes(field.name),
      );
    if (marked.length > 0) outdated[locale] = marked.map(({ name }) => name);
  }
  return outdated;
}
