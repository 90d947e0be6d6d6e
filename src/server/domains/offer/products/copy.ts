import { productStates } from '../../../../shared/offer/products/states';
import { productKind } from './edit-product';
import { packagesOf } from './packages';
import { partsOf, type ProductKey } from './record';
import type { Transaction } from '../../../platform/context';
import { createRecord } from '../../../platform/edit-record';
import { created } from '../../../platform/records';
import { found } from '../../../platform/refusal';
import {
  itineraryStops,
  packages,
  productTags,
  routePoints,
  type ProductRow,
} from '../../../schema/products';

/** Copies a product's own rows. Its prices, quotas and media are copied by their features. */

export async function copyProduct(
  tx: Transaction,
  source: ProductRow,
  identity: { name: string; code: string },
): Promise<ProductRow> {
  const { id, version, searchText, sortName, ...fields } = source;
  return createRecord(
    tx,
    { ...productKind, snapshot: () => ({ ...identity, copiedFrom: source.name }) },
    { ...fields, ...identity, status: productStates.initial },
  );
}

/** Copies the tags, route points and itinerary stops, which have no ids of their own to change. */
export async function copyLinks(
  tx: Transaction,
  from: ProductKey,
  productId: string,
): Promise<void> {
  for (const table of [productTags, routePoints, itineraryStops]) {
    const rows = await tx.db.select().from(table).where(partsOf(table, from));
    if (rows.length > 0)
      await tx.db.insert(table).values(rows.map((row) => ({ ...row, productId })));
  }
}

/** Returns a map from each original's id to its copy's id. */
export async function copyPackages(
  tx: Transaction,
  from: ProductKey,
  productId: string,
): Promise<Map<string, string>> {
  const copies = new Map<string, string>();
  for (const { id, version, createdAt, updatedAt, ...fields } of await packagesOf(tx, from)) {
    if (fields.status === 'ARCHIVED') continue;
    const copy = found(
      await tx.db
        .insert(packages)
        .values({ ...fields, ...created(tx), productId })
        .returning(),
    );
    copies.set(id, copy.id);
  }
  return copies;
}
