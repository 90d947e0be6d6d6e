import type { SheetFormat } from '../../../shared/sheets';
import type { Context } from '../context';
import { prepareDownload } from '../exports/download';
import type { Keep } from '../exports/spool';
import type { StreamedFile } from '../http/files';
import { linesIn } from '../lines';
import { yieldingToRequests } from '../yield-to-requests';
import type { Cell, Sheet } from './sheet';
import { writeCsv } from './write-csv';
import { writeXlsx } from './write-xlsx';

const TYPES: Record<SheetFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};
export const SHEET_TYPES = Object.values(TYPES);

const CHARACTERS_AT_ONCE = 64 * 1024;

const WRITERS = { csv: writeCsv, xlsx: writeXlsx };

/** Reads all the rows into an export's temporary file, and gives the same sheet with its rows read from there. */
export async function keepSheet(sheet: Sheet, keep: Keep): Promise<Sheet> {
  async function* lines(): AsyncGenerator<string> {
    let text = '';
    for await (const cells of sheet.rows) {
      text += `${JSON.stringify(cells)}\n`;
      if (text.length < CHARACTERS_AT_ONCE) continue;
      yield text;
      text = '';
    }
    yield text;
  }
  const open = await keep(lines());
  async function* rows(): AsyncGenerator<Cell[]> {
    // One read of the compressed file can give thousands of rows.
    const yieldIfDue = yieldingToRequests();
    for await (const line of linesIn(open())) {
      yield JSON.parse(line) as Cell[];
      await yieldIfDue();
    }
  }
  return { ...sheet, rows: rows() };
}

/** For a sheet that reads nothing from the database. */
export function sheetFile(
  { language }: Pick<Context, 'language'>,
  format: SheetFormat,
  sheet: Sheet,
): StreamedFile {
  return { type: TYPES[format], bytes: WRITERS[format](sheet, language), isPublic: false };
}

/**
 * Exports a sheet of stored records. Every query that `read` and its rows make through `moment`
 * sees the database at the same moment.
 */
export async function exportSheet(
  context: Context,
  format: SheetFormat,
  read: (moment: Context) => Sheet | Promise<Sheet>,
): Promise<StreamedFile> {
  const bytes = await prepareDownload(context, async (moment, keep) => {
    const sheet = await keepSheet(await read(moment), keep);
    return () => WRITERS[format](sheet, context.language);
  });
  return { type: TYPES[format], bytes, isPublic: false };
}
