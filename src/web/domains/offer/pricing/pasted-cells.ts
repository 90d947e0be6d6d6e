import type { Language } from '../../../../shared/language';
import { readHundredths } from '../../../kit/inputs/hundredths';

/** What a spreadsheet puts around a number: its currency, and spaces between thousands. */
const DRESSING = /\p{Sc}|\s|TRY|TL|USD|EUR|GBP|RUB/gu;

/** Thousands in one language, and a formula's three decimals in the other. */
const AMBIGUOUS = /^\d{1,3}[.,]\d{3}$/;

const bare = (cell: string): string => cell.replace(DRESSING, '');

/**
 * Reads a block that a spreadsheet copied. An empty cell is null. The whole block is read in one
 * language's way: the portal's, unless a cell can only be the other's.
 */
export function readCells(
  text: string,
  language: Language,
): { cells: (number | null)[][] } | { unreadable: string } {
  const lines = text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
  const other = language === 'en' ? 'tr' : 'en';
  const isOnlyTheOthers = (cell: string): boolean =>
    !AMBIGUOUS.test(cell) &&
    readHundredths(cell, language) === undefined &&
    readHundredths(cell, other) !== undefined;
  const convention = lines.flat().map(bare).some(isOnlyTheOthers) ? other : language;

  const cells: (number | null)[][] = [];
  for (const line of lines) {
    const row: (number | null)[] = [];
    for (const cell of line) {
      const amount = cell.trim() === '' ? null : readHundredths(bare(cell), convention);
      if (amount === undefined || (amount ?? 0) < 0)
        return { unreadable: cell.trim().slice(0, 40) };
      row.push(amount);
    }
    cells.push(row);
  }
  return { cells };
}
