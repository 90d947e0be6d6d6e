import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Subject } from '../../../../shared/permissions';
import { organizationIdOf, owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { builtOnce } from '../../../platform/db/built-once';
import type { HistorySubject } from '../../../platform/history';
import { found } from '../../../platform/refusal';
import { products, type ProductRow } from '../../../schema/products';

/** A product, as its parts refer to it. */
export interface ProductKey {
  organizationId: string;
  productId: string;
}

type PartTable = PgTable & Record<'id' | keyof ProductKey, PgColumn>;

export async function findProduct(tx: Transaction, id: string): Promise<ProductKey> {
  return found(
    await tx.db
      .select({ organizationId: products.organizationId, productId: products.id })
      .from(products)
      .where(and(eq(products.id, id), owned(tx, products.organizationId))),
  );
}

/** `owned`, for a query that is built once. A caller who acts across organizations has no `ownerId`. */
export function isProductOf(ownerId: string | null): SQL {
  return sql`${products.organizationId} = coalesce(${ownerId}, ${products.organizationId})`;
}

const lockedProduct = builtOnce((db, { id, ownerId }: { id: string; ownerId: string | null }) =>
  db
    .select()
    .from(products)
    .where(and(eq(products.id, id), isProductOf(ownerId)))
    .for('update'),
);

/**
 * Every change to a product or to a part of it takes this lock first, and every booking takes the
 * shared form of it. So a booking never sees half a change, and a change sees every booking.
 */
export async function lockProduct(tx: Transaction, id: string): Promise<ProductRow> {
  return found(await lockedProduct(tx, { id, ownerId: organizationIdOf(tx) }));
}

export function keyOf({
  id,
  organizationId,
}: Pick<ProductRow, 'id' | 'organizationId'>): ProductKey {
  return { organizationId, productId: id };
}

export function partsOf(
  table: Record<keyof ProductKey, PgColumn>,
  key: ProductKey,
): ReturnType<typeof and> {
  return and(eq(table.organizationId, key.organizationId), eq(table.productId, key.productId));
}

export async function findPart<Table extends PartTable>(
  tx: Transaction,
  table: Table,
  id: string,
): Promise<Table['$inferSelect'] & ProductKey> {
  const rows = await tx.db
    .select()
    .from<PgTable>(table)
    .where(and(eq(table.id, id), owned(tx, table.organizationId)));
  return found(rows) as Table['$inferSelect'] & ProductKey;
}

/** Locks the product of a package, a contract or the like, and reads that part under the lock. */
export async function lockPart<Table extends PartTable>(
  tx: Transaction,
  table: Table,
  id: string,
): Promise<{ product: ProductRow; row: Table['$inferSelect'] }> {
  const product = await lockProduct(tx, (await findPart(tx, table, id)).productId);
  return { product, row: await findPart(tx, table, id) };
}

export function aboutProduct({ id, name, organizationId }: ProductRow): HistorySubject {
  return { subject: 'Product', id, name, organizationId };
}

/** A part's history appears on its product's timeline. */
export function aboutPart(
  subject: Subject,
  { id, name, organizationId, productId }: ProductKey & { id: string; name: string },
): HistorySubject {
  return { subject, id, name, organizationId, rootId: productId };
}

export async function readProduct(tx: Transaction, id: string): Promise<ProductRow> {
  return found(
    await tx.db
      .select()
      .from(products)
      .where(and(eq(products.id, id), owned(tx, products.organizationId))),
  );
}
