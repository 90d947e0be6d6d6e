import type { Readable } from 'node:stream';
import type { Language } from '../../../shared/language';
import { fixedMessage } from '../../../shared/message';
import type { SheetFormat } from '../../../shared/sheets';
import type { Context } from '../context';
import { prepareDownload } from '../exports/download';
import type { Keep } from '../exports/spool';
import type { StreamedFile } from '../http/files';
import { linesIn } from '../lines';
import { invalidAt } from '../refusal';
import type { Cell, Sheet } from './sheet';
import { writeCsv } from './write-csv';
import { writeXlsx } from './write-xlsx';

const TYPES: Record<SheetFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};
export const SHEET_TYPES = Object.values(TYPES);

/** Excel's limit, less the row of headings. */
const MOST_WORKBOOK_ROWS = 1_048_575;
const CHARACTERS_AT_ONCE = 64 * 1024;

const tooLongForWorkbook = fixedMessage('too_long_for_workbook', {
  en: 'A workbook holds at most 1,048,575 rows. Export as CSV, or narrow the filter.',
  tr: 'Bir çalışma kitabı en fazla 1.048.575 satır alır. CSV olarak dışa aktarın veya filtreyi daraltın.',
});

export function writeSheet(sheet: Sheet, format: SheetFormat, language: Language): Readable {
  return format === 'csv' ? writeCsv(sheet, language) : writeXlsx(sheet);
}

/** Reads all the rows into an export's temporary file, and gives the same sheet with its rows read from there. */
export async function keepSheet(
  sheet: Sheet,
  keep: Keep,
): Promise<Sheet & { fitsWorkbook: boolean }> {
  let count = 0;
  async function* lines(): AsyncGenerator<string> {
    let text = '';
    for await (const cells of sheet.rows) {
      count++;
      text += `${JSON.stringify(cells)}\n`;
      if (text.length < CHARACTERS_AT_ONCE) continue;
      yield text;
      text = '';
    }
    yield text;
  }
  const open = await keep(lines());
  async function* rows(): AsyncGenerator<Cell[]> {
    for await (const line of linesIn(open())) yield JSON.parse(line) as Cell[];
  }
  return { ...sheet, rows: rows(), fitsWorkbook: count <= MOST_WORKBOOK_ROWS };
}

/** For a sheet that reads nothing from the database. */
export function sheetFile(
  { language }: Pick<Context, 'language'>,
  format: SheetFormat,
  sheet: Sheet,
): StreamedFile {
  return { type: TYPES[format], bytes: writeSheet(sheet, format, language), isPublic: false };
}

/** A sheet of stored records. Whatever `read` and its rows read through `moment` is of one moment. */
export async function exportSheet(
  context: Context,
  format: SheetFormat,
  read: (moment: Context) => Sheet | Promise<Sheet>,
): Promise<StreamedFile> {
  const bytes = await prepareDownload(context, async (moment, keep) => {
    const sheet = await keepSheet(await read(moment), keep);
    if (format === 'xlsx' && !sheet.fitsWorkbook) throw invalidAt('format', tooLongForWorkbook);
    return () => writeSheet(sheet, format, context.language);
  });
  return { type: TYPES[format], bytes, isPublic: false };
}
