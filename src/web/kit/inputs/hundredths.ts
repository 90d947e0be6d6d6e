import { INTL_LOCALES } from '../../../shared/format';
import type { Language } from '../../../shared/language';

// A group has exactly three digits, and there are at most two decimals. So no text means different
// numbers in the two languages, and a number typed in the other language's form is refused rather
// than misread.
const PATTERNS: Record<Language, RegExp> = {
  en: /^(-?)([1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.(\d{0,2}))?$/,
  tr: /^(-?)([1-9]\d{0,2}(?:\.\d{3})+|\d*)(?:,(\d{0,2}))?$/,
};

/** Reads a decimal number as whole hundredths: minor units, or basis points. */
export function readHundredths(text: string, language: Language): number | undefined {
  const match = PATTERNS[language].exec(text);
  if (!match || !/\d/.test(text)) return undefined;

  const [, sign = '', whole = '', fraction = ''] = match;
  const hundredths = Number(sign + whole.replace(/\D/g, '') + fraction.padEnd(2, '0'));
  return Number.isSafeInteger(hundredths) ? hundredths : undefined;
}

export function writeHundredths(
  hundredths: number,
  language: Language,
  minimumFractionDigits: number,
): string {
  if (Number.isNaN(hundredths)) return '';
  return (hundredths / 100).toLocaleString(INTL_LOCALES[language], {
    minimumFractionDigits,
    maximumFractionDigits: 2,
  });
}
