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

export interface Table {
  headings: string[];
  rows: RawRow[];
}

function tidy(cell: RawCell): RawCell {
  if (typeof cell === 'number') return cell;
  // eslint-disable-next-line no-control-regex -- a NUL cannot be stored, and an old end-of-file mark is no text
  const text = cell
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

/** The headings are the row that names the most fields, or else the first of the widest. */
export async function readTable(kind: ImportKind, bytes: Buffer): Promise<Table> {
  if (bytes.length > MAX_IMPORT_BYTES) throw new Refusal(413, fileTooLarge);
  const most = MAX_IMPORT_ROWS + ABOVE_HEADINGS;
  const sheets =
    bytes.toString('latin1', 0, 4) === 'PK\x03\x04'
      ? await readXlsx(bytes, most)
      : [await readCsv(bytes, most)];
  const candidates = [];
  for (const sheet of sheets) {
    const rows = await tidied(sheet);
    candidates.push(
      ...rows
        .slice(0, ABOVE_HEADINGS)
        .map(({ cells }, index) => ({
          cells,
          index,
          rows,
          known: Object.keys(matchColumns(kind, cells)).length,
        })),
    );
  }
  const [best] = candidates.sort(
    (a, b) => b.known - a.known || (a.known > 0 ? 0 : b.cells.length - a.cells.length),
  );
  // Files that were joined repeat their headings.
  const rows =
    best?.rows
      .slice(best.index + 1)
      .filter(({ cells }) => cells[0] !== best.cells[0] || !isDeepStrictEqual(cells, best.cells)) ??
    [];
  if (!best || rows.length === 0) throw invalidAt('file', noRows);
  if (rows.length > MAX_IMPORT_ROWS) throw invalidAt('file', tooManyRows);
  return { headings: best.cells.map(String), rows };
}
