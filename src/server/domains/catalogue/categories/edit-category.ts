import { eq, isNull } from 'drizzle-orm';
import {
  categoryContent,
  type CategoryInput,
  type NewCategoryInput,
} from '../../../../shared/catalogue/categories/schemas';
import { entryStates } from '../../../../shared/catalogue/dictionaries/states';
import { pleaseSelect } from '../../../../shared/field-messages';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflict, conflictAt, invalidAt, refuseIfUsed } from '../../../platform/refusal';
import { lockTable, refuseBrokenTree } from '../../../platform/trees';
import { findUses } from '../../../platform/uses';
import { categories, type CategoryRow } from '../../../schema/categories';
import { aboutEntry, checkChoice, checkNames } from '../dictionaries/dictionary';
import { getCategory } from './queries';
import { lockCategory, mainCategoryStays } from './record';

async function checkPlace(
  tx: Transaction,
  input: NewCategoryInput,
  row?: CategoryRow,
): Promise<void> {
  const { parentId } = input;
  if (row?.code && parentId) throw conflictAt('parentId', mainCategoryStays);
  if (!row?.code && !parentId) throw invalidAt('parentId', pleaseSelect);
  await checkChoice(tx, categories, { path: 'parentId', id: parentId, current: row?.parentId });

  const siblings = parentId ? eq(categories.parentId, parentId) : isNull(categories.parentId);
  await checkNames(tx, categories, { ...input, id: row?.id }, siblings);
}

async function snapshot(tx: Transaction, { id }: { id: string }): Promise<Snapshot> {
  const category = await getCategory(tx, id);
  return {
    ...contentSnapshot(category),
    parent: category.ancestors.map(({ name }) => name).join(' › ') || null,
    ordinal: category.ordinal,
  };
}

const categoryKind: RecordKind<typeof categories> = {
  table: categories,
  lock: lockCategory,
  about: (row) => aboutEntry('Category', row),
  snapshot,
  constraints: [refuseBrokenTree],
};

export async function createCategory(tx: Transaction, input: NewCategoryInput): Promise<string> {
  await lockTable(tx, categories);
  await checkPlace(tx, input);
  const row = await createRecord(tx, categoryKind, {
    ...input,
    ...(await contentToStore(categoryContent, input)),
    status: entryStates.initial,
  });
  return row.id;
}

export async function updateCategory(
  tx: Transaction,
  id: string,
  input: CategoryInput,
): Promise<void> {
  await updateRecord(tx, categoryKind, id, input, async (row) => {
    await checkPlace(tx, input, row);
    return { ...input, ...(await contentToStore(categoryContent, input, row)) };
  });
}

export async function deleteCategory(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, categoryKind, id, async (row) => {
    if (row.code) throw conflict(mainCategoryStays);
    refuseIfUsed(await findUses(tx, 'Category', id));
  });
}
