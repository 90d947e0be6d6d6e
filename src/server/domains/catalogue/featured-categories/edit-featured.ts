import { eq } from 'drizzle-orm';
import {
  featuredContent,
  type FeaturedInput,
  type NewFeaturedInput,
} from '../../../../shared/catalogue/featured-categories/schemas';
import { fixedMessage } from '../../../../shared/message';
import { contentSnapshot, contentToStore } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { recordHistory, type Snapshot } from '../../../platform/history';
import { created, edited } from '../../../platform/records';
import { checkVersion, conflictAt, found, onConstraint } from '../../../platform/refusal';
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

async function lockFeatured(tx: Transaction, id: string): Promise<FeaturedRow> {
  return found(
    await tx.db
      .select()
      .from(featuredCategories)
      .where(eq(featuredCategories.id, id))
      .for('update'),
  );
}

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

async function snapshot(tx: Transaction, id: string): Promise<Snapshot> {
  const record = await getFeatured(tx, id);
  return {
    destination: record.destination.name,
    category: record.category.name,
    ...contentSnapshot(record),
  };
}

export async function createFeatured(tx: Transaction, input: NewFeaturedInput): Promise<string> {
  await checkPair(tx, input);
  const values = { ...input, ...contentToStore(featuredContent, input), ...created(tx) };
  const row = found(
    await tx.db.insert(featuredCategories).values(values).returning().catch(refuseTakenPair),
  );
  await recordHistory(tx, aboutEntry('FeaturedCategory', row), {
    action: 'create',
    after: await snapshot(tx, row.id),
  });
  return row.id;
}

export async function updateFeatured(
  tx: Transaction,
  id: string,
  input: FeaturedInput,
): Promise<void> {
  const row = await lockFeatured(tx, id);
  checkVersion(row, input);
  await checkPair(tx, input, row);

  const before = await snapshot(tx, id);
  const changes = { ...input, ...contentToStore(featuredContent, input, row), ...edited(tx, row) };
  await tx.db
    .update(featuredCategories)
    .set(changes)
    .where(eq(featuredCategories.id, id))
    .catch(refuseTakenPair);
  await recordHistory(tx, aboutEntry('FeaturedCategory', { ...row, ...changes }), {
    action: 'update',
    before,
    after: await snapshot(tx, id),
  });
}

export async function deleteFeatured(tx: Transaction, id: string): Promise<void> {
  const row = await lockFeatured(tx, id);
  await recordHistory(tx, aboutEntry('FeaturedCategory', row), {
    action: 'delete',
    before: await snapshot(tx, id),
  });
  await tx.db.delete(featuredCategories).where(eq(featuredCategories.id, id));
}
