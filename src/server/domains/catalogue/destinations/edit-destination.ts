import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import { landingFields } from '../../../../shared/content/landing';
import type {
  DestinationInput,
  NewDestinationInput,
} from '../../../../shared/catalogue/destinations/schemas';
import { destinationStates } from '../../../../shared/catalogue/destinations/states';
import { pleaseSelect } from '../../../../shared/field-messages';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf } from '../../../platform/actor';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import {
  conflict,
  conflictAt,
  forbidden,
  invalidAt,
  onConstraint,
  refuseIfUsed,
} from '../../../platform/refusal';
import { lockTable, refuseBrokenTree } from '../../../platform/trees';
import { findUses } from '../../../platform/uses';
import { categories } from '../../../schema/categories';
import {
  destinationCategories,
  destinations,
  type DestinationRow,
} from '../../../schema/destinations';
import { checkChoice } from '../dictionaries/dictionary';
import { discardMedia } from '../media/edit-media';
import { parentNotPublished } from './machine';
import { categoriesOf, getDestination } from './queries';
import { aboutDestination, isCurator, isVisible, lockForEdit } from './record';
import { timeZoneChanging } from './domain-events';

const codeTaken = fixedMessage('code_taken', {
  en: 'Another destination has this code.',
  tr: 'Bu kod başka bir destinasyonda kullanılıyor.',
});

const stillPublished = fixedMessage('still_published', {
  en: 'A published destination cannot be deleted. Unpublish it first.',
  tr: 'Yayındaki bir destinasyon silinemez. Önce yayından kaldırın.',
});

const refuseTakenCode = onConstraint('destinations_code_taken', () =>
  conflictAt('code', codeTaken),
);

/**
 * A published destination needs a published parent. A supplier's proposal needs one too, or the
 * supplier could not see the parent.
 */
async function checkParent(
  tx: Transaction,
  parentId: string | null,
  row?: DestinationRow,
): Promise<void> {
  if (!parentId) return;
  const [parent] = await tx.db
    .select()
    .from(destinations)
    .where(and(eq(destinations.id, parentId), isVisible(tx)));
  if (!parent) throw invalidAt('parentId', pleaseSelect);

  const isPlatformDraft = (each?: DestinationRow): boolean =>
    !each?.organizationId && each?.status !== 'PUBLISHED';
  const mayWait = isCurator(tx) && isPlatformDraft(row) && isPlatformDraft(parent);
  if (parent.status !== 'PUBLISHED' && !mayWait) throw conflictAt('parentId', parentNotPublished);
}

async function storeCategories(
  tx: Transaction,
  destinationId: string,
  ids: string[],
): Promise<void> {
  const current = (await categoriesOf(tx, destinationId)).map(({ id }) => id);
  if (isDeepStrictEqual(current, ids)) return;
  if (!isCurator(tx)) throw forbidden();
  for (const id of ids.filter((each) => !current.includes(each)))
    await checkChoice(tx, categories, { path: 'categoryIds', id });

  await tx.db
    .delete(destinationCategories)
    .where(eq(destinationCategories.destinationId, destinationId));
  if (ids.length === 0) return;
  await tx.db
    .insert(destinationCategories)
    .values(ids.map((categoryId, index) => ({ destinationId, categoryId, ordinal: index + 1 })));
}

async function snapshot(tx: Transaction, { id }: { id: string }): Promise<Snapshot> {
  const record = await getDestination(tx, id);
  const { name, type, code, secondaryId, timeZone, position } = record;
  const related = {
    parent: record.parent?.name,
    categories: record.categories.map((each) => each.name),
  };
  return {
    name,
    type,
    code,
    secondaryId,
    timeZone,
    position,
    ...related,
    ...contentSnapshot(record),
  };
}

const destinationKind: RecordKind<typeof destinations> = {
  table: destinations,
  lock: lockForEdit,
  about: aboutDestination,
  snapshot,
  constraints: [refuseTakenCode, refuseBrokenTree],
};

export async function createDestination(
  tx: Transaction,
  input: NewDestinationInput,
): Promise<string> {
  await lockTable(tx, destinations);
  await checkParent(tx, input.parentId);
  const columns = {
    ...input,
    ...(await contentToStore(landingFields, input)),
    organizationId: organizationIdOf(tx),
    status: destinationStates.initial,
  };
  const row = await createRecord(tx, destinationKind, columns, ({ id }) =>
    storeCategories(tx, id, input.categoryIds),
  );
  return row.id;
}

export async function updateDestination(
  tx: Transaction,
  id: string,
  input: DestinationInput,
): Promise<void> {
  await updateRecord(
    tx,
    destinationKind,
    id,
    input,
    async (row) => {
      await checkParent(tx, input.parentId, row);
      if (input.timeZone !== row.timeZone)
        await tx.emit(timeZoneChanging, { destinationId: id, timeZone: input.timeZone });
      return { ...input, ...(await contentToStore(landingFields, input, row)) };
    },
    () => storeCategories(tx, id, input.categoryIds),
  );
}

export async function deleteDestination(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, destinationKind, id, async (row) => {
    refuseIfUsed(await findUses(tx, 'Destination', id));
    if (row.status === 'PUBLISHED') throw conflict(stillPublished);
    await discardMedia(tx, id);
  });
}
