import type {
  ContentFields,
  FieldShape,
  FieldValue,
  Outdated,
  Translated,
} from '../../../shared/content/fields';
import { textWithLinks, wordsOf } from '../../../shared/content/words';
import { localeOf, LOCALES, type Locale } from '../../../shared/language';
import { coded, type HistoryWording } from '../history';
import { useLanguage, useTexts } from '../language';
import { contentTexts } from './texts';

export type TranslatedRecord = Translated & { outdated: Outdated };

/** A form holds every field of every locale. The schema drops the blank ones. */
export type ContentValues = {
  contentLanguage: Locale;
  content: Record<Locale, Record<string, FieldValue>>;
  stillRight: Locale[];
};

export function blankOf({ kind }: FieldShape): FieldValue {
  return kind === 'list' ? [] : '';
}

/** A new record starts in the user's language. */
export function useContentValues(
  fields: ContentFields,
  record: Translated | undefined,
): ContentValues {
  const language = useLanguage();
  const textsIn = (locale: Locale): object =>
    Object.fromEntries(
      fields.map((each) => [each.name, record?.content[locale]?.[each.name] ?? blankOf(each)]),
    );
  return {
    contentLanguage: record?.contentLanguage ?? localeOf(language),
    content: Object.fromEntries(
      LOCALES.map((locale) => [locale, textsIn(locale)]),
    ) as ContentValues['content'],
    stillRight: [],
  };
}

/** For `labelOf`: names a text with its locale, and any other field by `labels`. */
export function useContentLabels(
  fields: ContentFields,
  labels: Record<string, string> = {},
): (path: string) => string | undefined {
  const { locales } = useTexts(contentTexts);
  const language = useLanguage();
  return (path) => {
    const [root = '', locale, name] = path.split('.');
    const named = root === 'content' && fields.find((each) => each.name === name);
    return named ? `${named.label[language]} (${locales[locale as Locale]})` : labels[root];
  };
}

const MOST_QUOTED = 160;

/** The history's wording for translated content. */
export function useContentHistory(fields: ContentFields): HistoryWording['fields'] {
  const t = useTexts(contentTexts);
  const labelOf = useContentLabels(fields);
  const texts = LOCALES.flatMap((locale) =>
    fields.map((each) => {
      const path = `content.${locale}.${each.name}`;
      function format(value: FieldValue): string {
        const words = wordsOf(each, value);
        return words.length > MOST_QUOTED ? `${words.slice(0, MOST_QUOTED)}…` : words;
      }
      function inFull(value: FieldValue): string {
        return each.kind === 'richText' ? textWithLinks(String(value)) : wordsOf(each, value);
      }
      return [path, { label: labelOf(path) ?? '', format, inFull }] as const;
    }),
  );
  return {
    ...Object.fromEntries(texts),
    contentLanguage: coded(t.contentLanguage, t.locales),
    outdated: coded(t.outdatedLocales, t.locales),
  };
}
