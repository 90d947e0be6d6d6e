import { and, eq, type SQL } from 'drizzle-orm';
import type { Page } from '../../../shared/api';
import type { Product, ProductQuery } from '../../../shared/features/products/schemas';
import { productStates } from '../../../shared/features/products/states';
import { owned } from '../../platform/actor';
import type { Transaction } from '../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../platform/lists';
import { found } from '../../platform/refusal';
import { withActions } from '../../platform/states';
import { categories, categoryName } from '../../schema/categories';
import { destinations } from '../../schema/destinations';
import { listings } from '../../schema/listings';
import { organizations } from '../../schema/organizations';
import { products } from '../../schema/products';

type Row = Omit<Product, 'actions'>;

function selectProducts(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({
      id: products.id,
      name: products.name,
      code: products.code,
      contentLanguage: products.contentLanguage,
      orderType: products.orderType,
      multiplePackages: products.multiplePackages,
      timeZone: products.timeZone,
      status: products.status,
      updatedAt: products.updatedAt,
      version: products.version,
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

function present(tx: Transaction, row: Row): Product {
  return withActions(tx, 'Product', productStates, row);
}

export async function listProducts(tx: Transaction, query: ProductQuery): Promise<Page<Product>> {
  const where = and(
    matching(products.searchText, query.q),
    filter(products.status, query.status),
    filter(products.organizationId, query.organizationId),
    filter(products.categoryId, query.categoryId),
    filter(products.destinationId, query.destinationId),
  );
  const { items, total } = await listPage(tx, selectProducts(tx, where), {
    query,
    sorts: {
      name: alphabetical(products.name),
      code: alphabetical(products.code),
      status: products.status,
      updatedAt: products.updatedAt,
    },
    id: products.id,
  });
  return { items: items.map((row) => present(tx, row)), total };
}

export async function getProduct(tx: Transaction, id: string): Promise<Product> {
  return present(tx, found(await selectProducts(tx, eq(products.id, id))));
}
