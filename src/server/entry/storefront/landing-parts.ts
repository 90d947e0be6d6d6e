import { and, eq, ne, sql } from 'drizzle-orm';
import { imageUrl } from '../../../shared/catalogue/media/schemas';
import { textIn } from '../../../shared/content/fields';
import type { Card } from '../../../storefront/cards';
import type { Gallery } from '../../../storefront/gallery';
import type { Transaction } from '../../platform/context';
import { categories } from '../../schema/categories';
import { translated } from '../../schema/content';
import { destinationCategories } from '../../schema/destinations';
import { media } from '../../schema/media';
import { choicesOnSale, featuredIn, namedPaths, placedIn } from './catalogue';
import { shelfCards, type Viewer } from './product-cards';
import { say } from '../../../storefront/words';

export type ShownMedia = Record<'fileId' | 'alt' | 'videoUrl', string | null>;

/** The pictures and videos of a destination or an event, the main ones first. */
export function mediaOf({ db }: Transaction, ownerId: string): Promise<ShownMedia[]> {
  return db
    .select({ fileId: media.fileId, alt: media.alt, videoUrl: media.videoUrl })
    .from(media)
    .where(and(eq(media.ownerId, ownerId), ne(media.type, 'ICON')))
    .orderBy(sql`${media.type} <> 'MAIN'`, media.ordinal);
}

export function galleryOf(shown: ShownMedia[]): Gallery {
  return {
    pictures: shown.flatMap(({ fileId, alt }) =>
      fileId ? { src: imageUrl(fileId, 'web'), alt } : [],
    ),
    videos: shown.flatMap(({ videoUrl }) => videoUrl ?? []),
  };
}

/**
 * A destination's categories in their order, and then its other featured ones. With none of either, it
 * has the main categories. A category leads to its landing page if it has one, and else to the search.
 * It shows the picture of its best product, and one with nothing on offer is left out.
 */
export async function categoryCards(
  tx: Transaction,
  visit: Viewer,
  destinationId: string,
): Promise<Card[]> {
  const { locale } = visit.site;
  const featured = await featuredIn(tx, destinationId);
  let chosen = await tx.db
    .select({ id: categories.id, name: translated(categories, 'name', locale) })
    .from(destinationCategories)
    .innerJoin(categories, eq(categories.id, destinationCategories.categoryId))
    .where(eq(destinationCategories.destinationId, destinationId))
    .orderBy(destinationCategories.ordinal);
  if (chosen.length + featured.length === 0)
    chosen = (await choicesOnSale(tx, locale)).categories
      .filter(({ isMain }) => isMain)
      .sort((one, other) => one.ordinal - other.ordinal);

  const links = new Map(
    chosen.map(({ id, name }) => [
      id,
      { name, path: `/search?destination=${destinationId}&category=${id}` },
    ]),
  );
  for (const row of featured)
    links.set(row.categoryId, {
      name: textIn(row, 'name', locale) ?? '',
      path: namedPaths('featured', row)[locale],
    });

  const cards: Card[] = [];
  for (const [categoryId, link] of links) {
    const wanted = { ...placedIn({ destinationId, categoryId }), limit: 1, counts: true };
    const { total: count, cards: best } = await shelfCards(tx, visit, wanted);
    if (best[0])
      cards.push({ ...link, image: best[0].image, detail: say(locale, 'results', { count }) });
  }
  return cards;
}
