import { GUEST_TEXTS } from '../shared/guest-texts/catalogues';
import type { GuestTexts } from '../shared/guest-texts/en';
import { inEachLocale, type Locale } from '../shared/language';
import type { Message } from '../shared/message';

type Texts = GuestTexts['site'] & GuestTexts['refusals'];

const TEXTS = inEachLocale((locale): Texts => ({
  ...GUEST_TEXTS[locale].site,
  ...GUEST_TEXTS[locale].refusals,
}));

export type TextKey = keyof Texts;

/** The key of a text that takes no values. */
export type Word = { [Key in TextKey]: Texts[Key] extends string ? Key : never }[TextKey];

/**
 * The arguments that follow a key: none, or the text's values. If the key is a union, the values
 * must suit every text in it.
 */
export type ValuesOf<Key extends TextKey> = [Key] extends [Word]
  ? []
  : Texts[Exclude<Key, Word>] extends (values: infer Values) => string
    ? [values: Values]
    : never;

function fill(text: Texts[TextKey], values: unknown): string {
  return typeof text === 'string' ? text : text(values as never);
}

export function say<Key extends TextKey>(
  locale: Locale,
  key: Key,
  ...[values]: ValuesOf<Key>
): string {
  return fill(TEXTS[locale][key], values);
}

function hasGuestText(code: string): code is keyof GuestTexts['refusals'] {
  return Object.hasOwn(GUEST_TEXTS.EN.refusals, code);
}

/** Words a refusal by its code, and says `otherwise` if guests have no text for that code. */
export function sayRefusal(locale: Locale, { code, params }: Message, otherwise: Word): string {
  return fill(TEXTS[locale][hasGuestText(code) ? code : otherwise], params);
}
