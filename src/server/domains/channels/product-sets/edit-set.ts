import { eq } from 'drizzle-orm';
import {
  setContent,
  type SetFields,
  type SetInput,
} from '../../../../shared/channels/product-sets/schemas';
import {
  publishingStates,
  type PublishingAction,
} from '../../../../shared/channels/websites/states';
import { fixedMessage } from '../../../../shared/message';
import { organizationIdOf } from '../../../platform/actor';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, conflictAt, found, onConstraint } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { categories } from '../../../schema/categories';
import { productSets, type SetRow } from '../../../schema/websites';
import { aboutEntry, checkChoice } from '../../catalogue/dictionaries/dictionary';
import { publishedDestination } from '../../catalogue/dictionaries/published-destination';
import { getSet, lockSet } from './queries';
import { refill } from './refill';

const codeTaken = fixedMessage('code_taken', {
  en: 'Another set has this code.',
  tr: 'Bu kod başka bir sette kullanılıyor.',
});
const refuseTaken = onConstraint('product_sets_code_taken', () => conflictAt('code', codeTaken));

async function checkFields(
  tx: Transaction,
  { destinationId, categoryId }: SetFields,
  row?: SetRow,
): Promise<void> {
  if (destinationId && destinationId !== row?.destinationId)
    await publishedDestination(tx, destinationId);
  await checkChoice(tx, categories, {
    path: 'categoryId',
    id: categoryId,
    current: row?.categoryId,
  });
}

async function snapshot(tx: Transaction, id: string): Promise<Snapshot> {
  const set = await getSet(tx, id);
  const { code, autoUpdate, minCount, maxCount, ordinal, locales } = set;
  return {
    code,
    destination: set.destination?.name,
    category: set.category?.name,
    autoUpdate,
    minCount,
    maxCount,
    ordinal,
    locales,
    ...contentSnapshot(set),
  };
}

/** An admin's set is the marketplace's. */
export async function createSet(tx: Transaction, input: SetFields): Promise<string> {
  await checkFields(tx, input);
  const values = {
    ...input,
    ...contentToStore(setContent, input),
    ...created(tx),
    organizationId: organizationIdOf(tx),
    status: publishingStates.initial,
  };
  const row = found(await tx.db.insert(productSets).values(values).returning().catch(refuseTaken));
  await refill(tx, row);
  await recordHistory(tx, aboutEntry('ProductSet', row), {
    action: 'create',
    after: await snapshot(tx, row.id),
  });
  return row.id;
}

export async function updateSet(tx: Transaction, id: string, input: SetInput): Promise<void> {
  const stored = await lockSet(tx, id);
  checkVersion(stored, input);
  await checkFields(tx, input, stored);
  const before = await snapshot(tx, id);
  const changes = { ...input, ...contentToStore(setContent, input, stored), ...edited(tx, stored) };
  const row = found(
    await tx.db
      .update(productSets)
      .set(changes)
      .where(eq(productSets.id, id))
      .returning()
      .catch(refuseTaken),
  );
  await refill(tx, row);
  await recordHistory(tx, aboutEntry('ProductSet', row), {
    action: 'update',
    before,
    after: await snapshot(tx, id),
  });
}

export async function deleteSet(tx: Transaction, id: string): Promise<void> {
  const row = await lockSet(tx, id);
  await recordHistory(tx, aboutEntry('ProductSet', row), {
    action: 'delete',
    before: await snapshot(tx, id),
  });
  await tx.db.delete(productSets).where(eq(productSets.id, id));
}

export const setMachine: Machine<SetRow, PublishingAction> = {
  subject: 'ProductSet',
  states: publishingStates,
  table: productSets,
  lock: lockSet,
  about: (row) => aboutEntry('ProductSet', row),
};
