/** Languages of the portal itself. */
export const LANGUAGES = ['en', 'tr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Languages of content, and of what a guest reads. */
export const LOCALES = ['TR', 'EN', 'RU', 'DE', 'PL'] as const;
export type Locale = (typeof LOCALES)[number];

/** A user's e-mails may be in any of the five content languages. */
export const MAIL_LANGUAGES = ['en', 'tr', 'ru', 'de', 'pl'] as const;
export type MailLanguage = (typeof MAIL_LANGUAGES)[number];

export function localeOf(language: MailLanguage): Locale {
  return language.toUpperCase() as Locale;
}

export function inEachLocale<Value>(make: (locale: Locale) => Value): Record<Locale, Value> {
  const entries = LOCALES.map((locale) => [locale, make(locale)]);
  return Object.fromEntries(entries) as Record<Locale, Value>;
}
