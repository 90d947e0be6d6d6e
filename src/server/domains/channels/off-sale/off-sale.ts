import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import type { Page } from '../../../../shared/api';
import * as reason from '../../../../shared/channels/off-sale/reasons';
import {
  MOST_NAMED,
  type OffSaleProduct,
  type OffSaleQuery,
} from '../../../../shared/offer/off-sale/schemas';
import { isRequired } from '../../../../shared/field-messages';
import type { Finding } from '../../../../shared/message';
import type { Currency } from '../../../../shared/money';
import { productReasons } from '../../../../shared/offer/availability/on-sale';
import { noSeatedType } from '../../../../shared/offer/availability/reasons';
import { editorPath } from '../../../../shared/offer/products/editor-path';
import { organizationIdOf } from '../../../platform/actor';
import type { Context, Transaction } from '../../../platform/context';
import { rowsOf } from '../../../platform/db/rows';
import { uuidArray } from '../../../platform/db/uuid-array';
import { invalidAt, worded } from '../../../platform/refusal';
import { type WebsiteRow, websites } from '../../../schema/websites';
import { channelOf, DAYS_AHEAD, lowestPrices, type Wanted } from '../../offer/availability/shelf';
import { payableCurrencies } from '../../payments/terminals/choose';
import { type ProductFacts, publishedProducts } from './facts';

/** A product in one place where it is meant to be on sale. The desk and the partners have no website. */
interface Placed {
  facts: ProductFacts;
  channel: OffSaleProduct['places'][number]['channel'];
  website?: WebsiteRow;
}

/**
 * The desk, the marketplace once its listing is shown, its owner's live websites that chose it, and
 * the partners if one may sell it.
 */
function placesOf(facts: ProductFacts, sites: WebsiteRow[]): Placed[] {
  const meant = sites.filter(({ organizationId, productIds }) =>
    organizationId
      ? organizationId === facts.organization.id && (productIds?.includes(facts.product.id) ?? true)
      : facts.listingStatus === 'CONFIRMED',
  );
  return [
    { facts, channel: 'DESK' },
    ...meant.map((website) => ({ facts, channel: channelOf(website), website })),
    ...(facts.hasPartner ? [{ facts, channel: 'PARTNER' as const }] : []),
  ];
}

/** Those that have no such departure. Places that ask the same question share one query. */
async function withoutDeparture(
  tx: Transaction,
  all: Placed[],
  wantedIn: (place: Placed) => Wanted,
): Promise<Placed[]> {
  const groups = new Map<string, { first: Placed; members: Placed[] }>();
  for (const place of all) {
    const question = JSON.stringify([place.channel, wantedIn(place)]);
    const group = groups.get(question) ?? { first: place, members: [] };
    group.members.push(place);
    groups.set(question, group);
  }
  const lacking: Placed[] = [];
  for (const { first, members } of groups.values()) {
    const ids = uuidArray(members.map(({ facts }) => facts.product.id));
    const rows = await rowsOf<{ id: string }>(
      tx.db,
      sql`select product_id as id from ${lowestPrices(tx, ids, first.channel, wantedIn(first))}`,
    );
    const selling = new Set(rows.map(({ id }) => id));
    lacking.push(...members.filter(({ facts }) => !selling.has(facts.product.id)));
  }
  return lacking;
}

function whatIsMissing({ facts, channel }: Placed): Finding[] {
  const fixIn = (section: Parameters<typeof editorPath>[1]): string =>
    editorPath(facts.product.id, section);
  if (!facts.hasPackage) return [{ message: reason.noPackage, fix: fixIn('packages') }];

  const missing: Finding[] = [];
  if (!facts.hasSeatedType) missing.push({ message: noSeatedType, fix: fixIn('guests') });
  if (!facts.priceChannels.some((each) => (each ?? channel) === channel)) {
    const message = facts.priceChannels.length > 0 ? reason.otherChannels : reason.noComingPrice;
    missing.push({ message, fix: fixIn('prices') });
  }
  if (!facts.hasQuota) missing.push({ message: reason.noComingQuota, fix: fixIn('quotas') });
  if (missing.length > 0) return missing;
  return [{ message: reason.noOpenDeparture({ days: DAYS_AHEAD }), fix: fixIn('calendar') }];
}

/** Asks what the storefronts ask, and then drops one condition at a time to find the one at fault. */
async function departureReasons(tx: Transaction, all: Placed[]): Promise<Map<Placed, Finding[]>> {
  const inItsCurrencies = ({ website }: Placed): Wanted => ({ currencies: website?.currencies });
  const offSale = await withoutDeparture(tx, all, inItsCurrencies);
  const evenIfFull = await withoutDeparture(tx, offSale, (place) => ({
    ...inItsCurrencies(place),
    evenIfFull: true,
  }));
  const inAnyCurrency = await withoutDeparture(tx, evenIfFull, () => ({ evenIfFull: true }));

  // A later entry replaces an earlier one for the same place.
  const reasons = new Map<Placed, Finding[]>();
  for (const place of offSale)
    reasons.set(place, [
      { message: reason.allSoldOut, fix: editorPath(place.facts.product.id, 'calendar') },
    ]);
  for (const place of evenIfFull) {
    const message = reason.otherCurrency({
      currencies: place.website?.currencies.join(', ') ?? '',
    });
    reasons.set(place, [{ message, fix: editorPath(place.facts.product.id, 'prices') }]);
  }
  for (const place of inAnyCurrency) reasons.set(place, whatIsMissing(place));
  return reasons;
}

function websiteReasons({ facts, website }: Placed): Finding[] {
  const reasons: Finding[] = [];
  if (website && website.status !== 'PUBLISHED')
    reasons.push({ message: reason.marketplaceOffline });
  if (website?.productIds && !website.productIds.includes(facts.product.id))
    reasons.push({ message: reason.notChosen });
  return reasons;
}

/** Of the places where a Purchase product has a departure on sale, those where no card can pay for it. */
async function unpayable(tx: Transaction, selling: Placed[]): Promise<Set<Placed>> {
  const known = new Map<string, Currency[]>();
  const prepaid = new Map<Placed, Currency[]>();
  for (const place of selling) {
    const { facts, channel, website } = place;
    if (!website || facts.product.orderType !== 'PURCHASE') continue;
    const { organization, terms } = facts;
    const sale = { organizationId: organization.id, channel, buyer: 'GUEST' as const, terms };
    const key = `${organization.id} ${channel}`;
    const payable = known.get(key) ?? (await payableCurrencies(tx, sale));
    known.set(key, payable);
    prepaid.set(
      place,
      website.currencies.filter((currency) => payable.includes(currency)),
    );
  }
  return new Set(
    await withoutDeparture(tx, [...prepaid.keys()], (place) => ({
      currencies: prepaid.get(place),
    })),
  );
}

async function explain(tx: Transaction, all: ProductFacts[]): Promise<OffSaleProduct[]> {
  const owners = [...new Set(all.map(({ organization }) => organization.id))];
  const sites = await tx.db
    .select()
    .from(websites)
    .where(
      or(
        isNull(websites.organizationId),
        and(inArray(websites.organizationId, owners), eq(websites.status, 'PUBLISHED')),
      ),
    )
    .orderBy(websites.createdAt, websites.id);
  const placed = all.map((facts) => ({ facts, places: placesOf(facts, sites) }));
  const everywhere = placed.flatMap(({ places }) => places);
  const ofDepartures = await departureReasons(tx, everywhere);
  const withoutCards = await unpayable(
    tx,
    everywhere.filter((place) => !ofDepartures.has(place)),
  );

  const reasonsIn = (place: Placed): Finding[] => [
    ...productReasons(place.facts, place.channel),
    ...websiteReasons(place),
    ...(ofDepartures.get(place) ?? []),
    ...(withoutCards.has(place) ? [{ message: reason.noTerminal }] : []),
  ];
  return placed
    .map(({ facts: { product }, places }) => ({
      id: product.id,
      name: product.name,
      places: places
        .map((place) => ({
          channel: place.channel,
          website: place.website?.organizationId ? place.website : null,
          reasons: reasonsIn(place).map((each) => worded(each, tx.language)),
        }))
        .filter(({ reasons }) => reasons.length > 0),
    }))
    .filter(({ places }) => places.length > 0);
}

/** The published products that are off sale somewhere, each with where and why. */
export async function findOffSale(
  context: Context,
  productIds?: string[],
): Promise<OffSaleProduct[]> {
  const own = await context.transaction((tx) => {
    if (!productIds && !organizationIdOf(tx)) throw invalidAt('productIds', isRequired);
    return publishedProducts(tx, productIds);
  });
  // No organization's scope reaches the marketplace's settings or the platform's terminals.
  return context.unrestricted((tx) => explain(tx, own));
}

export async function listOffSale(
  context: Context,
  { productIds }: OffSaleQuery,
): Promise<Page<OffSaleProduct>> {
  const items = await findOffSale(context, productIds);
  return { items: productIds ? items : items.slice(0, MOST_NAMED), total: items.length };
}
