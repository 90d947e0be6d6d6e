/** Languages of the portal itself. */
export const LANGUAGES = ['en', 'tr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Languages of content, and of what a guest reads. */
export const LOCALES = ['TR', 'EN', 'RU', 'DE', 'PL'] as const;
export type Locale = (typeof LOCALES)[number];

export function localeOf(language: Language): Locale {
  return language === 'tr' ? 'TR' : 'EN';
}
