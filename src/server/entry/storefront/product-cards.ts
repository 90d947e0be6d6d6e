import { and, desc, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { imageUrl } from '../../../shared/catalogue/media/schemas';
import type { Locale } from '../../../shared/language';
import type { CancellationPolicy } from '../../../shared/offer/products/booking-rules';
import type { ServiceFee } from '../../../shared/suppliers/agreements/schemas';
import type { Card } from '../../../storefront/cards';
import { withFee } from '../../../storefront/prices';
import { slugPath } from '../../../storefront/slugs';
import { offeredIds, type Slice } from '../../domains/offer/availability/offered';
import type { ShelfSearch, StoredShelf } from '../../domains/offer/availability/search-shelf';
import { type LowestPrice, lowestPrice } from '../../domains/offer/availability/shelf';
import type { Transaction } from '../../platform/context';
import { builtOnce } from '../../platform/db/built-once';
import { todayOf } from '../../platform/today';
import { translated } from '../../schema/content';
import { destinations } from '../../schema/destinations';
import { ratingOf } from '../../schema/guest-reviews';
import { products } from '../../schema/products';
import type { Visit } from './visit';

/** Products as lists show them. Each comes from the stored shelf, or passes `isOnShelf`. */

export type Viewer = Pick<Visit, 'site' | 'website'> & { shelf: StoredShelf };

export const asPicture = (fileId: string): string | null => imageUrl(fileId, 'web');

/** The address of a record's wide picture, or of the best that it has. */
export function pictureOf(ownerId: PgColumn, first: 'MAIN' | 'HERO' = 'MAIN'): SQL<string | null> {
  const isOwn = sql`shown.owner_id = ${ownerId}`;
  return sql`(
    select shown.file_id from media shown where ${isOwn} and shown.kind = 'IMAGE'
    order by shown.type = ${first} desc, shown.type = 'MAIN' desc, shown.type = 'ICON', shown.ordinal limit 1
  )`.mapWith(asPicture);
}

/**
 * `showsApproved` for a query on `products`, which joins this to it. Only the marketplace's scope
 * gets a revision, so on a supplier's site the columns of `approved` are null.
 */
export const APPROVED = sql`lateral jsonb_to_record(shown_revision(nullif(products.id, previewed_product())))
  approved (name text, content jsonb, "contentLanguage" text, "destinationId" uuid, images jsonb, packages jsonb)`;

function approvedOr(approved: SQL, own: SQLWrapper): SQL {
  return sql`case when approved.name is null then ${own} else ${approved} end`;
}

export const productPicture = approvedOr(
  sql`(approved.images -> 0 ->> 'fileId')::uuid`,
  pictureOf(products.id),
);

export function productTitle(locale: Locale): SQL<string> {
  return sql`${approvedOr(
    sql`coalesce(content_in(approved.content, approved."contentLanguage", 'title', ${locale}), approved.name)`,
    sql`coalesce(${translated(products, 'title', locale)}, ${products.name})`,
  )}`;
}

interface CardRow {
  id: string;
  name: string;
  image: string | null;
  detail: string | null;
  durations: (number | null)[];
  policy: CancellationPolicy;
  rating: Card['rating'];
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- Drizzle's selection type
function cardColumns(locale: Locale) {
  const isItsOwn = and(
    eq(destinations.id, approvedOr(sql`approved."destinationId"`, products.destinationId)),
    eq(destinations.status, 'PUBLISHED'),
  );
  const minutes = approvedOr(
    sql`(approved.packages -> k.id::text ->> 'durationMinutes')::integer`,
    sql`k.duration_minutes`,
  );
  return {
    id: products.id,
    name: productTitle(locale),
    image: sql`${productPicture}`.mapWith(asPicture),
    detail: sql<
      string | null
    >`(select ${destinations.name} from ${destinations} where ${isItsOwn})`,
    durations: sql<CardRow['durations']>`to_json(array(select ${minutes} from packages k
      where k.organization_id = products.organization_id and k.product_id = products.id and k.type = 'PRIMARY'))`,
    policy: products.cancellationPolicy,
    rating: ratingOf(products.id),
  };
}

function cardOf(
  { id, name, image, detail, durations, policy, rating }: CardRow,
  price: LowestPrice | null,
  fee: ServiceFee | null,
  locale: Locale,
): Card {
  return {
    id,
    name,
    image,
    detail,
    policy,
    rating,
    path: slugPath('products', id, name, locale),
    durations: durations.filter((each) => each !== null),
    price: price && withFee(price, fee),
  };
}

/** For the few products that someone has chosen. Each is worked out afresh. */
export async function productCards(
  tx: Transaction,
  { website, site }: Viewer,
  where: SQL,
  slice: Slice,
): Promise<Card[]> {
  const order = [...(slice.order ?? []), desc(products.createdAt), products.id];
  const ids = offeredIds(tx, website, where, { ...slice, order });
  const rows = await tx.db
    .select({
      ...cardColumns(site.locale),
      price: sql<LowestPrice | null>`${lowestPrice(tx, website)}`,
      fee: sql<ServiceFee | null>`shown_fee(${products.id}, ${todayOf(tx)})`,
    })
    .from(products)
    .leftJoin(APPROVED, sql`true`)
    .where(sql`${products.id} = any (array${ids})`)
    .orderBy(...order);
  return rows.map(({ price, fee, ...row }) => cardOf(row, price, fee, site.locale));
}

const cardsOf = builtOnce((db, { ids, locale }: { ids: string; locale: Locale }) =>
  db
    .select(cardColumns(locale))
    .from(products)
    .leftJoin(APPROVED, sql`true`)
    .where(sql`${products.id} = any (${ids}::uuid[])`),
);

/** In the recommended order, unless the search names another. */
export async function shelfCards(
  tx: Transaction,
  { shelf, site }: Viewer,
  wanted: ShelfSearch,
): Promise<{ total: number; cards: Card[] }> {
  const { total, items } = await shelf.search({ ...wanted, order: wanted.order ?? 'score' });
  const ids = `{${items.map(({ id }) => id).join()}}`;
  const rows = items.length > 0 ? await cardsOf(tx, { ids, locale: site.locale }) : [];
  const cards = items.flatMap(({ id, fee, ...price }) =>
    rows.filter((row) => row.id === id).map((row) => cardOf(row, price, fee, site.locale)),
  );
  return { total, cards };
}
