import {
  featuredContent,
  type FeaturedInput,
  type NewFeaturedInput,
} from '../../../../shared/catalogue/featured-categories/schemas';
import { fixedMessage } from '../../../../shared/message';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import {
  createRecord,
  deleteRecord,
  lockRow,
  type RecordKind,
  updateRecord,
} from '../../../platform/edit-record';
import type { Snapshot } from '../../../platform/history';
import { conflictAt, onConstraint } from '../../../platform/refusal';
import { categories } from '../../../schema/categories';
import { featuredCategories, type FeaturedRow } from '../../../schema/destinations';
import { aboutEntry, checkChoice } from '../dictionaries/dictionary';
import { publishedDestination } from '../dictionaries/published-destination';
import { getFeatured } from './queries';

const pairTaken = fixedMessage('already_featured', {
  en: 'This destination already features this category.',
  tr: 'Bu kategori bu destinasyonda zaten öne çıkarılmış.',
});

const refuseTakenPair = onConstraint('featured_categories_pair_taken', () =>
  conflictAt('categoryId', pairTaken),
);

async function checkPair(
  tx: Transaction,
  input: NewFeaturedInput,
  row?: FeaturedRow,
): Promise<void> {
  await publishedDestination(tx, input.destinationId);
  await checkChoice(tx, categories, {
    path: 'categoryId',
    id: input.categoryId,
    current: row?.categoryId,
  });
}

async function snapshot(tx: Transaction, { id }: { id: string }): Promise<Snapshot> {
  const record = await getFeatured(tx, id);
  return {
    destination: record.destination.name,
    category: record.category.name,
    ...contentSnapshot(record),
  };
}

const featuredKind: RecordKind<typeof featuredCategories> = {
  table: featuredCategories,
  lock: (tx, id) => lockRow(tx, featuredCategories, id),
  about: (row) => aboutEntry('FeaturedCategory', row),
  snapshot,
  constraints: [refuseTakenPair],
};

export async function createFeatured(tx: Transaction, input: NewFeaturedInput): Promise<string> {
  await checkPair(tx, input);
  const columns = { ...input, ...(await contentToStore(featuredContent, input)) };
  return (await createRecord(tx, featuredKind, columns)).id;
}

export async function updateFeatured(
  tx: Transaction,
  id: string,
  input: FeaturedInput,
): Promise<void> {
  await updateRecord(tx, featuredKind, id, input, async (row) => {
    await checkPair(tx, input, row);
    return { ...input, ...(await contentToStore(featuredContent, input, row)) };
  });
}

export async function deleteFeatured(tx: Transaction, id: string): Promise<void> {
  await deleteRecord(tx, featuredKind, id);
}
