import { isDeepStrictEqual } from 'node:util';
import { fieldsOf, type ImportKind } from '../../../shared/features/imports/kinds';
import { plainWord, type RawCell } from '../../../shared/features/imports/read-value';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '../../../shared/features/imports/schemas';
import { headingOf } from '../../../shared/headings';
import { fixedMessage } from '../../../shared/message';
import { breathe } from '../../platform/breathe';
import { invalidAt, Refusal } from '../../platform/refusal';
import { readCsv } from '../../platform/sheets/read-csv';
import { fileTooLarge, type RawRow, tooManyRows } from '../../platform/sheets/read-limits';
import { readXlsx } from '../../platform/sheets/read-xlsx';

/** Finds the table in a file, and matches its columns with a kind's fields. */

/** A title, a note and some empty rows may stand above the headings. */
const ABOVE_HEADINGS = 20;

const noRows = fixedMessage('no_rows', {
  en: 'The file has no rows below its headings.',
  tr: 'Dosyada başlıkların altında satır yok.',
});

const severalSheets = fixedMessage('several_sheets', {
  en: 'More than one sheet of this file has such a table. Join them, or save each as a file of its own.',
  tr: 'Bu dosyanın birden fazla sayfasında böyle bir tablo var. Sayfaları birleştirin veya her birini ayrı kaydedin.',
});

export interface Table {
  headings: string[];
  rows: RawRow[];
}

function tidy(cell: RawCell): RawCell {
  if (typeof cell === 'number') return cell;
  const text = cell
    // eslint-disable-next-line no-control-regex -- a NUL cannot be stored, and an old end-of-file mark is no text
    .replace(/[\0\x1a\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim();
  // What Excel users write to keep a code's leading zeros.
  return (/^="(\w*)"$/.exec(text)?.[1] ?? text).toWellFormed().normalize();
}

/** A field's own headings come before the other names that it goes by. */
export function matchColumns(kind: ImportKind, headings: RawCell[]): Record<string, number> {
  const words = headings.map((heading) => plainWord(String(heading)));
  const columns: Record<string, number> = {};
  for (const isOwn of [true, false]) {
    for (const [name, { also = [] }] of fieldsOf(kind)) {
      const names = isOwn ? [name, headingOf(name, 'en'), headingOf(name, 'tr')] : also;
      const index = names
        .map((each) => words.indexOf(plainWord(each)))
        .find((at) => at >= 0 && !Object.values(columns).includes(at));
      if (index !== undefined) columns[name] ??= index;
    }
  }
  return columns;
}

async function tidied(rows: RawRow[]): Promise<RawRow[]> {
  const kept: RawRow[] = [];
  for (const { number, cells: raw } of rows) {
    const cells = raw.map(tidy);
    while (cells.at(-1) === '') cells.pop();
    if (cells.length > 0) kept.push({ number, cells });
    await breathe(number);
  }
  return kept;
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
    const isWhole = fieldsOf(kind).every(([name, { required }]) => !required || name in columns);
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
      .filter(({ cells }) => cells[0] !== headings[0] || !isDeepStrictEqual(cells, headings)),
  };
}

export async function readTable(kind: ImportKind, bytes: Buffer): Promise<Table> {
  if (bytes.length > MAX_IMPORT_BYTES) throw new Refusal(413, fileTooLarge);
  const most = MAX_IMPORT_ROWS + ABOVE_HEADINGS;
  const sheets =
    bytes.toString('latin1', 0, 4) === 'PK\x03\x04'
      ? await readXlsx(bytes, most)
      : [await readCsv(bytes, most)];
  const tables = [];
  for (const sheet of sheets) tables.push(tableIn(kind, await tidied(sheet)));
  const [best, next] = tables
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => b.known - a.known);
  if (!best) throw invalidAt('file', noRows);
  if (next && 2 * next.known > best.known) throw invalidAt('file', severalSheets);
  if (best.rows.length > MAX_IMPORT_ROWS) throw invalidAt('file', tooManyRows);
  return best;
}
