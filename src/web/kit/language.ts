import { LANGUAGES, type Language } from '../../shared/language';
import { definePreference, usePreference } from './preferences';

export const languagePreference = definePreference('language', LANGUAGES);

export function useLanguage(): Language {
  return usePreference(languagePreference);
}

/**
 * A feature's texts: strings, and functions where a text takes values. Turkish must have the very
 * shape of English, so a missing text or value fails the type check.
 */
export function defineTexts<Texts>(texts: {
  en: Texts;
  tr: NoInfer<Texts>;
}): Record<Language, Texts> {
  return texts;
}

export function useTexts<Texts>(texts: Record<Language, Texts>): Texts {
  return texts[useLanguage()];
}
