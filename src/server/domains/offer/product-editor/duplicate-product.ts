import { idParams } from '../../../../shared/api';
import { duplicateInput, product } from '../../../../shared/offer/products/schemas';
import { productStates } from '../../../../shared/offer/products/states';
import { copyMedia } from '../../catalogue/media/add-media';
import { checkPlanAllows } from '../../suppliers/plans/limits';
import { addPriceContract } from '../pricing/edit-contract';
import { priceContractsOf } from '../pricing/queries';
import { refuseTakenCode } from '../products/edit-product';
import { addGuestType, guestTypesOf } from '../products/guest-types';
import { productMedia } from '../products/media';
import { packagesOf } from '../products/packages';
import { getProduct } from '../products/queries';
import { aboutProduct, keyOf, lockProduct, partsOf, type ProductKey } from '../products/record';
import { addQuotaContract } from '../quota/edit-contract';
import { quotaContractsOf } from '../quota/queries';
import type { Transaction } from '../../../platform/context';
import { route } from '../../../platform/http/route';
import { created } from '../../../platform/records';
import { found } from '../../../platform/refusal';
import { holdTable } from '../../../platform/trees';
import { destinations } from '../../../schema/destinations';
import {
  itineraryStops,
  packages,
  products,
  productTags,
  routePoints,
} from '../../../schema/products';
import { recordProductChange } from '../products/domain-events';

/** Rows that say only what belongs to the product, and so are copied as they are. */
async function copyLinks(tx: Transaction, from: ProductKey, productId: string): Promise<void> {
  for (const table of [productTags, routePoints, itineraryStops]) {
    const rows = await tx.db.select().from(table).where(partsOf(table, from));
    if (rows.length > 0)
      await tx.db.insert(table).values(rows.map((row) => ({ ...row, productId })));
  }
}

/** Gives each copy's id by that of its original. */
async function copyPackages(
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

async function copyContracts(
  tx: Transaction,
  from: ProductKey,
  productId: string,
  copies: Map<string, string>,
): Promise<void> {
  for (const { id, version, ...contract } of await priceContractsOf(tx, from)) {
    const rates = contract.rates.flatMap((rate) => {
      const packageId = copies.get(rate.packageId);
      return packageId ? { ...rate, packageId } : [];
    });
    await addPriceContract(tx, productId, { ...contract, rates });
  }
  for (const { id, version, ...contract } of await quotaContractsOf(tx, from)) {
    const packageIds = contract.packageIds.flatMap((each) => copies.get(each) ?? []);
    if (packageIds.length > 0) await addQuotaContract(tx, productId, { ...contract, packageIds });
  }
}

/** The copy is a draft with no listing, no reservations, and no changes to single departures. */
export async function duplicateProduct(
  tx: Transaction,
  sourceId: string,
  identity: { name: string; code: string },
): Promise<string> {
  await holdTable(tx, destinations);
  const source = await lockProduct(tx, sourceId);
  const from = keyOf(source);
  await checkPlanAllows(tx, source.organizationId, 'products');
  const { id, version, searchText, sortName, ...fields } = source;
  const values = { ...fields, ...identity, ...created(tx), status: productStates.initial };
  const copy = found(
    await tx.db.insert(products).values(values).returning().catch(refuseTakenCode),
  );
  await recordProductChange(tx, aboutProduct(copy), {
    action: 'create',
    after: { ...identity, copiedFrom: source.name },
  });

  await copyLinks(tx, from, copy.id);
  for (const { id, version, ...guestType } of await guestTypesOf(tx, from))
    await addGuestType(tx, copy.id, guestType);
  await copyContracts(tx, from, copy.id, await copyPackages(tx, from, copy.id));
  await copyMedia(tx, productMedia, { from: sourceId, to: copy.id });
  return copy.id;
}

export const duplicateRoute = route({
  method: 'POST',
  path: '/products/:id/duplicate',
  summary: 'Copy a product, with its packages, contracts and media, as a draft',
  access: ['create', 'Product'],
  params: idParams,
  body: duplicateInput,
  reply: product,
  status: 201,
  run: async (tx, { params, body }) => getProduct(tx, await duplicateProduct(tx, params.id, body)),
});
