import { eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../shared/api';
import type { Category, CategoryQuery } from '../../../shared/features/categories/schemas';
import type { Transaction } from '../../platform/context';
import { alphabetical, listPage, matching, type Rows } from '../../platform/lists';
import { found } from '../../platform/refusal';
import { categories, categoryName } from '../../schema/categories';

/** A search finds a category by its name in any language. */
const everyName = sql`fold(jsonb_path_query_array(${categories.names}, '$.*')::text)`;

function selectCategories(tx: Transaction, where: SQL | undefined): Rows<Category> {
  return tx.db
    .select({ id: categories.id, code: categories.code, name: categoryName(tx.language) })
    .from(categories)
    .where(where);
}

export function listCategories(tx: Transaction, query: CategoryQuery): Promise<Page<Category>> {
  return listPage(tx, selectCategories(tx, matching(everyName, query.q)), {
    query,
    sorts: { name: alphabetical(categoryName(tx.language)), ordinal: categories.ordinal },
    id: categories.id,
  });
}

export async function getCategory(tx: Transaction, id: string): Promise<Category> {
  return found(await selectCategories(tx, eq(categories.id, id)));
}
