import { and, arrayContains, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import type { NeedQuery, ResourceNeed } from '../../../../shared/offer/resources/need-schemas';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { alphabetical, filter, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { packages, products } from '../../../schema/products';
import { type NeedRow, resourceNeeds, resources } from '../../../schema/resources';

type Row = { row: NeedRow } & Pick<ResourceNeed, 'product' | 'package'>;

function selectNeeds(tx: Transaction, where: SQL | undefined): Rows<Row> {
  return tx.db
    .select({
      row: resourceNeeds,
      product: { id: products.id, name: products.name },
      package: { id: packages.id, name: packages.name },
    })
    .from(resourceNeeds)
    .innerJoin(products, eq(products.id, resourceNeeds.productId))
    .innerJoin(packages, eq(packages.id, resourceNeeds.packageId))
    .where(and(owned(tx, resourceNeeds.organizationId), where));
}

async function present(tx: Transaction, rows: Row[]): Promise<ResourceNeed[]> {
  const listed = await tx.db
    .select({ id: resources.id, name: resources.name })
    .from(resources)
    .where(inArray(resources.id, [...new Set(rows.flatMap(({ row }) => row.resourceIds))]))
    .orderBy(alphabetical(resources.name));
  return rows.map(({ row, ...names }) => ({
    ...row,
    ...names,
    resources: listed.filter(({ id }) => row.resourceIds.includes(id)),
  }));
}

export async function listNeeds(tx: Transaction, query: NeedQuery): Promise<Page<ResourceNeed>> {
  const where = and(
    matching(
      sql`fold(concat_ws(' ', ${products.name}, ${products.code}, ${packages.name}))`,
      query.q,
    ),
    filter(resourceNeeds.productId, query.productId),
    filter(resourceNeeds.organizationId, query.organizationId),
    query.resourceId ? arrayContains(resourceNeeds.resourceIds, [query.resourceId]) : undefined,
  );
  const page = await listPage(tx, selectNeeds(tx, where), {
    query,
    sorts: { product: alphabetical(products.name), createdAt: resourceNeeds.createdAt },
    id: resourceNeeds.id,
  });
  return { ...page, items: await present(tx, page.items) };
}

export async function getNeed(tx: Transaction, id: string): Promise<ResourceNeed> {
  return found(await present(tx, await selectNeeds(tx, eq(resourceNeeds.id, id))));
}
