import type { ImportKind } from '../../../shared/console/imports/kinds';
import { MAX_IMPORT_BYTES } from '../../../shared/console/imports/schemas';
import { Refusal } from '../../platform/refusal';
import { fileTooLarge, type RawRow } from '../../platform/sheets/read-limits';
import type { Party } from '../../platform/workers/party';
import { runTask } from '../../platform/workers/run-task';
import { tableTask } from './worker-tasks';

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
  const { headings, parts, ends } = await runTask(tableTask, party, () => ({ kind, bytes: file }));
  function* asJson(): Generator<string> {
    for (const part of parts) yield part.toString();
  }
  const slice = (start: number, end: number): RawRow[] =>
    parts.flatMap((part, index) => {
      const [first = 0, last = 0] = [ends[index - 1], ends[index]];
      if (last <= start || first >= end) return [];
      return (JSON.parse(part.toString()) as RawRow[]).slice(
        Math.max(start - first, 0),
        end - first,
      );
    });
  return { headings, rows: { length: ends.at(-1) ?? 0, slice }, asJson };
}
