import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { defineMessage, fixedMessage } from '../../../../shared/message';
import { sumOf } from '../../../../shared/money';
import { partyTooLarge } from '../../../../shared/offer/availability/reasons';
import { maySell } from '../../../../shared/offer/pricing/net-price';
import { type GuestTypeCode, MAX_GUESTS } from '../../../../shared/offer/products/enums';
import { type DepartureKey, departuresOf } from '../../../../shared/offer/quota/rules';
import type { Days } from '../../../../shared/offer/quota/schemas';
import type { When } from '../../../../shared/offer/quota/when';
import type { Transaction } from '../../../platform/context';
import { type ConnectionRow, isSoldThrough } from '../../../schema/partners';
import { type PackageRow, packages, type ProductRow, products } from '../../../schema/products';
import { loadOfferOf, type StoredOffer } from '../../offer/availability/offer';
import { Declined } from './declined';

/** What a reseller sells is an option: a primary package. */

export interface Option {
  offer: StoredOffer;
  package: PackageRow;
  isPerGroup: boolean;
  /** False only for one that was loaded `evenWithdrawn`. */
  isSold: boolean;
}

/** One guest, as a reseller names them. */
export interface Traveller {
  /** A guest type, or `GROUP` for any guest of a product that is priced per group. */
  category: string;
  name?: string | null;
  /** The reseller's own mark, which is kept as the guest's `partnerReference`. */
  reference?: string | null;
}

const unknownOption = fixedMessage('unknown_option', {
  en: 'No product with this id is on sale to this reseller.',
  tr: 'Bu aracıya satışta olan bu kimlikte bir ürün yok.',
});
const unknownCategory = defineMessage<{ category: string }>('unknown_category', {
  en: ({ category }) => `This product is not sold in the category ${category}.`,
  tr: ({ category }) => `Bu ürün ${category} kategorisinde satılmıyor.`,
});
const nobody = fixedMessage('nobody_seated', {
  en: 'A party needs at least one guest.',
  tr: 'Grupta en az bir misafir olmalıdır.',
});

const anyUuid = z.guid();

export function isUuid(text: string | null | undefined): text is string {
  return anyUuid.safeParse(text).success;
}

export function isPricedPerGroup({ guestTypes }: Pick<StoredOffer, 'guestTypes'>): boolean {
  return guestTypes.some(({ strategy }) => strategy === 'PER_GROUP');
}

export function notSold(): Declined {
  return new Declined('UNKNOWN_PRODUCT', unknownOption);
}

/** Only OCTO can say that a booking waits for the supplier, so no other protocol sells on request. */
export function sellsOnRequest({ protocol }: ConnectionRow): boolean {
  return protocol === 'OCTO';
}

export async function loadOption(
  tx: Transaction,
  connection: ConnectionRow,
  packageId: string,
  days: Days,
  { evenWithdrawn = false } = {},
): Promise<Option> {
  const id = packageId.toLowerCase();
  const { organizationId } = connection;
  const offer = isUuid(id) ? await loadOfferOf(tx, organizationId, id, days) : undefined;
  const sold = offer?.packages.find((each) => each.id === id);
  if (!offer || sold?.type !== 'PRIMARY') throw notSold();
  const { product } = offer;
  const isSold =
    product.status === 'PUBLISHED' &&
    sold.status === 'PUBLISHED' &&
    (product.confirmation === 'INSTANT' || sellsOnRequest(connection)) &&
    maySell(connection, product.id);
  if (!isSold && !evenWithdrawn) throw notSold();
  return { offer, package: sold, isPerGroup: isPricedPerGroup(offer), isSold };
}

export function listOptions(
  { db }: Transaction,
  connection: ConnectionRow,
): Promise<{ product: ProductRow; package: PackageRow }[]> {
  return db
    .select({ product: products, package: packages })
    .from(products)
    .innerJoin(packages, eq(packages.productId, products.id))
    .where(
      and(
        isSoldThrough(connection),
        sellsOnRequest(connection) ? undefined : eq(products.confirmation, 'INSTANT'),
        eq(packages.type, 'PRIMARY'),
        eq(packages.status, 'PUBLISHED'),
      ),
    )
    .orderBy(products.code, packages.ordinal, packages.id);
}

function checkSize(size: number): void {
  const limits = { min: 1, max: MAX_GUESTS };
  if (size < 1) throw new Declined('PARTY', nobody, { limits });
  if (size > MAX_GUESTS)
    throw new Declined('PARTY', partyTooLarge({ maximum: MAX_GUESTS }), { limits });
}

export function travellers(counts: readonly { category: string; count: number }[]): Traveller[] {
  checkSize(sumOf(counts.map(({ count }) => count)));
  return counts.flatMap(({ category, count }) =>
    Array.from({ length: count }, () => ({ category })),
  );
}

/** Viator has no category for students, and sends them as youths. */
function guestTypeFor({ offer, isPerGroup }: Option, category: string): GuestTypeCode {
  const offered = (wanted: string): GuestTypeCode | undefined =>
    offer.guestTypes.find(({ type }) => type === wanted)?.type;
  const inGroups = offer.guestTypes.filter(({ strategy }) => strategy === 'PER_GROUP');
  const anyOfGroup = inGroups.find(({ type }) => type === 'ADULT') ?? inGroups[0];
  const type =
    offered(category) ??
    (category === 'YOUTH' ? offered('STUDENT') : undefined) ??
    (isPerGroup ? anyOfGroup?.type : undefined);
  if (type) return type;
  const reason = unknownCategory({ category: category.slice(0, 40) });
  throw new Declined('UNKNOWN_CATEGORY', reason, { category });
}

export function typesOf(option: Option, party: readonly Traveller[]): GuestTypeCode[] {
  checkSize(party.length);
  return party.map(({ category }) => guestTypeFor(option, category));
}

/** On a day with opening hours, any time means the whole day. No time means a day's only start. */
export function departureAt(
  { offer, package: { id } }: Option,
  { date, time }: When,
): DepartureKey {
  const listed = [...departuresOf(offer, [id], { from: date, to: date })];
  const [only] = listed.length === 1 ? listed : [];
  return only && (only.time === null || time === null) ? only : { packageId: id, date, time };
}
