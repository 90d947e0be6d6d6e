import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import { plainText } from '../../../../shared/content/words';
import type { ListingChanges } from '../../../../shared/offer/listings/schemas';
import { imageUrl } from '../../../../shared/catalogue/media/schemas';
import { productContent } from '../../../../shared/offer/products/content';
import { formatPercent } from '../../../../shared/format';
import { localeOf, LOCALES } from '../../../../shared/language';
import type { Transaction } from '../../../platform/context';
import { recordHistory } from '../../../platform/history';
import { changedMeanwhile, conflict } from '../../../platform/refusal';
import { categories, categoryName } from '../../../schema/categories';
import { translated } from '../../../schema/content';
import { destinations } from '../../../schema/destinations';
import { type ListedContent, listings } from '../../../schema/listings';
import { places } from '../../../schema/places';
import { findPart } from '../products/record';
import { aboutListing, contentOf, listingMachine } from './machine';

function fingerprintOf(content: ListedContent): string {
  return createHash('sha256').update(JSON.stringify(content)).digest('base64url');
}

/** Each field as a person would read it. */
async function readable(tx: Transaction, listed: ListedContent): Promise<Record<string, string[]>> {
  const locale = localeOf(tx.language);
  const namesOf = async (
    table: typeof places | typeof categories | typeof destinations,
    name: SQL<string>,
    ids: (string | null)[],
  ): Promise<string[]> => {
    const rows = await tx.db
      .select({ id: table.id, name })
      .from(table)
      .where(
        inArray(
          table.id,
          ids.flatMap((id) => id ?? []),
        ),
      );
    return ids.flatMap((id) => rows.find((row) => row.id === id)?.name ?? []);
  };
  const texts = LOCALES.flatMap((each) =>
    productContent.flatMap((field): [string, string[]][] => {
      const value = listed.content[each]?.[field.name];
      return value
        ? [
            [
              `content.${each}.${field.name}`,
              [field.kind === 'richText' ? withLinks(value as string) : value].flat(),
            ],
          ]
        : [];
    }),
  );
  return {
    name: [listed.name],
    ...Object.fromEntries(texts),
    category: await namesOf(categories, categoryName(tx.language), [listed.categoryId]),
    destination: await namesOf(destinations, sql`${destinations.name}`, [listed.destinationId]),
    packages: listed.packages,
    stops: await namesOf(places, translated(places, 'name', locale), listed.stops),
    points: await namesOf(places, translated(places, 'name', locale), listed.points),
    policy: listed.policy.map(
      ({ hoursBefore, refund }) =>
        `≥ ${hoursBefore} ${tx.language === 'tr' ? 'sa' : 'h'}: ${formatPercent(refund, tx.language)}`,
    ),
    images: listed.images.map((fileId) => imageUrl(fileId, 'thumbnail')),
    videos: listed.videos,
  };
}

/**
 * Adds each link's address to its text, so that a changed address shows in the difference even if
 * the text is the same.
 */
function withLinks(html: string): string {
  return plainText(html.replace(/<a [^>]*href="([^"]*)"[^>]*>/g, '[$1] '));
}

export async function listingChangesOf(tx: Transaction, id: string): Promise<ListingChanges> {
  const { productId, approvedContent } = await findPart(tx, listings, id);
  const now = await contentOf(tx, productId);
  const [before, after] = [await readable(tx, approvedContent ?? now), await readable(tx, now)];
  return {
    items: Object.keys({ ...before, ...after })
      .map((field) => ({ field, before: before[field] ?? [], after: after[field] ?? [] }))
      .filter((each) => !isDeepStrictEqual(each.before, each.after)),
    fingerprint: fingerprintOf(now),
  };
}

/** Refused if the content has changed again since the admin read the difference. */
export async function acceptChanges(
  tx: Transaction,
  id: string,
  fingerprint: string,
): Promise<void> {
  const row = await listingMachine.lock(tx, id);
  const now = await contentOf(tx, row.productId);
  if (fingerprintOf(now) !== fingerprint) throw conflict(changedMeanwhile);
  if (!row.approvedContent || isDeepStrictEqual(row.approvedContent, now)) return;
  await tx.db
    .update(listings)
    .set({ approvedContent: now, updatedAt: tx.now })
    .where(eq(listings.id, id));
  await recordHistory(tx, aboutListing(row), { action: 'accept' });
}
