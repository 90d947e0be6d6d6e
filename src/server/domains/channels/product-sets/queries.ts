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
import {
  productSetItems,
  productSets,
  type SetRow,
  type WebsiteRow,
  websites,
} from '../../../schema/websites';
import { offeredIds } from '../../offer/availability/offered';
import { isOnShelf, type Shop } from '../../offer/availability/shelf';
import { isOwnedBy } from '../websites/queries';
import { isNewcomerTo } from './newcomers';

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

/** The websites that have a place for the set on their home page, live yet or not. */
export async function websitesOf(tx: Transaction, set: SetRow): Promise<WebsiteRow[]> {
  const own = await tx.db
    .select()
    .from(websites)
    .where(isOwnedBy(websites.organizationId, set.organizationId))
    .orderBy(websites.createdAt, websites.id);
  return own.filter(
    ({ setIds, locales }) =>
      (setIds?.includes(set.id) ?? true) && locales.some((each) => set.locales.includes(each)),
  );
}

/** While no website shows a set, it goes by what any website of its owner could offer. */
export function shopsOf(
  { organizationId }: SetRow,
  sites: WebsiteRow[],
): (Shop & { id?: string })[] {
  return sites.length > 0 ? sites : [{ organizationId }];
}

export async function itemsOf(
  tx: Transaction,
  set: SetRow,
  known?: WebsiteRow[],
): Promise<SetItem[]> {
  const sites = known ?? (await websitesOf(tx, set));
  const answers = shopsOf(set, sites).map((shop) => isOnShelf(tx, shop));
  const rows = await tx.db
    .select({
      item: productSetItems,
      product: { id: products.id, name: products.name },
      organizationName: organizations.name,
      offered: sql<boolean[]>`to_json(array[${sql.join(answers, sql`, `)}])`,
      thumbnail: thumbnailOf(products.id),
    })
    .from(productSetItems)
    .innerJoin(products, eq(products.id, productSetItems.productId))
    .innerJoin(organizations, eq(organizations.id, products.organizationId))
    .where(eq(productSetItems.setId, set.id))
    .orderBy(productSetItems.ordinal, productSetItems.id);
  return rows.map(({ item, offered, ...related }) => ({
    ...withActions(tx, 'ProductSet', setItemStates, item),
    ...related,
    name: related.product.name,
    onSale: offered.includes(true),
    notOfferedOn: sites.filter((_site, index) => !offered[index]),
  }));
}

/** With no website, it asks about any of the set's. */
export function isShowing({ status, onSale, notOfferedOn }: SetItem, websiteId?: string): boolean {
  return status === 'PUBLISHED' && onSale && !notOfferedOn.some(({ id }) => id === websiteId);
}

async function present(
  tx: Transaction,
  { row, ...related }: Selected,
): Promise<ProductSet & SetRow> {
  const sites = await websitesOf(tx, row);
  const items = await itemsOf(tx, row, sites);
  const counts: number[] = [];
  for (const shop of shopsOf(row, sites)) {
    const listed = items.filter((item) => isShowing(item, shop.id)).length;
    const limit = row.autoUpdate ? row.maxCount - listed : 0;
    const newcomers = sql`${offeredIds(tx, shop, isNewcomerTo(row), { limit })} offered`;
    counts.push(listed + (limit > 0 ? await tx.db.$count(newcomers) : 0));
  }
  return {
    ...withActions(tx, 'ProductSet', publishingStates, row),
    ...related,
    onSale: Math.max(...counts),
    websites: sites.map(({ id, name }, index) => ({ id, name, onSale: counts[index] ?? 0 })),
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
