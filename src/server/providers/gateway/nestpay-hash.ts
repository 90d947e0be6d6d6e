import { createHash } from 'node:crypto';
import type { Currency } from '../../../shared/money';

export const CURRENCY_CODES: Record<Currency, string> = {
  TRY: '949',
  USD: '840',
  EUR: '978',
  GBP: '826',
  RUB: '643',
};

const UNSIGNED = ['hash', 'encoding', 'nationalidno', 'countdown'];

/** Version 3: every field's value in the order of the names, and then the store key. */
export function nestpayHash(fields: Record<string, string>, storeKey: string): string {
  const values = Object.entries(fields)
    .map(([name, value]) => ({ name: name.toLowerCase(), value }))
    .filter(({ name }) => !UNSIGNED.includes(name))
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))
    .map(({ value }) => value);
  const text = [...values, storeKey].map((value) => value.replace(/[\\|]/g, '\\$&')).join('|');
  return createHash('sha512').update(text).digest('base64');
}
