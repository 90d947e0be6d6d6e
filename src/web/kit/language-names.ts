import type { Language } from '../../shared/language';

/** Each in its own language, for whoever cannot read the current one. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', tr: 'Türkçe' };
