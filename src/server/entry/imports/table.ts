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
}

export async function readTableFile(
  party: Party,
  kind: ImportKind,
  file: Blob,
): Promise<FileTable> {
  if (file.size > MAX_IMPORT_BYTES) throw new Refusal(413, fileTooLarge);
  const { headings, json, starts } = await runTask(tableTask, party, async () => ({
    kind,
    bytes: Buffer.from(await file.arrayBuffer()),
  }));
  const slice = (start: number, end: number): RawRow[] => {
    const lines = json.toString('utf8', starts[start] ?? json.length, starts[end]).split('\n');
    return lines.slice(0, -1).map((line) => JSON.parse(line) as RawRow);
  };
  return { headings, rows: { length: starts.length, slice } };
}
