import { readHundredths } from '../../kit/inputs/hundredths';

/** What a spreadsheet puts around a number: its currency, and spaces between thousands. */
const DRESSING = /\p{Sc}|\s|TRY|TL|USD|EUR|GBP|RUB/gu;

/**
 * Reads a block that a spreadsheet copied. An empty cell is null. The sheet's language need not be
 * the portal's, and no amount means one thing in English and another in Turkish.
 */
export function readCells(text: string): { cells: (number | null)[][] } | { unreadable: string } {
  const cells: (number | null)[][] = [];
  for (const line of text.replace(/\r?\n$/, '').split(/\r?\n/)) {
    const row: (number | null)[] = [];
    for (const cell of line.split('\t')) {
      const bare = cell.replace(DRESSING, '');
      const amount =
        cell.trim() === '' ? null : (readHundredths(bare, 'en') ?? readHundredths(bare, 'tr'));
      if (amount === undefined || (amount ?? 0) < 0)
        return { unreadable: cell.trim().slice(0, 40) };
      row.push(amount);
    }
    cells.push(row);
  }
  return { cells };
}
