import { z } from 'zod';
import { stateFields } from '../../api';
import { type Content, defineContent } from '../../content/fields';
import { contentReply, locale, valueSchema, withContent } from '../../content/schemas';
import * as field from '../../fields';
import type { Locale } from '../../language';
import { fixedMessage } from '../../message';
import { PACKAGE_TYPES } from '../../package-types';
import { productStates } from './states';

const onlyPrimaryShares = fixedMessage('extra_has_no_quota', {
  en: 'Add-ons and extra services take no seats',
  tr: 'İlave paketler ve ek hizmetler koltuk kullanmaz',
});

export const packageContent = defineContent([
  { name: 'name', kind: 'line', max: 200, required: true, label: { en: 'Name', tr: 'Ad' } },
]);

/** A package's own `name` is in its content language. Its stored `content` has the other languages. */
export function packageNameIn(
  { name, content }: { name: string; content?: Content<typeof packageContent> },
  locale: Locale,
): string {
  return content?.[locale]?.name ?? name;
}

const ownFields = {
  code: field.code,
  type: z
    .enum(PACKAGE_TYPES)
    .default('PRIMARY')
    .describe('An ADD_ON is sold per guest, an EXTRA_SERVICE per unit'),
  ordinal: z.int().min(0).max(1000).default(0),
  durationMinutes: field.minutes.min(1).nullable().default(null),
  sharedQuota: z.boolean().default(false).describe('Shares seats with the others so flagged'),
};

/** The portal's form, in which the name is one of the translated texts. */
export const packageFormInput = withContent(packageContent, ownFields);

export const newPackageInput = z
  .strictObject({
    name: field.line().describe('In the content language'),
    ...ownFields,
    contentLanguage: locale.optional().describe('Left out, it stays, or is that of the product'),
    content: z
      .partialRecord(locale, z.strictObject({ name: valueSchema(packageContent[0]).nullish() }))
      .optional()
      .describe('The name in the other languages. Left out, the translations stay.'),
    stillRight: packageFormInput.shape.stillRight,
  })
  .superRefine(({ type, sharedQuota }, context) => {
    if (sharedQuota && type !== 'PRIMARY')
      field.report(context, ['sharedQuota'], onlyPrimaryShares);
  });
export type PackageFields = z.output<typeof newPackageInput>;

export const packageInput = newPackageInput.safeExtend({ version: field.version });

export const productPackage = z
  .object({
    id: field.id,
    name: z.string(),
    ...contentReply(packageContent),
    code: z.string(),
    type: z.enum(PACKAGE_TYPES),
    ordinal: z.int(),
    durationMinutes: z.int().nullable(),
    sharedQuota: z.boolean(),
    ...stateFields(productStates),
    version: z.int(),
  })
  .meta({ id: 'Package' });
export type Package = z.output<typeof productPackage>;
