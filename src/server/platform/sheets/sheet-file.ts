import { Readable } from 'node:stream';
import type { SheetFormat } from '../../../shared/sheets';
import type { Context } from '../context';
import type { StreamedFile } from '../http/files';
import type { Sheet } from './sheet';
import { writeCsv } from './write-csv';
import { writeXlsx } from './write-xlsx';

const TYPES: Record<SheetFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};
export const SHEET_TYPES = Object.values(TYPES);

export function sheetFile(
  { language }: Pick<Context, 'language'>,
  format: SheetFormat,
  sheet: Sheet,
): StreamedFile {
  return {
    type: TYPES[format],
    bytes: format === 'csv' ? Readable.from(writeCsv(sheet, language)) : writeXlsx(sheet),
    isPublic: false,
  };
}
