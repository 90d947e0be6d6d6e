import type { ContentInput } from '../../../../shared/content/schemas';
import type { NameOnly } from '../../../../shared/catalogue/dictionaries/schemas';
import { entryStates, type EntryAction } from '../../../../shared/catalogue/dictionaries/states';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  lockRow,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import { refuseIfUsed } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { lockTable } from '../../../platform/trees';
import { findUses } from '../../../platform/uses';
import type { EntryRow } from '../../../schema/dictionaries';
import { aboutEntry, checkNames } from './dictionary';
import type { NameList } from './name-lists';

function kindOf({ subject, table }: NameList): RecordKind<NameList['table']> {
  return {
    table,
    async lock(tx, id) {
      await lockTable(tx, table);
      return lockRow(tx, table, id);
    },
    about: (row) => aboutEntry(subject, row),
    snapshot: (_tx, row) => contentSnapshot(row),
  };
}

export function entryMachine(list: NameList): Machine<EntryRow, EntryAction> {
  const { table, lock, about } = kindOf(list);
  return { subject: list.subject, states: entryStates, table, lock, about };
}

export async function createEntry(
  tx: Transaction,
  list: NameList,
  input: ContentInput<NameOnly>,
): Promise<string> {
  const stored = await contentToStore(list.fields, input);
  await lockTable(tx, list.table);
  await checkNames(tx, list.table, stored);
  return (await createRecord(tx, kindOf(list), { ...stored, status: entryStates.initial })).id;
}

export async function updateEntry(
  tx: Transaction,
  list: NameList,
  id: string,
  input: ContentInput<NameOnly> & { version: number },
): Promise<void> {
  await updateRecord(tx, kindOf(list), id, input, async (row) => {
    const stored = await contentToStore(list.fields, input, row);
    await checkNames(tx, list.table, { id, ...stored });
    return stored;
  });
}

export async function deleteEntry(tx: Transaction, list: NameList, id: string): Promise<void> {
  await deleteRecord(tx, kindOf(list), id, async () => {
    refuseIfUsed(await findUses(tx, list.subject, id));
  });
}
