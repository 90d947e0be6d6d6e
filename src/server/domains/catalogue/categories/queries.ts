import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { Category, CategoryQuery } from '../../../../shared/catalogue/categories/schemas';
import { entryStates } from '../../../../shared/catalogue/dictionaries/states';
import { localeOf, type Locale } from '../../../../shared/language';
import { needingTranslation, translationState } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { lineage, within } from '../../../platform/trees';
import { categories, categoryName } from '../../../schema/categories';
import { translated } from '../../../schema/content';

type Row = Omit<Category, 'actions'>;

function ancestorsIn(locale: Locale): SQL<Category['ancestors']> {
  const ancestors = lineage(
    categories,
    categories.parentId,
    (node) =>
      sql`jsonb_build_object('id', ${node.id}, 'name', ${translated(node, 'name', locale)})`,
  );
  return sql`to_jsonb(${ancestors})`;
}

/** Each category after its parent; siblings by ordinal, then by name. */
function treeOrder(locale: Locale): SQL {
  const steps = lineage(categories, categories.id, (node) => {
    const name = translated(node, 'name', locale);
    return sql`to_char(${node.ordinal}, '0000') || sort_key(${name}) || chr(1) || ${node.id}`;
  });
  return sql`${steps} collate "C"`;
}

function selectCategories(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({
      id: categories.id,
      code: categories.code,
      name: categoryName(tx.language),
      ...translationState(categories),
      content: categories.content,
      ancestors: ancestorsIn(localeOf(tx.language)),
      ordinal: categories.ordinal,
      status: categories.status,
      updatedAt: categories.updatedAt,
      version: categories.version,
    })
    .from(categories)
    .where(where);
}

function present(tx: Transaction, row: Row): Category {
  return row.code ? { ...row, actions: [] } : withActions(tx, 'Category', entryStates, row);
}

export async function listCategories(
  tx: Transaction,
  query: CategoryQuery,
): Promise<Page<Category>> {
  const where = and(
    matching(categories.searchText, query.q),
    filter(categories.status, query.status),
    needingTranslation(categories, query.translation),
    within(categories.id, categories, query.within),
  );
  const { items, total } = await listPage(tx, selectCategories(tx, where), {
    query,
    sorts: {
      ordinal: treeOrder(localeOf(tx.language)),
      name: alphabetical(categoryName(tx.language)),
      status: categories.status,
      updatedAt: categories.updatedAt,
    },
    id: categories.id,
  });
  return { items: items.map((row) => present(tx, row)), total };
}

export async function getCategory(tx: Transaction, id: string): Promise<Category> {
  return present(tx, found(await selectCategories(tx, eq(categories.id, id))));
}
