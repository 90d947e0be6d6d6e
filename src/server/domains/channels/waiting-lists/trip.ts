import { eq } from 'drizzle-orm';
import { partyText } from '../../../../shared/booking/reservations/guest-words';
import { textIn } from '../../../../shared/content/fields';
import { formatDate } from '../../../../shared/format';
import type { Locale } from '../../../../shared/language';
import type { SaleRequest } from '../../../../shared/offer/availability/on-sale';
import { packageNameIn } from '../../../../shared/offer/products/packages';
import type { Transaction } from '../../../platform/context';
import { found } from '../../../platform/refusal';
import { listings } from '../../../schema/listings';
import { organizations } from '../../../schema/organizations';
import { packages, products } from '../../../schema/products';
import type { WaitingRow } from '../../../schema/waiting-lists';
import { privateUrl } from '../../messaging/links/links';

export type Wish = Pick<WaitingRow, 'packageId' | 'date' | 'time' | 'channel' | 'party'>;

export function requestOf({ packageId, date, time, channel, party }: Wish): SaleRequest {
  return { packageId, date, time, channel, guests: party.map((type) => ({ type })) };
}

/** What an entry's link carries. The organization is the scope in which its page is read. */
export function linkValueOf({ organizationId, id }: WaitingRow): string {
  return `${organizationId}_${id}`;
}

export function linkOf(tx: Transaction, row: WaitingRow): string {
  return privateUrl(tx, row.websiteId, row.locale, 'waiting', linkValueOf(row));
}

export type WishedTrip = Record<
  'product' | 'package' | 'date' | 'time' | 'guests' | 'organization' | 'timeZone',
  string
>;

/** What the traveller waits for, in words. The marketplace's are those of the approved revision. */
export async function tripOf(tx: Transaction, wish: Wish, locale: Locale): Promise<WishedTrip> {
  const { product, sold, organization, revision } = found(
    await tx.db
      .select({
        product: products,
        sold: packages,
        organization: organizations.name,
        revision: listings.approvedContent,
      })
      .from(packages)
      .innerJoin(products, eq(products.id, packages.productId))
      .innerJoin(organizations, eq(organizations.id, products.organizationId))
      .leftJoin(listings, eq(listings.productId, products.id))
      .where(eq(packages.id, wish.packageId)),
  );
  const approved = wish.channel === 'MARKETPLACE' ? revision : null;
  const shown = approved ?? product;
  return {
    product: textIn(shown, 'title', locale) ?? shown.name,
    package: packageNameIn(approved?.packages[wish.packageId] ?? sold, locale),
    date: formatDate(wish.date, locale),
    time: wish.time ?? '',
    guests: partyText(
      wish.party.map((type) => ({ type })),
      locale,
    ),
    organization,
    timeZone: product.timeZone,
  };
}
