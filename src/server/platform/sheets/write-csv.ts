import { Readable } from 'node:stream';
import { type Options, stringify } from 'csv-stringify/sync';
import type { Language } from '../../../shared/language';
import type { Cell, Sheet } from './sheet';

/**
 * Rows are written in batches, because passing each row through the streams would cost more than
 * writing it.
 */
const ROWS_AT_ONCE = 200;

/**
 * Matches text that a spreadsheet would run as a formula, with or without apostrophes before it. An
 * export adds one apostrophe to such text, and an import removes one. The library's own guard is
 * not used, because it would also mark negative amounts, and could not be undone for text that
 * already begins with an apostrophe.
 */
export const LOOKS_LIKE_FORMULA = /^'*[=+\-@\t\r]/;

function textOf(cell: Cell, point: string): string {
  if (cell == null) return '';
  if (typeof cell === 'string') return LOOKS_LIKE_FORMULA.test(cell) ? `'${cell}` : cell;
  // A number with three decimals gets a fourth, or an import could read its decimal mark as a
  // thousands separator.
  if (typeof cell === 'number')
    return String(cell)
      .replace(/\.\d{3}$/, '$&0')
      .replace('.', point);
  return 'date' in cell ? cell.date : (cell.money / 100).toFixed(2).replace('.', point);
}

/**
 * Writes CSV as Excel expects it in each language. Turkish has a decimal comma, and so has
 * semicolons between cells.
 */
export function writeCsv({ headings, rows }: Sheet, language: Language): Readable {
  const [delimiter, point] = language === 'tr' ? [';', ','] : [',', '.'];
  const options: Options = {
    delimiter,
    record_delimiter: 'windows',
    // A spreadsheet in the other language splits cells at the other separator. Such text is quoted,
    // so that what follows the separator cannot become a formula.
    quoted_match: /[;\t\r\n]|,(?!\d+$)|^\s|\s$/,
  };
  const recordOf = (cells: Cell[]): string[] => cells.map((cell) => textOf(cell, point));
  async function* chunks(): AsyncGenerator<string> {
    // Excel knows UTF-8 by the byte order mark.
    yield stringify([recordOf(headings)], { ...options, bom: true });
    const batch: string[][] = [];
    for await (const cells of rows)
      if (batch.push(recordOf(cells)) === ROWS_AT_ONCE) yield stringify(batch.splice(0), options);
    yield stringify(batch, options);
  }
  return Readable.from(chunks(), { objectMode: false });
}
