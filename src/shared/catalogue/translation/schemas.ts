import { z } from 'zod';
import { FIELD_KINDS, MAX_LIST_ITEMS } from '../../content/fields';
import { locale } from '../../content/schemas';
import { tooLong } from '../../field-messages';
import * as field from '../../fields';
import { fixedMessage } from '../../message';

/**
 * The limit for all the texts of one request. It is a little more than the longest record can hold.
 */
const MOST_CHARACTERS = 120_000;

const sameLocale = fixedMessage('same_locale', {
  en: 'Must differ from the source',
  tr: 'Kaynak dilden farklı olmalıdır',
});

const value = z.union([z.string(), z.array(z.string()).max(MAX_LIST_ITEMS)]);

export const translateInput = z
  .strictObject({
    from: locale,
    to: locale,
    fields: z
      .array(
        z.strictObject({
          name: field.line({ max: 50 }),
          kind: z.enum(FIELD_KINDS),
          max: z.int().min(1).max(100_000),
          value,
        }),
      )
      .min(1)
      .max(30),
  })
  .superRefine(({ from, to, fields }, context) => {
    if (from === to) field.report(context, ['to'], sameLocale);
    if (fields.flatMap((each) => each.value).join('').length > MOST_CHARACTERS) {
      field.report(context, ['fields'], tooLong({ maximum: MOST_CHARACTERS }));
    }
  });
export type TranslateInput = z.output<typeof translateInput>;

export const generateInput = z.strictObject({
  locale,
  brief: field.optionalText(1000).describe('What to stress, and in what tone'),
});
export type GenerateInput = z.output<typeof generateInput>;

export const suggestion = z
  .object({
    provider: z.string().nullable().describe('Null for a draft made from the stored facts alone'),
    texts: z.record(z.string(), value).describe('By field. Nothing is saved'),
    markupChanged: z
      .array(z.string())
      .describe('The fields whose formatting the provider did not keep'),
  })
  .meta({ id: 'Suggestion' });
export type Suggestion = z.output<typeof suggestion>;

export const translationProviders = z.object({
  translator: z.string().nullable(),
  writer: z.string().nullable(),
});
