import { and, eq, ne, sql } from 'drizzle-orm';
import { imageUrl } from '../../../shared/catalogue/media/schemas';
import type { Gallery } from '../../../storefront/parts';
import type { Link } from '../../../storefront/site';
import type { Transaction } from '../../platform/context';
import { builtOnce } from '../../platform/db/built-once';
import { categories } from '../../schema/categories';
import { translated } from '../../schema/content';
import { destinationCategories, featuredCategories } from '../../schema/destinations';
import { media } from '../../schema/media';
import { featuredLinks, hasAnyIn, type Viewer } from './catalogue';

const mediaOf = builtOnce((db, { ownerId }: { ownerId: string }) =>
  db
    .select({ fileId: media.fileId, alt: media.alt, videoUrl: media.videoUrl })
    .from(media)
    .where(and(eq(media.ownerId, ownerId), ne(media.type, 'ICON')))
    .orderBy(sql`${media.type} <> 'MAIN'`, media.ordinal),
);

/** The pictures and videos of a product, a destination or an event, the main ones first. */
export async function galleryOf(tx: Transaction, ownerId: string): Promise<Gallery> {
  const shown = await mediaOf(tx, { ownerId });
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
  visit: Viewer,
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
    if (featuredId)
      links.push(...featured.filter(({ path }) => path === `/featured/${featuredId}`));
    else if (await hasAnyIn(visit.shelf, { destinationId, categoryId }))
      links.push({ name, path: `/search?destination=${destinationId}&category=${categoryId}` });
  }
  return [...new Set([...links, ...featured])];
}
