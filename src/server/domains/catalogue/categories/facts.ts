import { eq } from 'drizzle-orm';
import { textIn } from '../../../../shared/content/fields';
import type { Locale } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import { alphabetical } from '../../../platform/lists';
import { categories } from '../../../schema/categories';
import { translated } from '../../../schema/content';
import type { Facts } from '../translation/facts';
import { findCategory } from './record';

export async function categoryFacts(tx: Transaction, id: string, locale: Locale): Promise<Facts> {
  const row = await findCategory(tx, id);
  const parent = row.parentId ? await findCategory(tx, row.parentId) : undefined;
  const name = translated(categories, 'name', locale);
  const children = await tx.db
    .select({ name, status: categories.status })
    .from(categories)
    .where(eq(categories.parentId, id))
    .orderBy(categories.ordinal, alphabetical(name));

  return {
    name: textIn(row, 'name', locale) ?? '',
    details: {
      category: parent && textIn(parent, 'name', locale),
      includes: children.filter(({ status }) => status === 'ACTIVE').map((child) => child.name),
    },
  };
}
