import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { Product, ProductItem, ProductQuery } from '../../../../shared/offer/products/schemas';
import { productStates } from '../../../../shared/offer/products/states';
import { localeOf, LOCALES } from '../../../../shared/language';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listLargePage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { withActions } from '../../../platform/states';
import { todayOf } from '../../../platform/today';
import { categories, categoryName } from '../../../schema/categories';
import { translated } from '../../../schema/content';
import { destinations } from '../../../schema/destinations';
import { tags } from '../../../schema/dictionaries';
import { lacksLicense } from '../../../schema/documents';
import { listings } from '../../../schema/listings';
import { thumbnailOf } from '../../../schema/media';
import { organizations } from '../../../schema/organizations';
import { products, productTags } from '../../../schema/products';
import { readProduct } from './record';

type Row = Omit<ProductItem, 'actions'>;

function selectProducts(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({
      id: products.id,
      name: products.name,
      code: products.code,
      thumbnail: thumbnailOf(products.id),
      timeZone: products.timeZone,
      status: products.status,
      updatedAt: products.updatedAt,

      organization: { id: organizations.id, name: organizations.name },
      category: { id: categories.id, name: categoryName(tx.language) },
      destination: { id: destinations.id, name: destinations.name },
      listing: { id: listings.id, status: listings.status },
    })
    .from(products)
    .innerJoin(organizations, eq(organizations.id, products.organizationId))
    .leftJoin(categories, eq(categories.id, products.categoryId))
    .leftJoin(destinations, eq(destinations.id, products.destinationId))
    .leftJoin(
      listings,
      and(
        eq(listings.organizationId, products.organizationId),
        eq(listings.productId, products.id),
      ),
    )
    .where(and(owned(tx, products.organizationId), where));
}

function present(tx: Transaction, row: Row): ProductItem {
  return withActions(tx, 'Product', productStates, row);
}

export async function listProducts(
  tx: Transaction,
  query: ProductQuery,
): Promise<Page<ProductItem>> {
  const tagged = (tagId: string): SQL =>
    inArray(
      products.id,
      tx.db
        .select({ id: productTags.productId })
        .from(productTags)
        .where(eq(productTags.tagId, tagId)),
    );
  const where = and(
    owned(tx, products.organizationId),
    query.tagId ? tagged(query.tagId) : undefined,
    matching(products.searchText, query.q),
    filter(products.status, query.status),
    filter(lacksLicense(products, todayOf(tx)), query.unlicensed),
    filter(products.organizationId, query.organizationId),
    filter(products.categoryId, query.categoryId),
    filter(products.destinationId, query.destinationId),
  );
  const { items, total } = await listLargePage(
    tx,
    { table: products, where, select: (ids) => selectProducts(tx, ids) },
    {
      query,
      sorts: {
        name: products.sortName,
        code: alphabetical(products.code),
        status: products.status,
        updatedAt: products.updatedAt,
      },
      id: products.id,
    },
  );
  return { items: items.map((row) => present(tx, row)), total };
}

export async function getProduct(tx: Transaction, id: string): Promise<Product> {
  const item = present(tx, found(await selectProducts(tx, eq(products.id, id))));
  const row = await readProduct(tx, id);
  return {
    ...row,
    ...item,
    locales: LOCALES.filter((locale) => row.content[locale]),
    tags: await tagsOf(tx, id),
  };
}

export function tagsOf(tx: Transaction, productId: string): Promise<Product['tags']> {
  const name = translated(tags, 'name', localeOf(tx.language));
  return tx.db
    .select({ id: tags.id, name })
    .from(productTags)
    .innerJoin(tags, eq(tags.id, productTags.tagId))
    .where(eq(productTags.productId, productId))
    .orderBy(alphabetical(name));
}
