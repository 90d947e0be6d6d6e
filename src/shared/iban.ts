import { isValidIBAN } from 'ibantools';
import { z } from 'zod';
import { saying } from './fields';
import { fixedMessage } from './message';

const invalidIban = fixedMessage('invalid_iban', {
  en: 'This is not a valid IBAN. Check it for a mistyped digit.',
  tr: 'Geçerli bir IBAN değil. Rakamları kontrol edin.',
});

export function plainIban(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

export const iban = z
  .string()
  .max(60)
  .overwrite(plainIban)
  .refine((value) => isValidIBAN(value), saying(invalidIban));
