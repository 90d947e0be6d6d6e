import { and, gte } from 'drizzle-orm';
import { idParams } from '../../../../shared/api';
import { addDays, localDateAt } from '../../../../shared/dates';
import { duplicateInput, product } from '../../../../shared/offer/products/schemas';
import { contractTimeOf } from '../../../../shared/offer/quota/retimings';
import { copyMedia } from '../../catalogue/media/add-media';
import { checkPlanAllows } from '../../suppliers/plans/limits';
import { addPriceContract } from '../pricing/edit-contract';
import { priceContractsOf } from '../pricing/queries';
import { addGuestType, guestTypesOf } from '../products/guest-types';
import { productMedia } from '../products/media';
import { getProduct } from '../products/queries';
import { keyOf, lockProduct, partsOf, type ProductKey } from '../products/record';
import { addQuotaContract } from '../quota/edit-contract';
import { storeOverrides } from '../quota/overrides';
import { quotaContractsOf } from '../quota/queries';
import { copyNeeds } from '../resources/edit-need';
import type { Transaction } from '../../../platform/context';
import { route } from '../../../platform/http/route';
import { lockTableShared } from '../../../platform/trees';
import { destinations } from '../../../schema/destinations';
import type { ProductRow } from '../../../schema/products';
import { departureOverrides } from '../../../schema/quota';
import { copyLinks, copyPackages, copyProduct } from '../products/copy';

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

/**
 * Copies the closures and capacities that were set in the calendar for departures still to come. A
 * departure that was retimed has its contract's time in the copy.
 */
async function copyOverrides(
  tx: Transaction,
  from: ProductKey,
  copy: ProductRow,
  copies: Map<string, string>,
): Promise<void> {
  // Yesterday's opening hours may run past midnight.
  const yesterday = addDays(localDateAt(tx.now, copy.timeZone), -1);
  const rows = await tx.db
    .select()
    .from(departureOverrides)
    .where(and(partsOf(departureOverrides, from), gte(departureOverrides.date, yesterday)));
  const retimings = rows.flatMap(({ date, time, movedFrom }) =>
    time && movedFrom ? { date, time, movedFrom } : [],
  );
  const overrides = rows.flatMap(({ movedFrom, ...row }) => {
    // Null stands for the shared pool. An archived package has no copy.
    const packageId = row.packageId && copies.get(row.packageId);
    const time = contractTimeOf(retimings, row);
    return packageId === undefined || time === undefined ? [] : { ...row, packageId, time };
  });
  await storeOverrides(tx, keyOf(copy), overrides);
}

/** The copy is a draft with no listing and no reservations. */
export async function duplicateProduct(
  tx: Transaction,
  sourceId: string,
  identity: { name: string; code: string },
): Promise<string> {
  await lockTableShared(tx, destinations);
  const source = await lockProduct(tx, sourceId);
  const from = keyOf(source);
  await checkPlanAllows(tx, source.organizationId, 'products');
  const copy = await copyProduct(tx, source, identity);

  await copyLinks(tx, from, copy.id);
  for (const { id, version, ...guestType } of await guestTypesOf(tx, from))
    await addGuestType(tx, copy.id, guestType);
  const copies = await copyPackages(tx, from, copy.id);
  await copyContracts(tx, from, copy.id, copies);
  await copyOverrides(tx, from, copy, copies);
  await copyNeeds(tx, from, copies);
  await copyMedia(tx, productMedia, { from: sourceId, to: copy.id });
  return copy.id;
}

export const duplicateRoute = route({
  method: 'POST',
  path: '/products/:id/duplicate',
  summary: 'Copy a product, with its packages, contracts, calendar, needs and media, as a draft',
  access: ['create', 'Product'],
  params: idParams,
  body: duplicateInput,
  reply: product,
  status: 201,
  run: async (tx, { params, body }) => getProduct(tx, await duplicateProduct(tx, params.id, body)),
});
