import { setImmediate } from 'node:timers/promises';
import type { ImportKind } from '../../../shared/features/imports/kinds';
import { MAX_IMPORT_BYTES } from '../../../shared/features/imports/schemas';
import { Refusal } from '../../platform/refusal';
import { fileTooLarge, type RawRow } from '../../platform/sheets/read-limits';
import { type Party, PLATFORM } from '../../platform/workers/party';
import { runTask } from '../../platform/workers/run-task';
import { tableTask } from './worker-tasks';

export interface Table {
  headings: string[];
  rows: RawRow[];
}

export async function readTableFile(party: Party, kind: ImportKind, file: Blob): Promise<Table> {
  if (file.size > MAX_IMPORT_BYTES) throw new Refusal(413, fileTooLarge);
  const { headings, batches } = await runTask(tableTask, party, async () => ({
    kind,
    bytes: Buffer.from(await file.arrayBuffer()),
  }));
  const rows: RawRow[] = [];
  for (const batch of batches) {
    rows.push(...(JSON.parse(batch.toString()) as RawRow[]));
    await setImmediate();
  }
  return { headings, rows };
}

export { matchColumns } from './match-columns';

export function readTable(kind: ImportKind, bytes: Buffer): Promise<Table> {
  return readTableFile(PLATFORM, kind, new Blob([bytes]));
}
