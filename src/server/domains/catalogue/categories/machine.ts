import { and, eq } from 'drizzle-orm';
import { entryStates, type EntryAction } from '../../../../shared/catalogue/dictionaries/states';
import { fixedMessage } from '../../../../shared/message';
import { conflict } from '../../../platform/refusal';
import type { Machine } from '../../../platform/states';
import { categories, type CategoryRow } from '../../../schema/categories';
import { aboutEntry } from '../dictionaries/dictionary';
import { findCategory, lockCategory, mainCategoryStays } from './record';

const hasActiveChildren = fixedMessage('has_active_subcategories', {
  en: 'This category has active subcategories. Archive or move them first.',
  tr: 'Bu kategorinin etkin alt kategorileri var. Önce onları arşivleyin veya taşıyın.',
});

const parentIsArchived = fixedMessage('parent_archived', {
  en: 'The category above this one is archived. Restore it first.',
  tr: 'Üst kategori arşivde. Önce onu arşivden çıkarın.',
});

/** An active category is never below an archived one. */
export const categoryMachine: Machine<CategoryRow, EntryAction> = {
  subject: 'Category',
  states: entryStates,
  table: categories,
  lock: lockCategory,
  about: (row) => aboutEntry('Category', row),
  async prepare(tx, { id, parentId }, action) {
    if (!parentId) throw conflict(mainCategoryStays);
    if (action === 'archive') {
      const activeChild = and(eq(categories.parentId, id), eq(categories.status, 'ACTIVE'));
      if (await tx.db.$count(categories, activeChild)) throw conflict(hasActiveChildren);
    } else if ((await findCategory(tx, parentId)).status === 'ARCHIVED') {
      throw conflict(parentIsArchived);
    }
    return {};
  },
};
