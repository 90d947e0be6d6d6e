import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { invalidPhone } from './field-messages';
import { report } from './fields';
import { typedPhone, type Phone } from './phone';

/** Kept out of phone.ts, because the numbering plans are large and few screens need them. */

function parse({ dialCode, number }: Phone): Phone | undefined {
  const options = { extract: false };
  const pasted = number.startsWith('+');
  // Italy, among others, keeps the leading 0 that tidying has dropped.
  const candidates = pasted ? [number] : [dialCode + number, `${dialCode}0${number}`];
  const valid = candidates
    .map((candidate) => parsePhoneNumberFromString(candidate, options))
    .find((phone) => phone?.isValid());
  return valid && { dialCode: `+${valid.countryCallingCode}`, number: valid.nationalNumber };
}

/** Any valid international number. One pasted with its own dial code keeps that code. */
export const internationalPhone = typedPhone
  .superRefine((phone, context) => {
    if (!parse(phone)) report(context, ['number'], invalidPhone);
  })
  .overwrite((phone) => parse(phone) ?? phone);

/** A phone with an empty number counts as not given. */
export const optionalPhone = typedPhone
  .nullish()
  .superRefine((phone, context) => {
    if (phone?.number && !parse(phone)) report(context, ['number'], invalidPhone);
  })
  .transform((phone) => (phone && parse(phone)) ?? null);
