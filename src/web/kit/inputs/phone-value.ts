import { parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Phone } from '../../../shared/phone';
import { EMPTY_PHONE } from './phone-input';

/** A stored number, as `PhoneInput` holds it. */
export function phoneValue(e164: string | null): Phone {
  const parsed = parsePhoneNumberFromString(e164 ?? '');
  return parsed
    ? { dialCode: `+${parsed.countryCallingCode}`, number: parsed.nationalNumber }
    : EMPTY_PHONE;
}
