import { and, desc, eq, gte, inArray, isNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { textIn } from '../../../shared/content/fields';
import { imageUrl } from '../../../shared/catalogue/media/schemas';
import { formatDate } from '../../../shared/format';
import type { Locale } from '../../../shared/language';
import { searchedNumber, searchWords } from '../../../shared/text';
import type { Shelf } from '../../../storefront/browse';
import type { Card } from '../../../storefront/parts';
import type { Link } from '../../../storefront/site';
import { offeredIds, type Slice } from '../../domains/offer/availability/offered';
import type { ShelfSearch, StoredShelf } from '../../domains/offer/availability/search-shelf';
import { lowestPrice } from '../../domains/offer/availability/shelf';
import { isOwnedBy } from '../../domains/channels/websites/queries';
import type { Transaction } from '../../platform/context';
import { builtOnce } from '../../platform/db/built-once';
import { alphabetical, filter } from '../../platform/lists';
import { todayOf } from '../../platform/today';
import { within } from '../../platform/trees';
import { categories } from '../../schema/categories';
import { translated } from '../../schema/content';
import { destinations, featuredCategories } from '../../schema/destinations';
import { events } from '../../schema/events';
import { places } from '../../schema/places';
import { type ProductRow, products } from '../../schema/products';
import { productSetItems, productSets, type WebsiteRow } from '../../schema/websites';
import type { Visit } from './visit';

/** What a storefront lists. Every product here comes from the stored shelf, or passes `isOnShelf`. */

/** The columns of a product that the public scope may read. */
export const SHOWN_PRODUCT = {
  id: products.id,
  organizationId: products.organizationId,
  name: products.name,
  contentLanguage: products.contentLanguage,
  content: products.content,
  orderType: products.orderType,
  destinationId: products.destinationId,
  timeZone: products.timeZone,
  citizenDiscount: products.citizenDiscount,
  guides: products.guides,
  confirmation: products.confirmation,
  cancellationPolicy: products.cancellationPolicy,
  minParty: products.minParty,
  maxParty: products.maxParty,
};
export type ShownProduct = Pick<ProductRow, keyof typeof SHOWN_PRODUCT>;

export type Viewer = Pick<Visit, 'site' | 'website'> & { shelf: StoredShelf };

function uuids(ids: string[]): SQL {
  return sql`${`{${ids.join()}}`}::uuid[]`;
}

function offersAny(tx: Transaction, website: WebsiteRow, where: SQL | undefined): SQL {
  return sql`${offeredIds(tx, website, where, { limit: 1 })} is not null`;
}

/** The address of a record's wide picture, or of the best that it has. */
export function pictureOf(ownerId: PgColumn, first: 'MAIN' | 'HERO' = 'MAIN'): SQL<string | null> {
  const isOwn = sql`shown.owner_id = ${ownerId}`;
  return sql`(
    select shown.file_id from media shown where ${isOwn} and shown.kind = 'IMAGE'
    order by shown.type = ${first} desc, shown.type = 'MAIN' desc, shown.type = 'ICON', shown.ordinal limit 1
  )`.mapWith((fileId: string): string | null => imageUrl(fileId, 'web'));
}

/** The marketplace shows a product's approved revision. A preview of that product shows it as it is. */
export function showsApproved({ website, previewed }: Visit, productId: string): boolean {
  return website.organizationId === null && previewed !== productId;
}

/**
 * `showsApproved` for a query on `products`, which joins this to it. Only the marketplace's scope
 * gets a revision, so on a supplier's site the columns of `approved` are null.
 */
const APPROVED = sql`lateral jsonb_to_record(shown_revision(nullif(products.id, previewed_product())))
  approved (name text, content jsonb, "contentLanguage" text, "destinationId" uuid, images jsonb)`;

function approvedOr(approved: SQL, own: SQLWrapper): SQL {
  return sql`case when approved.name is null then ${own} else ${approved} end`;
}

const productPicture = approvedOr(
  sql`(approved.images -> 0 ->> 'fileId')::uuid`,
  pictureOf(products.id),
);

function productTitle(locale: Locale): SQL<string> {
  return sql`${approvedOr(
    sql`coalesce(content_in(approved.content, approved."contentLanguage", 'title', ${locale}), approved.name)`,
    sql`coalesce(${translated(products, 'title', locale)}, ${products.name})`,
  )}`;
}

/** A destination's own name is in one language; its title is in each. */
function destinationTitle(locale: Locale): SQL<string> {
  return sql`coalesce(${destinations.content} -> ${locale}::text ->> 'title', ${destinations.name})`;
}

function cardColumns(locale: Locale): {
  name: SQL<string>;
  path: SQL<string>;
  image: SQL<string | null>;
  detail: SQL<string | null>;
} {
  const isItsOwn = and(
    eq(destinations.id, approvedOr(sql`approved."destinationId"`, products.destinationId)),
    eq(destinations.status, 'PUBLISHED'),
  );
  return {
    name: productTitle(locale),
    path: sql`'/products/' || ${products.id}`,
    image: sql`${productPicture}`.mapWith((fileId: string): string | null =>
      imageUrl(fileId, 'web'),
    ),
    detail: sql`(select ${destinations.name} from ${destinations} where ${isItsOwn})`,
  };
}

/** For the few products that someone has chosen. Each is worked out afresh. */
export function productCards(
  tx: Transaction,
  { website, site }: Viewer,
  where: SQL,
  slice: Slice,
): Promise<Card[]> {
  const order = [...(slice.order ?? []), desc(products.createdAt), products.id];
  const ids = offeredIds(tx, website, where, { ...slice, order });
  return tx.db
    .select({ ...cardColumns(site.locale), price: sql<Card['price']>`${lowestPrice(tx, website)}` })
    .from(products)
    .leftJoin(APPROVED, sql`true`)
    .where(sql`${products.id} = any (array${ids})`)
    .orderBy(...order);
}

const cardsOf = builtOnce((db, { ids, locale }: { ids: string; locale: Locale }) =>
  db
    .select({ id: products.id, ...cardColumns(locale) })
    .from(products)
    .leftJoin(APPROVED, sql`true`)
    .where(sql`${products.id} = any (${ids}::uuid[])`),
);

export async function shelfCards(
  tx: Transaction,
  { shelf, site }: Viewer,
  wanted: ShelfSearch,
): Promise<{ total: number; cards: Card[] }> {
  const { total, items } = await shelf.search(wanted);
  const ids = `{${items.map(({ id }) => id).join()}}`;
  const rows = items.length > 0 ? await cardsOf(tx, { ids, locale: site.locale }) : [];
  const cards = items.flatMap(({ id, ...price }) =>
    rows.filter((row) => row.id === id).map((row) => ({ ...row, price })),
  );
  return { total, cards };
}

/** In this destination and this category, or below them. */
export function placedIn({
  destinationId,
  categoryId,
}: {
  destinationId?: string | null;
  categoryId?: string | null;
}): Pick<ShelfSearch, 'destinationIds' | 'categoryIds'> {
  const below = (tree: typeof destinations | typeof categories, rootId: string): SQL =>
    sql`array(with recursive below (id) as (
      select ${rootId}::uuid
      union all
      select child.id from ${tree} child join below on child.parent_id = below.id
    ) select id from below)`;
  return {
    destinationIds: destinationId ? below(destinations, destinationId) : undefined,
    categoryIds: categoryId ? below(categories, categoryId) : undefined,
  };
}

export async function hasAnyIn(
  shelf: StoredShelf,
  place: Parameters<typeof placedIn>[0],
): Promise<boolean> {
  return (await shelf.search({ ...placedIn(place), limit: 1 })).items.length > 0;
}

/** A word also finds the products of a destination that has it in its title, or in a name on its path. */
export function wordsIn(locale: Locale, search = ''): Pick<ShelfSearch, 'words' | 'locale'> {
  const number = searchedNumber(search);
  const phrases = [searchWords(search), number && number !== search ? [number] : []];
  const placesWith = (text: string): SQL => sql`array(
    with recursive below (id) as (
      select id from ${destinations} where fold(name) like (select containing(${text}))
      union
      select child.id from ${destinations} child join below on child.parent_id = below.id
    ) select id from below
    union
    select id from ${destinations} where fold(${destinationTitle(locale)}) like (select containing(${text})))`;
  return {
    locale,
    words: phrases.flatMap((words, phrase) =>
      [...new Set(words)].map((text) => ({ phrase, text, destinationIds: placesWith(text) })),
    ),
  };
}

export async function setShelves(tx: Transaction, viewer: Viewer): Promise<Shelf[]> {
  const { website, site } = viewer;
  const sets = await tx.db
    .select()
    .from(productSets)
    .where(
      and(
        isOwnedBy(productSets.organizationId, website.organizationId),
        eq(productSets.status, 'PUBLISHED'),
        sql`${site.locale} = any (${productSets.locales})`,
        website.setIds ? inArray(productSets.id, website.setIds) : undefined,
      ),
    )
    .orderBy(productSets.ordinal, productSets.code);
  const shelves: Shelf[] = [];
  for (const set of sets) {
    const items = sql`from ${productSetItems} item where item.set_id = ${set.id} and item.status = 'PUBLISHED'`;
    const cards = await productCards(
      tx,
      viewer,
      sql`${products.id} in (select item.product_id ${items})`,
      {
        order: [sql`(select item.ordinal ${items} and item.product_id = ${products.id})`],
        limit: set.maxCount,
      },
    );
    const room = set.autoUpdate ? set.maxCount - cards.length : 0;
    // Those that the set would take at its next refill fill its empty places.
    const newcomers = { ...placedIn(set), exceptIds: sql`products_in_set(${set.id})`, limit: room };
    if (room > 0) cards.push(...(await shelfCards(tx, viewer, newcomers)).cards);
    if (cards.length >= set.minCount)
      shelves.push({ name: textIn(set, 'name', site.locale) ?? set.code, cards });
  }
  return shelves;
}

/** These nodes of a tree, and those above them. */
export function isAtOrAbove(tree: typeof destinations | typeof categories, ids: string[]): SQL {
  return sql`${tree.id} in (
    with recursive above (id) as (
      select unnest(${uuids(ids)})
      union
      select step.parent_id from ${tree} step join above on step.id = above.id
    ) select id from above)`;
}

/** `ids` are the destinations that have a product of their own on sale. */
function isShownDestination(ids: string[]): SQL | undefined {
  return and(eq(destinations.status, 'PUBLISHED'), isAtOrAbove(destinations, ids));
}

const DESTINATION_LINK = {
  name: destinations.name,
  path: sql<string>`'/destinations/' || ${destinations.id}`,
};

export async function destinationLinks(
  tx: Transaction,
  { shelf }: Viewer,
): Promise<(Link & { id: string })[]> {
  const { destinationIds } = await shelf.places();
  return tx.db
    .select({ id: destinations.id, ...DESTINATION_LINK })
    .from(destinations)
    .where(isShownDestination(destinationIds))
    .orderBy(alphabetical(destinations.name));
}

/** A destination with no picture of its own shows that of its oldest product. */
export async function destinationCards(
  tx: Transaction,
  { shelf, site }: Viewer,
  where: SQL,
  limit: number,
): Promise<Card[]> {
  const { destinationIds, oldestIds } = await shelf.places();
  const oldest = sql`(
    with recursive below (id) as (
      select ${destinations.id}
      union all
      select step.id from ${destinations} step join below on step.parent_id = below.id
    ) select (${uuids(oldestIds)})[min(array_position(${uuids(destinationIds)}, id))] as id from below)`;
  const borrowed = sql`select ${productPicture} from ${oldest} products left join ${APPROVED} on true`;
  return tx.db
    .select({
      ...DESTINATION_LINK,
      detail: sql<string | null>`nullif(${destinationTitle(site.locale)}, ${destinations.name})`,
      image: sql`coalesce(${pictureOf(destinations.id)}, (${borrowed}))`.mapWith(
        (fileId: string): string | null => imageUrl(fileId, 'web'),
      ),
    })
    .from(destinations)
    .where(and(isShownDestination(destinationIds), where))
    .orderBy(alphabetical(destinations.name))
    .limit(limit);
}

/** Those that have something on offer in their destination and category. */
export async function featuredLinks(
  tx: Transaction,
  { shelf, site }: Viewer,
  destinationId?: string,
): Promise<Link[]> {
  const rows = await tx.db
    .select({ featured: featuredCategories })
    .from(featuredCategories)
    .innerJoin(destinations, eq(destinations.id, featuredCategories.destinationId))
    .where(and(eq(destinations.status, 'PUBLISHED'), filter(destinations.id, destinationId)))
    .orderBy(featuredCategories.createdAt, featuredCategories.id);
  const links: Link[] = [];
  for (const { featured } of rows) {
    if (await hasAnyIn(shelf, featured))
      links.push({
        name: textIn(featured, 'name', site.locale) ?? '',
        path: `/featured/${featured.id}`,
      });
  }
  return links;
}

export function isForEvent(eventId: string | PgColumn): SQL {
  return sql`${products.id} in (select product_id from event_products where event_id = ${eventId})`;
}

/** The marketplace has every published event, and a supplier's site those that it sells something for. */
export function isShownEvent(tx: Transaction, website: WebsiteRow): SQL | undefined {
  const sells = offersAny(tx, website, isForEvent(events.id));
  return and(eq(events.status, 'PUBLISHED'), website.organizationId ? sells : undefined);
}

export async function eventCards(
  tx: Transaction,
  { website, site }: Viewer,
  destinationId?: string,
): Promise<Card[]> {
  const rows = await tx.db
    .select({
      id: events.id,
      name: translated(events, 'name', site.locale),
      image: pictureOf(events.id),
      date: events.startDate,
    })
    .from(events)
    .innerJoin(places, and(eq(places.id, events.venueId), isNull(places.organizationId)))
    .where(
      and(
        isShownEvent(tx, website),
        gte(events.endDate, todayOf(tx)),
        within(places.destinationId, destinations, destinationId),
      ),
    )
    .orderBy(events.startDate, events.id);
  return rows.map(({ id, date, ...card }) => ({
    ...card,
    path: `/events/${id}`,
    detail: formatDate(date, site.locale),
  }));
}
