import { eq } from 'drizzle-orm';
import type { ContentInput } from '../../../../shared/content/schemas';
import type { NameOnly } from '../../../../shared/catalogue/dictionaries/schemas';
import { entryStates, type EntryAction } from '../../../../shared/catalogue/dictionaries/states';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, found, refuseIfUsed } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { lockTable } from '../../../platform/trees';
import { findUses } from '../../../platform/uses';
import type { EntryRow } from '../../../schema/dictionaries';
import { aboutEntry, checkNames } from './dictionary';
import type { NameList } from './name-lists';

async function lockEntry(tx: Transaction, { table }: NameList, id: string): Promise<EntryRow> {
  await lockTable(tx, table);
  return found(await tx.db.select().from(table).where(eq(table.id, id)).for('update'));
}

export function entryMachine(list: NameList): Machine<EntryRow, EntryAction> {
  return {
    subject: list.subject,
    states: entryStates,
    table: list.table,
    lock: (tx, id) => lockEntry(tx, list, id),
    about: (row) => aboutEntry(list.subject, row),
  };
}

export async function createEntry(
  tx: Transaction,
  { subject, table, fields }: NameList,
  input: ContentInput<NameOnly>,
): Promise<string> {
  const stored = contentToStore(fields, input);
  await lockTable(tx, table);
  await checkNames(tx, table, stored);

  const values = { ...stored, ...created(tx), status: entryStates.initial };
  const row = found(await tx.db.insert(table).values(values).returning());
  const after = contentSnapshot(row);
  await recordHistory(tx, aboutEntry(subject, row), { action: 'create', after });
  return row.id;
}

export async function updateEntry(
  tx: Transaction,
  list: NameList,
  id: string,
  input: ContentInput<NameOnly> & { version: number },
): Promise<void> {
  const { subject, table, fields } = list;
  const row = await lockEntry(tx, list, id);
  checkVersion(row, input);
  const changes = { ...contentToStore(fields, input, row), ...edited(tx, row) };
  await checkNames(tx, table, { id, ...changes });

  await tx.db.update(table).set(changes).where(eq(table.id, id));
  await recordHistory(tx, aboutEntry(subject, { ...row, ...changes }), {
    action: 'update',
    before: contentSnapshot(row),
    after: contentSnapshot(changes),
  });
}

export async function deleteEntry(tx: Transaction, list: NameList, id: string): Promise<void> {
  const { subject, table } = list;
  const row = await lockEntry(tx, list, id);
  refuseIfUsed(await findUses(tx, subject, id));

  const before = contentSnapshot(row);
  await recordHistory(tx, aboutEntry(subject, row), { action: 'delete', before });
  await tx.db.delete(table).where(eq(table.id, id));
}
