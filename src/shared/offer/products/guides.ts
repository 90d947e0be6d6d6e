import { z } from 'zod';
import { pleaseSelect } from '../../field-messages';
import * as field from '../../fields';
import { longList } from '../../long-list';
import type { Language } from '../../language';

export const GUIDE_TYPES = [
  'LIVE_GUIDE',
  'HOST',
  'INSTRUCTOR',
  'DRIVER',
  'AUDIO_GUIDE',
  'WRITTEN_GUIDE',
] as const;

const languageNames = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** ISO 639-3 codes of sign languages, which Intl does not name. */
export const SIGN_LANGUAGES: Record<string, Record<Language, string>> = {
  tsm: { en: 'Turkish Sign Language', tr: 'Türk İşaret Dili' },
  ils: { en: 'International Sign', tr: 'Uluslararası İşaret' },
};

export function isLanguageCode(code: string): boolean {
  return (
    /^[a-z]{2,3}$/.test(code) && (code in SIGN_LANGUAGES || languageNames.of(code) !== undefined)
  );
}

export function languageName(code: string, locale: string): string {
  const signed = SIGN_LANGUAGES[code]?.[locale.toLowerCase().startsWith('tr') ? 'tr' : 'en'];
  return signed ?? new Intl.DisplayNames(locale, { type: 'language' }).of(code) ?? code;
}

export const guide = z.strictObject({
  type: z.enum(GUIDE_TYPES),
  languages: z
    .array(z.string().refine(isLanguageCode, field.saying(pleaseSelect)))
    .min(1)
    .max(50)
    .superRefine((codes, context) => field.reportRepeats(context, codes))
    .describe('ISO 639 codes'),
});
export type Guide = z.output<typeof guide>;

export const guideFields = z.strictObject({
  guides: longList(guide).superRefine((all, context) =>
    field.reportRepeats(
      context,
      all.map(({ type }) => type),
      (index) => [index, 'type'],
    ),
  ),
});
