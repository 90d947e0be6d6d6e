import type { TemplateType } from '../../../../../shared/messaging/templates/types';
import { LOCALES, type Locale } from '../../../../../shared/language';

/** An e-mail is its subject and then its paragraphs. The greeting and the signature are added. */
export interface DefaultWording {
  email: Record<Locale, [subject: string, ...paragraphs: string[]]>;
  sms?: Record<Locale, string>;
}

export type DefaultWordings = Partial<Record<TemplateType, DefaultWording>>;

export function inEachLocale<Value>(make: (locale: Locale) => Value): Record<Locale, Value> {
  return Object.fromEntries(LOCALES.map((locale) => [locale, make(locale)])) as Record<
    Locale,
    Value
  >;
}

/** Gives the wording the same last paragraphs in every language. */
export function endingWith(
  last: string | ((locale: Locale) => string),
  email: DefaultWording['email'],
): DefaultWording['email'] {
  return inEachLocale((locale) => [
    ...email[locale],
    typeof last === 'string' ? last : last(locale),
  ]);
}

/** For a message that an organization can cause before its name may be shown. */
export function namedOr(named: string, nameless: string): string {
  return `{% if organization %}${named}{% else %}${nameless}{% endif %}`;
}
