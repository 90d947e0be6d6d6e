import * as messages from './field-messages';
import type { Language } from './language';
import type { Message } from './message';

/**
 * A generic rule returns true or an error message. Small forms call rules directly; schemas are
 * built from the same rules (see `obeys` in fields.ts), so both say the same thing.
 */
export interface Rule {
  (value: string | null | undefined, language?: Language): true | string;
  message: Message;
}

function rule(message: Message, holds: (value: string) => boolean): Rule {
  const check = (value: string | null | undefined, language: Language = 'en'): true | string =>
    holds(value ?? '') || message.text(language);
  return Object.assign(check, { message });
}

/**
 * Counts what a person would: an emoji is one character, not two code units. It reads only as far
 * as it must, since a text may be a megabyte long.
 */
function isLongerThan(value: string, count: number): boolean {
  return value.length > count && (value.length > 2 * count || [...value].length > count);
}

export const required = rule(messages.isRequired, (value) => value.trim() !== '');

export const selected = rule(messages.pleaseSelect, (value) => value !== '');

export function minLength(minimum: number): Rule {
  return rule(messages.tooShort({ minimum }), (value) => isLongerThan(value, minimum - 1));
}

export function maxLength(maximum: number): Rule {
  return rule(messages.tooLong({ maximum }), (value) => !isLongerThan(value, maximum));
}

export function minDigits(minimum: number): Rule {
  return rule(
    messages.tooFewDigits({ minimum }),
    (value) => /^\d+$/.test(value) && value.length >= minimum,
  );
}

export const sixDigits = rule(messages.notSixDigits, (value) => /^\d{6}$/.test(value));

const MAILBOX = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*$/;
const DOMAIN = /^([\p{L}\d]([\p{L}\d-]*[\p{L}\d])?\.)+\p{L}[\p{L}\d-]*[\p{L}\d]$/u;

export const validEmail = rule(messages.invalidEmail, (value) => {
  const [mailbox = '', domain = '', ...rest] = value.trim().split('@');
  return value.length <= 254 && rest.length === 0 && MAILBOX.test(mailbox) && DOMAIN.test(domain);
});

/** Characters allowed in one chip. */
export const CHIP_LIMITS = { code: 10, tag: 20, listItem: 50 } as const;
