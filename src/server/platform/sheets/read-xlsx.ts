import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { fromBufferPromise } from 'yauzl';
import { MINUTE } from '../../../shared/dates';
import { invalidAt, Refusal } from '../refusal';
import {
  MOST_COLUMNS,
  MOST_UNPACKED_BYTES,
  notASheet,
  type RawRow,
  tooManyRows,
  unpacksTooLarge,
} from './read-limits';

/** Unpacks it once without keeping anything, which refuses a file past the limits before it fills the memory. */
async function checkSize(bytes: Buffer, mostRows: number): Promise<void> {
  const zip = await fromBufferPromise(bytes);
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if ((size += entry.uncompressedSize) > MOST_UNPACKED_BYTES)
      throw invalidAt('file', unpacksTooLarge);
    let rows = 0;
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      rows += chunk.toString('latin1').match(/<\/(\w+:)?c><\/(\w+:)?row>/g)?.length ?? 0;
      if (rows > mostRows) throw invalidAt('file', tooManyRows);
    }
  }
}

/** In a thread of its own, since a long sheet takes seconds in which the server must go on answering. */
const READER = `
  const { parentPort, workerData: { library, bytes } } = require('node:worker_threads');
  const read = require(library);
  (read.default ?? read)(Buffer.from(bytes)).then((sheets) => parentPort.postMessage(sheets));`;

type LibraryCell = string | number | boolean | Date | null;

function cellOf(cell: LibraryCell): string | number {
  // A spreadsheet keeps a time as a fraction of a day, which can fall just short of its minute.
  if (cell instanceof Date)
    return new Date(Math.round(cell.getTime() / MINUTE) * MINUTE)
      .toISOString()
      .slice(0, 16)
      .replace('T', ' ');
  return typeof cell === 'number' ? cell : String(cell ?? '');
}

/** The rows of each of its sheets. */
export async function readXlsx(bytes: Buffer, mostRows: number): Promise<RawRow[][]> {
  try {
    await checkSize(bytes, mostRows);
    const library = createRequire(import.meta.url).resolve('read-excel-file/node');
    const worker = new Worker(READER, {
      eval: true,
      execArgv: [],
      workerData: { library, bytes },
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    const [sheets] = (await once(worker, 'message')) as [{ data: LibraryCell[][] }[]];
    await worker.terminate();
    return sheets.map(({ data }) =>
      data.map((cells, index) => ({
        number: index + 1,
        cells: cells.slice(0, MOST_COLUMNS).map(cellOf),
      })),
    );
  } catch (error) {
    throw error instanceof Refusal ? error : invalidAt('file', notASheet);
  }
}
