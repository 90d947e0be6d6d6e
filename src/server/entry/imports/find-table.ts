import { isDeepStrictEqual } from 'node:util';
import { isTotalsRow } from '../../../shared/accounting/payouts/references';
import { hasUsualColumns, type ImportKind } from '../../../shared/console/imports/kinds';
import type { RawCell } from '../../../shared/console/imports/read-value';
import { MAX_IMPORT_ROWS } from '../../../shared/console/imports/schemas';
import { fixedMessage } from '../../../shared/message';
import { invalidAt } from '../../platform/refusal';
import { readCsv } from '../../platform/sheets/read-csv';
import { type RawRow, tooManyRows } from '../../platform/sheets/read-limits';
import { readXlsx } from '../../platform/sheets/read-xlsx';
import { matchColumns } from './match-columns';
import type { Table } from './table';

/** A title, a note and some empty rows may stand above the headings. */
const ABOVE_HEADINGS = 20;

/** A small workbook can repeat one long text in every cell, and the server must hold all that is read. */
const MOST_TABLE_BYTES = 100 * 1024 * 1024;

const BYTES_AT_ONCE = 256 * 1024;

const noRows = fixedMessage('no_rows', {
  en: 'The file has no rows below its headings.',
  tr: 'Dosyada başlıkların altında satır yok.',
});

const severalSheets = fixedMessage('several_sheets', {
  en: 'More than one sheet of this file has such a table. Join them, or save each as a file of its own.',
  tr: 'Bu dosyanın birden fazla sayfasında böyle bir tablo var. Sayfaları birleştirin veya her birini ayrı kaydedin.',
});

const tooMuchText = fixedMessage('too_much_text', {
  en: 'The table holds more text than the limit of 100 MB. Split it.',
  tr: 'Tablodaki metin 100 MB sınırını aşıyor. Tabloyu bölün.',
});

export interface PackedTable {
  headings: string[];
  /** The rows, as JSON arrays. */
  parts: Buffer[];
  /** For each part, how many rows it and those before it hold. */
  ends: number[];
}

function tidy(cell: RawCell): RawCell {
  if (typeof cell === 'number') return cell;
  const text = cell
    // oxlint-disable-next-line no-control-regex -- a NUL cannot be stored, and an old end-of-file mark is no text
    .replace(/[\0\x1a\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim();
  // What Excel users write to keep a code's leading zeros.
  return (/^="(\w*)"$/.exec(text)?.[1] ?? text).toWellFormed().normalize();
}

/** Changes the rows in place, since a copy would double a long file's memory. */
function tidied(rows: RawRow[]): RawRow[] {
  for (const row of rows) {
    row.cells = row.cells.map(tidy);
    while (row.cells.at(-1) === '') row.cells.pop();
  }
  return rows.filter(({ cells }) => cells.length > 0);
}

interface Candidate extends Table {
  /** How many fields its headings name. */
  known: number;
}

/**
 * The headings are the first row that names every required field and has data below it; or else the row that
 * names the most, or the first of the widest. A sheet that begins with data has none.
 */
function tableIn(kind: ImportKind, rows: RawRow[]): Candidate {
  const tops = rows.slice(0, ABOVE_HEADINGS).map(({ cells }, index) => {
    const columns = matchColumns(kind, cells);
    const isWhole = hasUsualColumns(kind, columns);
    return { cells, index, isWhole, known: Object.keys(columns).length };
  });
  const best =
    tops.find(({ isWhole, known, index }) => isWhole && (tops[index + 1]?.known ?? 0) < known) ??
    tops.toSorted(
      (a, b) => b.known - a.known || (a.known > 0 ? 0 : b.cells.length - a.cells.length),
    )[0];
  if (!best) return { headings: [], rows, known: 0 };

  const { cells: headings, index, known } = best;
  if (known === 0 && headings.some((cell) => /@|^\d{3,}$/.test(String(cell))))
    return { headings: headings.map(() => ''), rows: rows.slice(index), known };
  return {
    known,
    headings: headings.map(String),
    // Files that were joined repeat their headings.
    rows: rows
      .slice(index + 1)
      .filter(({ cells }) => cells[0] !== headings[0] || !isDeepStrictEqual(cells, headings))
      .filter(({ cells }) => kind !== 'payouts' || !isTotalsRow(cells.map(String))),
  };
}

function packed({ headings, rows }: Table): PackedTable {
  const table: PackedTable = { headings, parts: [], ends: [] };
  let lines: string[] = [];
  let [size, packedSize] = [0, 0];
  for (const [index, row] of rows.entries()) {
    const line = JSON.stringify(row);
    size += Buffer.byteLength(line) + 1;
    if (size > MOST_TABLE_BYTES) throw invalidAt('file', tooMuchText);
    lines.push(line);
    if (size - packedSize < BYTES_AT_ONCE && index < rows.length - 1) continue;
    table.parts.push(Buffer.from(`[${lines.join()}]`));
    table.ends.push(index + 1);
    [lines, packedSize] = [[], size];
  }
  return table;
}

export async function findTable({
  kind,
  bytes,
}: {
  kind: ImportKind;
  bytes: Buffer;
}): Promise<PackedTable> {
  const most = MAX_IMPORT_ROWS + ABOVE_HEADINGS;
  const sheets =
    bytes.toString('latin1', 0, 4) === 'PK\x03\x04'
      ? await readXlsx(bytes, most)
      : [await readCsv(bytes, most)];
  const [best, next] = sheets
    .map((sheet) => tableIn(kind, tidied(sheet)))
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => b.known - a.known);
  if (!best) throw invalidAt('file', noRows);
  if (next && 2 * next.known > best.known) throw invalidAt('file', severalSheets);
  if (best.rows.length > MAX_IMPORT_ROWS) throw invalidAt('file', tooManyRows);
  return packed(best);
}
