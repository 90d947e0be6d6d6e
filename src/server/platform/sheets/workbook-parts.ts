import { buffer } from 'node:stream/consumers';
import { type Entry, fromBufferPromise, type ZipFile as ZipReader } from 'yauzl';
import { ZipFile } from 'yazl';
import { invalidAt } from '../refusal';
import { MOST_UNPACKED_BYTES, unpacksTooLarge } from './read-limits';
import { sheetRewriterFor } from './shown-values';

const PART_BYTES = 4 * 1024 * 1024;
const SHEET = /worksheets\/[^/]+\.xml$/i;
const STYLES = /(^|\/)styles\.xml$/i;
const ROW_NUMBER = /(<(?:\w+:)?(?:row|c)\s(?:[^<>]*?\s)?r=["'][A-Z]*)(\d+)/g;
const EMPTY_SHEET = Buffer.from('<worksheet><sheetData/></worksheet>');

export interface WorkbookPart {
  workbook: Buffer;
  /**
   * How many rows came in earlier parts. Each part's rows are numbered from 1 again, or
   * read-excel-file would create all the rows before them.
   */
  rowsBefore: number;
}

/**
 * The XML is decoded as Latin-1, which keeps every byte as it is and needs only one byte of memory
 * for each.
 */
type OnSheetXml = (xml: string) => void;

/** Splits a sheet's XML into several complete documents, each with the next run of rows. */
async function* slicesOf(chunks: AsyncIterable<Buffer>, bytes: number): AsyncGenerator<string> {
  let xml = '';
  for await (const chunk of chunks) {
    xml += chunk.toString('latin1');
    if (xml.length < bytes) continue;
    const start = /<(\w+:)?sheetData\b[^>]*>/.exec(xml);
    const prefix = start?.[1] ?? '';
    const rowEnd = `</${prefix}row>`;
    const cut = xml.lastIndexOf(rowEnd) + rowEnd.length;
    if (!start || cut < rowEnd.length) continue;
    yield `${xml.slice(0, cut)}</${prefix}sheetData></${prefix}worksheet>`;
    xml = xml.slice(0, start.index + start[0].length) + xml.slice(cut);
  }
  yield xml;
}

function zipped(files: [name: string, content: Buffer][]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of files) zip.addBuffer(content, name, { compress: false });
  zip.end();
  return buffer(zip.outputStream);
}

async function xmlEntriesOf(zip: ZipReader): Promise<Entry[]> {
  const entries: Entry[] = [];
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    // yauzl fails on an entry that is longer than it claims.
    if ((size += entry.uncompressedSize) > MOST_UNPACKED_BYTES)
      throw invalidAt('file', unpacksTooLarge);
    if (/\.(xml|rels)$/i.test(entry.fileName)) entries.push(entry);
  }
  return entries;
}

/**
 * Splits a workbook into several smaller ones, each with the next rows of the longest sheet. The
 * first part also has the other sheets. This is needed because read-excel-file cannot stream, and
 * would use over 1 GB for a sheet of 25 MB. `check` sees all of a sheet's XML before the library
 * does.
 */
export async function* partsOf(bytes: Buffer, check: OnSheetXml): AsyncGenerator<WorkbookPart> {
  const zip = await fromBufferPromise(bytes);
  const entries = await xmlEntriesOf(zip);
  const [longest] = entries
    .filter(({ fileName }) => SHEET.test(fileName))
    .sort((a, b) => b.uncompressedSize - a.uncompressedSize);

  let others: [string, Buffer][] = [];
  for (const entry of entries.filter((each) => each !== longest)) {
    const content = await buffer(await zip.openReadStreamPromise(entry));
    if (SHEET.test(entry.fileName)) check(content.toString('latin1'));
    others.push([entry.fileName, content]);
  }
  const asShown = sheetRewriterFor(
    others.find(([name]) => STYLES.test(name))?.[1].toString() ?? '',
  );
  others = others.map(([name, content]) => [
    name,
    SHEET.test(name) ? Buffer.from(asShown(content.toString('latin1')), 'latin1') : content,
  ]);
  if (!longest) {
    yield { workbook: await zipped(others), rowsBefore: 0 };
    return;
  }

  // The shared strings are parsed again with each part, so a workbook with many of them is split
  // into fewer, longer parts.
  const partBytes = Math.max(PART_BYTES, ...others.map(([, content]) => content.length / 2));
  let lastRow = 0;
  for await (const xml of slicesOf(await zip.openReadStreamPromise(longest), partBytes)) {
    check(xml);
    const rowsBefore = lastRow;
    const renumbered = asShown(xml).replace(ROW_NUMBER, (_, start: string, row: string) => {
      lastRow = Number(row);
      return start + (lastRow - rowsBefore);
    });
    const sheet = Buffer.from(renumbered, 'latin1');
    yield { workbook: await zipped([...others, [longest.fileName, sheet]]), rowsBefore };
    others = others.map(([name, content]) => [name, SHEET.test(name) ? EMPTY_SHEET : content]);
  }
}
