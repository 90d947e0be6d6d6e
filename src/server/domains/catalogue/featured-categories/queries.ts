import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import { textIn } from '../../../../shared/content/fields';
import type {
  FeaturedCategory,
  FeaturedQuery,
} from '../../../../shared/catalogue/featured-categories/schemas';
import { localeOf, type Locale } from '../../../../shared/language';
import { needingTranslation, translationState } from '../../../platform/content';
import type { Transaction } from '../../../platform/context';
import { alphabetical, listPage, matching, type Rows } from '../../../platform/lists';
import { found } from '../../../platform/refusal';
import { within } from '../../../platform/trees';
import { categories, categoryName } from '../../../schema/categories';
import { translated } from '../../../schema/content';
import { destinations, featuredCategories } from '../../../schema/destinations';
import { listings } from '../../../schema/listings';
import { findCategory } from '../categories/record';
import { MOST_IN_A_FACT, type Facts } from '../translation/facts';

function selectFeatured(tx: Transaction, where: SQL | undefined): Rows<FeaturedCategory> {
  return tx.db
    .select({
      id: featuredCategories.id,
      name: translated(featuredCategories, 'name', localeOf(tx.language)),
      destination: { id: destinations.id, name: destinations.name },
      category: { id: categories.id, name: categoryName(tx.language) },
      ...translationState(featuredCategories),
      content: featuredCategories.content,
      updatedAt: featuredCategories.updatedAt,
      version: featuredCategories.version,
    })
    .from(featuredCategories)
    .innerJoin(destinations, eq(destinations.id, featuredCategories.destinationId))
    .innerJoin(categories, eq(categories.id, featuredCategories.categoryId))
    .where(where);
}

export function listFeatured(
  tx: Transaction,
  query: FeaturedQuery,
): Promise<Page<FeaturedCategory>> {
  const where = and(
    matching(featuredCategories.searchText, query.q),
    matching(sql`fold(${destinations.name})`, query.destinationName),
    matching(categories.searchText, query.categoryName),
    needingTranslation(featuredCategories, query.translation),
  );
  return listPage(tx, selectFeatured(tx, where), {
    query,
    sorts: {
      name: alphabetical(translated(featuredCategories, 'name', localeOf(tx.language))),
      destination: alphabetical(destinations.name),
      category: alphabetical(categoryName(tx.language)),
      updatedAt: featuredCategories.updatedAt,
    },
    id: featuredCategories.id,
  });
}

export async function getFeatured(tx: Transaction, id: string): Promise<FeaturedCategory> {
  return found(await selectFeatured(tx, eq(featuredCategories.id, id)));
}

/** Only products that the marketplace shows are named, as approved: the text is for the public. */
export async function featuredFacts(tx: Transaction, id: string, locale: Locale): Promise<Facts> {
  const record = await getFeatured(tx, id);
  const approved = (
    field: keyof NonNullable<typeof listings.$inferSelect.approvedContent>,
  ): SQL<string> => sql`(${listings.approvedContent} ->> ${field}::text)`;
  const shown = await tx.db
    .select({ name: approved('name') })
    .from(listings)
    .where(
      and(
        eq(listings.status, 'CONFIRMED'),
        within(sql`${approved('destinationId')}::uuid`, destinations, record.destination.id),
        within(sql`${approved('categoryId')}::uuid`, categories, record.category.id),
      ),
    )
    .orderBy(alphabetical(approved('name')))
    .limit(MOST_IN_A_FACT);

  return {
    name: textIn(record, 'name', locale) ?? '',
    details: {
      location: record.destination.name,
      category: textIn(await findCategory(tx, record.category.id), 'name', locale),
      thingsToDo: shown.map(({ name }) => name),
    },
  };
}
