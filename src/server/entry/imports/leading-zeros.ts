import { defineMessage } from '../../../shared/message';

/** A spreadsheet takes a code of digits for a number, and saves `004811` as `4811`. */

const MOST_ZEROS = 12;

/** The other ways to write a code of digits, with more or fewer zeros before it. */
export function withOtherZeros(code: string): string[] {
  if (!/^\d+$/.test(code)) return [];
  const bare = code.replace(/^0+(?=\d)/, '');
  return Array.from({ length: MOST_ZEROS + 1 }, (_, zeros) => '0'.repeat(zeros) + bare).filter(
    (each) => each !== code,
  );
}

/** The stored code if the cell is that code without its leading zeros, and otherwise the cell. */
export function keepingZeros(cell?: string, stored?: string | null): string | undefined {
  return stored?.replace(/^0+/, '') === cell ? (stored ?? cell) : cell;
}

export const otherZeros = defineMessage<{ stored: string }>('reference_zeros', {
  en: ({ stored }) =>
    `${stored} is booked already, and differs only in its leading zeros, which spreadsheets drop. Write ${stored} in a cell formatted as text`,
  tr: ({ stored }) =>
    `${stored} zaten kayıtlı ve yalnızca baştaki sıfırları farklı; hesap tabloları bu sıfırları siler. Metin biçimli bir hücreye ${stored} yazın`,
});
