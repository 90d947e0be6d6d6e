import { Readable } from 'node:stream';
import type { CellStyle, CellValue, ColumnDef } from 'hucre';
import { writeXlsxStream } from 'hucre/xlsx';
import type { Language } from '../../../shared/language';
import type { Cell, Sheet } from './sheet';

const MOST_CHARACTERS = 32_767;
const DATE_FORMATS: Record<Language, string> = { en: 'yyyy-mm-dd', tr: 'dd\\.mm\\.yyyy' };

/**
 * Matches the characters that XML cannot hold, and the carriage return, which a line break in a
 * cell does not need.
 */
const UNWRITABLE = /[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function styled(cell: Cell, dateFormat: string): [CellValue, CellStyle?] {
  if (cell == null || cell === '') return [null];
  if (typeof cell === 'number') return [cell];
  // With the text format, a cell stays text even when someone edits it.
  if (typeof cell === 'string')
    return [cell.slice(0, MOST_CHARACTERS).replace(UNWRITABLE, ''), { numFmt: '@' }];
  if ('money' in cell) return [cell.money / 100, { numFmt: '#,##0.00' }];
  const [day, time] = cell.date.split(' ');
  return [
    new Date(`${day}T${time ?? '00:00'}Z`),
    { numFmt: time ? `${dateFormat} hh:mm` : dateFormat },
  ];
}

/** Excel refuses some characters in a sheet's name, and keeps the name History for itself. */
function sheetName(name: string): string {
  const allowed = name
    .replace(/[\\/?*[\]:']/g, ' ')
    .slice(0, 31)
    .replace(UNWRITABLE, '');
  return /^(history)?$/i.test(allowed) ? `${allowed} 1` : allowed;
}

/**
 * Rows are read from `rows` only as fast as the workbook is consumed. After Excel's limit of
 * 1,048,576 rows, they continue on another sheet.
 */
export function writeXlsx({ name, headings, rows }: Sheet, language: Language): Readable {
  const columns = headings.map((heading): ColumnDef => ({
    header: heading.replace(UNWRITABLE, ''),
    width: Math.max(20, heading.length + 3),
    style: { font: { bold: true, name: 'Calibri', size: 11 } },
  }));
  async function* values(): AsyncGenerator<CellValue[]> {
    for await (const cells of rows)
      yield cells.map((cell, index) => {
        const [value, style] = styled(cell, DATE_FORMATS[language]);
        // The library has styles only for columns. It writes each row before it asks for the next,
        // so changing the column's style here styles this one cell.
        (columns[index] ??= {}).style = style;
        return value;
      });
  }
  return Readable.from(
    writeXlsxStream(values(), { name: sheetName(name), columns, freezePane: { rows: 1 } }),
    { objectMode: false },
  );
}
