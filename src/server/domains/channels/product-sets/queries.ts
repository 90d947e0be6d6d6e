import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type {
  ProductSet,
  SetItem,
  SetQuery,
} from '../../../../shared/channels/product-sets/schemas';
import { setItemStates } from '../../../../shared/channels/product-sets/states';
import { publishingStates } from '../../../../shared/channels/websites/states';
import { localeOf } from '../../../../shared/language';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { categories, categoryName } from '../../../schema/categories';
import { translated } from '../../../schema/content';
import { destinations } from '../../../schema/destinations';
import { thumbnailOf } from '../../../schema/media';
import { organizations } from '../../../schema/organizations';
import { products } from '../../../schema/products';
import { productSetItems, productSets, type SetRow } from '../../../schema/websites';
import { isOnShelf } from '../../offer/availability/shelf';

type Selected = { row: SetRow } & Pick<
  ProductSet,
  'name' | 'organization' | 'destination' | 'category'
>;

function selectSets(tx: Transaction, where: SQL | undefined): Rows<Selected> {
  return tx.db
    .select({
      row: productSets,
      name: translated(productSets, 'name', localeOf(tx.language)),
      organization: { id: organizations.id, name: organizations.name },
      destination: { id: destinations.id, name: destinations.name },
      category: { id: categories.id, name: categoryName(tx.language) },
    })
    .from(productSets)
    .leftJoin(organizations, eq(organizations.id, productSets.organizationId))
    .leftJoin(destinations, eq(destinations.id, productSets.destinationId))
    .leftJoin(categories, eq(categories.id, productSets.categoryId))
    .where(and(owned(tx, productSets.organizationId), where));
}

export async function lockSet(tx: Transaction, id: string): Promise<SetRow> {
  return found(
    await tx.db
      .select()
      .from(productSets)
      .where(and(eq(productSets.id, id), owned(tx, productSets.organizationId)))
      .for('no key update'),
  );
}

export async function itemsOf(tx: Transaction, set: SetRow): Promise<SetItem[]> {
  const rows = await tx.db
    .select({
      item: productSetItems,
      product: { id: products.id, name: products.name },
      organizationName: organizations.name,
      onSale: isOnShelf(tx, set),
      thumbnail: thumbnailOf(products.id),
    })
    .from(productSetItems)
    .innerJoin(products, eq(products.id, productSetItems.productId))
    .innerJoin(organizations, eq(organizations.id, products.organizationId))
    .where(eq(productSetItems.setId, set.id))
    .orderBy(productSetItems.ordinal, productSetItems.id);
  return rows.map(({ item, ...related }) => ({
    ...withActions(tx, 'ProductSet', setItemStates, item),
    ...related,
    name: related.product.name,
  }));
}

export function isShowing({ status, onSale }: SetItem): boolean {
  return status === 'PUBLISHED' && onSale;
}

async function present(
  tx: Transaction,
  { row, ...related }: Selected,
): Promise<ProductSet & SetRow> {
  return {
    ...withActions(tx, 'ProductSet', publishingStates, row),
    ...related,
    onSale: (await itemsOf(tx, row)).filter(isShowing).length,
  };
}

export async function listSets(tx: Transaction, query: SetQuery): Promise<Page<ProductSet>> {
  const name = translated(productSets, 'name', localeOf(tx.language));
  const where = and(
    matching(sql`fold(${name} || ' ' || ${productSets.code})`, query.q),
    filter(productSets.status, query.status),
    filter(productSets.organizationId, query.organizationId),
    filter(sql`(${isNull(productSets.organizationId)})`, query.platform),
  );
  const page = await listPage(tx, selectSets(tx, where), {
    query,
    sorts: {
      ordinal: productSets.ordinal,
      name: alphabetical(name),
      code: productSets.code,
      status: productSets.status,
    },
    id: productSets.id,
  });
  const items: ProductSet[] = [];
  for (const each of page.items) items.push(await present(tx, each));
  return { items, total: page.total };
}

export async function getSet(tx: Transaction, id: string): Promise<ProductSet & SetRow> {
  return present(tx, found(await selectSets(tx, eq(productSets.id, id))));
}
