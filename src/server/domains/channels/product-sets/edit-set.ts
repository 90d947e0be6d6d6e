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
import {
  createRecord,
  deleteRecord,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflictAt, onConstraint } from '../../../platform/refusal';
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

async function snapshot(tx: Transaction, { id }: { id: string }): Promise<Snapshot> {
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

const setKind: RecordKind<typeof productSets> = {
  table: productSets,
  lock: lockSet,
  about: (row) => aboutEntry('ProductSet', row),
  snapshot,
  constraints: [refuseTaken],
};

/** A set that an admin creates belongs to the marketplace. */
export async function createSet(tx: Transaction, input: SetFields): Promise<string> {
  await checkFields(tx, input);
  const columns = {
    ...input,
    ...(await contentToStore(setContent, input)),
    organizationId: organizationIdOf(tx),
    status: publishingStates.initial,
  };
  return (await createRecord(tx, setKind, columns, (row) => refill(tx, row))).id;
}

export async function updateSet(tx: Transaction, id: string, input: SetInput): Promise<void> {
  await updateRecord(
    tx,
    setKind,
    id,
    input,
    async (row) => {
      await checkFields(tx, input, row);
      return { ...input, ...(await contentToStore(setContent, input, row)) };
    },
    (row) => refill(tx, row),
  );
}

export async function deleteSet(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, setKind, id);
}

export const setMachine: Machine<SetRow, PublishingAction> = {
  subject: 'ProductSet',
  states: publishingStates,
  table: productSets,
  lock: lockSet,
  about: (row) => aboutEntry('ProductSet', row),
};
