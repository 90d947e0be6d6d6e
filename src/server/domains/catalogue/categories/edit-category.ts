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
import { recordHistory, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import {
  checkVersion,
  conflict,
  conflictAt,
  found,
  invalidAt,
  refuseIfUsed,
} from '../../../platform/refusal';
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

async function snapshot(tx: Transaction, id: string): Promise<Snapshot> {
  const category = await getCategory(tx, id);
  return {
    ...contentSnapshot(category),
    parent: category.ancestors.map(({ name }) => name).join(' › ') || null,
    ordinal: category.ordinal,
  };
}

export async function createCategory(tx: Transaction, input: NewCategoryInput): Promise<string> {
  await lockTable(tx, categories);
  await checkPlace(tx, input);

  const values = {
    ...contentToStore(categoryContent, input),
    ...created(tx),
    parentId: input.parentId,
    ordinal: input.ordinal,
    status: entryStates.initial,
  };
  const row = found(
    await tx.db.insert(categories).values(values).returning().catch(refuseBrokenTree),
  );
  const after = await snapshot(tx, row.id);
  await recordHistory(tx, aboutEntry('Category', row), { action: 'create', after });
  return row.id;
}

export async function updateCategory(
  tx: Transaction,
  id: string,
  input: CategoryInput,
): Promise<void> {
  const row = await lockCategory(tx, id);
  checkVersion(row, input);
  await checkPlace(tx, input, row);

  const before = await snapshot(tx, id);
  const changes = {
    ...contentToStore(categoryContent, input, row),
    ...edited(tx, row),
    parentId: input.parentId,
    ordinal: input.ordinal,
  };
  await tx.db.update(categories).set(changes).where(eq(categories.id, id)).catch(refuseBrokenTree);
  await recordHistory(tx, aboutEntry('Category', { ...row, ...changes }), {
    action: 'update',
    before,
    after: await snapshot(tx, id),
  });
}

export async function deleteCategory(tx: Transaction, id: string): Promise<void> {
  const row = await lockCategory(tx, id);
  if (row.code) throw conflict(mainCategoryStays);
  refuseIfUsed(await findUses(tx, 'Category', id));

  const before = await snapshot(tx, id);
  await recordHistory(tx, aboutEntry('Category', row), { action: 'delete', before });
  await tx.db.delete(categories).where(eq(categories.id, id));
}
