import type { Language, Locale } from '../language';

/**
 * A record's translated content is described once, by a list of fields. Its schemas, its form, its
 * history and its translation all follow from that list.
 */

export const FIELD_KINDS = ['line', 'text', 'richText', 'list'] as const;

export interface FieldShape {
  name: string;
  kind: (typeof FIELD_KINDS)[number];
  /**
   * The most characters allowed. Rich text counts only visible ones, and a list counts each item
   * separately.
   */
  max: number;
}

export interface ContentField extends FieldShape {
  label: Record<Language, string>;
  /** The record cannot be saved unless this field is filled in its content language. */
  required?: boolean;
  /**
   * False for a field that is never drafted automatically because only a person knows the answer,
   * such as what a tour does not allow.
   */
  generated?: boolean;
}

export type ContentFields = readonly ContentField[];

export const MAX_LIST_ITEMS = 30;

export type FieldValue = string | string[];

/** The texts of one locale. A blank text is left out. */
export type LocaleTexts<Fields extends ContentFields = ContentFields> = {
  [Field in Fields[number] as Field['name']]?: Field['kind'] extends 'list'
    ? string[]
    : 'list' extends Field['kind']
      ? FieldValue
      : string;
};

export type Content<Fields extends ContentFields = ContentFields> = Partial<
  Record<Locale, LocaleTexts<Fields>>
>;

/** By locale, the fields whose source has changed since they were translated. */
export type Outdated = Partial<Record<Locale, string[]>>;

export interface Translated<Fields extends ContentFields = ContentFields> {
  /** The locale in which the record is written, and from which the others are translated. */
  contentLanguage: Locale;
  content: Content<Fields>;
}

export function defineContent<const Fields extends ContentFields>(fields: Fields): Fields {
  return fields;
}

/** A field in the asked locale, or else in the record's content language, or else in English. */
export function textIn<Texts, Name extends keyof Texts>(
  record: { contentLanguage: Locale; content: Partial<Record<Locale, Texts>> },
  name: Name,
  locale: Locale,
): Texts[Name] | undefined {
  const { content, contentLanguage } = record;
  return content[locale]?.[name] ?? content[contentLanguage]?.[name] ?? content.EN?.[name];
}
