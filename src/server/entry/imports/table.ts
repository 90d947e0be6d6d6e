import type { ImportKind } from '../../../shared/console/imports/kinds';
import { MAX_IMPORT_BYTES } from '../../../shared/console/imports/schemas';
import { Refusal } from '../../platform/refusal';
import { fileTooLarge, type RawRow } from '../../platform/sheets/read-limits';
import type { Party } from '../../platform/workers/party';
import { runTask } from '../../platform/workers/run-task';
import { yieldToRequests } from '../../platform/yield-to-requests';
import { tableTask } from './worker-tasks';

const BYTES_AT_ONCE = 256 * 1024;

export interface Table {
  headings: string[];
  rows: RawRow[];
}

/** Rows are parsed only when a slice is asked for: as objects, a long file's take several times the memory. */
export interface FileTable {
  headings: string[];
  rows: { length: number; slice: (start: number, end: number) => RawRow[] };
  /** All rows as JSON arrays, each short enough to be handled without holding up other requests. */
  asJson: () => Iterable<string>;
}

export async function readTableFile(
  party: Party,
  kind: ImportKind,
  file: Blob,
): Promise<FileTable> {
  if (file.size > MAX_IMPORT_BYTES) throw new Refusal(413, fileTooLarge);
  const { headings, json, starts } = await runTask(tableTask, party, async () => {
    // Each of these steps copies the whole file, so other requests get a turn between them.
    await yieldToRequests();
    const bytes = Buffer.from(await file.arrayBuffer());
    await yieldToRequests();
    return { kind, bytes };
  });
  const offsetOf = (row: number): number => starts[row] ?? json.length;
  const arrayOf = (start: number, end: number): string =>
    `[${json.toString('utf8', offsetOf(start), offsetOf(end)).slice(0, -1).replaceAll('\n', ',')}]`;
  function* asJson(): Generator<string> {
    for (let start = 0, end = 1; end <= starts.length; end++)
      if (end === starts.length || offsetOf(end) - offsetOf(start) >= BYTES_AT_ONCE) {
        yield arrayOf(start, end);
        start = end;
      }
  }
  const slice = (start: number, end: number): RawRow[] =>
    JSON.parse(arrayOf(start, end)) as RawRow[];
  return { headings, rows: { length: starts.length, slice }, asJson };
}
