import { INTL_LOCALES } from '../../../../shared/format';
import type { Language } from '../../../../shared/language';
import type { Phone } from '../../../../shared/phone';

export function countryName(code: string, language: Language): string {
  return new Intl.DisplayNames(INTL_LOCALES[language], { type: 'region' }).of(code) ?? code;
}

/** Ten digits are grouped as they are said in Türkiye: +90 532 123 45 67. */
export function writePhone({ dialCode, number }: Phone): string {
  return `${dialCode} ${number.replace(/^(\d{3})(\d{3})(\d\d)(\d\d)$/, '$1 $2 $3 $4')}`;
}
