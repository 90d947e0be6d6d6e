import { eq } from 'drizzle-orm';
import { fixedMessage } from '../../../../shared/message';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { lockTable } from '../../../platform/trees';
import { categories, type CategoryRow } from '../../../schema/categories';

export const mainCategoryStays = fixedMessage('main_category', {
  en: 'A main category can be renamed and reordered, but not moved, archived or deleted.',
  tr: 'Ana kategorinin adı ve sırası değiştirilebilir, ancak kendisi taşınamaz, arşivlenemez ve silinemez.',
});

export async function findCategory(tx: Transaction, id: string): Promise<CategoryRow> {
  return found(await tx.db.select().from(categories).where(eq(categories.id, id)));
}

/**
 * Changes to the tree happen one at a time, so that each change sees the current parents and
 * siblings.
 */
export async function lockCategory(tx: Transaction, id: string): Promise<CategoryRow> {
  await lockTable(tx, categories);
  return found(await tx.db.select().from(categories).where(eq(categories.id, id)).for('update'));
}
