import { z } from 'zod';
import { invalidPhone, phoneNotTenDigits } from './field-messages';
import { report, saying } from './fields';

export interface Phone {
  dialCode: string;
  number: string;
}

/** Drops what people type around a number: spaces, brackets, dashes, its dial code, a leading 0. */
export function nationalNumber({ dialCode, number }: Phone): string {
  const bare = number.replace(/[\s().\p{Pd}\p{Cf}]/gu, '');
  const code = dialCode.slice(1);
  const prefixes = [dialCode, `00${code}`, ...(bare.length === code.length + 10 ? [code] : [])];
  const prefix = prefixes.find((each) => bare.startsWith(each)) ?? '';
  return bare.slice(prefix.length).replace(/^0/, '');
}

/** A phone as it was typed, with the number tidied. */
export const typedPhone = z
  .strictObject({
    dialCode: z
      .string()
      .trim()
      .refine((value) => /^\+[1-9]\d{0,3}$/.test(value), saying(invalidPhone))
      .default('+90'),
    number: z.string().max(40),
  })
  .overwrite((phone) => ({ ...phone, number: nationalNumber(phone) }));

/** Registration uses this stricter rule. */
export const tenDigitPhone = typedPhone.superRefine(({ number }, context) => {
  if (!/^\d{10}$/.test(number)) report(context, ['number'], phoneNotTenDigits);
});

export function inE164({ dialCode, number }: Phone): string {
  return dialCode + number;
}

/** A number that was typed into one box, with or without its dial code. */
export function phoneIn(typed = ''): { number: string } {
  return { number: typed.trim().replace(/^00/, '+') };
}
