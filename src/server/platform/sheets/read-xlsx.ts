import readWorkbook from 'read-excel-file/node';
import { MINUTE } from '../../../shared/dates';
import { invalidAt, Refusal } from '../refusal';
import {
  filledRow,
  MOST_COLUMNS,
  notASheet,
  type RawRow,
  tooManyColumns,
  tooManyRows,
  valueTooFarDown,
} from './read-limits';
import { partsOf } from './workbook-parts';

/** The address of a cell that holds more than a style. */
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>(?!\s*<\/)/g;

/**
 * Refuses a value that is too far down or to the right. read-excel-file creates every cell up to
 * the farthest value, so one such value would cost as much as a full sheet.
 */
function checkAddresses(xml: string, lastRow: number): void {
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    if (column > MOST_COLUMNS) throw invalidAt('file', tooManyColumns({ row: Number(row) }));
    if (Number(row) > lastRow) throw invalidAt('file', valueTooFarDown({ cell: letters + row }));
  }
}

/** A time with no date falls on the day from which a workbook counts. */
const DAY_ZERO = /^(1899-12-3\d|1904-01-01) /;

type LibraryCell = string | number | boolean | Date | null;

function cellOf(cell: LibraryCell): string | number {
  // A spreadsheet keeps a time as a fraction of a day, which can fall just short of its minute.
  if (cell instanceof Date)
    return new Date(Math.round(cell.getTime() / MINUTE) * MINUTE)
      .toISOString()
      .slice(0, 16)
      .replace('T', ' ')
      .replace(DAY_ZERO, '')
      .replace(/ 00:00$/, '');
  return typeof cell === 'number' ? cell : String(cell ?? '');
}

/** The rows of each of the workbook's sheets. */
export async function readXlsx(bytes: Buffer, mostRows: number): Promise<RawRow[][]> {
  const sheets: RawRow[][] = [];
  try {
    // A sheet may have an empty row after each filled one, so the last allowed row is twice the
    // limit.
    const parts = partsOf(bytes, (xml) => checkAddresses(xml, 2 * mostRows));
    for await (const { workbook, rowsBefore } of parts) {
      for (const [sheet, { data }] of (await readWorkbook(workbook)).entries()) {
        const rows = (sheets[sheet] ??= []);
        for (const [index, cells] of (data as LibraryCell[][]).entries()) {
          const row = filledRow(rowsBefore + index + 1, cells.map(cellOf));
          // The row is copied, because V8 keeps a part's whole XML in memory as long as any
          // substring of it is in use.
          if (row && rows.push(structuredClone(row)) > mostRows)
            throw invalidAt('file', tooManyRows);
        }
      }
    }
    return sheets;
  } catch (error) {
    throw error instanceof Refusal ? error : invalidAt('file', notASheet);
  }
}
