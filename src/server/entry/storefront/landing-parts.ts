import { and, eq, ne, sql } from 'drizzle-orm';
import { imageUrl } from '../../../shared/catalogue/media/schemas';
import type { Gallery } from '../../../storefront/parts';
import type { Link } from '../../../storefront/site';
import type { Transaction } from '../../platform/context';
import { categories } from '../../schema/categories';
import { translated } from '../../schema/content';
import { destinationCategories, featuredCategories } from '../../schema/destinations';
import { media } from '../../schema/media';
import { featuredLinks, isIn, offersAny } from './catalogue';
import type { Visit } from './visit';

/** The pictures and videos of a product, a destination or an event, the main ones first. */
export async function galleryOf(tx: Transaction, ownerId: string): Promise<Gallery> {
  const shown = await tx.db
    .select()
    .from(media)
    .where(and(eq(media.ownerId, ownerId), ne(media.type, 'ICON')))
    .orderBy(sql`${media.type} <> 'MAIN'`, media.ordinal);
  return {
    pictures: shown.flatMap(({ fileId, alt }) =>
      fileId ? { src: imageUrl(fileId, 'web'), alt } : [],
    ),
    videos: shown.flatMap(({ videoUrl }) => videoUrl ?? []),
  };
}

/**
 * A destination's categories in their order, and then its other featured ones. A category leads to
 * its landing page if it has one, and else to the search. One with nothing on offer is left out.
 */
export async function categoryLinks(
  tx: Transaction,
  visit: Visit,
  destinationId: string,
): Promise<Link[]> {
  const featured = await featuredLinks(tx, visit, destinationId);
  const chosen = await tx.db
    .select({
      categoryId: categories.id,
      name: translated(categories, 'name', visit.site.locale),
      featuredId: featuredCategories.id,
    })
    .from(destinationCategories)
    .innerJoin(categories, eq(categories.id, destinationCategories.categoryId))
    .leftJoin(
      featuredCategories,
      and(
        eq(featuredCategories.destinationId, destinationId),
        eq(featuredCategories.categoryId, categories.id),
      ),
    )
    .where(eq(destinationCategories.destinationId, destinationId))
    .orderBy(destinationCategories.ordinal);

  const links: Link[] = [];
  for (const { categoryId, name, featuredId } of chosen) {
    const hasOffers = offersAny(tx, visit.website, isIn({ destinationId, categoryId }));
    if (featuredId)
      links.push(...featured.filter(({ path }) => path === `/featured/${featuredId}`));
    else if ((await tx.db.$count(sql`(select 1) one`, hasOffers)) > 0)
      links.push({ name, path: `/search?destination=${destinationId}&category=${categoryId}` });
  }
  return [...new Set([...links, ...featured])];
}
