import { and, desc, eq, gte, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { textIn } from '../../../shared/content/fields';
import { imageUrl } from '../../../shared/catalogue/media/schemas';
import { formatDate } from '../../../shared/format';
import type { Locale } from '../../../shared/language';
import type { Shelf } from '../../../storefront/browse';
import type { Card } from '../../../storefront/parts';
import type { Link } from '../../../storefront/site';
import { offeredIds, type Slice } from '../../domains/offer/availability/offered';
import { lowestPrice, type Shop } from '../../domains/offer/availability/shelf';
import { isNewcomerTo } from '../../domains/channels/product-sets/newcomers';
import { isOwnedBy } from '../../domains/channels/websites/queries';
import type { Transaction } from '../../platform/context';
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

/** What a storefront lists. Everything here passes through `isOnShelf`. */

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

type Viewer = Pick<Visit, 'site'> & { website: WebsiteRow & Shop };

export function offersAny(tx: Transaction, website: WebsiteRow, where: SQL | undefined): SQL {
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

export function productTitle(locale: Locale): SQL<string> {
  return sql`coalesce(${translated(products, 'title', locale)}, ${products.name})`;
}

/** A destination's own name is in one language; its title is in each. */
export function destinationTitle(locale: Locale): SQL<string> {
  return sql`coalesce(${destinations.content} -> ${locale}::text ->> 'title', ${destinations.name})`;
}

export function productCards(
  tx: Transaction,
  { website, site }: Viewer,
  where: SQL | undefined,
  slice: Slice,
): Promise<Card[]> {
  const order = [...(slice.order ?? []), desc(products.createdAt), products.id];
  return tx.db
    .select({
      name: productTitle(site.locale),
      path: sql<string>`'/products/' || ${products.id}`,
      image: pictureOf(products.id),
      detail: destinations.name,
      price: lowestPrice(tx, website),
    })
    .from(products)
    .leftJoin(
      destinations,
      and(eq(destinations.id, products.destinationId), eq(destinations.status, 'PUBLISHED')),
    )
    .where(sql`${products.id} = any (array${offeredIds(tx, website, where, { ...slice, order })})`)
    .orderBy(...order);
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
    if (room > 0)
      cards.push(...(await productCards(tx, viewer, isNewcomerTo(set), { limit: room })));
    if (cards.length >= set.minCount)
      shelves.push({ name: textIn(set, 'name', site.locale) ?? set.code, cards });
  }
  return shelves;
}

/** The nodes of a tree that have a product on offer in them, or below them. */
export function hasOffers(
  tx: Transaction,
  website: WebsiteRow,
  tree: typeof destinations | typeof categories,
  column: PgColumn,
): SQL {
  return sql`${tree.id} in (
    with recursive above (id) as (
      select node.id from ${tree} node where ${offersAny(tx, website, sql`${column} = node.id`)}
      union
      select step.parent_id from ${tree} step join above on step.id = above.id
    ) select id from above)`;
}

function isShownDestination(tx: Transaction, website: WebsiteRow): SQL | undefined {
  return and(
    eq(destinations.status, 'PUBLISHED'),
    hasOffers(tx, website, destinations, products.destinationId),
  );
}

const DESTINATION_LINK = {
  name: destinations.name,
  path: sql<string>`'/destinations/' || ${destinations.id}`,
};

export function destinationLinks(
  tx: Transaction,
  website: WebsiteRow,
): Promise<(Link & { id: string })[]> {
  return tx.db
    .select({ id: destinations.id, ...DESTINATION_LINK })
    .from(destinations)
    .where(isShownDestination(tx, website))
    .orderBy(alphabetical(destinations.name));
}

/** A destination with no picture of its own shows that of its oldest product. */
export function destinationCards(
  tx: Transaction,
  { website, site }: Viewer,
  where: SQL,
  limit: number,
): Promise<Card[]> {
  const isBelow = sql`${products.destinationId} = any (array(
    with recursive below (id) as (
      select ${destinations.id}
      union all
      select step.id from ${destinations} step join below on step.parent_id = below.id
    ) select id from below))`;
  const oldest = offeredIds(tx, website, isBelow, { order: [products.createdAt], limit: 1 });
  const borrowed = sql`select ${pictureOf(products.id)} from ${oldest} products`;
  return tx.db
    .select({
      ...DESTINATION_LINK,
      detail: sql<string | null>`nullif(${destinationTitle(site.locale)}, ${destinations.name})`,
      image: sql`coalesce(${pictureOf(destinations.id)}, (${borrowed}))`.mapWith(
        (fileId: string): string | null => imageUrl(fileId, 'web'),
      ),
    })
    .from(destinations)
    .where(and(isShownDestination(tx, website), where))
    .orderBy(alphabetical(destinations.name))
    .limit(limit);
}

/** Those that have something on offer in their destination and category. */
export async function featuredLinks(
  tx: Transaction,
  { website, site }: Viewer,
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
    const first = offeredIds(tx, website, isIn(featured), { limit: 1 });
    if ((await tx.db.$count(sql`${first} offered`)) > 0)
      links.push({
        name: textIn(featured, 'name', site.locale) ?? '',
        path: `/featured/${featured.id}`,
      });
  }
  return links;
}

export function isIn({
  destinationId,
  categoryId,
}: {
  destinationId?: string;
  categoryId?: string;
}): SQL | undefined {
  return and(
    within(products.destinationId, destinations, destinationId),
    within(products.categoryId, categories, categoryId),
  );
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
