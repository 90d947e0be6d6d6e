import { and, eq } from 'drizzle-orm';
import type { QuoteOrder } from '../../../shared/offer/availability/whole-day';
import type { Days } from '../../../shared/offer/quota/schemas';
import { guestTypesOf } from '../../domains/offer/products/guest-types';
import { partsOf, type ProductKey } from '../../domains/offer/products/record';
import { cheapestFirst } from '../../domains/offer/availability/cheapest-first';
import { loadOffer, type StoredOffer } from '../../domains/offer/availability/offer';
import type { Transaction } from '../../platform/context';
import { isSoldThrough } from '../../schema/partners';
import { type GuestTypeRow, type PackageRow, packages, products } from '../../schema/products';
import { type Call, invalidId, isUuid } from './call';

/** A product as a partner may see it, with what the calls look up in it. */
export interface Listed {
  offer: StoredOffer;
  options: PackageRow[];
  units: GuestTypeRow[];
  cheapestFirst: QuoteOrder;
}

export async function loadListed(
  tx: Transaction,
  product: ProductKey,
  days: Days,
): Promise<Listed> {
  const offer = await loadOffer(tx, product, days);
  return {
    offer,
    cheapestFirst: await cheapestFirst(tx, offer),
    options: await tx.db
      .select()
      .from(packages)
      .where(and(partsOf(packages, product), eq(packages.type, 'PRIMARY')))
      .orderBy(packages.ordinal, packages.id),
    units: await guestTypesOf(tx, product),
  };
}

export async function findSold(
  tx: Transaction,
  { connection }: Call,
  productId: string | null | undefined,
): Promise<ProductKey> {
  const [row] = isUuid(productId)
    ? await tx.db
        .select({ id: products.id })
        .from(products)
        .where(and(eq(products.id, productId), isSoldThrough(connection)))
    : [];
  if (!row) throw invalidId('productId', productId);
  return { organizationId: connection.organizationId, productId: row.id };
}

export function optionsOnSale({ options }: Listed): PackageRow[] {
  return options.filter(({ status }) => status === 'PUBLISHED');
}

export function optionIn(listed: Listed, optionId: string | null | undefined): PackageRow {
  const option = optionsOnSale(listed).find(({ id }) => id === optionId);
  if (!option) throw invalidId('optionId', optionId);
  return option;
}

export function unitIn({ units }: Listed, unitId: string | null | undefined): GuestTypeRow {
  const unit = units.find(({ id }) => id === unitId);
  if (!unit) throw invalidId('unitId', unitId);
  return unit;
}
