import { and, eq } from 'drizzle-orm';
import type { Position } from '../../../shared/fields';
import type { QuoteOrder } from '../../../shared/offer/availability/whole-day';
import { maySell } from '../../../shared/offer/pricing/net-price';
import type { Days } from '../../../shared/offer/quota/schemas';
import type { ProductKey } from '../../domains/offer/products/record';
import { cheapestFirst } from '../../domains/offer/availability/cheapest-first';
import { loadOffer, type StoredOffer } from '../../domains/offer/availability/offer';
import type { Transaction } from '../../platform/context';
import { builtOnce } from '../../platform/db/built-once';
import { type GuestTypeRow, type PackageRow, products } from '../../schema/products';
import { isUuid } from '../../domains/channels/reselling/options';
import { type Call, invalidId } from './call';

export interface PickUpPlace {
  id: string;
  name: string;
  directions: string | null;
  address: string | null;
  position: Position | null;
}

/** A product as a partner may see it, with what the calls look up in it. */
export interface Listed {
  offer: StoredOffer;
  options: PackageRow[];
  units: GuestTypeRow[];
  cheapestFirst: QuoteOrder;
  /** Loaded only for a reply that lists them. */
  pickUpPoints?: (PickUpPlace & { minutesBefore: number })[];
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
    options: offer.packages
      .filter(({ type }) => type === 'PRIMARY')
      .sort((a, b) => a.ordinal - b.ordinal || (a.id < b.id ? -1 : 1)),
    units: offer.guestTypes,
  };
}

const publishedProduct = builtOnce((db, { organizationId, productId }: ProductKey) =>
  db
    .select({ id: products.id })
    .from(products)
    .where(
      and(
        eq(products.id, productId),
        eq(products.organizationId, organizationId),
        eq(products.status, 'PUBLISHED'),
      ),
    ),
);

export async function findSold(
  tx: Transaction,
  { connection }: Call,
  productId: string | null | undefined,
): Promise<ProductKey> {
  const { organizationId } = connection;
  const [row] = isUuid(productId) ? await publishedProduct(tx, { organizationId, productId }) : [];
  if (!row || !maySell(connection, row.id)) throw invalidId('productId', productId);
  return { organizationId, productId: row.id };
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
