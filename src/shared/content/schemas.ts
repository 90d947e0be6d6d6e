import { z } from 'zod';
import { isRequired, tooLong } from '../field-messages';
import { obeys, oneLine, report, saying } from '../fields';
import { LOCALES, type Locale } from '../language';
import { fixedMessage } from '../message';
import { maxLength } from '../rules';
import {
  MAX_LIST_ITEMS,
  type Content,
  type ContentFields,
  type FieldShape,
  type FieldValue,
  type Translated,
} from './fields';
import { plainText, wordsOf } from './words';

/** With its tags and links, rich text may be this many times as long as its limit. */
const MARKUP_ALLOWANCE = 5;

const tooMuchMarkup = fixedMessage('too_much_markup', {
  en: 'Has too much formatting. Remove some, or paste it as plain text',
  tr: 'Çok fazla biçimlendirme içeriyor. Bir kısmını kaldırın veya düz metin olarak yapıştırın',
});

export const locale = z.enum(LOCALES);

/** The schema of one field's value. It accepts a blank value, which is dropped afterwards. */
export function valueSchema({ kind, max }: FieldShape): z.ZodType<FieldValue, FieldValue> {
  const text = z.string().trim();
  switch (kind) {
    case 'line':
      return text.check(obeys(maxLength(max)), oneLine).meta({ maxLength: max });
    case 'text':
      return text.check(obeys(maxLength(max))).meta({ maxLength: max });
    case 'richText':
      return text
        .refine(
          // What is longer than the allowance is refused in any case, so no more than that is read.
          (html) => maxLength(max)(plainText(html.slice(0, max * MARKUP_ALLOWANCE))) === true,
          saying(tooLong({ maximum: max })),
        )
        .refine((html) => html.length <= max * MARKUP_ALLOWANCE, saying(tooMuchMarkup))
        .describe(`HTML, which is sanitized, with at most ${max} characters of text`);
    case 'list':
      return z
        .array(valueSchema({ name: 'item', kind: 'line', max }) as z.ZodType<string, string>)
        .max(MAX_LIST_ITEMS);
  }
}

type Loose = Partial<Record<Locale, Record<string, FieldValue | null | undefined> | null>>;

/** Drops blank texts, blank and repeated list items, and the locales that are left with nothing. */
export function withoutBlanks(fields: readonly FieldShape[], content: Loose): Content {
  const kept: Content = {};
  for (const each of LOCALES) {
    for (const field of fields) {
      const given = content[each]?.[field.name] ?? '';
      const value = Array.isArray(given) ? [...new Set(given.filter(Boolean))] : given;
      if (wordsOf(field, value)) (kept[each] ??= {})[field.name] = value;
    }
  }
  return kept;
}

/** The paths of the required fields that the content language lacks. */
export function missingPaths(fields: ContentFields, record: Translated): string[][] {
  const { contentLanguage, content } = record;
  return fields
    .filter(({ name, required }) => required && !content[contentLanguage]?.[name])
    .map(({ name }) => ['content', contentLanguage, name]);
}

function byLocale(texts: z.ZodType): Record<string, z.ZodType> {
  return Object.fromEntries(LOCALES.map((each) => [each, texts.optional()]));
}

export interface ContentInput<
  Fields extends ContentFields = ContentFields,
> extends Translated<Fields> {
  stillRight?: Locale[];
}

interface InputShape<Fields extends ContentFields> {
  contentLanguage: z.ZodDefault<typeof locale>;
  content: z.ZodType<Content<Fields>, Content<Fields> | undefined>;
  stillRight: z.ZodOptional<z.ZodArray<typeof locale>>;
}

/** The input of a translated record: its own `shape`, with its content. */
export function withContent<Fields extends ContentFields, Shape extends z.ZodRawShape>(
  fields: Fields,
  shape: Shape,
): z.ZodObject<Shape & Pick<InputShape<Fields>, keyof InputShape<Fields>>, z.core.$strict> {
  const texts = z.strictObject(
    Object.fromEntries(fields.map((field) => [field.name, valueSchema(field).nullish()])),
  );
  const content = z
    .strictObject(byLocale(texts))
    .prefault({})
    .transform((given) => withoutBlanks(fields, given));
  const own: InputShape<Fields> = {
    contentLanguage: locale.default('EN'),
    content: content,
    stillRight: z
      .array(locale)
      .max(LOCALES.length)
      .optional()
      .describe('Translations that were checked against the source, and so are not outdated'),
  };

  return z.strictObject({ ...shape, ...own }).superRefine(
    (input, context) => {
      for (const path of missingPaths(fields, input as Translated)) {
        report(context, path, isRequired);
      }
    },
    // This lets a form report a missing name together with the errors of its other fields.
    { when: ({ issues }) => issues.every(({ path = [] }) => isOwnField(shape, path[0])) },
  );
}

function isOwnField(shape: z.ZodRawShape, key: PropertyKey | undefined): boolean {
  return key !== undefined && key in shape;
}

/**
 * Which translations a record has, and which are outdated. Lists return these fields in place of
 * the content.
 */
export const translationStateFields = {
  contentLanguage: locale,
  locales: z.array(locale).describe('The locales that have any text'),
  outdated: z
    .partialRecord(locale, z.array(z.string()))
    .describe('By locale, the fields whose source has changed since they were translated'),
};

/** The content fields to spread into the reply schema of a translated record. */
export function contentReply<Fields extends ContentFields>(
  fields: Fields,
): typeof translationStateFields & { content: z.ZodType<Content<Fields>> } {
  const shape = fields.map(({ name, kind }): [string, z.ZodType] => [
    name,
    (kind === 'list' ? z.array(z.string()) : z.string()).optional(),
  ]);
  const texts = z.object(Object.fromEntries(shape));
  return { ...translationStateFields, content: z.object(byLocale(texts)) };
}

/** A list filter for the records whose translations need work. */
export const TRANSLATION_FILTERS = ['MISSING', 'OUTDATED'] as const;

export const translationFilter = z
  .enum(TRANSLATION_FILTERS)
  .optional()
  .describe('Records with no text in some locale, or with a translation whose source has changed');
