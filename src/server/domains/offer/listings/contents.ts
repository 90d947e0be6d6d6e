import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { imageUrl } from '../../../../shared/catalogue/media/schemas';
import { textWithLinks } from '../../../../shared/content/words';
import { formatPercent } from '../../../../shared/format';
import { localeOf, LOCALES } from '../../../../shared/language';
import type { ListingContent } from '../../../../shared/offer/listings/content-schemas';
import { productContent } from '../../../../shared/offer/products/content';
import { owned } from '../../../platform/actor';
import type { Transaction } from '../../../platform/context';
import { categories, categoryName } from '../../../schema/categories';
import { translated } from '../../../schema/content';
import { destinations } from '../../../schema/destinations';
import {
  contentVersion,
  listedContent,
  type ListedContent,
  listings,
} from '../../../schema/listings';
import { places } from '../../../schema/places';
import { products } from '../../../schema/products';

type Ids = (string | null)[];

/** Loads the names of the records with these ids, and gives a function that looks them up. */
async function loadNames(
  tx: Transaction,
  table: typeof places | typeof categories | typeof destinations,
  name: SQL<string>,
  all: Ids,
): Promise<(ids: Ids) => string[]> {
  const wanted = [...new Set(all.filter((id) => id !== null))];
  const rows = await tx.db
    .select({ id: table.id, name })
    .from(table)
    .where(inArray(table.id, wanted));
  const names = new Map<string | null, string>(rows.map((row) => [row.id, row.name]));
  return (ids) => ids.flatMap((id) => names.get(id) ?? []);
}

function textsOf({ content }: ListedContent): [string, string[]][] {
  return LOCALES.flatMap((locale) =>
    productContent.flatMap(({ name, kind }): [string, string[]][] => {
      const value = content[locale]?.[name];
      if (!value) return [];
      const text = kind === 'richText' ? textWithLinks(value as string) : value;
      return [[`content.${locale}.${name}`, [text].flat()]];
    }),
  );
}

/** Gives a function that words each field of any of these contents as a person would read it. */
export async function readerOf(
  tx: Transaction,
  all: ListedContent[],
): Promise<(listed: ListedContent) => ListingContent['fields']> {
  const categoryIds = all.map(({ categoryId }) => categoryId);
  const destinationIds = all.map(({ destinationId }) => destinationId);
  const placeIds = all.flatMap(({ stops, points }) => [...stops, ...points]);
  const placeName = translated(places, 'name', localeOf(tx.language));
  const categoryNames = await loadNames(tx, categories, categoryName(tx.language), categoryIds);
  const destinationNames = await loadNames(
    tx,
    destinations,
    sql`${destinations.name}`,
    destinationIds,
  );
  const placeNames = await loadNames(tx, places, placeName, placeIds);

  return (listed) => ({
    name: [listed.name],
    ...Object.fromEntries(textsOf(listed)),
    category: categoryNames([listed.categoryId]),
    destination: destinationNames([listed.destinationId]),
    packages: listed.packages,
    stops: placeNames(listed.stops),
    points: placeNames(listed.points),
    policy: listed.policy.map(
      ({ hoursBefore, refund }) =>
        `≥ ${hoursBefore} ${tx.language === 'tr' ? 'sa' : 'h'}: ${formatPercent(refund, tx.language)}`,
    ),
    images: listed.images.map((fileId) => imageUrl(fileId, 'thumbnail')),
    videos: listed.videos,
  });
}

/** One statement reads each content with its version, so the two always belong together. */
export async function listContents(tx: Transaction, ids: string[]): Promise<ListingContent[]> {
  const rows = await tx.db
    .select({
      id: listings.id,
      version: contentVersion,
      product: { id: products.id, version: products.version },
      content: listedContent,
    })
    .from(listings)
    .innerJoin(products, eq(products.id, listings.productId))
    .where(and(owned(tx, listings.organizationId), inArray(listings.id, ids)))
    .orderBy(listings.id);
  const readable = await readerOf(
    tx,
    rows.map(({ content }) => content),
  );
  return rows.map(({ content, ...row }) => ({ ...row, fields: readable(content) }));
}
