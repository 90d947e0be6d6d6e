import { createHash } from 'node:crypto';
import type { Currency } from '../../../shared/money';

export const CURRENCY_CODES: Record<Currency, string> = {
  TRY: '949',
  USD: '840',
  EUR: '978',
  GBP: '826',
  RUB: '643',
};

const UNSIGNED = ['HASH', 'ENCODING', 'NATIONALIDNO', 'COUNTDOWN'];

/**
 * Version 3: every field's value in the order of the names, and then the store key. The gateway
 * compares names in upper case, which puts `_charset_` last, where lower case would put it first.
 */
export function nestpayHash(fields: Record<string, string>, storeKey: string): string {
  const values = Object.entries(fields)
    .map(([name, value]) => ({ name: name.toUpperCase(), value }))
    .filter(({ name }) => !UNSIGNED.includes(name))
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
    .map(({ value }) => value);
  const text = [...values, storeKey].map((value) => value.replace(/[\\|]/g, '\\$&')).join('|');
  return createHash('sha512').update(text).digest('base64');
}
