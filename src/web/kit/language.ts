import { LANGUAGES, type Language } from '../../shared/language';
import { readStored } from '../api/storage';
import { definePreference, usePreference } from './preferences';

export const languagePreference = definePreference('language', LANGUAGES);

/** For someone who comes by a link. A language that was chosen in this browser stays. */
export function suggestLanguage(suggested: string | null): void {
  const language = LANGUAGES.find((each) => each === suggested);
  if (!language || readStored('language')) return;
  try {
    languagePreference.set(language);
  } catch {
    // The browser blocks storage, and the page stays in English.
  }
}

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
