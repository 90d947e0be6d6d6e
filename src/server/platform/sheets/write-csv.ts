import type { Language } from '../../../shared/language';
import type { Cell, Sheet } from './sheet';

/** What a spreadsheet would run, or what already looks guarded against that. An import takes the mark off again. */
export const LOOKS_LIKE_FORMULA = /^'*[=+\-@\t\r]/;

/** As Excel expects in each language: Turkish has a decimal comma, and so semicolons between cells. */
export async function* writeCsv(
  { headings, rows }: Sheet,
  language: Language,
): AsyncGenerator<string> {
  const [separator, point] = language === 'tr' ? [';', ','] : [',', '.'];
  function written(cell: Cell): string {
    if (cell == null) return '';
    // Three decimals could be read back as thousands.
    if (typeof cell === 'number')
      return String(cell)
        .replace(/\.\d{3}$/, '$&0')
        .replace('.', point);
    if (typeof cell === 'object')
      return 'date' in cell ? cell.date : (cell.money / 100).toFixed(2).replace('.', point);
    const text = LOOKS_LIKE_FORMULA.test(cell) ? `'${cell}` : cell;
    return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  const line = (cells: Cell[]): string => `${cells.map(written).join(separator)}\r\n`;
  // The mark by which Excel knows UTF-8.
  yield `\ufeff${line(headings)}`;
  for await (const row of rows) yield line(row);
}
