import { INTL_LOCALES } from '../../../shared/format';
import type { Language } from '../../../shared/language';

// A group has exactly three digits, and there are at most two decimals. So no text means different
// numbers in the two languages, and a number typed in the other language's form is refused rather
// than misread.
const PATTERNS: Record<Language, RegExp> = {
  en: /^([+-]?)([1-9]\d{0,2}(?:[,\s]\d{3})+|\d*)(?:\.(\d{0,2}))?$/,
  tr: /^([+-]?)([1-9]\d{0,2}(?:[.\s]\d{3})+|\d*)(?:,(\d{0,2}))?$/,
};

/** Drops one of the units from before or after a number, as in `20%`, `-%5` or `50 EUR`. */
function withoutUnit(text: string, units: readonly string[]): string {
  const [, sign = '', rest = ''] = /^([+-]?)\s*(.*)$/s.exec(text) ?? [];
  const unit = units.find((each) => rest.startsWith(each) || rest.endsWith(each)) ?? '';
  return sign + rest.replace(unit, '').trim();
}

/**
 * Reads a decimal number as whole hundredths: minor units, or basis points. It may be typed with one
 * of `units`, which are given in capitals.
 */
export function readHundredths(
  text: string,
  language: Language,
  units: readonly string[] = [],
): number | undefined {
  const match = PATTERNS[language].exec(withoutUnit(text.replace('−', '-').toUpperCase(), units));
  if (!match || !/\d/.test(text)) return undefined;

  const [, sign = '', whole = '', fraction = ''] = match;
  const hundredths = Number(sign + whole.replace(/\D/g, '') + fraction.padEnd(2, '0'));
  return Number.isSafeInteger(hundredths) ? hundredths : undefined;
}

/** A whole number, which may be grouped as the language does it. */
export function readWhole(text: string, language: Language): number | undefined {
  const hundredths = readHundredths(text, language);
  // `1,00` may be a thousand with a digit missing, so decimals are refused even if they are zero.
  return hundredths === undefined || /[.,]\d{0,2}$/.test(text) ? undefined : hundredths / 100;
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
