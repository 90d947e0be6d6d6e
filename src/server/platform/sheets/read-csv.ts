import { Readable } from 'node:stream';
import { parse } from 'csv-parse';
import { defineMessage } from '../../../shared/message';
import { decodeSheet } from '../decode';
import { invalidAt, Refusal } from '../refusal';
import { filledRow, notASheet, type RawRow, tooManyRows } from './read-limits';
import { LOOKS_LIKE_FORMULA } from './write-csv';

const SEPARATORS = [';', '\t', ','];
const CHUNK = 32 * 1024;

const openQuote = defineMessage<{ row: number }>('unclosed_quote', {
  en: ({ row }) => `A quotation mark in row ${row} is never closed.`,
  tr: ({ row }) => `${row}. satırda açılan tırnak işareti kapanmıyor.`,
});

/**
 * Picks the separator that gives the most of the first lines the same number of cells. On a tie the
 * comma loses, since it may be a decimal mark.
 */
function separatorOf(text: string): string {
  const lines = text
    .slice(0, CHUNK)
    .replace(/"[^"]*"/g, '')
    .split(/\r\n|\n|\r/)
    .filter((line) => line.trim())
    .slice(0, 30);
  const agreeing = (separator: string): number => {
    const counts = lines.map((line) => line.split(separator).length).filter((count) => count > 1);
    return Math.max(0, ...counts.map((count) => counts.filter((each) => each === count).length));
  };
  return SEPARATORS.toSorted((a, b) => agreeing(b) - agreeing(a))[0] ?? ',';
}

/**
 * Whether a cell began with a stray quotation mark. The parser then reads on to the next quotation
 * mark, rows later, and leaves the stray one in the cell.
 */
function hasSwallowedRows(cell: string, text: string): boolean {
  return (
    cell.startsWith('"') && cell.includes('\n') && !text.includes(`"${cell.replaceAll('"', '""')}"`)
  );
}

/** A text file may have a stray control character, but a binary file has one in every ten or so. */
function isBinary(text: string): boolean {
  const head = text.slice(0, CHUNK);
  return head.startsWith('%PDF') || head.split(/[^\P{Cc}\t\n\r]/u).length - 1 > head.length / 20;
}

function* chunksOf(text: string): Generator<Buffer> {
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += CHUNK)
    yield bytes.subarray(start, start + CHUNK);
}

export async function readCsv(bytes: Buffer, mostRows: number): Promise<RawRow[]> {
  const whole = decodeSheet(bytes);
  if (isBinary(whole)) throw invalidAt('file', notASheet);
  const [hint = '', named] = /^sep=(.)\r?\n?/.exec(whole) ?? [];
  const text = whole.slice(hint.length).replace(/\r\n?/g, '\n');
  const parser = parse({
    delimiter: named ?? separatorOf(text),
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: named !== '\t' && separatorOf(text) !== '\t',
  });
  const rows: RawRow[] = [];
  let number = 0;
  try {
    for await (const cells of Readable.from(chunksOf(text)).pipe(parser) as AsyncIterable<
      string[]
    >) {
      number++;
      if (cells.some((cell) => hasSwallowedRows(cell, text)))
        throw invalidAt('file', openQuote({ row: number }));
      const row = filledRow(
        number,
        cells.map((cell) => (LOOKS_LIKE_FORMULA.test(cell) ? cell.replace(/^'/, '') : cell)),
      );
      if (row) rows.push(row);
      if (rows.length > mostRows) throw invalidAt('file', tooManyRows);
    }
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : invalidAt('file', openQuote({ row: parser.info.records + 1 }));
  }
  return rows;
}
