import { and, eq, gte, inArray, isNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { textIn } from '../../../shared/content/fields';
import { formatDate } from '../../../shared/format';
import type { Locale } from '../../../shared/language';
import { searchedNumber, searchWords } from '../../../shared/text';
import type { Card, Shelf } from '../../../storefront/cards';
import { type Paths, slugPaths } from '../../../storefront/slugs';
import { offeredIds } from '../../domains/offer/availability/offered';
import {
  type Moment,
  momentOf,
  placesAt,
  type ShelfSearch,
  type StoredShelf,
} from '../../domains/offer/availability/search-shelf';
import { isOwnedBy } from '../../domains/channels/websites/queries';
import type { Transaction } from '../../platform/context';
import { builtOnce } from '../../platform/db/built-once';
import { uuidArray } from '../../platform/db/uuid-array';
import { alphabetical, filter } from '../../platform/lists';
import { found } from '../../platform/refusal';
import { todayOf } from '../../platform/today';
import { within } from '../../platform/trees';
import { categories } from '../../schema/categories';
import { translated } from '../../schema/content';
import { destinations, featuredCategories } from '../../schema/destinations';
import { events } from '../../schema/events';
import { places } from '../../schema/places';
import { type ProductRow, products } from '../../schema/products';
import { productSetItems, productSets, type WebsiteRow } from '../../schema/websites';
import {
  APPROVED,
  asPicture,
  pictureOf,
  productCards,
  productPicture,
  shelfCards,
  type Viewer,
} from './product-cards';
import type { Visit } from './visit';

/** What a storefront lists: sets, destinations, featured categories and events. */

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

function offersAny(tx: Transaction, website: WebsiteRow, where: SQL | undefined): SQL {
  return sql`${offeredIds(tx, website, where, { limit: 1 })} is not null`;
}

/** The marketplace shows a product's approved revision. A preview of that product shows it as it is. */
export function showsApproved({ website, previewed }: Visit, productId: string): boolean {
  return website.organizationId === null && previewed !== productId;
}

/** A destination's own name is in one language; its title is in each. */
function destinationTitle(locale: Locale): SQL<string> {
  return sql`coalesce(${destinations.content} -> ${locale}::text ->> 'title', ${destinations.name})`;
}

/** What the address of a destination is made of. It is a column of a query on destinations. */
export const DESTINATION_NAMES = {
  id: destinations.id,
  name: destinations.name,
  titles: sql<Partial<Record<Locale, string | null>> | null>`(
    select json_object_agg(key, value -> 'title') from jsonb_each(${destinations.content}))`,
};

export interface NamedDestination {
  id: string;
  name: string;
  titles: Partial<Record<Locale, string | null>> | null;
}

export function destinationPaths({ id, name, titles }: NamedDestination): Paths {
  return slugPaths('destinations', id, (locale) => titles?.[locale] ?? name);
}

export function namedPaths(
  section: 'events' | 'featured',
  row: { id: string; contentLanguage: Locale; content: Partial<Record<Locale, { name?: string }>> },
): Paths {
  return slugPaths(section, row.id, (locale) => textIn(row, 'name', locale) ?? '');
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
  // The stored text has the name and all titles, and spares folding those of the other destinations.
  const placesWith = (text: string): SQL => sql`array(
    with recursive word (pattern) as materialized (select containing(${text})),
    likely as materialized (select id, name, ${destinationTitle(locale)} as title, pattern
      from ${destinations}, word where search_text like pattern),
    below (id) as (
      select id from likely where fold(name) like pattern
      union
      select child.id from ${destinations} child join below on child.parent_id = below.id
    ) select id from below
    union
    select id from likely where fold(title) like pattern)`;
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
    const newcomers = {
      ...placedIn(set),
      exceptIds: sql`products_in_set(${set.id})`,
      order: 'newest' as const,
      limit: room,
    };
    if (room > 0) cards.push(...(await shelfCards(tx, viewer, newcomers)).cards);
    if (cards.length >= set.minCount)
      shelves.push({ name: textIn(set, 'name', site.locale) ?? set.code, cards });
  }
  return shelves;
}

/** These nodes of a tree, and those above them. */
function isAtOrAbove(tree: typeof destinations | typeof categories, ids: SQL): SQL {
  return sql`${tree.id} in (
    with recursive above (id) as (
      select unnest(${ids})
      union
      select step.parent_id from ${tree} step join above on step.id = above.id
    ) select id from above)`;
}

/** `ids` are the destinations that have a product of their own on sale. */
function isShownDestination(ids: SQL): SQL | undefined {
  return and(eq(destinations.status, 'PUBLISHED'), isAtOrAbove(destinations, ids));
}

interface Choices {
  destinations: { id: string; name: string }[];
  categories: { id: string; name: string; isMain: boolean; ordinal: number }[];
}

const choicesAt = builtOnce((db, { locale, now, today }: Moment & { locale: Locale }) => {
  const name = translated(categories, 'name', locale);
  const listOf = <Name extends keyof Choices>(rows: SQLWrapper): SQL<Choices[Name]> =>
    sql`to_json(array(select choice from (${rows}) choice))`;
  return db
    .select({
      destinations: listOf<'destinations'>(sql`select id, name from ${destinations}
        where ${isShownDestination(sql`destination_ids`)} order by ${alphabetical(destinations.name)}`),
      categories:
        listOf<'categories'>(sql`select id, ${name} as name, parent_id is null as "isMain", ordinal
        from ${categories} where ${isAtOrAbove(categories, sql`category_ids`)} order by ${alphabetical(name)}`),
    })
    .from(
      sql`(select array_agg(destination_id) as destination_ids, array_agg(category_id) as category_ids
        from ${placesAt({ now, today })}) placed`,
    );
});

/** The destinations and the categories that have something on sale, in alphabetical order. */
export async function choicesOnSale(tx: Transaction, locale: Locale): Promise<Choices> {
  return found(await choicesAt(tx, { ...momentOf(tx), locale }));
}

export async function shownDestinations(
  tx: Transaction,
  { shelf }: Viewer,
): Promise<NamedDestination[]> {
  const { destinationIds } = await shelf.places();
  return tx.db
    .select(DESTINATION_NAMES)
    .from(destinations)
    .where(isShownDestination(uuidArray(destinationIds)))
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
    ) select (${uuidArray(oldestIds)})[min(array_position(${uuidArray(destinationIds)}, id))] as id from below)`;
  const borrowed = sql`select ${productPicture} from ${oldest} products left join ${APPROVED} on true`;
  const rows = await tx.db
    .select({
      ...DESTINATION_NAMES,
      image: sql`coalesce(${pictureOf(destinations.id)}, (${borrowed}))`.mapWith(asPicture),
    })
    .from(destinations)
    .where(and(isShownDestination(uuidArray(destinationIds)), where))
    .orderBy(alphabetical(destinations.name))
    .limit(limit);
  return rows.map((row) => ({
    name: row.name,
    image: row.image,
    path: destinationPaths(row)[site.locale],
  }));
}

export type FeaturedRow = typeof featuredCategories.$inferSelect;

/** Those of published destinations, whether or not they have something on offer. */
export async function featuredIn(tx: Transaction, destinationId?: string): Promise<FeaturedRow[]> {
  const rows = await tx.db
    .select({ featured: featuredCategories })
    .from(featuredCategories)
    .innerJoin(destinations, eq(destinations.id, featuredCategories.destinationId))
    .where(and(eq(destinations.status, 'PUBLISHED'), filter(destinations.id, destinationId)))
    .orderBy(featuredCategories.createdAt, featuredCategories.id);
  return rows.map(({ featured }) => featured);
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
): Promise<(Card & { paths: Paths })[]> {
  const rows = await tx.db
    .select({
      id: events.id,
      contentLanguage: events.contentLanguage,
      content: events.content,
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
  return rows.map((row) => {
    const paths = namedPaths('events', row);
    return {
      name: textIn(row, 'name', site.locale) ?? '',
      image: row.image,
      path: paths[site.locale],
      paths,
      detail: formatDate(row.date, site.locale),
    };
  });
}
