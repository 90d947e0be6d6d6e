import { and, eq, sql } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { OptionItem, OptionQuery } from '../../../../shared/channels/partners/schemas';
import type { Transaction } from '../../../platform/context';
import { alphabetical, listPage, matching } from '../../../platform/lists';
import { isSoldThrough } from '../../../schema/partners';
import { packages, products } from '../../../schema/products';
import { findConnection } from '../partners/connection-queries';
import { sellsOnRequest } from './options';

/** For the connection's page. It also lists what the protocol cannot sell, so that nobody looks for it in vain. */
export async function listOptionIds(
  tx: Transaction,
  id: string,
  query: OptionQuery,
): Promise<Page<OptionItem>> {
  const connection = await findConnection(tx, id);
  const words = sql`concat_ws(' ', ${products.name}, ${products.code}, ${packages.name}, ${products.id}, ${packages.id})`;
  const rows = tx.db
    .select({
      id: packages.id,
      name: packages.name,
      product: { id: products.id, name: products.name },
      confirmation: products.confirmation,
    })
    .from(packages)
    .innerJoin(products, eq(products.id, packages.productId))
    .where(
      and(
        isSoldThrough(connection),
        eq(packages.type, 'PRIMARY'),
        eq(packages.status, 'PUBLISHED'),
        matching(sql`fold(${words})`, query.q),
      ),
    );
  const page = await listPage(tx, rows, {
    query,
    sorts: { name: alphabetical(sql`${products.name} || ' ' || ${packages.name}`) },
    id: packages.id,
  });
  const items = page.items.map(({ confirmation, ...item }) => ({
    ...item,
    supplierProductId: item.product.id,
    optionId: item.id,
    isOffered: confirmation === 'INSTANT' || sellsOnRequest(connection),
  }));
  return { ...page, items };
}
