import { Readable } from 'node:stream';
import { type Options, stringify } from 'csv-stringify/sync';
import type { Language } from '../../../shared/language';
import type { Cell, Sheet } from './sheet';

/** A chunk for each row would cost the streams behind it more than writing the row does. */
const ROWS_AT_ONCE = 200;

/**
 * What a spreadsheet would run, or what already looks guarded against that. An import takes the mark off again.
 * The library's own guard would also mark negative amounts, and could not be undone for text that begins with a mark.
 */
export const LOOKS_LIKE_FORMULA = /^'*[=+\-@\t\r]/;

function textOf(cell: Cell, point: string): string {
  if (cell == null) return '';
  if (typeof cell === 'string') return LOOKS_LIKE_FORMULA.test(cell) ? `'${cell}` : cell;
  // Three decimals could be read back as thousands.
  if (typeof cell === 'number')
    return String(cell)
      .replace(/\.\d{3}$/, '$&0')
      .replace('.', point);
  return 'date' in cell ? cell.date : (cell.money / 100).toFixed(2).replace('.', point);
}

/** As Excel expects in each language: Turkish has a decimal comma, and so semicolons between cells. */
export function writeCsv({ headings, rows }: Sheet, language: Language): Readable {
  const [delimiter, point] = language === 'tr' ? [';', ','] : [',', '.'];
  const options: Options = {
    delimiter,
    record_delimiter: 'windows',
    // A spreadsheet of the other language splits at the other separator, and must not find a formula after it.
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
