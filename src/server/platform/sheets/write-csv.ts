import { pipeline, type Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import type { Language } from '../../../shared/language';
import type { Cell, Sheet } from './sheet';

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
  async function* records(): AsyncGenerator<string[]> {
    yield headings.map((heading) => textOf(heading, point));
    for await (const cells of rows) yield cells.map((cell) => textOf(cell, point));
  }
  const csv = stringify({
    delimiter,
    // The mark by which Excel knows UTF-8.
    bom: true,
    record_delimiter: 'windows',
    // A spreadsheet of the other language splits at the other separator, and must not find a formula after it.
    quoted_match: /[;\t\r\n]|,(?!\d+$)|^\s|\s$/,
  });
  // A failure destroys the last stream with its error, which is how the reader learns of it.
  return pipeline(records(), csv, () => undefined);
}
