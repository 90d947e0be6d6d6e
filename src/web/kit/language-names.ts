import type { Language, MailLanguage } from '../../shared/language';

/** Each in its own language, for whoever cannot read the current one. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', tr: 'Türkçe' };

export const MAIL_LANGUAGE_NAMES: Record<MailLanguage, string> = {
  ...LANGUAGE_NAMES,
  ru: 'Русский',
  de: 'Deutsch',
  pl: 'Polski',
};
